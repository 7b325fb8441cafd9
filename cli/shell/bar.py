"""The line at the bottom of `play`: the date, whose turn it is, the next deadline, and the other groups."""

from campaign.language.i18n import _
from campaign.queries.danger import is_halted
from cli.render.output import Span
from cli.render.text.layout import shorten, width_of
from cli.render.text.rounds import delay_of
from cli.render.text.status import coming, due_text, is_harmful
from cli.render.text.voice import Voice, colon
from events.base import TABLE
from projections.state import State

_GAP = "  │  "
_LEAST = 8
_LONGEST_GROUP = 14


def bar(voice: Voice, state: State) -> list[Span]:
    """It fits `voice.width`: the date is cut short first, then whatever comes last."""
    urgent, deadline = (_halt(voice, state), _turn(voice, state)), _deadline(voice, state)
    # A danger comes before the other groups' dates, and they before what is harmless.
    dangerous = deadline is not None and deadline.style == "warn"
    rest = (deadline, *_others(voice, state)) if dangerous else (*_others(voice, state), deadline)
    news = [part for part in (*urgent, *rest) if part]
    group = f"{shorten(state.following, _LONGEST_GROUP)} · " if state.waiting else ""
    parts = [Span(group + voice.calendar.show(state.time), "bold"), *news]
    if width_of(_GAP.join(part.text for part in parts)) >= voice.width:
        parts[0] = Span(group + voice.calendar.brief(state.time), "bold")
    fitted: list[Span] = []
    for part in parts:
        gap = _GAP if fitted else " "
        if (room := voice.width - width_of((*fitted, gap))) >= _LEAST:
            fitted += [Span(gap, "dim"), Span(shorten(part.text, room), part.style)]
    return fitted


def _others(voice: Voice, state: State) -> list[Span]:
    waiting = ((name, time) for name, time in state.clocks().items() if name != state.following)
    return [
        Span(f"{shorten(name, _LONGEST_GROUP)} · {voice.calendar.brief(time)}", "dim")
        for name, time in waiting
    ]


def _halt(voice: Voice, state: State) -> Span | None:
    return Span(_("halted: advance --resume"), "bad") if is_halted(voice.system, state) else None


def _turn(voice: Voice, state: State) -> Span | None:
    if (fight := state.fight) is None:
        return None
    number = _("Round {number}").format(number=fight.round)
    if fight.current == TABLE:
        return Span(number, "good")
    return Span(colon(number, _("it is {name}'s turn").format(name=voice.name(fight.current))), "good")


def _deadline(voice: Voice, state: State) -> Span | None:
    """The soonest; among those of one instant, a danger."""
    if not (timers := coming(state)):
        return None
    hero, due = min(timers, key=lambda pair: (pair[1].due, not is_harmful(voice, pair[1])))
    delay = delay_of(due, state.time)
    names = [each.name for each, other in timers if other == due]
    what = due_text(voice, due) + ("" if hero.id == TABLE else f" ({', '.join(names)})")
    return Span(colon(delay, what), "warn" if is_harmful(voice, due) else "")
