"""Slips of the GM's fingers: each is understood, or refused with what to do."""

import io
import json

import pytest

from cli.app import App
from cli.parser.running import run_words
from cli.render.output import Output, plain


@pytest.fixture
def pair(flags):
    flags.given("add Ann NAR=2 money=5 weapon:Épée=2", "add Bob", "check ann FO --dice 1,2,3")
    return flags


@pytest.mark.parametrize(
    ("line", "said", "cause"),
    [
        ("log --session 0", "session start", "There is no session 0"),
        ('note " "', "empty", "The text is empty"),
        ('schedule "" --in 1d', "empty", "The text is empty"),
        ('dispute 1 ""', "empty", "The text is empty"),
        ("schedule duel --in 1d --on 20:00", "one of --in", "When is it due?"),
        ("effect ann cursed --for 99999y", "10000 years", "That must last from a second to 10000 years"),
        ("give ann ann money 1", "themselves", "Nobody gives to themselves"),
        (
            "spend ann nar --on last --secret",
            "as secret as that roll",
            "A point spent after a roll is as secret as that roll",
        ),
        ("amend 3 --secret --public", "one of --secret", "An entry is either secret or public"),
    ],
)
def test_what_would_be_ignored_or_means_nothing_is_refused(pair, line, said, cause):
    refusal = pair.refused(line, cause)
    assert said in refusal.cause + refusal.hint


def test_a_stray_comma_names_nobody(pair):
    pair.given("hurt ann,,bob, 1")
    assert (pair.gauge("Ann"), pair.gauge("Bob")) == (9, 9)


def test_a_gift_to_the_party_leaves_the_giver_out(pair):
    assert [event["who"] for event in pair.when("give ann party money 5")["events"]] == ["Ann", "Bob"]


@pytest.mark.parametrize("word", ["water", "Eau"])
def test_water_is_no_alcohol(pair, word):
    assert [event["type"] for event in pair.when(f"drink ann {word}")["events"]] == ["need_met"]


def test_why_knows_a_weapon_by_its_name(pair):
    assert pair.when("why ann epee")["name"] == "weapon:Épée"


def test_whoever_is_asked_sees_the_preview_even_in_json(pair, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    app = App(Output(), opened=pair.game, interactive=True)
    run_words(app, ["undo", "3", "--json"])
    (answer,) = (plain(said) for said, error in app.output.said if not error)
    assert json.loads(answer)["entry"] == 4
    assert any("Entry 3 is undone" in plain(said) for said, error in app.output.said if error)
