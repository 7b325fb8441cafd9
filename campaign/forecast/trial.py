"""One trial: the script, then the span, on a copy of the state and with dice of its own."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from math import floor
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign import systems
from campaign.commands.groups import Rejoin, Split, Switch
from campaign.commands.time import Advance
from campaign.dice.source import Dice, Faces
from campaign.engine.command import Act
from campaign.engine.deciding import Request, decide
from campaign.engine.editions import EDITION
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.forecast.head_start import DieThrown, changes_the_table, head_starts, no_die
from campaign.forecast.sketch import Sketch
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
    among: frozenset[str] | None = None
    """Who counts in the chance that everyone lives. By default, the player characters who are not dead already."""


class Skipped(NamedTuple):
    line: int
    refusal: Refused
    by_chance: bool
    """Dice had been thrown, so another trial may accept the line."""


class PlayedTrial(NamedTuple):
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


class _Start(NamedTuple):
    """Where the trials part ways."""

    state: bytes
    watch: Watch
    skipped: list[Skipped]
    lines: int = 0
    """How many of the script's are behind it."""
    end: int | None = None
    """When the span ends, once the whole script is."""
    uneven: bool = False


class Trials:
    """Trial number n gives the same result wherever it is played, and whatever was played before it.

    What comes before the dice is played once for them all, and the span as a sketch. `plain` trials do neither: tests
    compare the two.
    """

    def __init__(self, job: Job, *, plain: bool = False) -> None:
        self.job, self.system = job, systems.load(job.system, job.written)
        self._script = _unattended(job.script)
        state = unpack(job.state)
        self._group, self._plain = state.following, plain
        self.dead_before = {who for who, hero in state.characters.items() if not hero.alive}
        unwell = {hero.id for hero in state.cast() if hero.alive and not self.system.is_healed(hero)}
        first = _Start(job.state, Watch(self.system, job.state, unwell), [])
        self._starts = iter([first]) if plain else self._shared_starts(first)
        self._start = next(self._starts)
        self._first_seed = int.from_bytes(blake2b(job.seed.encode(), digest_size=16).digest(), "big")
        self._generator = Random()

    def _shared_starts(self, start: _Start) -> Iterator[_Start]:
        state, watch, skipped = unpack(start.state), start.watch, list[Skipped]()
        for place in range(len(self._script)):
            before = state.pack()
            try:
                state = self._play_line(state, place, no_die, watch, skipped)
            except DieThrown:
                yield _Start(before, watch.resumed(before), skipped, place)
                return
        for hero in state.characters.values():
            hero.known = {}  # no rule's result depends on what the players know
        packed, end = state.pack(), self._end_from(state)
        for head in head_starts(self.system, state, end, self._pass_time):
            watching, ahead = watch.resumed(packed), head.state.pack()
            watching.follow(head.events)
            yield _Start(ahead, watching.resumed(ahead), skipped, len(self._script), end, head.uneven)

    def play(self, number: int) -> PlayedTrial:
        random, rolled = self._generator.random, False
        self._generator.seed(self._first_seed + number)

        def face(key: str, sides: int, index: int) -> int:
            nonlocal rolled
            rolled = True
            return floor(random() * sides) + 1

        start = self._start
        state, watch, skipped = unpack(start.state), start.watch.resumed(start.state), list(start.skipped)
        for place in range(start.lines, len(self._script)):
            refusals = list[Skipped]()
            state = self._play_line(state, place, face, watch, refusals)
            skipped += [each._replace(by_chance=rolled) for each in refusals]
        events = self._pass_time(state, self._end_from(state) if start.end is None else start.end, face)
        if start.uneven and changes_the_table(events):
            self._start = next(self._starts)
            return self.play(number)
        watch.follow(events)
        return PlayedTrial(state, watch, skipped, rolled)

    def _play_line(
        self, state: State, place: int, faces: Faces, watch: Watch, skipped: list[Skipped]
    ) -> State:
        """The state after it, which is as it was if the line is refused."""
        line = self._script[place]
        if _resumes(line) and state.halt is None:
            return state
        before, entry = state.pack(), FIRST_ENTRY + 1 + place
        try:
            act = line.request.act(self.system, state)
            watch.follow(decide(self.system, state, entry, act, faces, typed=line.request.dice).events)
        except Refused as refusal:
            skipped.append(Skipped(line.number, refusal, by_chance=False))
            return unpack(before)
        return state

    def _end_from(self, state: State) -> int:
        return state.time + self.job.seconds if self.job.until is None else max(state.time, self.job.until)

    def _pass_time(self, state: State, end: int, faces: Faces) -> list[Event]:
        if not self._plain and state.halt is None:
            turn = Sketch(self.system, state, FIRST_ENTRY, Dice(faces))
            if not turn.homebrewed:
                _Span(end - state.time, through=True).decide(turn)
                return turn.events
        span = Act(_Span(end - state.time, through=True), edition=EDITION, group=self._group)
        return decide(self.system, state, FIRST_ENTRY, span, faces).events
