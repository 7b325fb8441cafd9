"""Timers whose span is a setting. They follow it when it changes, for the table or on one sheet."""

from msgspec.structs import replace

from campaign.engine.hooks import TimerKind
from campaign.engine.rules import AnySetting, Duration
from campaign.engine.timers import arm, cancel, repeat
from campaign.engine.turn import Turn
from events.clock import TimerSet
from events.values import Timer
from projections.state import EVERYONE, Character

_VEILED = "veiled"
"""A fact of a timer that is secret only because its span is."""
_OVERDUE, _OVERDUE_AT = "overdue", "overdue_at"
"""By how much a shortened span had already run out, and at which count of firings."""


def is_secret_itself(timer: Timer) -> bool:
    return timer.secret and _VEILED not in timer.facts


def _span_of(kind: TimerKind, count: int) -> Duration:
    return kind.spans[min(count, len(kind.spans) - 1)]


def _as_known(turn: Turn, hero: Character, span: Duration) -> int:
    """What the players take it to be."""
    table = turn.state.table
    if not (hero.known or table.known) or not turn.typed_since(2):
        return turn.setting_for(hero, span)
    settings = (table.knowledge_of(EVERYONE) or turn.state).settings
    return hero.known_to().number(span.key, int(settings.get(span.key, span.default)))


def start(
    turn: Turn, hero: Character, kind: TimerKind, *, since: int | None = None, secret: bool = False
) -> None:
    """Arm it as the players expect it. A span that they do not know of then moves it, in secret."""
    span, since = kind.spans[0], turn.now if since is None else since
    known = _as_known(turn, hero, span)
    arm(turn, hero, kind, since + known, since=since, secret=secret)
    _move_in_secret(turn, hero, kind.name, span, known)


def go_on(turn: Turn, hero: Character, timer: Timer) -> None:
    """The same, for the timer that has just fired."""
    span = _span_of(turn.system.timer_kinds[timer.kind], timer.count + 1)
    known = _as_known(turn, hero, span)
    repeat(turn, hero, timer, known)
    _move_in_secret(turn, hero, timer.id, span, known)


def keep_going(turn: Turn, hero: Character, kind: TimerKind, wanted: bool) -> None:
    """For `reconcile`."""
    if not wanted:
        cancel(turn, hero, kind.name)
    elif kind.name not in hero.timers:
        start(turn, hero, kind)


def _move_in_secret(turn: Turn, hero: Character, id: str, span: Duration, known: int) -> None:
    if known != turn.setting_for(hero, span) and id in hero.timers:
        with turn.keeping_secret(True):
            _move(turn, hero, hero.timers[id], span, known)


def follow(turn: Turn, hero: Character, setting: AnySetting, old: int) -> None:
    """The setting was `old` for this character. The time that has passed still counts."""
    for timer in list(hero.timers.values()):
        kind = turn.system.timer_kinds[timer.kind]
        if kind.spans and (span := _span_of(kind, timer.count)).key == setting.key:
            _move(turn, hero, timer, span, old)


def _move(turn: Turn, hero: Character, timer: Timer, span: Duration, old: int) -> None:
    kind, new = turn.system.timer_kinds[timer.kind], turn.setting_for(hero, span)
    overdue = timer.number(_OVERDUE) if timer.number(_OVERDUE_AT) == timer.count else 0
    due = (timer.due - overdue - old if timer.count else timer.since) + new
    now = turn.now if timer.frozen_at is None else timer.frozen_at
    facts = {key: fact for key, fact in timer.facts.items() if key not in (_VEILED, _OVERDUE, _OVERDUE_AT)}
    if due < now and timer.count:
        facts |= {_OVERDUE: now - due, _OVERDUE_AT: timer.count}
    of_itself = is_secret_itself(timer)
    veiled = any(
        turn.setting_for(hero, each) != _as_known(turn, hero, each) for each in kind.spans[: timer.count + 1]
    )
    if veiled and not of_itself and not kind.routine:
        facts[_VEILED] = 1
    moved = replace(timer, due=max(due, now), facts=facts, secret=of_itself or _VEILED in facts)
    if moved != timer or turn.disclosing:
        turn.record(TimerSet(hero.id, moved), rule=kind.rule, secret=of_itself or veiled)
