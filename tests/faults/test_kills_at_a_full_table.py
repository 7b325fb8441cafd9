"""A writer is killed in mid-write while it plays homebrew, splits the party and accepts proposals."""

import time
from collections import Counter
from contextlib import closing
from itertools import count
from random import Random

from campaign import Campaign
from cli.app import App
from cli.parser import lines
from cli.parser.running import run_words
from cli.render.output import Output
from cli.web.locker import Locker
from cli.web.seats import accepting
from cli.web.seats.inbox import Inbox, Proposal
from cli.web.seats.moves import Move
from events.codec import decode_events
from events.table import NoteWritten
from tests.faults.processes import command, prepare, running, share

RULES = """
[action.Pay]
cost = { money = 1 }
do = ["award target money 1"]

[trigger.Rent]
on = "1h"
who = "Ann"
do = ["give self Bob money 1"]
"""
KILLS_A_FILE = 25
"""Each is followed by a whole `verify`, so the file is begun anew before it grows long."""


def next_line(state, random, rules):
    """Any of these can follow whatever a kill has left. None makes or loses money."""
    if state.following == "town":
        return random.choice(["advance 1h", "switch main", "rejoin main"])
    apart = ["switch town", "rejoin town"] if len(state.clocks()) > 1 else ["split town Cyd"]
    return random.choice([*apart, "use Ann Pay Bob", "advance 2h", f"homebrew {rules}"])


def play_for_ever(path, rules, seed):
    """Yields the seal after each step, with the proposal that was taken in, if one was."""
    random = Random(seed)
    with Campaign.open(path) as game, closing(Locker(path.with_suffix(".seats"))) as locker:
        inbox = Inbox(locker)
        for step in count():
            state, sent = game.state(), None
            ann = next(hero for hero in state.characters.values() if hero.name == "Ann")
            if state.waits(ann) or random.random() < 0.6:
                run_words(
                    App(Output(), opened=game, nested=True), lines.split(next_line(state, random, rules))
                )
            elif waiting := inbox.waiting():
                assert accepting.accept(game, inbox, waiting[0].id).recorded
            else:
                sent = f"p{seed}x{step}"
                inbox.add(Proposal(sent, "lea", Move("note", ann.id, text=sent)))
            yield game.seal(), game.head(), sent


def kill_once(path, rules, random):
    """Gives all that was acknowledged, and whether a write was under way."""
    journals = [path.with_name(f"{path.stem}{suffix}-journal") for suffix in (".campaign", ".seats")]
    with running(play_for_ever, path, rules, random.getrandbits(32)) as writer:
        told = [next(writer) for _step in range(random.randint(1, 4))]
        patience = time.monotonic() + 1
        while not any(each.exists() for each in journals) and time.monotonic() < patience:
            pass
        time.sleep(random.choice((0, 0, random.uniform(0, 0.002))))
        writer.kill()
        told += writer
    return told, any(each.exists() for each in journals)


def assert_whole(path, told, sent):
    seal, head, _sent = told[-1]
    found = command(path, f"--json verify --seal {seal}").answer
    assert (found["sealed_entry"], found["entries"] - head in (0, 1)) == (head, True)
    with Campaign.open(path) as game, closing(Locker(path.with_suffix(".seats"))) as locker:
        inbox = Inbox(locker)
        accepting.settle(game, inbox)
        assert sum(hero.points("money") for hero in game.state().everyone()) == 100_000
        with game.transaction():
            events = [
                each
                for record in game.ledger.story.forwards(game.head())
                for each in decode_events(record.events)
            ]
        places = Counter(event.text for event in events if isinstance(event, NoteWritten))
        places.update(each.id for each in inbox.waiting())
    assert sent <= places.keys()
    assert set(places.values()) <= {1}, "a proposal waits or is recorded, and only once"


def test_nothing_acknowledged_is_lost(tmp_path, record_property):
    rules, random, in_mid_write = tmp_path / "rules.toml", Random(20), 0
    rules.write_text(RULES)
    wanted, proposals = share(8, 1000), 0
    for kill in range(20 * wanted):
        if kill % KILLS_A_FILE == 0:
            cast = ("add Ann player=Léa money=100000", "add Bob", "add Cyd", f"homebrew {rules}")
            path, sent = prepare(tmp_path / f"saga{kill}.campaign", *cast), set()
        told, was_writing = kill_once(path, rules, random)
        new = {name for _seal, _head, name in told if name}
        sent, proposals, in_mid_write = sent | new, proposals + len(new), in_mid_write + was_writing
        assert_whole(path, told, sent)
        if in_mid_write >= wanted and proposals:
            break
    record_property("kills, those in mid-write, and proposals", (kill + 1, in_mid_write, proposals))
    assert in_mid_write >= wanted
