"""Random campaigns, for the properties that hold in every system."""

from contextlib import suppress

from campaign import Refused
from tests.campaign.systems import brewing
from tests.campaign.systems.kits import kit_of

HEROES = ("Ann", "Bob", "Cyd")
ONCE_SEATED = len(HEROES) + 2
"""The first entry after those of `seat`."""
SHARED_MOVES = (
    "advance {n}h",
    "advance {n}d",
    "advance {n}d",
    "advance {n}d --through",
    "advance --resume",
    "advance --until done",
    "sleep party",
    "set {a} water=none",
    "set party water={n}",
    "set {a} food=none",
    "set party water=provided food=provided",
    "supply cart water={n}0 food={n}",
    "set {a},{b} water=cart food=cart",
    "drink party",
    "eat {a}",
    "set {a} away=yes",
    "set {a} away=no",
    "set {a} activity=awake",
    "set {a} activity=active",
    "set {a} carer={b}",
    "rest {a} --until healed",
    "rest {a} --for {n}d --next",
    "tend {a} {b}",
    "work {a} --wage {n} --for {n}d",
    "study {a} {study} --teacher Tutor",
    "rule upkeep={n}",
    "award {a} money {n}0",
    "spend {a} money {n}",
    "give {a} {b} money {n}",
    "check {a} {check}",
    "hurt {a} {scratch}",
    "fight start {a} {b}",
    "fight next",
    "fight end",
    "attack {a} {b}",
    "effect {a} blessed --for {n}h",
    "schedule tide --in {n}h --every 1w",
    "roll {n}d6 --who {a}",
    "session start",
    "session end",
)
GROUP_MOVES = (
    "split town {a}",
    "split town {a},{b},Tutor",
    "split sea {a} --through",
    "split main {a}",
    "switch main",
    "switch town",
    "switch town",
    "switch sea",
    "rejoin town",
    "rejoin main --through",
    "rejoin sea",
)


def seat(table):
    """Three heroes and their teacher."""
    kit = kit_of(table.game.system.name)
    table.given(*(f"add {name} {kit.hero} money=20" for name in HEROES), f"add Tutor --npc {kit.teacher}")
    return table


def move(table, random, without=()):
    kit = kit_of(table.game.system.name)
    brewed = brewing.MOVES * 2 if table.game.state().table.homebrew else ()
    moves = [
        each for each in (*SHARED_MOVES, *kit.moves, *brewed) if not any(word in each for word in without)
    ]
    a, b = random.sample(HEROES, 2)
    return random.choice(moves).format(a=a, b=b, n=random.randint(1, 6), **kit._asdict())


def group_move(random):
    a, b = random.sample(HEROES, 2)
    return random.choice(GROUP_MOVES).format(a=a, b=b)


def attempt(table, line):
    """The answer, or None if a rule refuses the line."""
    with suppress(Refused):
        return table.when(line)
    return None


def play(table, random, moves, without=()):
    """Gives the lines that were recorded, by entry."""
    played = {}
    for _ in range(moves):
        line = move(table, random, without)
        if answer := attempt(table, line):
            played[answer["entry"]] = line
    return played


def correction(table, random, without=(), inner=None, first=ONCE_SEATED):
    """A random correction, which may well be refused."""
    entry = random.randint(first, max(first, table.game.head()))
    hours = table.game.state().furthest // 3600
    inner = inner or move(table, random, (*without, "--on"))
    return random.choice(
        (
            f"undo {entry} --yes --drop-conflicts",
            f"amend {entry} --yes --drop-conflicts -- {inner}",
            f"insert --before {entry} --yes --drop-conflicts -- {inner}",
            f"insert --at start+{random.randint(0, hours)}h --yes --drop-conflicts -- {inner}",
        )
    )


def sheets(table, view=""):
    """All that `status` says, but for what names entries."""
    return table.when(f"status {view}")
