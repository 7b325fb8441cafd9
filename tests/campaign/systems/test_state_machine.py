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
from campaign.story import history
from events.base import TABLE
from events.table import SettingChanged
from tests.campaign.systems.playing import attempt, correction, move, seat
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
            assert all(timer.due >= state.time for timer in hero.timers.values() if timer.frozen_at is None)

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
