"""A writer is killed at a random moment, again and again, on one file."""

import sqlite3
import time
from contextlib import closing
from itertools import count
from random import Random

from campaign import Campaign
from tests.faults.processes import command, prepare, running, share

LINES = (
    ("give Ann Bob money 1", 1),
    ("check Bob HA", 1),
    ("run {script}", 3),
    ("roll 1d6 --who Bandit*", 1),
    ("insert --before 4 --yes -- award Cyd money 1", 1),
    ("advance 1d", 1),
)
"""Each with the number of entries that it records."""


def write_for_ever(path, script, first):
    for turn in count(first):
        yield command(path, "--json " + LINES[turn % len(LINES)][0].format(script=script))


def test_a_killed_writer_loses_nothing_acknowledged_and_leaves_nothing_partial(tmp_path, record_property):
    path = prepare(tmp_path / "saga.campaign", "add Ann money=100000", "add Bob money=0", "add Cyd money=0")
    assert command(path, "add Bandit --npc --count 12").code == 0
    script, journal = tmp_path / "scene.txt", tmp_path / "saga.campaign-journal"
    script.write_text("spend Ann money 2\nnote on the way\naward Bob money 2\n")
    random, head, in_mid_write = Random(9), 4, 0
    for kill in range(200):
        if kill >= share(10, 200) and in_mid_write:
            break
        first = random.randrange(len(LINES))
        with running(write_for_ever, path, script, first) as writer:
            told = [next(writer)]
            time.sleep(random.uniform(0, 0.06))
            # Writing is a small part of a command, so every other kill waits for it.
            patience = time.monotonic() + kill % 2
            while not journal.exists() and time.monotonic() < patience:
                pass
            time.sleep(random.choice((0, random.uniform(0, 0.002))))
            writer.kill()
            told += writer
        in_mid_write += journal.exists()
        last = told[-1]._replace(out=told[-1].out.splitlines()[-1]).answer
        assert [outcome.err for outcome in told if outcome.code] == []
        sizes = [LINES[turn % len(LINES)][1] for turn in range(first, first + len(told) + 1)]
        assert last["entry"] == head + sum(sizes[:-1])
        found = command(path, f"--json verify --seal {last['seal']}").answer
        assert found["sealed_entry"] == last["entry"]
        assert found["entries"] - last["entry"] in (0, sizes[-1])
        with Campaign.open(path) as game:
            assert sum(game.sheet(who).gauges["money"].value for who in ("Ann", "Bob")) == 100_000
        head = found["entries"]
    record_property("kills in the middle of a write", in_mid_write)
    assert in_mid_write


def spill_and_wait(path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(
            "PRAGMA cache_size = 1; BEGIN; INSERT INTO snapshots VALUES ('9', '', 0, 0, zeroblob(200000));"
        )
        yield
        time.sleep(300)


def test_a_systems_own_command_is_known_right_after_a_crash(tmp_path):
    """Its name is looked up before the campaign is opened, while the file is still half written."""
    path = tmp_path / "saga.campaign"
    assert command(path, "new Test --system arpeges").code == 0
    before, page = path.read_bytes(), command(path, "--help")
    with running(spill_and_wait, path) as writer:
        next(writer)
    assert path.read_bytes() != before
    assert command(path, "--help") == page
    assert command(path, "verify").code == 0
    assert path.read_bytes() == before
