"""What happened to whom and when, with routine ticks folded: "+3 VIT over 3 mornings"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from campaign.calendar.durations import DAY, MINUTE
from campaign.language.i18n import _, ngettext
from campaign.sheet.pools import MONEY
from cli.render.output import Line, Span
from cli.render.text.events import tell
from cli.render.text.homebrew import timer_name
from cli.render.text.layout import pad, width_of, wrap
from cli.render.text.voice import Voice, colon
from events import character as about
from events.base import Event
from events.clock import ClockHalted, TimePassed, TimerFired
from events.homebrew import RowDrawn
from events.table import TurnPassed
from projections.differences import is_bookkeeping
from projections.knowledge import UNEXPLAINED

_ROLLS_TOLD_ONE_BY_ONE = 4
DatedLines = list[tuple[int, Line]]


@dataclass
class _Moment:
    """A timer's firing, or the rest of what happened at one instant."""

    time: int
    timer: TimerFired | None
    events: list[Event] = field(default_factory=list)

    @property
    def news(self) -> list[Event]:
        return [event for event in self.events if not is_bookkeeping(event) and not is_silent(event)]


def is_silent(event: Event) -> bool:
    """A change to a wound that leaves it as grave as it was, and in the same state."""
    return isinstance(event, about.WoundChanged) and (event.old.severity, event.old.state) == (
        event.new.severity,
        event.new.state,
    )


def _is_routine(event: Event) -> bool:
    counted = (
        isinstance(event, about.ValueSet) and isinstance(event.old, int) and isinstance(event.new or 0, int)
    )
    if isinstance(event, RowDrawn):
        return not event.text
    return counted or isinstance(event, about.GaugeSet | about.RollMade | TimerFired)


def _is_plain_tick(event: Event) -> bool:
    """A roll, or a purchase such as a level, belongs with what follows from it."""
    bought = isinstance(event, about.PointsSpent) and event.name != MONEY
    return _is_routine(event) and not bought and not isinstance(event, about.RollMade | RowDrawn)


def _moments(events: Sequence[Event]) -> list[_Moment]:
    moments: list[_Moment] = []
    for event in events:
        if isinstance(event, TimerFired):
            moments.append(_Moment(event.time, event))
        elif not moments or moments[-1].time != event.time or isinstance(event, TimePassed | ClockHalted):
            moments.append(_Moment(event.time, None))
        moments[-1].events.append(event)
    return moments


def _runs(moments: Sequence[_Moment]) -> list[list[_Moment]]:
    """Routine firings of one timer are gathered, until something else happens to that character."""
    runs: list[list[_Moment]] = []
    open_runs: defaultdict[str, dict[tuple[str, str], list[_Moment]]] = defaultdict(dict)
    for moment in moments:
        news, timer = moment.news, moment.timer
        if timer and not news:
            continue
        own, key = (open_runs[timer.who], (timer.kind, timer.label)) if timer else ({}, None)
        if key and all(map(_is_routine, news)):
            if key not in own:
                runs.append(own.setdefault(key, []))
            own[key].append(moment)
            continue
        # The last day's wage belongs with the others, even if the work ends with it.
        last_tick = list(takewhile(_is_plain_tick, news))
        if key in own and last_tick:
            own[key].append(_Moment(moment.time, timer, last_tick))
            moment = _Moment(moment.time, timer, news[len(last_tick) :])
        for event in news:
            open_runs.pop(event.who, None)
        runs.append([moment])
    return runs


def _is_worth_folding(run: Sequence[_Moment]) -> bool:
    rolls = any(isinstance(event, about.RollMade) for moment in run for event in moment.events)
    reminder = run[0].timer is not None and run[0].timer.kind == "reminder"
    return len(run) > (_ROLLS_TOLD_ONE_BY_ONE if rolls or reminder else 1)


