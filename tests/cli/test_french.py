"""The program in French: how it is chosen, what it says, and what stays the same."""

import json
import re

import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR, YEAR, parse_duration, short_duration, spell_duration
from campaign.calendar.moments import parse_time
from campaign.files.calendars.loading import load_calendar
from campaign.language.i18n import speaking
from cli.app import App
from cli.main import run
from cli.parser import lines
from cli.parser.root import every_command
from cli.render.output import Output
from cli.render.text.layout import width_of
from tests.campaign.systems.kits import kit_of
from tests.tools.messages import areas

_CODE = re.compile(r"`[^`]*`|\{[^}]*\}|%\(\w+\)\w|--[\w-]+")


@pytest.fixture
def campaign(tmp_path, monkeypatch, capsys):
    """Gives (exit code, all that was printed)."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CAMPAIGN_LANG", "fr")

    def call(line):
        code = run(lines.split(line))
        return code, "".join(capsys.readouterr())

    return call


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", _CODE.sub(" ", text).lower()))


@pytest.fixture(scope="module")
def english_words(catalogues):
    """The words that some English message has, and no French one."""
    sources = [source for listed in catalogues.sources.values() for source in listed]
    french = [each for area in catalogues.sources for each in catalogues.read(area).values()]
    in_english, in_french = (
        " ".join(form for each in side for form in each.forms) for side in (sources, french)
    )
    return words_of(in_english) - words_of(in_french)


@pytest.mark.parametrize(
    ("environment", "option", "french"),
    [
        ({"LANG": "C"}, "", False),
        ({"LANG": "C"}, "--lang fr", True),
        ({"CAMPAIGN_LANG": "fr"}, "", True),
        ({"LANG": "fr_FR.UTF-8"}, "", True),
        ({"LANG": "fr_CA"}, "", True),
        ({"LANG": "de_DE.UTF-8"}, "", False),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "fr_BE.UTF-8"}, "", True),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, "", False),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": ""}, "", True),
        ({"LANG": "fr_FR.UTF-8", "CAMPAIGN_LANG": "en"}, "", False),
        ({"CAMPAIGN_LANG": "fr"}, "--lang en", False),
    ],
)
def test_the_language_is_the_option_then_the_variable_then_the_locale(
    campaign, monkeypatch, environment, option, french
):
    for name in ("CAMPAIGN_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    cause = "Il n’y a pas de campagne dans ce dossier." if french else "There is no campaign in this folder."
    assert campaign(f"status {option}")[1].splitlines()[0] == cause


def test_the_option_holds_for_its_line_only(flags):
    assert flags.text("session start --lang fr").startswith("Entrée 1 · jour 1 08:00")
    assert flags.text("session end").startswith("Entry 2 · day 1 08:00")


@pytest.mark.parametrize(
    ("count", "french", "english"),
    [(0, "0 ligne.", "0 rows."), (1, "1 ligne.", "1 row."), (2, "2 lignes.", "2 rows.")],
)
def test_zero_is_singular_in_french_only(campaign, count, french, english):
    campaign("new Lancre --system flags")
    for _ in range(count):
        campaign("roll 1d6")
    assert campaign("export fr.csv --what rolls")[1].rstrip().endswith(french)
    assert campaign("export en.csv --what rolls --lang en")[1].rstrip().endswith(english)


@pytest.mark.parametrize(
    ("typed", "said"), [("1", "1 jour"), ("1,5", "1,5 jour"), ("2", "2 jours"), ("2,5", "2,5 jours")]
)
def test_a_fraction_is_singular_under_two(flags, typed, said):
    flags.given("add Ann", f"set Ann eau={typed}")
    assert re.search(rf"eau pour {said}\b", flags.text("status --lang fr"))


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("new", "Il manque l’argument"),
        ("new Lancre", "Il manque l’option"),
        ("new Lancre --system gurps", "Valeur incorrecte pour"),
        ("roll 1d6 --nope", "L’option « --nope » n’existe pas."),
        ("roll 1d6 --reason", "L’option « --raison » demande une valeur."),
        ("demo a", "Argument en trop (a)"),
        ("demo a b", "Arguments en trop (a b)"),
        ("fight", "Il manque une commande."),
    ],
)
def test_clicks_own_complaints_are_in_french(campaign, line, start):
    code, said = campaign(line)
    assert code == 2
    assert said.replace("\xa0", " ").startswith(start)
    assert said.splitlines()[-1].startswith("Voyez `campaign")


@pytest.mark.parametrize("system", systems.NAMES)
def test_every_help_page_is_in_french_and_fits(new_table, english_words, system):
    table = new_table(system)
    paths = [command.path for _title, command in every_command(App(Output(), opened=table.game))]
    for path in ("", *paths):
        page, examples, _commands = table.text(f"{path} --help --lang fr").partition("\nExemples")
        assert examples
        assert max(map(width_of, page.splitlines())) <= 80, path
        prose = re.sub(r"(?m)^Usage.*|^  \S+(?: \S+)*  +|^  -.*$|\[[^\]]*\]", "", page)
        assert sorted(words_of(prose) & english_words - words_of(" ".join(paths))) == [], path


@pytest.mark.parametrize("system", systems.NAMES)
def test_no_english_is_left_in_a_demo(campaign, english_words, system):
    """Commands, options and keys are typed in English; the GM's own sentences, in quotes, are not excused."""
    demo = systems.demo_of(system)
    typed = " ".join((*(step for scene in demo.scenes for step in scene.steps), *demo.next_steps))
    unexcused = english_words - words_of(re.sub(r'"(?!day )[^"=]*"(?= |$)', "", typed))
    unexcused -= {"basic"}  # the value of a setting, shown as it is typed
    code, said = campaign(f"demo --system {system}")
    said += "".join(campaign(line)[1] for line in ("log --all --limit 0", "recap --all", "stats"))
    assert code == 0
    said = re.sub(r"\b[A-Z2-7]{4}(-[A-Z2-7]{4}){3}\b", "", said)  # a seal can spell a word by chance
    assert sorted(words_of(said) & unexcused) == []
    assert len(words_of(campaign("log --lang en")[1]) & unexcused) > 10


