"""What the log shows can be found."""

import re

import pytest

from campaign import systems
from campaign.language import i18n
from campaign.queries.log import Filter, read_log
from cli.app import App
from cli.flows.demo import play_demo
from cli.render.output import Output, plain
from cli.render.text import searching
from cli.render.text.log import log_lines
from cli.render.text.searching import Search
from cli.render.text.voice import Voice


@pytest.fixture
def story(flags):
    flags.given("add Wolfgang", "add Ysabeau", "hurt wolf 7 --zone torse", "check ysa HA --dice 1,2,2")
    flags.given("note a", "note b", "note c", "note d", "note e", "advance 1h")
    return flags


def found(table, text, language="en", **wanted):
    player = wanted.pop("player", False)
    with i18n.speaking(language), table.game.view(player=player) as view:
        lines, _more = read_log(view, Filter(text=text, **wanted), None, finder=Search(view, text))
    return [line.entry for line in lines]


@pytest.mark.parametrize(
    ("text", "language", "entries"),
    [
        ("torso wound", "en", [3]),
        ("Wolfgang wound", "en", [3]),
        ("Ysabeau wound", "en", []),
        ("échec", "fr", [4]),
        ("ECHEC ysa", "fr", [4]),
        ("9", "en", [9]),
        ("09:00", "en", [10]),
        ("time passes", "en", [10]),
    ],
)
def test_each_word_is_somewhere_in_the_entry(story, text, language, entries):
    assert found(story, text, language) == entries


def test_a_correction_is_found_by_its_own_line(story):
    story.given("undo 5 --yes")
    assert found(story, "--yes", everything=True) == [11]


def test_the_players_find_neither_a_secret_nor_an_entrys_number(story):
    story.given("note --secret xyzzy")
    assert [len(found(story, text, player=True)) for text in ("xyzzy", "9", "failure")] == [0, 0, 1]


def test_a_search_with_no_match_words_each_kind_of_entry_once(flags, monkeypatch):
    flags.given("add Ann", *["roll 1d100"] * 40)
    worded = []
    monkeypatch.setattr(searching, "dated", lambda voice, events: worded.append(events) or [])
    assert (found(flags, "dragon"), len(worded)) == ([], 2)


@pytest.mark.parametrize("system", systems.IN_PYTHON)
def test_no_word_that_is_shown_is_sifted_out(tmp_path, system):
    app = App(Output(), file=str(tmp_path / "demo.campaign"), json=True)
    play_demo(app, system)
    for language in i18n.LANGUAGES:
        with i18n.speaking(language), app.game.view() as view:
            records = list(view.ledger.story.forwards(view.as_of))
            lines, _more = read_log(view, Filter(), None)
            for place, line in enumerate(lines):
                shown = " ".join(map(plain, log_lines(Voice.of(view, 999), [line], whole=True)))
                search = Search(view, re.sub("…", " ", shown))
                for other in records[:place][-3:]:
                    search.may_find(other)
                assert search.may_find(records[place]), shown
    app.close()
