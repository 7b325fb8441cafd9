"""One trial: the script, then the span, on a copy of the state and with dice of its own."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign import systems
from campaign.commands.groups import Rejoin, Split, Switch
from campaign.commands.time import Advance
from campaign.engine.command import Act
from campaign.engine.deciding import Request, decide
from campaign.engine.editions import EDITION
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.forecast.watch import Watch
from campaign.language.i18n import _
from campaign.language.words import on_line
from events.base import Event
from projections.state import State, unpack

FIRST_ENTRY = 10**12
"""Ids are made of entry numbers: a trial's lie beyond those of any campaign."""


class ScriptedLine(NamedTuple):
    number: int
    request: Request


class Job(NamedTuple):
    """All that a trial depends on. It is what another process is sent."""

    system: str
    state: bytes
    script: tuple[ScriptedLine, ...]
    seconds: int
    seed: str
    written: str = ""
    until: int | None = None
    """If given, the span ends then, whatever time the script took."""


class Skipped(NamedTuple):
    line: int
    refusal: Refused
    by_chance: bool
    """Dice had been thrown, so another trial may accept the line."""


class Played(NamedTuple):
    state: State
    watch: Watch
    skipped: list[Skipped]
    rolled: bool


def _resumes(line: ScriptedLine) -> bool:
    return isinstance(line.request.command, Advance) and line.request.command.resume


def _unattended(script: Sequence[ScriptedLine]) -> list[ScriptedLine]:
    """Nobody is there to act on a halt, so an `advance` goes through unless the next line resumes it."""
    lines = list(script)
    for place, (number, request) in enumerate(script):
        if isinstance(request.command, Split | Switch | Rejoin):
            raise Refused(
                on_line(number, _("A forecast runs one group, and cannot split, switch or rejoin.")),
                _("Follow the group with `switch`, then ask for its forecast."),
            )
        if isinstance(request.command, Advance) and not any(map(_resumes, script[place + 1 : place + 2])):
            lines[place] = ScriptedLine(
                number, replace(request, command=replace(request.command, through=True))
            )
    return lines


class _Span(Advance, frozen=True):
    def decide(self, turn: Turn) -> None:
        turn.unattended = True
        Advance.decide(self, turn)


class Trials:
    """Trial number n gives the same result wherever it is played, and whatever was played before it."""

    def __init__(self, job: Job) -> None:
        self.system = systems.load(job.system, job.written)
        self._packed = job.state
        self._script = _unattended(job.script)
        self._span = Act(_Span(job.seconds, through=True), edition=EDITION, group=unpack(job.state).following)
        self._until = job.until
        self._unwell = frozenset(
            hero.id for hero in unpack(job.state).cast() if hero.alive and not self.system.is_healed(hero)
        )
        self._first_seed = int.from_bytes(blake2b(job.seed.encode(), digest_size=16).digest(), "big")
        self._generator = Random()
        self._number = 0
        self._rolled = False

    def _face(self, key: str, sides: int, index: int) -> int:
        if not self._rolled:
            self._rolled = True
            self._generator.seed(self._first_seed + self._number)
        return int(self._generator.random() * sides) + 1

    def play(self, number: int) -> Played:
        self._number, self._rolled = number, False
        state, skipped = unpack(self._packed), list[Skipped]()
        watch = Watch(self.system, self._packed, self._unwell)
        for entry, line in enumerate(self._script, FIRST_ENTRY + 1):
            if _resumes(line) and state.halt is None:
                continue
            before = state.pack()
            try:
                watch.follow(self._decide(state, entry, line.request))
            except Refused as refusal:
                state = unpack(before)
                skipped.append(Skipped(line.number, refusal, self._rolled))
        span = self._span
        if self._until is not None:
            span = replace(span, command=_Span(max(0, self._until - state.time), through=True))
        watch.follow(decide(self.system, state, FIRST_ENTRY, span, self._face).events)
        return Played(state, watch, skipped, self._rolled)

    def _decide(self, state: State, entry: int, request: Request) -> list[Event]:
        act = request.act(self.system, state)
        return decide(self.system, state, entry, act, self._face, typed=request.dice).events
