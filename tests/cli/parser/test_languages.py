"""Commands and options under their French names."""

import re
from collections import Counter

import click
import pytest

from campaign import systems
from campaign.language.i18n import speaking
from campaign.language.words import normalise
from cli.app import App
from cli.parser import lines
from cli.parser.games import OWN_COMMANDS, additions_of
from cli.parser.index import SHARED
from cli.parser.languages import in_english, in_french
from cli.parser.option_names import IN_FRENCH
from cli.parser.root import GLOBAL_OPTIONS, load
from cli.render.output import Output
from cli.shell.amending import line_to_edit
from cli.shell.completing import complete
from tests.tools.french_names import with_french_names

LISTED = [each for family in (*SHARED.values(), *OWN_COMMANDS.values()) for each in family]
THE_SAME = {
    "--toml",
    "--bonus",
    "--html",
    "--secret",
    "--total",
    "--json",
    "--version",
    "--distance",
    "--points",
}


def long_names(parameters):
    options = (each for each in parameters if isinstance(each, click.Option))
    return [next(name for name in each.opts if name.startswith("--")) for each in options]


def test_every_command_has_one_french_name_that_reads_back():
    for listed in LISTED:
        assert load(listed).path == listed.path
        assert len(listed.french.split()) == len(listed.path.split())
        assert in_french(listed.path) == listed.french
        for typed in (listed.french, listed.french.upper(), listed.path):
            assert in_english(typed.split()) == listed.path.split()


def test_every_common_option_has_a_french_name():
    """Add it to `cli/parser/option_names.py`."""
    uses = Counter(name for listed in LISTED for name in long_names(load(listed).params))
    common = {name for name, count in uses.items() if count > 3} | set(long_names(GLOBAL_OPTIONS))
    assert common - THE_SAME - IN_FRENCH.keys() == set()


def test_no_option_is_taken_for_another():
    added = [options for name in systems.NAMES for options in additions_of(name).options.values()]
    parameters = [each for listed in (*added, *(load(listed).params for listed in LISTED)) for each in listed]
    for each in parameters:
        assert set(in_english(["set", *each.opts])[1:]) <= set(each.opts)
    for english, french in IN_FRENCH.items():
        assert in_english(["set", french, f"--{normalise(french)}=é"]) == ["set", english, f"{english}=é"]


def test_a_story_typed_in_french_is_the_same_story(new_table):
    english, french = new_table("flags"), new_table("flags")
    script = {
        "add Ann HA=2": "ajouter Ann HA=2",
        "add Loup --npc --count 2": "Ajouter Loup --pnj --nombre=2",
        "fight start ann loup*": "combat debut ann loup*",
        "fight end": "fight fin",
        "check ann HA --vs 12 --dice 1,2,3": "tester ann HA --contre 12 --des 1,2,3",
        "rest party --for 2d": "reposer groupe --pendant 2j",
        "advance 1d --through --by Zoé": "--par Zoé avancer 1j --sans-arrêt",
        "hurt ann 3": "blesser ann 3",
        "amend last --yes -- hurt ann 1 --by Zoé": "corriger dernier --oui -- blesser ann 1 --par Zoé",
        "note -- --dés": "noter -- --dés",
    }
    for line, ligne in script.items():
        assert french.when(ligne)["events"] == english.when(line)["events"], ligne
    assert french.state() == english.state()
    assert "blesser ann 1" in french.text("journal")
    assert french.when("chances ann HA --contre 12 --à -1h") == english.when("odds ann HA --vs 12 --at -1h")


def test_new_dice_replace_those_typed_in_french(flags):
    flags.given("add Ann", "tester ann HA --dés 1,2,3", "amend 2 --dice 4,5,6")
    assert "tester ann HA --dice 4,5,6" in flags.text("log")


def test_french_help_and_hints_use_the_french_names(flags):
    page = flags.text("aide reposer --langue fr")
    assert page.startswith("Usage\xa0: campaign reposer [OPTIONS] QUI")
    assert re.search(r"^  --jusquà guéri +Jusqu", page, re.MULTILINE)
    assert "  campaign reposer groupe --pendant 3j" in page
    assert re.search(r"^  combat début +", flags.text("--aide --lang fr"), re.MULTILINE)
    refusal = flags.refused("blesser --lang fr", "Il manque l’argument")
    assert refusal.hint == "Voyez `campaign blesser --aide`."
    flags.refused("blessr ann 1 --lang fr", "Vouliez-vous dire blesser")
    flags.refused("blessr ann 1", "Did you mean blesser")
    flags.refused("blesser ann 1 --raisn x --lang fr", "Vouliez-vous dire --raison")


def test_no_translation_names_a_command_in_english(catalogues):
    forms = [
        form for area in catalogues.sources for each in catalogues.read(area).values() for form in each.forms
    ]
    assert [form for form in forms if with_french_names(form) != form] == []
    assert (
        with_french_names("Voyez `log --all`, `bras`, ou --dice.")
        == "Voyez `journal --tout`, `bras`, ou --dés."
    )


@pytest.mark.parametrize(
    ("language", "line", "offered"),
    [
        ("fr", "bles", ["blesser"]),
        ("fr", "eta", ["état"]),
        ("fr", "hur", ["hurt"]),
        ("en", "bles", ["blesser"]),
        ("fr", "combat d", ["début"]),
        ("fr", "blesser ann 3 --rai", ["--raison"]),
        ("fr", "blesser gr", ["groupe"]),
        ("fr", "corriger 1 -- blesser A", ["Ann"]),
        ("fr", "journal --qui A", ["Ann"]),
    ],
)
def test_completion_offers_the_users_language_first(flags, language, line, offered):
    flags.given("add Ann")
    *words, typed = line.split()
    with speaking(language):
        found = complete(App(Output(), opened=flags.game, nested=True), words, typed)
    assert [offer.word for offer in found] == offered


def test_amend_alone_offers_the_entrys_line(flags):
    flags.given('add "Ann Lee"', "advance 2h", 'blesser "Ann Lee" 3 --à 09:00 --oui --raison chute')
    app = App(Output(), opened=flags.game, nested=True)
    offered = line_to_edit(app, "corriger dernier")
    assert offered == 'corriger 3 -- blesser "Ann Lee" 3 --raison chute'
    full = flags.gauge("ann") + 3
    flags.given(offered.replace('" 3', '" 1').replace("3 --", "3 --oui --", 1))
    assert flags.gauge("ann") == full - 1
    assert lines.split(line_to_edit(app, "amend 3"))[5] == "1"
    assert [line_to_edit(app, line) for line in ("amend 99", "amend 2 --secret", "why 2", '"')] == [None] * 4
