"""The answer of a recording command: its number, its dice, and what changed."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from secrets import token_hex

from campaign import systems
from campaign.calendar.calendar import from_stored
from campaign.dice.keyed import KeyedFaces
from campaign.engine.deciding import Request, decide
from campaign.language.coins import coins_of
from campaign.language.i18n import _
from campaign.story.plans import Plan, Result
from cli.render.json.data import Json, events_json
from cli.render.listener import Listener
from cli.render.output import Line, Span
from cli.render.text.downtime import LONG, Downtime, downtime_json, downtime_lines
from cli.render.text.groups import meeting_lines
from cli.render.text.questions import halt_lines
from cli.render.text.story import dated, story
from cli.render.text.voice import Voice, colon
from events.base import Event
from events.clock import ClockHalted, TimePassed, TimerCancelled, TimerSet
from events.groups import GroupFollowed
from events.table import SessionEnded
from projections.state import State

MOST_LINES = 80


def voice_for(app: Listener, *states: State) -> Voice:
    """Names come from the first state that has them."""
    names = {who: hero.name for state in reversed(states) for who, hero in state.characters.items()}
    return Voice(
        app.game.system,
        from_stored(states[0].calendar),
        lambda who: names.get(who, who),
        app.output.width,
        coins=coins_of(states[0]),
    )


def _lines(
    voice: Voice, state: State, head: str, events: Sequence[Event], seal: str, downtime: Downtime | None
) -> Iterator[Line]:
    group = f" · {state.following}" if state.waiting else ""
    yield (Span(head, "bold"), Span(f"{group} · {voice.calendar.show(state.time)}", "dim"))
    # A story that must be cut loses its routine first, which the report sums up, and not its turning points.
    outline = downtime.outline() if downtime and len(dated(voice, events)) > MOST_LINES else events
    told = list(story(voice, outline, most=MOST_LINES))
    yield from told or [("  ", Span(_("Nothing changes."), "dim"))]
    if downtime:
        yield from downtime_lines(voice, downtime)
    # While the clock is halted, what moves a timer may have ended the danger, or left only another's.
    if state.halt and any(isinstance(event, ClockHalted | TimerSet | TimerCancelled) for event in events):
        yield from halt_lines(voice, state)
        yield from meeting_lines(voice, state)
    if seal and any(isinstance(event, SessionEnded) for event in events):
        yield (colon(_("Seal, for the players to note"), ""), Span(seal, "bold"))


def _downtime(before: State | None, after: State, events: Sequence[Event]) -> Downtime | None:
    """Of the group that lived the time, which for a `rejoin` need not be the followed one."""
    if before is None or not any(isinstance(event, TimePassed) for event in events):
        return None
    way = takewhile(lambda event: not isinstance(event, TimePassed), events)
    lived_by = [before.following, *(event.group for event in way if isinstance(event, GroupFollowed))][-1]
    before = before.seen_from(lived_by)
    return Downtime(before, after, events) if after.time - before.time >= LONG else None


def _downtime_json(voice: Voice, downtime: Downtime | None) -> Json:
    return {"downtime": downtime_json(voice, downtime)} if downtime else {}


def result_json(voice: Voice, result: Result) -> Json:
    head = {"entry": result.entry, "time": result.time, "halted": result.halted, "seal": result.seal}
    return {**head, **events_json(voice, result.events), "notices": result.notices}


def answer_result(app: Listener, result: Result, ends: tuple[State, State] | None = None) -> None:
    """`ends` are the states before and after an `advance`."""
    before, state = ends or (None, app.game.state())
    downtime = _downtime(before, state, result.events)
    voice, head = voice_for(app, state), _("Entry {entry}").format(entry=result.entry)
    app.say(
        lambda: result_json(voice, result) | _downtime_json(voice, downtime),
        lambda: _lines(voice, state, head, result.events, result.seal, downtime),
    )
    app.warn(result.notices)


def answer_plan(app: Listener, plan: Plan) -> None:
    voice, events = voice_for(app, plan.after), plan.changes[0].new
    downtime = _downtime(plan.before, plan.after, events)
    halted = bool(events) and isinstance(events[-1], ClockHalted)
    app.say(
        lambda: {
            "entry": None,
            "dry_run": True,
            "time": plan.after.time,
            "halted": halted,
            **events_json(voice, events),
            **_downtime_json(voice, downtime),
        },
        lambda: _lines(voice, plan.after, _("Dry run, nothing recorded"), events, "", downtime),
    )
    app.warn(plan.notices)


def answer_free_roll(app: Listener, request: Request) -> None:
    """`roll` where there is no campaign: the same rule, on a blank state, and nothing kept."""
    system, state = systems.load(systems.NAMES[0]), State()
    decision = decide(
        system, state, 0, request.act(system, state), KeyedFaces(token_hex()), typed=request.dice
    )
    voice = Voice(system, from_stored(""), str, app.output.width)
    app.say(
        lambda: {"entry": None, "time": 0, **events_json(voice, decision.events)},
        lambda: story(voice, decision.events, indent=""),
    )
