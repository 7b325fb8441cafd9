"""An insertion stores what changed, and not the rest of the advance again."""

import pytest

from campaign import Refused
from campaign.calendar.durations import DAY
from campaign.files.export import import_into
from campaign.story import history
from events.codec import decode_events
from tests.events.files import mend_the_chain, query, tamper

HEROES = [f"add {name} money=1000" for name in ("Ann", "Bob", "Cyd", "Dan")]


def stored(table):
    return query(table.path, "SELECT sum(length(payload)) FROM events")[0][0]


def story(table):
    with table.game.transaction():
        return [decode_events(each.events) for each in table.game.ledger.story.forwards(table.game.head())]


@pytest.fixture
def season(flags):
    flags.given(*HEROES, "rule upkeep=1", "advance 100d")
    return flags


def test_notes_in_a_long_advance_leave_the_file_and_its_affair_small(season):
    size, affair, data = stored(season), len(season.text("why 6")), season.when("why 6")
    season.given(*(f"note n --at start+{day}d" for day in (*range(50, 90, 10), *range(45, 5, -10))))
    assert stored(season) < 1.1 * size
    assert len(season.text("why 6")) < 1.3 * affair
    # A program gets every revision whole.
    assert season.when("why 6")["revisions"][0]["events"] == data["events"]
    parts = [each["part"] for each in season.when("log --limit 0")["entries"] if each["entry"] == 6]
    assert parts == list(range(1, 10))


def test_a_gift_to_one_of_four_stores_far_less_than_what_follows_it(season):
    size = stored(season)
    season.given("award ann money 5 --at start+1d --yes")
    assert stored(season) < 1.3 * size
    assert season.gauge("Ann", "money") == 1000 + 5 - 100


def test_what_is_read_back_is_what_would_have_been_played(season, new_table):
    season.given("note n --at start+30d", "award ann money 5 --at start+10d --yes", "undo 6 --yes", "redo")
    played = new_table("flags")
    played.given(*HEROES, "rule upkeep=1", "advance 10d", "award ann money 5", "advance 20d", "note n")
    played.given("advance 70d")
    assert story(season) == story(played)
    with season.game.transaction():
        assert history.fold_all(season.game.ledger, season.game.head()).same_as(played.state())


def test_the_log_finds_an_event_in_an_excerpt_and_no_other(season):
    season.given("note n --at start+50d")
    found = season.when("log --who bob --type points_spent")["entries"]
    assert [(each["entry"], each["time"]) for each in found] == [(6, 0), (6, 50 * DAY)]
    season.refused("spend ann nar --on last", "no roll yet")


def test_an_export_keeps_its_excerpts_and_its_seal(season, new_table, tmp_path):
    season.given("note n --at start+50d")
    season.text(f"export {tmp_path / 'season.jsonl'}")
    import_into(tmp_path / "season.jsonl", tmp_path / "copy.campaign")
    copy = new_table(path=tmp_path / "copy.campaign")
    assert (copy.game.seal(), stored(copy), story(copy)) == (
        season.game.seal(),
        stored(season),
        story(season),
    )


def test_an_excerpt_of_nothing_is_damage(season, new_table):
    season.given("note n --at start+50d")
    tamper(
        season.path,
        """UPDATE events SET payload = replace(payload, '"by":6', '"by":2') WHERE type = 'excerpt'""",
    )
    mend_the_chain(season.path)
    with pytest.raises(Refused, match="Entry 7 is the first bad one: it cannot be read"):
        new_table(path=season.path).text("verify")
