"""What holds of random campaigns, in every system. PROPERTY_SEEDS asks for more of them."""

import os
import re
from itertools import pairwise
from random import Random

import pytest

from campaign import Refused, Request, Typed, systems
from campaign.calendar.durations import DAY
from campaign.commands.time import Passage
from campaign.story import history
from cli.parser import lines
from events.codec import decode_events
from tests.campaign.systems.brewing import brew
from tests.campaign.systems.playing import attempt, correction, move, play, seat, sheets

MARKER = "Xyzzy"


def pytest_generate_tests(metafunc):
    """By default each property meets each game once: with homebrew in half of them, and without in the others."""
    asked, turn = int(os.environ.get("PROPERTY_SEEDS", 0)), len(metafunc.function.__name__)
    cases = [(name, seed) for n, name in enumerate(systems.NAMES, turn) for seed in range(asked) or [n % 2]]
    metafunc.parametrize(("system", "seed"), cases)


@pytest.fixture
def random(system, seed, request):
    return Random(request.node.name)


@pytest.fixture
def table(new_table, system, seed, random):
    """Every other campaign has homebrew."""
    table = seat(new_table(system, seed=str(seed)))
    return brew(table, random) if seed % 2 else table


def test_any_split_of_an_advance_gives_the_same_rolls_and_state(table, random):
    for _ in range(4):
        play(table, random, 10)
        span = random.choice((60, 3600, DAY, 12 * DAY))
        whole = table.when(f"advance {span}s --through")
        state = table.state()
        table.given("undo")
        # Most timers fall on the hour, and a cut that meets one is the hard case.
        cuts = sorted(
            {0, span, *(random.randrange(span) // grain * grain for grain in (1, 5, 3600, 3600, DAY))}
        )
        parts = [table.when(f"advance {end - start}s --through") for start, end in pairwise(cuts)]
        assert [roll for part in parts for roll in part["rolls"]] == whole["rolls"]
        assert table.state() == state


def test_halting_and_resuming_is_the_same_as_going_through(table, random):
    play(table, random, 15)
    attempt(table, "set party water=none")
    table.given("advance 9d --through")
    state = table.state()
    table.given("undo")
    answer = table.when("advance 9d")
    while answer["halted"]:
        answer = table.when("advance --resume")
    assert table.state() == state


def test_an_entry_and_its_undo_restore_the_whole_state(table, random):
    for _ in range(25):
        before = table.state()
        if attempt(table, move(table, random)):
            after = table.state()
            table.given("undo")
            assert table.state().same_as(before)
            table.given("redo")
            assert table.state().same_as(after)


def test_the_state_in_memory_is_the_state_in_the_file(table, random):
    for _ in range(4):
        play(table, random, 15)
        attempt(table, correction(table, random))
        play(table, random, 3)
        with table.game.transaction():
            assert table.game.state().same_as(history.fold_all(table.game.ledger, table.game.head()))
    assert table.when("verify")["ok"]


def test_a_corrected_campaign_is_one_that_was_played_that_way(table, new_table, system, random):
    unreplayable = ("--on", "--total", "--outcome")
    # A one-line rule is checked against the file as it is typed, so the lines need the file to stay.
    first = table.game.head() + 1
    play(table, random, 30, unreplayable)
    for _ in range(6):
        attempt(table, correction(table, random, unreplayable, first=first))
    replayed, game = new_table(system, seed="another"), table.game
    with game.transaction():
        story = list(game.ledger.story.forwards(game.head()))
    names = {who: hero.name for who, hero in table.state().characters.items()}
    for record in story:
        act, faces = game.commands.read(record.act), {}
        for event in decode_events(record.events):
            for die in getattr(event, "dice", ()):
                faces.setdefault(names[event.who], []).append(die.face)
        if isinstance(act.command, Passage):
            typed = Typed(tuple((name, tuple(each)) for name, each in faces.items()))
            replayed.game.record(Request(act.command, typed))
        else:
            dice = [f"--dice={name}={','.join(map(str, each))}" for name, each in faces.items()]
            replayed.given(f"{re.sub(r' --dice [^ ]+', '', act.line)} {lines.join(dice)}")
    assert sheets(replayed) == sheets(table)


def test_a_correction_and_its_undo_restore_every_sheet(table, random):
    play(table, random, 30)
    for _ in range(8):
        before = table.state()
        if attempt(table, correction(table, random)):
            after = table.state()
            withdrawal = table.given(f"undo {table.game.head()} --yes")
            assert table.state() == before
            table.given(f"undo {withdrawal} --yes")
            assert table.state() == after


def test_amending_an_entry_to_itself_revises_no_other(table, random):
    played = play(table, random, 30, ("--on",))
    before = table.state()
    for entry in random.sample(sorted(played), min(8, len(played))):
        answer = table.when(f"amend {entry} -- {played[entry]}")
        assert [change["entry"] for change in answer["changes"]] == [entry]
        assert table.state() == before


def test_no_row_changes_and_the_past_stays_as_it_was_shown(table, random):
    def rows():
        with table.game.transaction():
            return list(table.game.ledger.written())

    shown, written = {}, []
    for _ in range(30):
        attempt(table, correction(table, random) if random.random() < 0.3 else move(table, random))
        shown[table.game.head()] = sheets(table), table.when("log")
        assert rows()[: len(written)] == written
        written = rows()
    for entry in random.sample(sorted(shown), min(10, len(shown))):
        assert (sheets(table, f"--as-of {entry}"), table.when(f"log --as-of {entry}")) == shown[entry]


SECRETS = (
    "note {m}",
    "note {m} --who Ann",
    "add {m}{n} --npc",
    "add {m}-hero{n}",
    "effect Ann {m} --for {n}h",
    "schedule {m} --in {n}h --every 2d",
    "award Bob item:{m} {n}",
    "set Cyd skill:{m}=3 player={m} group={m}",
    "set Bob name={m}-bob",
    "roll 9d6[{m}] --who Ann",
    "spend Ann money 1 --to {m}",
    "project Bob {m} --for {n}d --fee 1",
    "supply {m} water={n}",
    "set Ann water={m}",
    "dispute 1 {m}",
)


def test_a_secret_appears_in_nothing_that_players_see(table, random):
    for secret in random.sample(SECRETS, len(SECRETS)):
        line = secret.format(m=MARKER, n=random.randint(1, 6))
        attempt(table, f"{line} --secret --reason {MARKER}")
        play(table, random, 2)
    attempt(table, f"undo {random.randint(5, table.game.head())} --yes --drop-conflicts --reason {MARKER}")
    assert MARKER in table.text("log --all --limit 0")
    past = f"--at start+{table.now // 2}s", f"--as-of {table.game.head() // 2}"
    readings = [
        "status",
        "sheet party",
        "log --limit 0",
        "log --all",
        "plan",
        "diff",
        "rule",
        "stats",
        "recap",
    ]
    readings += [f"why {who} {value}" for who in ("ann", "bob") for value in ("money", "water", "health", "")]
    for line in (f"{reading} --player {view}" for reading in readings for view in ("", *past)):
        for form in (line, f"{line} --json"):
            try:
                said = table.text(form)
            except Refused as refusal:
                said = refusal.cause + refusal.hint
            assert MARKER.lower() not in said.lower(), form
            assert not re.search(r'"(entry|revision|recorded_by)"|#\d+\.\d', said), form