def _folded(voice: Voice, run: Sequence[_Moment]) -> Line:
    timer, count = run[0].timer, len(run)
    assert timer
    sums: dict[tuple[str, str, bool], int] = {}
    tests = []
    for event in (event for moment in run for event in moment.news):
        if isinstance(event, about.RollMade):
            tests += [] if event.success is None else [event.success]
        elif isinstance(event, about.GaugeSet | about.ValueSet):
            key = (event.who, event.name, isinstance(event, about.PointsSpent))
            sums[key] = sums.get(key, 0) + int(event.new or 0) - int(event.old or 0)
    parts = [
        f"{voice.amount(name, amount, signed=True)} {voice.label(name)}"
        + ("" if who == timer.who else f" ({voice.name(who)})")
        for (who, name, _spent), amount in sums.items()
    ]
    if tests:
        passed = ngettext("{passed} of {count} test passed", "{passed} of {count} tests passed", len(tests))
        parts.insert(0, passed.format(passed=sum(tests), count=len(tests)))
    by_label = timer.kind in ("agenda", "reminder")
    what = voice.label(timer.label) if by_label else timer_name(voice, timer.kind, timer.label)
    if timer.kind == "morning":
        text = ngettext("{changes} over {count} morning", "{changes} over {count} mornings", count)
    elif timer.kind in ("agenda", "upkeep"):
        text = ngettext(
            "{changes} over {count} day of {what}", "{changes} over {count} days of {what}", count
        )
    else:
        text = ngettext("{what}, {count} time", "{what}, {count} times", count) + (
            " ({changes})" if parts else ""
        )
    head = _("Reminder") if timer.kind == "reminder" else voice.name(timer.who)
    return colon(head, text.format(changes=", ".join(parts), count=count, what=what))


def dated(voice: Voice, events: Sequence[Event]) -> DatedLines:
    """Each line with its time. A folded run is dated by its last tick."""
    in_a_fight = any(isinstance(event, TurnPassed) for event in events)
    told: DatedLines = []
    for run in _runs(_moments([e for e in events if not (in_a_fight and isinstance(e, TimePassed))])):
        if _is_worth_folding(run):
            told.append((run[-1].time, _folded(voice, run)))
        else:
            told += [(moment.time, line) for moment in run for line in tell(voice, moment.events)]
    return sorted(told, key=lambda pair: pair[0])


def _the_clock_acted(events: Sequence[Event]) -> bool:
    """The players see no firing of a secret timer, and feel what it does."""
    felt = any(isinstance(event, about.GaugeSet) and event.detail == UNEXPLAINED for event in events)
    return any(isinstance(event, TimerFired) or (felt and isinstance(event, TimePassed)) for event in events)


def abridged(told: DatedLines, most: int | None) -> tuple[DatedLines, Span | None, DatedLines]:
    """The first lines, what stands for the middle if it is left out, and the last."""
    if most is None or len(told) <= most + 1:
        return told, None, []
    hidden, cut = len(told) - most, most // 2
    left_out = ngettext("… and {count} more line", "… and {count} more lines", hidden)
    return told[:cut], Span(left_out.format(count=hidden), "dim"), told[cut + hidden :]


def story(
    voice: Voice, events: Sequence[Event], indent: str = "  ", most: int | None = None
) -> Iterator[Line]:
    """Dates are shown only if the clock acted. Past `most` lines, the middle is left out."""
    long = bool(events) and events[-1].time - events[0].time >= DAY
    many = sum(isinstance(event, about.RollMade) for event in events) > _ROLLS_TOLD_ONE_BY_ONE
    told = dated(voice if voice.brief == (long and many) else replace(voice, brief=long and many), events)
    with_dates = _the_clock_acted(events) and not any(isinstance(event, TurnPassed) for event in events)
    head, left_out, tail = abridged(told, most)
    told = head + tail
    dates = [voice.calendar.brief(time - time % MINUTE * long) if with_dates else "" for time, _line in told]
    column = max((width_of(date) + 2 for date in dates if date), default=0)
    for index, (date, (_time, line)) in enumerate(zip(dates, told, strict=True)):
        if left_out and index == len(head):
            yield (indent, left_out)
        repeated = index > 0 and dates[index - 1] == date
        yield from wrap((indent, Span(pad("" if repeated else date, column), "dim")), line, voice.width)