@pytest.mark.parametrize("system", systems.NAMES)
def test_json_and_stored_data_do_not_change_with_the_language(campaign, monkeypatch, tmp_path, system):
    """Notices, like errors, are sentences for the reader."""
    monkeypatch.setattr("campaign.game._now", lambda: "2026-03-14T20:30:00+01:00")
    kit = kit_of(system)
    script = (
        f"new Lancre --system {system} --seed s --calendar gregorian --start 2024-02-28",
        *(f"add Ann {kit.hero}", "session start", f"check Ann {kit.check}", f"hurt Ann {kit.scratch}"),
        *(
            "rest Ann --for 2d",
            "set Ann water=1",
            "advance 3d --through",
            "insert --at -30h --yes -- drink Ann",
        ),
        *("session end", "status", "sheet Ann", "log --all", "why 3", "diff", "stats", "export out.jsonl"),
    )

    def played(language):
        (tmp_path / language).mkdir()
        monkeypatch.chdir(tmp_path / language)
        answers = [campaign(f"--json --by GM --lang {language} {line}") for line in script]
        assert [code for code, _said in answers] == [0] * len(script)
        objects = [json.JSONDecoder().raw_decode(said)[0] | {"notices": None} for _code, said in answers]
        return objects, (tmp_path / language / "out.jsonl").read_bytes()

    assert played("fr") == played("en")


@pytest.mark.parametrize("seconds", [0, 1, 90, HOUR, DAY + 12 * HOUR, 2 * DAY, YEAR, 2 * YEAR + DAY])
def test_a_duration_said_in_french_reads_back(seconds):
    with speaking("fr"):
        assert parse_duration(spell_duration(seconds)) == parse_duration(short_duration(seconds)) == seconds


@pytest.mark.parametrize(
    ("name", "start", "second_day"),
    [("days", None, "jour 2 08:00"), ("gregorian", "2024-02-28", "jeudi 29 février 2024 08:00")],
)
def test_every_date_of_a_year_said_in_french_reads_back(name, start, second_day):
    calendar = load_calendar(name, start=start).calendar
    with speaking("fr"):
        assert calendar.show(DAY) == second_day
        for time in range(0, 366 * DAY, DAY + 60):
            assert parse_time(calendar.show(time), calendar, 0) == time
            assert parse_time(calendar.brief(time), calendar, 0) == time


@pytest.mark.parametrize("area", areas())
def test_the_typography_is_french(catalogues, area):
    forms = [_CODE.sub("x", form) for each in catalogues.read(area).values() for form in each.forms]
    assert not [form for form in forms if re.search(r"['“”]| [:;?!»]|« |[^\W\d][:;?](?: |$)", form)]
