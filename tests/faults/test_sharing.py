"""Several processes on one file at once."""

import json
import time
from contextlib import ExitStack
from itertools import count

from campaign import Campaign, Refused
from tests.events.files import query
from tests.faults.processes import command, prepare, running, share

ROUNDS = share(8, 100)
POINTS = 2 * ROUNDS
"""Half of what the four writers try to spend."""


def write_by_commands(path, name):
    for turn in range(ROUNDS):
        yield command(path, f"--json note {name}{turn}").answer["entry"], "note"
        yield command(path, "--json give Ann Bob money 1").answer["entry"], "give"
        spent = command(path, "--json spend Ann nar 1")
        yield (spent.answer["entry"], "spend") if spent.code == 0 else (None, json.loads(spent.out)["error"])


def write_from_memory(path, name):
    """As `play` and `serve` do: the campaign stays open, with its state in memory."""
    with Campaign.open(path) as game:
        for turn in range(ROUNDS):
            yield game.run(game.commands.Note(f"{name}{turn}")).entry, "note"
            yield game.run(game.commands.Give(who="Ann", to="Bob", pool="money", amount=1)).entry, "give"
            try:
                yield game.run(game.commands.Spend(who="Ann", pool="nar", amount=1)).entry, "spend"
            except Refused as refusal:
                yield None, refusal.cause
            time.sleep(0.02)


def read_until(path, done):
    looks = []
    while not done.exists():
        ann, bob = (sheet["gauges"] for sheet in command(path, "--json status").answer["characters"])
        looks.append((ann["money"]["value"], bob["money"]["value"], ann["nar"]["value"]))
    yield looks


def test_four_writers_and_a_reader_lose_nothing_and_spend_no_point_twice(tmp_path):
    path = prepare(tmp_path / "saga.campaign", f"add Ann NAR={POINTS} money=1000", "add Bob money=0")
    works = {"a": write_by_commands, "b": write_by_commands, "c": write_from_memory, "d": write_from_memory}
    with ExitStack() as stack:
        reader = stack.enter_context(running(read_until, path, tmp_path / "done"))
        writers = [stack.enter_context(running(work, path, name)) for name, work in works.items()]
        told = [item for writer in writers for item in writer]
        (tmp_path / "done").touch()
        looks = next(reader)

    recorded = 2 * 4 * ROUNDS + POINTS
    assert sorted(entry for entry, _what in told if entry) == list(range(3, 3 + recorded))
    assert sum(what == "spend" for _entry, what in told) == POINTS
    assert {what for entry, what in told if not entry} == {command(path, "spend Ann nar 1").cause}
    notes = query(path, "SELECT json_extract(payload, '$.text') FROM events WHERE type = 'note_written'")
    assert sorted(notes) == sorted((f"{name}{turn}",) for name in works for turn in range(ROUNDS))
    left = query(
        path, "SELECT json_extract(payload, '$.new') FROM events WHERE payload LIKE '%spent%\"nar\"%'"
    )
    assert left == [(points,) for points in reversed(range(POINTS))]
    assert {ann + bob for ann, bob, _points in looks} == {1000}
    assert looks == sorted(looks, key=lambda look: (look[1], -look[2]))
    assert command(path, "--json verify").answer["entries"] == 2 + recorded


def keep_writing(path, done):
    with Campaign.open(path) as game:
        for turn in count():
            game.run(game.commands.Note("long " * 2000))
            if not turn:
                yield
            if done.exists():
                return
            time.sleep(0.01)


def test_backups_and_exports_made_during_writing_are_whole_and_of_one_instant(tmp_path):
    path, made = prepare(tmp_path / "saga.campaign", "add Ann"), {}
    with running(keep_writing, path, tmp_path / "done") as writer:
        next(writer)
        while len({answer["entries"] for answer in made.values()}) < share(4, 40):
            copy = tmp_path / f"{len(made)}.campaign"
            if len(made) % 2:
                made[copy] = command(path, f"--json export {copy}.jsonl").answer
                assert command(copy, f"import {copy}.jsonl").code == 0
            else:
                made[copy] = command(path, f"--json backup {copy}").answer
            assert writer.alive
        (tmp_path / "done").touch()
        assert list(writer) == []
    for copy, answer in made.items():
        found = command(copy, "--json verify").answer
        assert (found["entries"], found["seal"]) == (answer["entries"], answer["seal"])
        assert (
            command(path, f"--json verify --seal {found['seal']}").answer["sealed_entry"] == found["entries"]
        )
