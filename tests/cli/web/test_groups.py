"""The GM's page, while the party is split."""

import re

import pytest

from campaign.calendar.durations import DAY
from tests.support.pages import words_in


@pytest.fixture
def apart(pages):
    pages.table.given("hurt ysabeau 5", "split town ysabeau", "advance 20d", "switch town", "advance 5d")
    return pages


def test_the_page_splits_switches_and_rejoins(pages):
    form = pages.get("form", command="split").text
    assert re.findall(r'type="checkbox" name="word" value="(\w+)"', form) == ["Wolfgang", "Ysabeau"]
    assert pages.run("split", word=["old town", "Ysabeau"]).status_code == 200
    pages.run("advance 2d")
    assert 'name="word" value="old town"' in pages.get("board").text
    pages.run("switch", word="old town")
    assert pages.table.when("status")["following"] == "old town"
    assert "old town first lives the missing time" in words_in(
        pages.get("form", command="rejoin", group="main")
    )
    pages.run("rejoin", word="main", flag="--through")
    assert pages.table.when("status")["clocks"] == {"main": 2 * DAY}
    assert pages.get("form", command="rejoin", group="old town").status_code == 422
    assert "The party is not split" in pages.get("form", command="rejoin", group="main").text


def test_the_board_shows_every_date_and_the_cards_of_the_followed_group(apart):
    board = apart.get("board")
    assert "main day 21 08:00 15d ahead Wolfgang" in words_in(board)
    assert "town day 6 08:00 followed Ysabeau" in words_in(board)
    assert re.findall(r'<h3 id="name-[^"]*">(\w+)', board.text) == ["Ysabeau"]


def test_the_slider_goes_to_the_furthest_clock_and_a_chart_stops_at_its_own(apart):
    board = apart.get("board").text
    assert f'data-now="{20 * DAY}"' in board
    assert re.search(r'class="line" d="[^"]*H25"', board)
    assert "main day 11 08:00" in words_in(apart.get("board", at=10 * DAY))
    assert "VIT 9 /12" in words_in(apart.get("board", at=2 * DAY))


def test_a_session_is_marked_where_the_group_that_played_it_stood(apart):
    apart.table.given("switch main", "session end", "session start", "switch town", "note tavern")
    assert '<text x="25.0%" y="10">S2</text>' in apart.get("board").text


def test_a_groups_name_stays_text(pages):
    pages.table.given("split '<b>x' ysabeau")
    for page in (
        pages.get("board").text,
        pages.get("form", command="rejoin", group="<b>x").text,
        pages.players(),
    ):
        assert "<b>x" not in page
        assert "&lt;b&gt;x" in page


def test_a_group_of_npcs_has_members_for_the_gm_alone(pages):
    table = pages.table
    table.given("set wolf player=Léa", "add Spy --npc", "split town Spy", "switch town", "add Thug --npc")
    assert "Spy, Thug" in table.text("status")
    assert "Spy, Thug" in words_in(pages.get("board"))
    for seen in (table.text("status --player"), pages.players(), pages.seat("Léa").reads()):
        assert "Thug" not in seen
