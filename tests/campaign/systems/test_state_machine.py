"""Random commands and corrections, in any order, against what must always hold."""

import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from campaign import systems
from campaign.dice.source import Dice
from campaign.engine.turn import Turn
from campaign.mechanics.reconcile import reconcile
from campaign.queries.threads import group_of
from campaign.story import history
from events.base import TABLE
from events.codec import decode_events
from events.table import SettingChanged
from projections.fold import fold
from projections.state import State
from tests.campaign.systems.playing import attempt, correction, group_move, move, seat
from tests.support.table import Table

RANDOM = st.randoms(use_true_random=True)


class Playing(RuleBasedStateMachine):
    def __init__(self, system):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.table = seat(Table(Path(self.folder.name, "machine.campaign"), system))

    def teardown(self):
        self.table.close()
        self.folder.cleanup()

    def give(self, line):
        note(line)  # random moves do not shrink, so a failure is replayed from these
        seal, state = self.table.game.seal(), self.table.state()
        if attempt(self.table, line) is None:
            assert (self.table.game.seal(), self.table.state()) == (seal, state)

    @rule(random=RANDOM, count=st.integers(1, 4), secret=st.booleans())
    def play(self, random, count, secret):
        for _ in range(count):
            self.give(move(self.table, random) + " --secret" * secret)

    @rule(random=RANDOM, keep=st.booleans())
    def correct(self, random, keep):
        self.give(correction(self.table, random).replace("--yes", "--yes --keep all" if keep else "--yes", 1))

    @rule(random=RANDOM, count=st.integers(1, 3), days=st.integers(0, 4))
    def split_switch_or_rejoin(self, random, count, days):
        for _ in range(count):
            self.give(group_move(random))
        self.give(f"advance {days * 24 + 1}h")

    @rule(random=RANDOM)
    def correct_the_groups(self, random):
        self.give(correction(self.table, random, inner=group_move(random)))

    @rule(line=st.sampled_from(["undo", "redo"]))
    def step(self, line):
        self.give(line)

    @rule(
        line=st.sampled_from(
            ["status", "log --all", "why last", "sheet party", "diff", "log --player", "verify"]
        )
    )
    def look(self, line):
        if attempt(self.table, line) is not None:
            assert self.table.text(line)
        else:
            assert line in ("sheet party", "diff"), "only these have nothing to show at times"

    @invariant()
    def the_cache_is_the_fold(self):
        game = self.table.game
        with game.transaction():
            assert game.state().same_as(history.fold_all(game.ledger, game.head()))

    @invariant()
    def the_dead_have_no_timers_and_no_timer_is_overdue(self):
        state = self.table.state()
        for hero in state.characters.values():
            assert hero.alive or not hero.timers
            now = state.around(hero).time
            assert all(timer.due >= now for timer in hero.timers.values() if timer.frozen_at is None)

    @invariant()
    def each_entry_stays_with_its_group_and_nobody_lives_a_time_twice(self):
        game, state, reached = self.table.game, State(), {}
        with game.transaction():
            for record in game.ledger.story.forwards(game.head()):
                revisions = [each for each in game.ledger.story.revisions(record.number) if each.act]
                if not any(each.direct for each in revisions[1:]):
                    assert group_of(record) == group_of(revisions[0])
                for event in decode_events(record.events):
                    fold(state, [event])
                    if event.who != TABLE:
                        assert not state.waits(state.characters[event.who])
                    for hero in state.cast():
                        assert event.time >= reached.get(hero.id, 0)
                        reached[hero.id] = event.time

    @invariant()
    def every_derived_value_is_on_record(self):
        game = self.table.game
        turn = Turn(game.system, self.table.state(), 0, Dice(game.faces))
        turn.record(SettingChanged(TABLE, "nothing", 0, 0))
        reconcile(turn)
        assert turn.events[1:] == []


@pytest.mark.parametrize("system", systems.NAMES)
def test_the_invariants_hold(system):
    examples = 2 * int(os.environ.get("PROPERTY_SEEDS", "2"))
    run_state_machine_as_test(
        lambda: Playing(system),
        settings=settings(max_examples=examples, stateful_step_count=25, phases=[Phase.generate]),
    )
