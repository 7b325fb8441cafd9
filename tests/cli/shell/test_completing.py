import click
import pytest

from campaign.systems import NAMES
from cli.app import App
from cli.parser import lines
from cli.parser.root import ROOT, every_command
from cli.render.output import Output
from cli.shell.completing import complete
from cli.shell.offers import FILES


def offered(table, line):
    typed = lines.split_unfinished(line)
    app = App(Output(), opened=table.game, nested=True)
    return [offer.word for offer in complete(app, typed.words, typed.last)]


@pytest.fixture
def party(flags):
    flags.given(
        "add Bandit --npc --count 2 group=voleurs",
        "add Wolfgang HA=2 Survie=3 weapon:Épée=2 item:Corde=1",
        "add d'Artagnan weapon:Rapière=1",
        "add Éloïse skill:Cuisine=3",
        "effect wolf blessed",
        "supply caravane water=10",
    )
    return flags


def test_each_parameter_offers_its_own_kind_of_word(party):
    expected = {
        "chec": ["check"],
        "help chec": ["check"],
        "session ": ["end", "start"],
        "hurt ": ["Wolfgang", "d'Artagnan", "Éloïse", "Bandit 1", "Bandit 2", "party", "voleurs"],
        "hurt ELO": ["Éloïse"],
        "hurt d’a": ["d'Artagnan"],
        "hurt arta": ["d'Artagnan"],
        'hurt "Bandit ': ["Bandit 1", "Bandit 2"],
        "hurt wolf,el": ["wolf,Éloïse"],
        "--json hurt --reason why wo": ["Wolfgang"],
        "attack wolf b": ["Bandit 1", "Bandit 2"],
        "attack wolf b1 --with ": ["Épée"],
        "attack d'Art b1 --with=": ["--with=Rapière"],
        "check wolf demo": ["Démolition"],
        "check wolf HA cui": ["Cuisine"],
        "check wolf --take": ["--take-10"],
        "check wolf --secret --sec": [],
        "check wolf --dice wo": ["Wolfgang="],
        "check wolf --outcome wolf=f": ["wolf=failure"],
        "contest wolf HA vs el": ["Éloïse"],
        "treat el wolf prem": ["Premiers soins"],
        "spend wolf na": ["nar"],
        "give wolf el cor": ["item:Corde"],
        "set wolf wat": ["water="],
        "set wolf eau=": ["eau=provided", "eau=none", "eau=caravane"],
        "set wolf arme:r": ["arme:Rapière="],
        "rule ask=": ["ask=on", "ask=off"],
        "end wolf ": ["blessed"],
        "rest wolf --until ": ["healed"],
        "advance --to mor": ["morning"],
        "expose wolf fal": ["fall"],
        "amend 3 -- hurt wo": ["Wolfgang"],
        "amend 3 -- statu": [],
        "why wolf vi": ["vit"],
        "export x.csv --what r": ["rolls"],
        "status --lang ": ["en", "fr"],
        "export ": [FILES.word],
        "note Th": [],
        "nonsense ": [],
        "pla": ["plan"],
    }
    assert {line: offered(party, line) for line in expected} == expected


def test_a_characters_own_skills_come_first(party):
    assert offered(party, "study wolf ")[0] == "Survie"
    assert offered(party, "study elo ")[0] == "Cuisine"


@pytest.mark.parametrize("system", NAMES)
def test_every_option_is_offered_and_every_example_can_be_completed_at_any_word(new_table, system):
    table = new_table(system)
    table.given("add Wolfgang")
    app = App(Output(), opened=table.game, nested=True)
    for _title, command in every_command(app):
        if command.standalone:
            continue
        parameters = command.get_params(click.Context(ROOT, obj=app))
        options = [each for each in parameters if isinstance(each, click.Option) and not each.hidden]
        found = set(offered(table, f"{command.path} --"))
        assert [each.name for each in options if not found & set(each.opts)] == []
        words = lines.split(command.examples[0])
        for size in range(len(words) + 1):
            complete(app, words[:size], "")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", ([], "", 0)),
        ("hurt ", (["hurt"], "", 5)),
        ('campaign hurt "Le Bor', (["hurt"], "Le Bor", 14)),
        ("hurt d'Ar", (["hurt"], "d'Ar", 5)),
        ("hurt wolf # he fe", None),
    ],
)
def test_a_line_that_is_still_being_typed(line, expected):
    assert lines.split_unfinished(line) == expected
