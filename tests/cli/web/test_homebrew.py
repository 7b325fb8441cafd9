"""Counters and actions on the pages."""

import re

import pytest

from campaign.files.homebrew.reading import example_text


@pytest.fixture
def desert(flags):
    flags.brew(example_text() + '[counter.Xyzzy]\nwho = "party"\nmax = 3\nsecret = true')
    flags.given("add Ann Baguette=7 player=Zoé", "add Bob", "hurt bob 5")
    return flags


def test_a_card_has_its_counters_and_a_button_for_each_action(visit, desert):
    pages = visit(desert)
    assert re.findall(r'command=use&amp;who=(\w+)&amp;action=(\w+)"', pages.get().text) == [("Ann", "Soin")]
    assert 'name="one" value="Soin"' in pages.get("form", command="use", who="Ann", action="Soin").text
    pages.run("use", one=["Ann", "Soin", "Bob"], dice="3")
    assert (desert.gauge("ann", "Baguette"), desert.gauge("bob")) == (6, 8)
    assert "Xyzzy" in pages.get().text
    assert ("Baguette" in pages.players(), "Xyzzy" in pages.players()) == (True, False)


def test_a_player_proposes_an_action_from_their_seat(visit, desert):
    pages = visit(desert)
    pages.seat("Zoé").propose("use", "Ann", "Bob", what="Soin")
    pages.accept()
    assert (desert.gauge("ann", "Baguette"), desert.gauge("bob") > 5) == (6, True)


def test_a_printed_sheet_has_its_counters(desert):
    assert "Baguette" in desert.text("sheet ann --html")
