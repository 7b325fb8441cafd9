"""Campaigns of any length, played through the real commands: six characters, about four events an entry."""

import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from campaign import Campaign, Refused
from campaign.story import history
from tests.events.files import query
from tests.support.table import Table

HEROES = ("Ann", "Bob", "Cyd", "Dan", "Eve", "Fay")
SHEET = "HA=1 EN=2 Escrime=3 Médecine=3 NAR=3 vit=30 weapon:Épée=2 money={money}"
RICHER = f"amend 1 --dry-run -- add Ann {SHEET.format(money=10**6 + 1)}"
"""Ann was richer from the first entry: the two stories never meet, and all her payments are revised."""
_SMALL_TALK = ("check {a} CH", "check {b} PE vigilance")
_SCENES = (
    ("check {a} HA escrime", "check {b} FO", "roll 1d100", "roll 2d6", "contest {a} FO vs {b}"),
    ("check party AG discrétion", "note They reach the inn of {b}'s cousin", "give {a} {b} money {n}"),
    ("fight start {a} {b}", "attack {a} {b}", "attack {b} {a}", "fight end", "treat {a} {b}", "advance 2d"),
    ("hurt {a} {n}", "hurt {b} 1d6", "treat {b} {a}", "rest {a},{b} --until healed", "advance --until done"),
    ("set party water=2", "advance 1d", "drink party", "set party water=provided"),
    ("work {a} --wage {n} --for 3d", "travel {b} --for 2d", "advance 3d", "spend {a} money {n}"),
    ("effect {a},{b} blessed --for {n}h", "check {a} VO", "advance 6h", "award {a} nar 1", "spend {a} nar 1"),
)


class Built(NamedTuple):
    path: Path
    events: int
    entries: int
    rolls: int
    time: int


def session(random, heroes=HEROES):
    yield "session start"
    for scene in random.sample(_SCENES, len(_SCENES)):
        a, b = random.sample(heroes, 2)
        yield from (line.format(a=a, b=b, n=random.randint(1, 6)) for line in (*_SMALL_TALK, *scene))
    yield "heal party 30"
    yield "session end"


def _play(path, events):
    table, random = Table(path, "flags", seed="benchmark"), Random(0)
    recorded = sum(len(table.when(f"add {name} {SHEET.format(money=10**6)}")["events"]) for name in HEROES)
    while recorded < events:
        with table.game.transaction(write=True):
            for line in session(random):
                with suppress(Refused):  # such as care for someone whom the blow missed
                    recorded += len(table.when(line)["events"])
    assert len(table.game.state().party()) == len(HEROES)
    table.close()


def kept(path, play):
    """It is played only if it is not there yet. Its snapshots are those of today's program in any case."""
    if not path.exists():
        print(f"Playing {path.name}…", file=sys.stderr, flush=True)
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        play(draft)
        draft.rename(path)
    with Campaign.open(path) as game, game.transaction(write=True):
        history.present(game.ledger, game.head(), caching=True)
    return path


def built(folder, events):
    """The campaign of at least that many events."""
    path = kept(folder / f"flags-{events}.campaign", lambda draft: _play(draft, events))
    ((count, rolls),) = query(path, "SELECT count(*), sum(type = 'roll_made') FROM events")
    with Campaign.open(path) as game:
        return Built(path, count, game.head(), rolls, game.state().time)
