"""Each event in words. A change to a sheet is a fragment, to follow the character's name; the rest are sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from campaign.calendar.durations import spell_duration
from campaign.language.i18n import _
from campaign.mechanics.conditions import interval_of, recurrence_of
from cli.render.output import Line, Span, Style
from cli.render.text import steps
from cli.render.text.groups import tell_groups
from cli.render.text.homebrew import source_of, tell_row, tell_rules
from cli.render.text.layout import joined
from cli.render.text.rolls import tell_roll
from cli.render.text.rounds import spell_length, spell_span
from cli.render.text.values import change, setting_change, situation
from cli.render.text.voice import Voice, colon, days
from events import character as about
from events import clock, groups, homebrew, table
from events.base import TABLE, Event
from events.values import Fighter, Wound
from projections.differences import is_bookkeeping
from projections.state import MODEL

_MAY_GO_UNTOLD = frozenset(
    {
        *(about.MemoSet, about.StockSet, about.ExperienceChecked, about.WoundChanged, about.StepPaused),
        *(clock.TimerSet, clock.TimerFired, clock.TimerCancelled, clock.ClockResumed),
        homebrew.RuleApplied,
    }
)
"""Always or at times, these keep the books and are no news."""


def wound(voice: Voice, each: Wound) -> str:
    return voice.label(each.severity) + (f" ({voice.label(each.state)})" if each.state else "")


def condition(voice: Voice, name: str, level: int) -> str:
    return f"{voice.label(name)} {level}" if level else voice.label(name)


def _gauge(voice: Voice, event: about.GaugeSet) -> Span:
    style: Style = (
        "bad" if isinstance(event, about.DamageTaken) else "good" if isinstance(event, about.Healed) else ""
    )
    text = change(voice, event.name, event.old, event.new)
    detail = event.detail or source_of(event)
    says_more = detail and voice.label(detail) != voice.label(event.name)
    return Span(f"{text} ({voice.label(detail)})" if says_more else text, style)


def _stock(voice: Voice, event: about.StockSet) -> str | None:
    need, _colon, supply = event.name.partition(":")
    if event.new is None:
        return None
    seconds = event.new.value if supply else event.new.lasts(event.new.since)
    text = _("{need} for {days}").format(need=voice.label(need), days=days(seconds))
    return _("{supply} holds {amount}, for one person").format(supply=supply, amount=text) if supply else text


def fragment(voice: Voice, event: Event) -> str | Span | None:
    match event:
        case about.GaugeSet():
            return _gauge(voice, event)
        case about.MaximumSet():
            return _("maximum {change}").format(change=change(voice, event.name, event.old, event.new))
        case about.SkillRaised():
            return Span(
                _("{skill} rises to {level}").format(skill=voice.label(event.name), level=event.new), "good"
            )
        case about.AttributeSet() | about.SkillSet():
            return change(voice, event.name, event.old, event.new)
        case about.ValueSet():
            return situation(voice, event.name, event.new) or change(voice, event.name, event.old, event.new)
        case about.StockSet():
            return _stock(voice, event)
        case about.SkillMarked():
            return Span(_("{skill} is marked").format(skill=voice.label(event.name)), "warn")
        case about.ExperienceChecked():
            return None if event.raised else _("{skill} stays as it is").format(skill=voice.label(event.name))
        case about.HealthChanged():
            return Span(voice.label(event.new), "good" if event.new == "healthy" else "bad")
        case about.Died():
            return Span(
                _("dies ({cause})").format(cause=voice.label(event.of)) if event.of else _("dies"), "bad"
            )
        case about.ConditionGained():
            return Span(condition(voice, event.name, event.level), "warn")
        case about.ConditionLost():
            return _("end of “{condition}”").format(condition=voice.label(event.name))
        case about.WoundInflicted():
            return Span(_("new wound, {wound}").format(wound=wound(voice, event.wound)), "bad")
        case about.WoundChanged():
            old, new = wound(voice, event.old), wound(voice, event.new)
            return None if old == new else f"{old} → {new}"
        case about.WoundHealed():
            return Span(_("wound gone, {wound}").format(wound=voice.label(event.wound.severity)), "good")
        case about.NeedMet():
            return _("drinks") if event.need == "water" else _("eats")
        case about.CharacterAdded() if event.role:
            return _("kept as a model") if event.role == MODEL else _("a new stash")
        case about.CharacterAdded():
            return _("enters as a non-player character") if event.npc else _("joins the party")
        case about.CharacterRenamed():
            return _("renamed from {old} to {new}").format(old=event.old, new=event.new)
        case about.CharacterRecast():
            return _("now a non-player character") if event.npc else _("now a player character")
        case about.CharacterRevealed():
            return _("now known to the players")
        case about.CharacterRetired():
            return _("retires")
        case about.CharacterReturned():
            return _("comes back")
        case about.StepPlanned():
            return _("plans {step}").format(step=steps.terms(voice, event.step))
        case about.StepBegun():
            return (_("resumes {step}") if event.step.done else _("begins {step}")).format(
                step=steps.title(voice, event.step)
            )
        case about.StepPaused() if event.step.paused != "dead":
            paused = _("{step} is paused, {why}")
            return Span(
                paused.format(step=steps.title(voice, event.step), why=steps.why_paused(voice, event.step)),
                "warn",
            )
        case about.StepEnded():
            return _(steps.ENDINGS[event.why]).format(step=steps.title(voice, event.step))
    return None


def order_of(voice: Voice, fighters: Iterable[Fighter]) -> str:
    def one(fighter: Fighter) -> str:
        notes = ", ".join([*map(str, fighter.rank[:1]), *[_("surprised")] * fighter.surprised])
        return f"{voice.name(fighter.id)} ({notes})" if notes else voice.name(fighter.id)

    return ", ".join(map(one, fighters))


def _outcome(voice: Voice, event: about.OutcomeReached) -> str:
    facts = {key: str(value) if key == "text" else voice.fact(value) for key, value in event.facts.items()}
    fields = defaultdict(lambda: "?", facts, who=voice.name(event.who))
    listed = ", ".join([event.what, *(f"{key} {value}" for key, value in facts.items())])
    phrase = voice.phrase(event.what)
    return phrase.format_map(fields) if phrase else colon(fields["who"], listed)


def _titled(said: str, title: str) -> Line:
    return (Span(said, "bold"), " " + _("“{title}”").format(title=title) if title else "")


def sentence(voice: Voice, event: Event) -> Line | None:
    match event:
        case about.RollMade():
            return tell_roll(voice, event)
        case about.OutcomeReached():
            return _outcome(voice, event)
        case clock.TimerFired() if event.kind == "reminder":
            return (Span(colon(_("Reminder"), event.label), "warn"),)
        case clock.TimerSet() if event.timer.kind == "reminder" and not event.timer.count:
            due = _("Reminder set for {date}").format(date=voice.calendar.show(event.timer.due))
            recurs, every = recurrence_of(event.timer), interval_of(event.timer)
            if recurs or every:
                interval = recurs.spell() if recurs else spell_length(every)
                due = _("{reminder}, then every {time}").format(reminder=due, time=interval)
            return colon(due, event.timer.label)
        case clock.TimerSet() if event.timer.kind == "effect":
            until = _("“{condition}” lasts {time}")
            lasting = until.format(
                condition=voice.label(event.timer.label), time=spell_span(event.timer, event.time)
            )
            return colon(voice.name(event.who), lasting)
        case clock.TimePassed():
            passed = colon(_("Time passes"), spell_duration(event.time - event.since))
            return (Span(passed, "dim"),)
        case clock.ClockHalted() if event.by:
            return (Span(_("The clock halts."), "warn"),)
        case clock.ClockHalted():
            return (Span(_("The clock halts before a roll that can kill."), "warn"),)
        case groups.GroupSplit() | groups.GroupFollowed() | groups.GroupsJoined():
            return tell_groups(voice, event)
        case table.NoteWritten():
            return event.text if event.who == TABLE else colon(voice.name(event.who), event.text)
        case table.SettingChanged():
            return setting_change(voice, event.name, event.old, event.new)
        case table.CalendarSet():
            return colon(_("Calendar"), event.name)
        case table.SessionStarted():
            return _titled(_("Session {number} begins.").format(number=event.number), event.title)
        case table.SessionEnded():
            return _titled(_("Session {number} ends.").format(number=event.number), event.title)
        case table.FightStarted() | table.FightJoined():
            return colon(_("Fight"), order_of(voice, event.fighters))
        case table.TurnPassed():
            number = _("Round {number}").format(number=event.round)
            whose = _("it is {name}'s turn").format(name=voice.name(event.who))
            return (Span(number if event.who == TABLE else colon(number, whose), "bold"),)
        case table.FightLeft():
            return _("{name} leaves the fight.").format(name=voice.name(event.who))
        case table.FightEnded():
            return _("The fight is over.")
        case table.RulingDisputed():
            return colon(_("Entry {entry} is disputed").format(entry=event.entry), event.text)
        case table.DisputeSettled() if event.public:
            settled = _("The dispute on entry {entry} is settled, and the players are told")
            return colon(settled.format(entry=event.entry), event.text)
        case table.DisputeSettled():
            return colon(_("The dispute on entry {entry} is settled").format(entry=event.entry), event.text)
        case homebrew.HomebrewSet():
            return tell_rules(voice, event)
        case homebrew.RowDrawn():
            return tell_row(voice, event)
        case homebrew.LineSkipped():
            return (Span(colon(_("Skipped"), event.line), "warn"),)
        case _ if type(event) in _MAY_GO_UNTOLD or fragment(voice, event) is not None:
            return None
    return unworded(voice, event)


def unworded(voice: Voice, event: Event) -> str:
    """A type of event that nobody has put in words is told as it is stored, so that it cannot vanish."""
    own = (name for name in event.__struct_fields__ if name not in Event.__struct_fields__)
    facts = (f"{name} {getattr(event, name)}" for name in own)
    return colon(voice.name(event.who), ", ".join([event.type, *facts]))


def tell_one(voice: Voice, event: Event) -> Line | None:
    part = fragment(voice, event)
    return sentence(voice, event) if part is None else (colon(voice.name(event.who), ""), part)


def _new_sheet(voice: Voice, events: Sequence[Event]) -> list[str | Span]:
    """A sheet that is being made has values, and not changes."""
    maxima = {event.name: event.new for event in events if isinstance(event, about.MaximumSet)}
    averages = {attribute.key: attribute.average for attribute in voice.system.attributes}
    parts: list[str | Span | None] = []
    for event in events:
        if isinstance(event, about.GaugeSet):
            maximum = f"/{maxima[event.name]}" if event.name in maxima else ""
            amount = voice.amount(event.name, event.new)
            parts.append(f"{voice.label(event.name)} {amount}{maximum}" if event.new or maximum else None)
        elif not isinstance(event, about.MaximumSet) and not (
            isinstance(event, about.AttributeSet) and event.new == averages.get(event.name)
        ):
            parts.append(fragment(voice, event))
    return [part for part in parts if part]


def _essentials(events: Sequence[Event]) -> list[Event]:
    """Leave out what goes without saying, and make one change of two that follow on the same gauge."""
    planned = {(e.who, e.step.kind) for e in events if isinstance(e, about.StepPlanned)}
    stepping = {e.who for e in events if isinstance(e, about.StepPlanned | about.StepBegun | about.StepEnded)}
    kept: list[Event] = []
    latest: dict[tuple[object, ...], int] = {}
    for event in events:
        if isinstance(event, about.StepBegun) and (event.who, event.step.kind) in planned:
            continue
        if isinstance(event, about.ValueSet) and event.name == "activity" and event.who in stepping:
            continue
        if isinstance(event, about.RollMade):
            latest.clear()
        if isinstance(event, about.GaugeSet | about.MaximumSet):
            same = (type(event), event.who, event.name, getattr(event, "detail", ""))
            place = latest.setdefault(same, len(kept))
            first = kept[place] if place < len(kept) else None
            if isinstance(first, about.GaugeSet | about.MaximumSet) and first.new == event.old:
                kept[place] = replace(first, new=event.new)
                continue
        kept.append(event)
    return kept


def tell(voice: Voice, events: Sequence[Event]) -> Iterator[Line]:
    """Events of one instant. The changes to one sheet that follow each other share a line."""
    added = [event.who for event in events if isinstance(event, about.CharacterAdded)]
    for who in added:
        own = [event for event in events if event.who == who and not is_bookkeeping(event)]
        yield (colon(voice.name(who), ""), *joined([(part,) for part in _new_sheet(voice, own)], ", "))
    who, parts = "", list[Line]()
    for event in _essentials(events):
        part = None if event.who in added or is_bookkeeping(event) else fragment(voice, event)
        whole = sentence(voice, event) if part is None else None
        if parts and (whole is not None or (part is not None and event.who != who)):
            yield (colon(voice.name(who), ""), *joined(parts, ", "))
            parts = []
        if part is not None:
            who = event.who
            parts.append((part,))
        elif whole is not None:
            yield whole
    if parts:
        yield (colon(voice.name(who), ""), *joined(parts, ", "))
