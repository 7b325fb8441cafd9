import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.errors import Refused
from campaign.files.sheets import Cell, SheetText
from campaign.files.sheets.csv_sheets import read_csv

PARTY = "nom,pnj,pv,weapon:Épée\nd’Artagnan,,7/20,+2\nBandit,oui,9,\n"
MEANT = [("d’Artagnan", False, {"pv": "7/20", "weapon:Épée": "+2"}), ("Bandit", True, {"pv": "9"})]


def meant(imported):
    return [(each.name, each.npc, {cell.key: cell.text for cell in each.values}) for each in imported.sheets]


@pytest.mark.parametrize(
    "text",
    [
        PARTY,
        PARTY.replace(",", ";").replace("\n", "\r\n"),
        PARTY.replace(",", "\t"),
        PARTY.replace(",", " ,\xa0"),
        PARTY.replace("nom,pnj", "Character Name,NPC").replace("oui", "X"),
        PARTY.replace("weapon:", "weapon : "),
        PARTY.replace("+2", "'+2").replace("7/20", '"=""7/20"""'),
        PARTY.replace("\n", "\n,,,\n\n"),
        PARTY.replace("\n", ",,\n").replace(",pv", ",,pv").replace(",7", ",,7").replace(",9", ",,9"),
        PARTY.replace("+2", "+2,").replace("9,", "9,,"),
        "sep=~\n" + PARTY.replace(",", "~"),
        'Personnage;;\nLa "bande, saison 2\n\n' + PARTY.replace(",", ";"),
        f"```csv\n{PARTY}```",
    ],
)
@pytest.mark.parametrize(("name", "encoding"), [("party.CSV", "cp1252"), ("party.txt", "utf-16")])
def test_a_party_reads_the_same_however_it_was_saved(read, text, name, encoding):
    assert meant(read(text, name, encoding)) == MEANT


def test_lines_are_those_of_the_file_and_skipped_rows_are_told():
    imported = read_csv(
        'Party\nname;fo;system\n\nAnn;"2,0\n";Flags\n# away\nname;fo;system\nBo;−1;\nTotal;1;\n'
    )
    assert imported.sheets == (
        SheetText("Ann", False, (Cell("fo", "2,0", 4),), 4),
        SheetText("Bo", False, (Cell("fo", "−1", 8),), 8),
    )
    assert [note.split()[1] for note in imported.left_out] == ["1", "6", "7", "9"]
    assert imported.system == "flags"


def test_only_an_apostrophe_that_guards_a_formula_is_removed():
    assert [sheet.name for sheet in read_csv("name\n'=Ann\n'Tite Fleur\n").sheets] == ["=Ann", "'Tite Fleur"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No row names"),
        ("fo,en\n1,2", "No row names"),
        ("name,fo\n", "There is no character"),
        ("\nname,Épée,EPEE\nAnn,1,", "Line 2: .* twice"),
        ("name,character\nAnn,Ysa", "Line 1: .* twice"),
        ("name,fo,en\nAnn,1", "Line 2: .* 2 and 3"),
        ("name,fo\nAnn,2,5", "Line 2: .* 3 and 2"),
        ("name,fo,en\nAnn,1,1\nBo,2,0,", "Line 3: .* 4 and 3"),
        ("name,,fo\nAnn,1,2", "Line 2: .* column 2"),
        ("name,fo\n,1", "Line 2: .* no name"),
        ("name\nd'Arc\nD’arc", "Line 3: .* already on line 2"),
        ("name,npc\nAnn,maybe", "Line 2: .* neither"),
        ('name,fo\nAnn,"1\nBo,2', "Line 2: A quotation mark"),
        ('name,fo\nAnn,"1\nBo,"2', "Line 2: A quotation mark"),
        ("name,fo\nAnn,1\nnom,en\nBo,2", "Line 3: .* second header"),
        ("name,system\nAnn,cof\nBo,flags", "Line 3: .* two game systems"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line(read, text, cause):
    with pytest.raises(Refused, match=f"party.csv: {cause}"):
        read(text, "party.csv")


PIECES = st.sampled_from(["name", "npc", "Ann", "oui", "sep=", "# ", "total", *",,;\t\n\n\"'=2 \x1b"])


@settings(max_examples=400)
@given(st.sampled_from(["", "name\n", "name,fo\n"]), st.lists(PIECES | st.characters()).map("".join))
def test_any_text_gives_sheets_or_a_refusal(header, rest):
    try:
        sheets = read_csv(header + rest).sheets
    except Refused as refusal:
        assert refusal.hint and "\x1b" not in refusal.cause
    else:
        assert all(sheet.name and all(cell.key and cell.text for cell in sheet.values) for sheet in sheets)
