"""An old attack meets a damage table that has been mended. 6 6 6 against 1 2 2 did 4 damage."""

import pytest
from msgspec.structs import replace

from campaign import Amend, Request
from campaign.calendar.durations import DAY, HOUR
from campaign.engine import deciding
from campaign.errors import Refused
from campaign.story.corrections import outcomes
from campaign.systems.flags import combat
from tests.campaign.story.played.releases import told, upgrade


@pytest.fixture
def duel(flags):
    flags.given("add Ann", "add Bob", "advance 1h", "attack ann bob --dice 6,6,6,1,2,2")
    assert flags.gauge("Bob") == 6
    return flags


@pytest.fixture(params=[(0, 0, 0, 0, 0, 1), (0, 0, 0, 0, 0, 0)], ids=["lighter", "harmless"])
def damage(request, duel, monkeypatch):
    monkeypatch.setattr(combat, "DAMAGE", request.param)
    return request.param[-1]


def test_an_hour_later_the_blow_is_the_same_and_the_morning_is_still_in_the_morning(duel, damage):
    played = told(duel)
    answer = duel.when("insert --before 3 --yes -- advance 1h")
    assert (answer["differences"], answer["rules_changed"], duel.now) == ([], [], 2 * HOUR)
    assert [timer.due for timer in duel.state().characters["#2.0"].timers.values()] == [DAY]
    duel.given("undo")
    assert told(duel) == played


def test_redo_gives_back_what_was_recorded(duel, damage):
    played = told(duel)
    duel.given("undo", "redo")
    assert told(duel) == played


def test_a_touched_entry_is_decided_by_the_new_rule_and_the_preview_says_so(duel, damage):
    line = "insert --before 4 -- hurt bob 2"
    assert "decided again by today's rules; --keep 4 holds what was played" in " ".join(
        duel.text(f"{line} --dry-run").split()
    )
    answer = duel.when(f"{line} --yes")
    assert [(each["entry"], each["outcome"]) for each in answer["rules_changed"]] == [(4, "decided_again")]
    assert duel.gauge("Bob") == 10 - 2 - damage
    duel.given("undo")
    assert duel.gauge("Bob") == 6


def test_keep_holds_the_blow_and_the_correction_still_counts(duel, damage):
    answer = duel.when("insert --before 4 --yes --keep 4 -- hurt bob 2")
    assert ([each["outcome"] for each in answer["rules_changed"]], duel.gauge("Bob")) == (
        ["held"],
        10 - 2 - 4,
    )
    duel.given("insert --before 3 --yes -- advance 1h")
    assert duel.gauge("Bob") == 4


def test_what_no_longer_fits_is_not_held_and_the_preview_says_so(flags, monkeypatch):
    flags.given("add Ann EN=5", "set ann water=none", "advance 74h --through --dice 3,3,3")
    upgrade(monkeypatch)
    answer = flags.when("insert --at start+1d --yes --keep all -- drink ann")
    assert [each["outcome"] for each in answer["rules_changed"]] == ["not_held"]
    assert flags.when("why 3")["rolls"] == []


def test_new_dice_are_read_by_the_new_rule_and_the_preview_says_so(duel, damage):
    answer = duel.when("amend 4 --dice 6,6,6,1,1,3")
    assert [each["outcome"] for each in answer["rules_changed"]] == ["asked"]
    duel.given("undo")
    assert duel.gauge("Bob") == 6


def test_undoing_the_last_line_of_a_scene_leaves_the_others_their_effect(duel, damage, tmp_path):
    (tmp_path / "scene.txt").write_text("hurt bob 2\nnote Rain\n")
    duel.when(f"run {tmp_path / 'scene.txt'} --before 4 --yes")
    duel.given("undo")
    assert duel.gauge("Bob") == 10 - 2 - damage
    duel.given("undo")
    assert duel.gauge("Bob") == 6


def test_an_entry_that_the_rules_would_now_refuse_stays_when_it_only_moves(duel, monkeypatch):
    def refuse(*_):
        raise Refused("No more duels.", "Talk.")

    monkeypatch.setattr(duel.game.commands.Attack, "decide", refuse)
    duel.given("insert --before 3 --yes -- advance 1h")
    assert (duel.gauge("Bob"), duel.when("why 4")["time"]) == (6, 2 * HOUR)
    assert "4 (attack" in duel.refused("undo 2 --yes", "could no longer happen").cause


@pytest.fixture
def released(flags, monkeypatch):
    """The same duel, as the first edition stored it."""
    with monkeypatch.context() as patch:
        patch.setattr(deciding, "EDITION", 1)
        flags.given("add Ann", "add Bob", "advance 1h", "attack ann bob --dice 6,6,6,1,2,2")
    return flags


def editions(table, number):
    with table.game.transaction():
        act = table.game.commands.read(table.game.ledger.story.revisions(number)[-1].act)
    return act.edition, act.redecided


def test_a_rule_that_says_it_was_mended_is_named_once_for_the_entries_decided_before(released, monkeypatch):
    rules, cited = released.game.system.rule_by_id, released.when("why 4")["rules"][0]["id"]
    monkeypatch.setitem(rules, cited, replace(rules[cited], mended=2))
    assert released.when("insert --before 4 --dry-run -- advance 1h")["rules_changed"] == []
    assert [
        each["entry"] for each in released.when("insert --before 4 --yes -- set ann AG=1")["rules_changed"]
    ] == [4]
    assert editions(released, 4) == (1, 2)
    assert released.when("amend 5 --dry-run -- set ann AG=2")["rules_changed"] == []
    released.given("undo")
    assert editions(released, 4) == (1, 0)


def test_a_new_refusal_spares_what_was_typed_before_it(released, monkeypatch):
    kind = released.game.commands.Attack
    decide = kind.decide

    def stricter(command, turn):
        turn.require(not turn.typed_since(2), "No more duels.", "Talk.")
        decide(command, turn)

    monkeypatch.setattr(kind, "decide", stricter)
    released.refused("attack ann bob", "No more duels")
    released.given("insert --before 4 --yes -- hurt bob 2")
    assert released.gauge("Bob") == 4


def test_a_program_that_amends_an_entry_to_the_same_command_changes_nothing(duel, damage):
    played = told(duel)
    duel.game.correct(Amend(4, Request(duel.game.commands.Attack("ann", "bob"))))
    assert told(duel) == played


def test_an_entry_that_only_happens_later_is_decided_once(duel, monkeypatch):
    duel.given("effect ann blessed --for 3h", "work ann --for 2d", "advance 3d")
    monkeypatch.setattr(outcomes, "weigh", lambda *_, **__: pytest.fail("it was decided twice"))
    duel.given("insert --before 3 --yes -- advance 1h")
    assert (duel.now, duel.gauge("Bob")) == (3 * DAY + 2 * HOUR, 9)


def test_a_span_that_a_release_lengthens_by_the_very_time_taken_out_stays_as_played(flags, monkeypatch):
    flags.given("add Ann", "advance 10min", "effect ann blessed --for 3h")
    upgrade(monkeypatch, "slower")
    flags.given("amend 2 --yes -- note Nothing")
    assert [timer.due for timer in flags.state().characters["#1.0"].timers.values()] == [3 * HOUR]
