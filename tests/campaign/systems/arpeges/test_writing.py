import pytest

from tests.campaign.systems.arpeges.reading import harm, hero, progress, wounds


def kept(game):
    ann = hero(game, "Ann")
    parts = ann.health, ann.attributes, ann.skills, ann.gauges, ann.values, ann.conditions
    return *parts, sorted(wounds(game, "Ann"))


@pytest.mark.parametrize(
    "script",
    [
        ["add Ann cp=1 race:cp=7 armour=2 skill:Épée=-1 cost:Épée=23 px:Épée=38 px:cp=3 fougue=1/3 desir=1"],
        ["add Ann", "learn ann Forge --as métier --field 23 --access usuelle", "award ann px:Forge 3"],
        ["add Ann skill:Luth=0", "set ann access:Luth=-3 trade:Luth=3 pair:Luth=it+mn"],
        ["add Ann cost:Lire=25 familiarity:Lire=7 tool:Loupe=Lire:+2 tool:Cotte=ag:-2,always style:ff=2"],
        ["add Ann weapon:Sabre=yes weapon:Dague=0/1/0/0 offhand=dague projectile:Bille=aimed:1/0/1"],
        ["add Ann wound:legere=1 most:legere=6", "hurt ann legere", "hurt ann choc --outcome failure"],
        ["add Ann wound:grave=1", "advance 12h --outcome success"],
        ["add Ann it=50 px:cp=3", "hurt ann critique"],
        ["add Ann px:cp=3", "hurt ann fatal"],
        ["add Ann wound:psychose=1", "set ann folie=2"],
        ["add Ann --npc cp=2"],
    ],
)
def test_a_sheet_comes_back_from_its_file(advanced, new_table, tmp_path, script):
    other, path = new_table("arpeges"), (tmp_path / "ann.toml").as_posix()
    advanced.given(*script)
    advanced.text(f'sheet ann --toml "{path}"')
    assert not advanced.warnings
    other.given("rule wounds=advanced", f'add --from "{path}"')
    assert kept(other) == kept(advanced)


@pytest.mark.parametrize("command", ["add Bob", "set ann"])
def test_the_keys_come_in_any_order(game, command):
    game.given("add Ann", f"{command} offhand=dague px:Lance=3 skill:Lance=1 weapon:Dague=0/1/0/0")
    name = command.split()[1].capitalize()
    assert (progress(game, name, "Lance"), hero(game, name).text("offhand")) == ((1, 20, 3), "Dague")


def test_a_cost_for_a_misspelt_skill_is_warned_of(game):
    game.text("add Ann skill:Dague=1 cost:Dagu=17")
    assert "skill:Dagu=" in game.warnings[0]


@pytest.mark.parametrize(("keys", "madness"), [("", 4), ("folie=4", 4), ("folie=1", 1)])
def test_a_new_sheet_counts_its_mental_wounds_once(game, keys, madness):
    game.given(f"add Ann {keys} wound:choc=1 wound:traumatisme=1")
    assert game.gauge("Ann", "folie") == madness


def test_the_gm_may_say_which_wounds_are_unstable(advanced):
    advanced.given("add Ann unstable:legere=1 wound:legere=2")
    assert (wounds(advanced, "Ann"), harm(advanced, "Ann")) == (["legere unstable", "legere stable"], (2, 2))
    advanced.refused("set ann unstable:legere=3", "3 is out of range")
    advanced.given("set ann unstable:legere=0")
    assert wounds(advanced, "Ann") == ["legere stable"] * 2
