"""A correction, told like a ruling: what was asked, which entries come out differently, and each sheet."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from campaign.calendar.durations import spell_duration
from campaign.language.i18n import N_, _, ngettext
from campaign.story.plans import Change, KnockOn, Plan, Result
from cli.render.json.data import Json, events_json
from cli.render.listener import Listener
from cli.render.output import Line, Span, Style, plain
from cli.render.text import rolls
from cli.render.text.answers import result_json, voice_for
from cli.render.text.differences import difference_lines, differences_json
from cli.render.text.events import tell_one
from cli.render.text.groups import clock_changes
from cli.render.text.layout import shorten, wrap
from cli.render.text.questions import halt_lines
from cli.render.text.story import story
from cli.render.text.voice import colon
from events.base import Event
from events.character import RollMade
from projections.differences import compare_revisions, sheet_differences

_MOST_ENTRIES, _MOST_LINES = 25, 12
_HEADINGS = {
    "added": N_("Entry {entry} enters the story, {date}"),
    "removed": N_("Entry {entry} is undone, {date}"),
    "revised": N_("Entry {entry} now reads, {date}"),
}
_NEW_RULES = {
    "asked": N_("decided by today's rules"),
    "decided_again": N_("decided again by today's rules; --keep {entry} holds what was played"),
    "held": N_("held to what was played"),
    "not_held": N_("decided again by today's rules, since what was played no longer fits"),
}


class Ruling:
    def __init__(self, app: Listener, plan: Plan) -> None:
        self.app, self.plan = app, plan
        self.voice = voice_for(app, plan.after, plan.before)
        self.knock_on = plan.knock_on()
        self.asked = [change for change in plan.changes if change.record.direct and change.kind != "dropped"]
        self.differences = sheet_differences(plan.before, plan.after)

    def answer(self, result: Result | None, *, previewed: bool = False) -> None:
        def text() -> Iterator[Line]:
            yield from () if previewed else self.lines()
            recorded = _("Recorded as entry {entry}.").format(entry=self.plan.entry)
            yield (Span(recorded if result else _("Dry run, nothing recorded"), "bold"),)

        self.app.say(lambda: self.json(result), text)
        self.app.warn(self.plan.notices)

    def json(self, result: Result | None) -> Json:
        voice, plan = self.voice, self.plan
        events = events_json(voice, [event for change in self.asked for event in change.new])
        head = result_json(voice, result) if result else {"entry": None, "time": plan.after.time, **events}
        changes = [
            {"entry": each.record.number, "revision": each.record.revision, "part": each.record.part}
            | {"change": each.kind, "command": each.line, **events_json(voice, each.new)}
            for each in plan.changes
        ]
        conflicts = [
            {"entry": each.record.number, "command": each.line, "cause": each.cause}
            for each in plan.conflicts
        ]
        sheets = differences_json(voice, self.differences)
        return {
            **head,
            "dry_run": result is None,
            "changes": changes,
            "conflicts": conflicts,
            "differences": sheets,
            "rules_changed": [
                {"entry": each.record.number, "command": each.line, "outcome": each.new_rules}
                for each in plan.under_new_rules
            ],
            "regrouped": [
                {
                    "entry": each.number,
                    "command": each.line,
                    "word": each.word,
                    "was": each.was,
                    "now": each.now,
                }
                for each in plan.regrouped
            ],
        }

    def lines(self) -> Iterator[Line]:
        voice, plan = self.voice, self.plan
        for _entry, parts in groupby(self.asked, key=lambda change: change.record.number):
            yield from self._asked(list(parts))
        if count := len(self.knock_on):
            heading = ngettext(
                "{count} other entry comes out differently:",
                "{count} other entries come out differently:",
                count,
            )
            yield (Span(heading.format(count=count), "bold"),)
            for each in self.knock_on[:_MOST_ENTRIES]:
                yield from self._knock_on(each)
            yield from _more(count - _MOST_ENTRIES, "  ")
        yield from self._new_rules()
        yield from self._regrouped()
        if conflicts := plan.conflicts:
            yield (Span(_("These entries can no longer happen:"), "bad"),)
            for change in conflicts[:_MOST_ENTRIES]:
                yield from wrap(
                    f"  {change.record.number}  ", colon(shorten(change.line, 40), change.cause), voice.width
                )
            yield from _more(len(conflicts) - _MOST_ENTRIES, "  ")
        clocks = list(clock_changes(voice, plan.before, plan.after))
        if self.differences or clocks:
            yield (Span(_("Today, before and after:"), "bold"),)
            yield from (line for change in clocks for line in wrap("  ", change, voice.width))
            yield from difference_lines(voice, self.differences)
        if plan.after.halt != plan.before.halt:
            yield from halt_lines(voice, plan.after)

    def _listed(self, heading: str, rows: Sequence[tuple[int, str, str]]) -> Iterator[Line]:
        yield from wrap("", (Span(heading, "warn"),), self.voice.width) if rows else ()
        for number, line, text in rows[:_MOST_ENTRIES]:
            yield from wrap(f"  {number}  ", colon(shorten(line, 40), text), self.voice.width)
        yield from _more(len(rows) - _MOST_ENTRIES, "  ")

    def _new_rules(self) -> Iterator[Line]:
        rows = [
            (each.record.number, each.line, _(_NEW_RULES[each.new_rules]).format(entry=each.record.number))
            for each in self.plan.under_new_rules
        ]
        return self._listed(_("The program's rules have changed since these were played:"), rows)

    def _regrouped(self) -> Iterator[Line]:
        told = _("“{word}” would now be {now}; it still applies to {was}")
        rows = [
            (
                each.number,
                each.line,
                told.format(word=each.word, now=", ".join(each.now) or _("nobody"), was=", ".join(each.was)),
            )
            for each in self.plan.regrouped
        ]
        return self._listed(_("These entries keep their people, unless you amend them to other names:"), rows)

    def _asked(self, parts: Sequence[Change]) -> Iterator[Line]:
        voice, first = self.voice, parts[0]
        old, new = [e for part in parts for e in part.old], [e for part in parts for e in part.new]
        heading = _(_HEADINGS[first.kind]).format(
            entry=first.record.number, date=voice.calendar.show(first.record.start)
        )
        yield from wrap("", (Span(colon(heading, ""), "bold"), shorten(first.line, 200)), voice.width)
        # An event's cause is a place in its own part, so each part is told alone.
        for part in parts:
            yield from story(voice, part.new, most=2 * _MOST_LINES)
        if first.kind == "revised":
            for roll, faces in compare_revisions(old, new).lost_faces:
                yield from wrap("  ", self._lost(roll, faces), voice.width)

    def _knock_on(self, each: KnockOn) -> Iterator[Line]:
        yield (f"  {each.number}  ", Span(shorten(each.line, self.voice.width - 10), "dim"))
        told = list(self._how(each))
        for line in islice(told, _MOST_LINES):
            yield from wrap("     ", line, self.voice.width)
        yield from _more(len(told) - _MOST_LINES, "     ")

    def _how(self, each: KnockOn) -> Iterator[Line]:
        voice, revision = self.voice, each.revision
        if each.moved:
            moved = _("ends {time} later") if each.moved > 0 else _("ends {time} earlier")
            yield moved.format(time=spell_duration(abs(each.moved)))
        for old, new in revision.rolls:
            was = [voice.calendar.brief(old.time)] * (old.time != new.time)
            was += filter(None, ("" if old.total is None else str(old.total), rolls.outcome(voice, old).text))
            yield self._dated(new, _("on {date}; it was {before}"), "warn", before=", ".join(was))
        for event in revision.gone:
            if isinstance(event, RollMade):
                gone = _("{name}'s roll for {what} on {date} no longer happens")
                what, date = rolls.attempt(voice, event), voice.calendar.brief(event.time)
                yield gone.format(name=voice.name(event.who), what=what, date=date)
            elif line := self._dated(event, _("no longer happens on {date}"), "bad"):
                yield line
        yield from filter(None, (self._dated(e, _("now happens on {date}"), "good") for e in revision.come))
        yield from (self._lost(roll, faces) for roll, faces in revision.lost_faces)

    def _dated(self, event: Event, verdict: str, style: Style, **fields: str) -> tuple[Span, ...]:
        line = tell_one(self.voice, event)
        if line is None:
            return ()
        return Span(plain(line)), Span(
            " — " + verdict.format(date=self.voice.calendar.brief(event.time), **fields), style
        )

    def _lost(self, roll: RollMade, faces: tuple[int, ...]) -> Line:
        text = _("the typed faces {faces} fall away").format(faces=" ".join(map(str, faces)))
        return (Span(colon(self.voice.name(roll.who), text), "warn"),)


def _more(count: int, indent: str) -> Iterator[Line]:
    if count > 0:
        yield (indent, Span(_("… and {count} more; --json lists them all").format(count=count), "dim"))
