import tomllib
from contextlib import suppress

import pytest

from campaign import Refused
from campaign.systems import NAMES
from tests.campaign.systems.kits import kit_of

KEPT = ("name", "npc", "health", "attributes", "skills", "marks", "gauges", "values", "water", "food")


@pytest.fixture
def copied(new_table, tmp_path):
    def copied(table, who):
        path = tmp_path / "sheet.toml"
        path.write_text(table.text(f"sheet {who} --toml"), encoding="utf-8")
        other = new_table(table.game.system.name)
        other.given(f'add --from "{path.as_posix()}"')
        return other

    return copied


def kept(table, who):
    sheet = table.sheet(who)
    return {part: getattr(sheet, part) for part in KEPT}


@pytest.mark.parametrize("system", NAMES)
def test_sheets_come_back_the_same(new_table, copied, system):
    table, kit = new_table(system), kit_of(system)
    table.given(f"add François {kit.hero} money=-3 item:Corde=2 player=Léa", f"add d'Or --npc {kit.teacher}")
    table.given(
        f"hurt François {kit.scratch}",
        "set François water=2.5 food=none",
        "advance 1h",
        "effect François maudit",
    )
    other = copied(table, "François,d'Or")
    assert table.warnings == []
    for name in ("François", "d'Or"):
        assert kept(other, name) == kept(table, name)
        assert other.sheet(name).conditions == table.sheet(name).conditions


@pytest.mark.parametrize("system", NAMES)
def test_whatever_happened_the_file_can_be_read_and_keeps_the_figures(new_table, copied, system):
    table, kit = new_table(system), kit_of(system)
    table.given(f"add Ann {kit.hero}", f"add Bob {kit.teacher}")
    for move in kit.moves:
        with suppress(Refused):
            table.text(move.format(a="Ann", b="Bob", n=1))
    sheet, copy = table.sheet("Ann"), copied(table, "Ann").sheet("Ann")
    life = table.game.system.life
    assert (copy.attributes, copy.skills, copy.marks) == (sheet.attributes, sheet.skills, sheet.marks)
    assert copy.gauges.get(life) == sheet.gauges.get(life)


def test_the_default_weapon_marks_and_academic_skills_are_kept(flags, copied):
    flags.given(
        "add Ann weapon:Masse=1 armour=2 weapon:Arc=2 armour:tête=5 academic:Droit=3", "mark Ann survie"
    )
    other = copied(flags, "Ann")
    assert kept(other, "Ann") == kept(flags, "Ann")
    assert list(next(other.state().cast()).family("weapon")) == ["Masse", "Arc"]
    assert other.state().table.memos == {"academic:Droit": 1}


def test_wounds_and_costs_of_les_arpeges_come_back(new_table, tmp_path):
    table, other = new_table("arpeges"), new_table("arpeges")
    for each in (table, other):
        each.given("rule wounds=advanced")
    table.given(
        "add Ann skill:Fleuret=1 cost:Fleuret=20", "set Ann trade:Fleuret=3 wound:grave=1 wound:choc=2"
    )
    path = (tmp_path / "ann.toml").as_posix()
    table.text(f'sheet Ann --toml "{path}"')
    other.given(f'add --from "{path}"')
    assert kept(other, "Ann") == kept(table, "Ann")
    assert [wound["severity"] for wound in other.sheet("Ann").wounds] == ["grave", "choc", "choc"]


def test_a_derived_value_still_follows_and_a_given_one_stays(flags, copied):
    flags.given("add Ann EN=1", "add Bob EN=1 vit=11")
    other = copied(flags, "party")
    other.given("set party EN=3")
    assert [other.sheet(name).gauges["vit"].max for name in ("Ann", "Bob")] == [13, 11]


def test_what_a_file_cannot_keep_is_said(flags):
    flags.given(
        "add Ann",
        "add Bob",
        "supply cart water=9",
        "set Ann water=cart carer=Bob",
        "effect Ann cursed --for 2d",
    )
    written = tomllib.loads(flags.text("sheet Ann --toml"))
    assert not {"water", "carer"} & set(written)
    (warning,) = flags.warnings
    assert all(word in warning for word in ("Ann", "cursed", "water", "carer"))


def test_the_players_file_holds_no_secret(flags):
    flags.given("add Ann HA=1", "set Ann HA=3 skill:Vampirisme=3 --secret")
    written = tomllib.loads(flags.text("sheet Ann --toml --player"))
    assert (written["ha"], "skills" in written, flags.warnings) == (1, False, [])


def test_an_agenda_is_named_and_a_carer_in_the_same_file_is_kept(flags, copied):
    flags.given("add Ann", "add Bob", "set Ann carer=Bob", "project Ann Tower --for 30d")
    other = copied(flags, "party")
    assert flags.warnings == ["The file does not keep this of Ann: their agenda."]
    ann, bob = other.state().cast()
    assert ann.values["carer"] == bob.id
