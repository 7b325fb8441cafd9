"""Workbooks, the headings that people write, and files that are something else."""

import json
import zipfile
from xml.sax.saxutils import escape

import pytest

OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
PARTY = [["Our party"], [], ["Nom", "PNJ", "HA", "vit"], ["Zoé", False, 2, "7/11"], ["Bandit", True, -1, ""]]


def write_ods(path, tabs):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        kind, field = {bool: ("boolean", "boolean-value"), tuple: ("date", "date-value")}.get(
            type(value), ("float", "value")
        )
        text = value[0] if kind == "date" else str(value).lower()
        return f'<table:table-cell office:value-type="{kind}" office:{field}="{text}"/>'

    def rows(table):
        return "".join(
            f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in table
        )

    spaces = " ".join(f'xmlns:{name}="{OFFICE}:{name}:1.0"' for name in ("office", "table", "text"))
    body = "".join(
        f'<table:table table:name="{name}">{rows(table)}</table:table>' for name, table in tabs.items()
    )
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")


def write_xlsx(path, tabs):
    def cell(value, place):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}" t="{"b" if isinstance(value, bool) else "n"}"><v>{int(value)}</v></c>'

    with zipfile.ZipFile(path, "w") as file:
        listed = "".join(
            f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(tabs, 1)
        )
        kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        links = "".join(
            f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
            for n in range(1, len(tabs) + 1)
        )
        root = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
        file.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
        file.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>')
        file.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        for n, table in enumerate(tabs.values(), 1):
            rows = "".join(
                f'<row r="{r}">{"".join(cell(value, f"{c}{r}") for c, value in zip("ABCDEF", row, strict=False))}</row>'
                for r, row in enumerate(table, 1)
            )
            file.writestr(f"xl/worksheets/{n}.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("write", [write_ods, write_xlsx])
def test_a_workbook_is_read_like_its_csv(flags, write):
    write("party.book", {"Notes": [["Rain"]], "Groupe": PARTY})
    flags.given("add --from party.book")
    zoe, bandit = flags.sheet("Zoé"), flags.sheet("Bandit")
    assert (zoe.npc, zoe.attributes["ha"], zoe.gauges["vit"].value, zoe.gauges["vit"].max) == (
        False,
        2,
        7,
        11,
    )
    assert (bandit.npc, bandit.attributes["ha"]) == (True, -1)
    assert flags.warnings == ["Line 1 is not a character: “Our party”.", "The tab “Notes” is not read."]


def test_one_of_several_tabs_is_chosen(flags):
    write_ods("a.ods", {"PJ": PARTY, "Ennemis": [["name"], ["Ogre"]]})
    flags.refused("add --from a.ods", "Several tabs could hold characters: PJ, Ennemis")
    flags.refused("add --from a.ods --tab x", "no tab called “x”")
    flags.given("add --from a.ods --tab ennemis")
    assert [hero.name for hero in flags.state().cast()] == ["Ogre"]


def test_what_is_wrong_in_a_workbook_is_refused_with_its_row(flags, tmp_path):
    write_ods("a.ods", {"PJ": [[], ["name", "vit"], ["Ann", ("2026-11-07",)]]})
    flags.refused("add --from a.ods", "Line 3: “vit” holds a date, 2026-11-07")
    write_ods("b.ods", {"PJ": [["name", "ha"], ["Ann", 2.5]]})
    flags.refused("add --from b.ods", "Line 2, ha: “2.5” is not a whole number")
    (tmp_path / "c.ods").write_bytes((tmp_path / "b.ods").read_bytes()[:-40])
    flags.refused("add --from c.ods", "This workbook cannot be read")


@pytest.mark.parametrize("system", ["flags", "potter", "cof", "dagger"])
@pytest.mark.parametrize("headings", ["max_health,health", "MaxHP,Hit Points", "PV max,currentHP"])
def test_ordinary_headings_are_the_life_gauge(new_table, tmp_path, system, headings):
    (tmp_path / "a.csv").write_text(f"name,{headings}\nAnn,100,90\n")
    table = new_table(system)
    table.given("add --from a.csv")
    life = table.sheet("Ann").gauges[table.game.system.life]
    assert (life.value, life.max) == (90, 100)


@pytest.mark.parametrize(("system", "key"), [("cof", "def"), ("dagger", "ca")])
def test_other_ordinary_headings(new_table, tmp_path, system, key):
    (tmp_path / "a.csv").write_text(
        "name,armor_class,Lvl,Gold,Strength Score,health\nAnn,17,3,40,15,wounded\n"
    )
    table = new_table(system)
    table.given("add --from a.csv")
    assert [table.gauge("Ann", each) for each in (key, "niveau", "money")] == [17, 3, 40]
    assert table.sheet("Ann").attributes["for"] == 15
    assert f"“armor_class” is read as {key}." in table.warnings


def test_two_headings_for_one_value_are_refused(new_table, tmp_path):
    (tmp_path / "a.csv").write_text("name,hp,Hit points\nAnn,5,6\n")
    new_table("cof").refused("add --from a.csv", "“hp” and “Hit points” give the same thing twice")


def test_column_names_the_rest(flags, tmp_path):
    (tmp_path / "a.csv").write_text("Héros;Bourse;Bobos max;Lame\nAnn;12;9;3\n", encoding="utf-8")
    assert "--column" in flags.refused("add --from a.csv", "No row names").hint
    line = 'add --from a.csv --column heros=name --column Bourse=money --column "Bobos max=vit max"'
    assert '--column "Lame=KEY"' in flags.refused(line, "no “Lame”").hint
    flags.refused(f"{line} --column Lam=x", "no column called “Lam”")
    flags.refused(f"{line} --column Lame", "does not give a heading its one key")
    flags.given(f"{line} --column Lame=skill:Escrime")
    sheet = flags.sheet("Ann")
    assert (sheet.gauges["money"].value, sheet.gauges["vit"].max, sheet.skills) == (12, 9, {"Escrime": 3})


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ({"success": True, "data": {"baseHitPoints": 8, "stats": []}}, "a D&D Beyond character"),
        ({"character": {"name": "Ann", "attribs": []}}, "a Roll20 character"),
        ({"results": [{"armor_class": 12, "hit_points": 7}]}, "Open5e"),
        ({"name": "Axe", "type": "weapon", "system": {"weight": 1}, "effects": []}, "a Foundry VTT item"),
        ({"static_data": {}}, "a calendar"),
        ({"format": 1, "campaign": {}}, "a campaign's export"),
        (b"%PDF-1.7\n", "a PDF document"),
        (b"PK\x03\x04 word/document.xml", "a word processor's document"),
        (b"PK\x03\x04 ann.json", "an archive"),
        (b'<?xml version="1.0"?>\n<root version="4" release="8">', "a Fantasy Grounds file"),
    ],
)
def test_a_file_of_another_program_is_named(flags, tmp_path, content, named):
    (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    flags.refused("add --from file", named)


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ('t="e"><f>1/0</f><v>#DIV/0!</v>', True),
        ('t="n"><f>1+1</f><v></v>', True),
        ('t="str"><f>""</f><v></v>', False),
    ],
)
def test_a_formula_that_failed_is_not_taken_for_an_empty_cell_in_silence(flags, cell, told):
    write_xlsx("a.xlsx", {"PJ": [["# Note", "name", "ha"], ["", "Ann", 7]]})
    with zipfile.ZipFile("a.xlsx") as source, zipfile.ZipFile("b.xlsx", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).decode().replace('t="n"><v>7</v>', cell))
    flags.given("add --from b.xlsx")
    assert ("read as empty cells (1 in" in " ".join(flags.warnings)) == told
