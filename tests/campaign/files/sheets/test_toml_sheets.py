import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.errors import Refused
from campaign.files.sheets import Cell, SheetText, write_toml
from campaign.files.sheets.cells import meaning, tidy, tidy_key
from campaign.files.sheets.toml_sheets import read_toml
from campaign.language.words import normalise

SHEET = '''\
# A sheet [with = "traps
system = "Flags"
Nom\xa0= """
Ysa [la] \\
  Rouge"""
armour:tête = 'casque # cuir'
pv = { value = 7, max = 20 }

[attributes]
fo = -1
en = 2.0
[compétences]
Démolition = 0.5
[weapons]
"Épée" = "1d8"
[save]
con = true
'''

PARTY = """\
system = "cof"
[[character]]
name = "Ann"
items.Corde = 1
[character.skills]
Survie = 1
[[character]]
name = "Bandit"
npc = true
[character.skills]
Survie = 2
"""


@pytest.mark.parametrize("name", ["ysa.toml", "ysa.txt"])
def test_one_sheet_with_the_line_of_each_key(read, name):
    imported = read(SHEET, name)
    cells = (
        Cell("armour:tête", "casque # cuir", 6),
        Cell("pv", "7/20", 7),
        Cell("fo", "-1", 10),
        Cell("en", "2", 11),
        Cell("skill:Démolition", "0.5", 13),
        Cell("weapon:Épée", "1d8", 15),
        Cell("save:con", "1", 17),
    )
    assert (imported.system, imported.sheets) == ("flags", (SheetText("Ysa [la] Rouge", False, cells, 1),))


def test_a_party():
    assert read_toml(PARTY).sheets == (
        SheetText("Ann", False, (Cell("item:Corde", "1", 4), Cell("skill:Survie", "1", 6)), 2),
        SheetText("Bandit", True, (Cell("skill:Survie", "2", 11),), 7),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no character"),
        ("fo = 1", "no name"),
        ('name = "Ann"\npv = 7/20', "Line 2: .*7/20"),
        ('name = "Ann"\nfo =', "Line 2"),
        ('name = "Ann"\nfo = 1\n[attributes]\nFO = 2', "Line 4: .* twice"),
        ('name = "Ann"\nskills = [\n"Survie"]', "Line 2: .* cannot go"),
        ('name = "Ann"\nfo = nan', "Line 2: .* cannot go"),
        ('name = "Ann"\n[skills.old]\nSurvie = 1', "Line 2: .* cannot go"),
        (PARTY + "[skills]\nNature = 1", "Line 12: .* belongs to no character"),
        ("a = " + "[" * 5000, "too deeply"),
        ("a = " + "9" * 5000, "too long"),
    ],
    ids=lambda text: text[:30],
)
def test_faults_are_refused_with_their_line(text, cause):
    with pytest.raises(Refused, match=cause):
        read_toml(text)


def test_a_written_sheet_is_pleasant_to_edit():
    cells = (Cell("fo", "2", 0), Cell("pv", "7/20", 0), Cell("skill:Épée", "3", 0))
    assert write_toml("flags", [SheetText("Ann", True, cells, 0)]) == (
        'system = "flags"\nname = "Ann"\nnpc = true\nfo = 2\npv = "7/20"\n\n[skills]\n"Épée" = 3\n'
    )


WORDS = (
    (st.text(max_size=6) | st.sampled_from(["value", "max", "007", "-0", "2", 'a"\\'])).map(tidy).filter(bool)
)
FAMILIES = st.sampled_from(["skill", "skills", "weapon", "armour", "gauges", "name", "character", "pé"])
KEYS = WORDS | st.sampled_from(["armour", "skills"]) | st.builds("{}:{}".format, FAMILIES, WORDS)


def content(sheets):
    return [(each.name, each.npc, [(cell.key, cell.text) for cell in each.values]) for each in sheets]


def parties():
    # These three are the file's own, and are never among a sheet's values.
    keys = KEYS.map(tidy_key).filter(lambda key: meaning(key) not in ("name", "npc", "system"))
    cells = st.lists(st.builds(Cell, keys, WORDS, st.just(0)), unique_by=lambda c: normalise(c.key))
    sheets = st.builds(SheetText, WORDS, st.booleans(), cells.map(tuple), st.just(0))
    return st.lists(sheets, min_size=1, max_size=3, unique_by=lambda sheet: normalise(sheet.name))


@settings(max_examples=150)
@given(parties())
def test_what_is_written_is_standard_toml_and_reads_back(sheets):
    text = write_toml("potter", sheets)
    assert tomllib.loads(text)["system"] == read_toml(text).system == "potter"
    assert content(read_toml(text).sheets) == content(sheets)


@settings(max_examples=400)
@given(st.sampled_from([SHEET, PARTY]), st.integers(0, 250), st.integers(0, 9), st.text("[]{}\"'\\#=.,\né1 "))
def test_a_damaged_file_gives_sheets_or_a_refusal(text, place, cut, added):
    try:
        assert all(sheet.name for sheet in read_toml(text[:place] + added + text[place + cut :]).sheets)
    except Refused as refusal:
        assert refusal.cause.isprintable() and refusal.hint
