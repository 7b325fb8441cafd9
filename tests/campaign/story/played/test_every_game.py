"""Random campaigns are played under one release of the rules, and corrected under another."""

import os
from random import Random

import pytest
from msgspec.structs import replace

from campaign import systems
from events.clock import TimePassed
from tests.campaign.story.played.releases import RELEASES, told, upgrade
from tests.campaign.systems.kits import kit_of
from tests.campaign.systems.playing import attempt, correction, play, seat

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", "1")))


def in_every_game(*releases):
    """The games take the releases in turn, and the next seed deals them round."""
    cases = [
        (system, seed, releases[(place + seed) % len(releases)])
        for place, system in enumerate(systems.NAMES)
        for seed in SEEDS
    ]
    return pytest.mark.parametrize(("system", "seed", "release"), cases)


def happenings(table):
    """The story, wherever its advances are cut."""
    events = [(number, event) for number, events in told(table) for event in events]
    return [(n, replace(event, cause=None)) for n, event in events if not isinstance(event, TimePassed)]


@in_every_game(*RELEASES)
def test_a_blow_that_only_happens_an_hour_later_is_the_same_blow(
    new_table, system, seed, release, monkeypatch
):
    kit, tables = kit_of(system), [seat(new_table(system, seed=str(seed))) for _ in range(2)]
    for table in tables:
        table.given("advance 1h", f"hurt ann {kit.scratch}", f"check bob {kit.check}", "attack cyd bob")
        table.given("effect cyd blessed --for 3h", "advance 2h")
    before, after = tables
    before.given("insert --before 6 --yes -- advance 1h")
    upgrade(monkeypatch, release)
    assert after.when("insert --before 6 --yes -- advance 1h")["rules_changed"] == []
    assert told(after) == told(before)


@in_every_game(*RELEASES)
def test_undo_and_redo_give_back_the_very_story(new_table, system, seed, release, monkeypatch):
    table, random = seat(new_table(system, seed=str(seed))), Random(f"{system} {seed} {release}")
    play(table, random, 20)
    upgrade(monkeypatch, release)
    played = happenings(table)
    table.given(*["undo"] * 4, *["redo"] * 4)
    assert happenings(table) == played
    for _ in range(4):
        if attempt(table, correction(table, random)):
            corrected = happenings(table)
            undo = table.given(f"undo {table.game.head()} --yes")
            assert happenings(table) == played
            table.given(f"undo {undo} --yes")
            assert happenings(table) == corrected
            played = corrected


def with_new_rolls_harsher(table, changes):
    """A roll that was never played is rightly the new rules', and so reads 1 more."""
    played = {event.key for _number, events in told(table) for event in events if event.type == "roll_made"}
    for change in changes:
        made = [event for event in change["events"] if event["type"] == "roll_made"]
        for event, roll in zip(made, change["rolls"], strict=True):
            if event["key"] not in played and event.get("total"):
                event["total"] += 1
                roll["total"] += 1
    return changes


@in_every_game(*reversed(RELEASES))
def test_a_correction_feels_no_new_rule_without_saying_so(new_table, system, seed, release, monkeypatch):
    """What the same correction gave under the old rules is the measure."""
    table, random = seat(new_table(system, seed=str(seed))), Random(f"{system} {seed} {release}")
    entries = list(play(table, random, 20))
    for inner in ("note x", "advance 1h --through", "award ann money 1", "advance 1s --through"):
        place = random.choice(
            (f"--before {random.choice(entries)}", f"--at start+{random.randint(0, table.now)}s")
        )
        line = f"insert {place} --dry-run -- {inner}"
        expected = attempt(table, line)
        with monkeypatch.context() as patch:
            upgrade(patch, release)
            found = attempt(table, line)
        if expected and inner == "note x":
            assert found["rules_changed"] == []
        # What is inserted is itself played by the new rules.
        if expected and found["events"] == expected["events"] and not found["rules_changed"]:
            assert found["differences"] == expected["differences"], line
            if release == "harsher":
                assert found["changes"] == with_new_rolls_harsher(table, expected["changes"]), line


@pytest.mark.parametrize("system", systems.NAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_rule_is_said_to_have_changed_when_none_has(new_table, system, seed):
    table, random = seat(new_table(system, seed=str(seed))), Random(f"{system} {seed}")
    play(table, random, 20)
    for _ in range(8):
        line = correction(table, random)
        assert not (attempt(table, line) or {}).get("rules_changed"), line


@in_every_game(None, "harsher")
def test_amending_any_entry_to_its_own_line_changes_nothing(new_table, system, seed, release, monkeypatch):
    table, random = seat(new_table(system, seed=str(seed))), Random(f"{system} {seed} {release}")
    table.given("set ann water=none", "advance 4d")
    for _ in range(3):
        play(table, random, 5)
        attempt(table, correction(table, random))
    if release:
        upgrade(monkeypatch, release)
    story = told(table)
    for entry, line in {
        each["entry"]: each["command"] for each in table.when("log --limit 0")["entries"]
    }.items():
        answer = table.when(f"amend {entry} -- {line}")
        assert {change["entry"] for change in answer["changes"]} == {entry}
    assert told(table) == story
