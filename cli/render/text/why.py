"""`why`: an entry's whole affair, and the chain behind a value."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby

import msgspec

from campaign.engine.rules import Rule
from campaign.language.i18n import N_, _, ngettext
from campaign.queries.log import Logged
from campaign.queries.view import View
from campaign.queries.why import Affair, Link, affair, chain, without_repeats
from cli.render.json.data import event_json, events_json, logged_json, origin_json, with_names
from cli.render.listener import Listener
from cli.render.output import Line, Span, plain
from cli.render.text import rolls
from cli.render.text.events import fragment, tell_one
from cli.render.text.layout import shorten, table, wrap
from cli.render.text.log import tags
from cli.render.text.voice import Voice, colon, marked
from events.base import Event
from events.character import GaugeSet, RollMade
from events.clock import TimerFired
from events.homebrew import HOMEBREW, RuleApplied
from events.records import Entry
from projections.differences import is_bookkeeping
from projections.state import Character

_MOST_CHANGED = 30
ORIGINS = {
    "book": N_("book"),
    "supplement": N_("supplement"),
    "house": N_("house rule"),
    "homebrew": N_("homebrew"),
}


def signature(entry: Entry) -> str:
    when = datetime.fromisoformat(entry.recorded_at).strftime("%Y-%m-%d %H:%M")
    signed = _("by {author} on {date}").format(author=entry.author or "?", date=when)
    return f"{signed}, {colon(_('reason'), entry.reason)}" if entry.reason else signed


def rule_text(rule: Rule) -> str:
    source = ", ".join(
        filter(None, (_(ORIGINS[rule.origin]), rule.section and f"«\u00a0{rule.section}\u00a0»"))
    )
    return f"{_(rule.summary)} ({source})"


def _every_event(voice: Voice, line: Logged) -> Iterator[Line]:
    rows: list[tuple[Line, Line]] = []
    for event in line.events:
        date = (Span(voice.calendar.brief(event.time) if line.end > line.time else "", "dim"),)
        if isinstance(event, RollMade):
            rows.append((date, rolls.tell_roll(voice, event, every_face=True)))
            rows.append(("", (Span(rolls.origins(event), "dim"),)))
        elif text := tell_one(voice, event):
            rows.append((date, marked(text, event.secret)))
    yield from table([row for row in rows if plain(row[1])], voice.width, "  ")


def rules_behind(told: Affair, events: Sequence[Event]) -> list[Rule]:
    ids = dict.fromkeys(
        event.rule
        for event in events
        if isinstance(event, TimerFired | RuleApplied) or not is_bookkeeping(event)
    )
    return [told.rules[rule] for rule in ids if rule in told.rules]


def affair_lines(voice: Voice, told: Affair) -> Iterator[Line]:
    width, entry = voice.width, told.entry
    heading = colon(_("Entry {entry}").format(entry=told.number), "")
    yield from wrap(
        (Span(heading, "bold"),),
        entry.line or (told.revisions[0].command if told.revisions else entry.kind),
        width,
    )
    yield from wrap("", _("Recorded {signature}").format(signature=signature(entry)), width)
    for line in without_repeats(told.revisions):
        yield ""
        yield (Span(voice.calendar.show(line.time), "bold"), Span(tags(line), "warn"))
        if line.origin and line.recorded_by != told.number:
            yield from wrap("  ", (Span(line.command, "dim"),), width)
            made = _("Made by entry {entry}, {signature}").format(
                entry=line.recorded_by, signature=signature(line.origin)
            )
            yield from wrap("  ", (Span(made, "dim"),), width)
        yield from _every_event(voice, line)
        if count := line.repeated:
            same = ngettext(
                "… and {count} event that a later revision repeats",
                "… and {count} events that a later revision repeats",
                count,
            )
            yield ("  ", Span(same.format(count=count), "dim"))
    if rules := rules_behind(told, [event for line in told.revisions for event in line.events]):
        yield from (
            "",
            (Span(_("Rules"), "bold"),),
            *table([(rule.id, rule_text(rule)) for rule in rules], width, "  "),
        )
    if told.changed:
        numbers = list(dict.fromkeys(str(record.number) for record in told.changed))
        listed = ", ".join(numbers[:_MOST_CHANGED]) + (", …" if numbers[_MOST_CHANGED:] else "")
        changed = ngettext("It changed entry {entries}.", "It changed entries {entries}.", len(numbers))
        yield from ("", *wrap("", changed.format(entries=listed), width))
    history = [(number, f"{each.line or each.kind} — {signature(each)}") for number, each in told.corrections]
    for line in told.disputes:
        assert line.entry and line.origin
        history += [
            (line.entry, f"{plain(tell_one(voice, event) or '')} — {signature(line.origin)}")
            for event in line.events
        ]
    if history:
        rows = [(str(number), text) for number, text in sorted(history)]
        yield from ("", (Span(_("Disputes and corrections"), "bold"),), *table(rows, width, "  "))


def _cause(voice: Voice, link: Link) -> str:
    """The roll or the timer behind a change, if there is one."""
    roll = next((cause for cause in link.causes if isinstance(cause, RollMade)), None)
    timer = next((cause for cause in link.causes if isinstance(cause, TimerFired)), None)
    if roll:
        return plain(rolls.tell_roll(voice, roll))
    if link.event.rule.startswith(f"{HOMEBREW}."):
        return link.event.rule
    return f"{voice.label(timer.kind)}, {link.event.rule}" if timer else ""


def chain_lines(voice: Voice, title: str, links: Sequence[Link]) -> Iterator[Line]:
    """Each entry's command and signature, then the changes that it made."""
    yield (Span(title, "bold"),)
    told = [(link, what) for link in links if (what := fragment(voice, link.event))]
    if not told:
        yield "  " + _("Nothing has ever changed it.")
    for _entry, group in groupby(told, key=lambda pair: pair[0].source.entry):
        rows: list[Sequence[Line]] = []
        for link, what in group:
            event, source, cause = link.event, link.source, _cause(voice, link)
            if source.origin and not rows:
                signed = Span(f" — {signature(source.origin)}", "dim")
                yield from wrap(f"{source.entry:<4}", (shorten(source.command, 60), signed), voice.width)
            step = (
                voice.amount(event.name, event.new - event.old, signed=True)
                if isinstance(event, GaugeSet)
                else ""
            )
            date = Span(voice.calendar.brief(event.time), "dim")
            rows.append(((date,), f"{step:>3}", (what, Span(cause and f" · {cause}", "dim"))))
        yield from table(rows, voice.width, "    ")


def answer_affair(app: Listener, view: View, number: int) -> None:
    voice, told = Voice.of(view, app.output.width), affair(view, number)

    def data() -> object:
        standing = [line for line in told.revisions if line.standing == "in_force"] or told.revisions[-1:]
        events = [event for line in standing for event in line.events]
        return {
            "entry": number,
            **{
                field: getattr(told.entry, field)
                for field in ("kind", "target", "author", "recorded_at", "reason")
            },
            "command": told.entry.line or (standing[0].command if standing else ""),
            "time": standing[0].time if standing else None,
            **events_json(voice, events),
            "rules": [rule_json(rule) for rule in rules_behind(told, events)],
            "revisions": [logged_json(voice, line) for line in told.revisions],
            "corrections": [{"entry": n, **msgspec.structs.asdict(each)} for n, each in told.corrections],
            "changed": sorted({record.number for record in told.changed}),
            "disputes": [logged_json(voice, line) for line in told.disputes],
        }

    app.say(data, lambda: affair_lines(voice, told))


def rule_json(rule: Rule) -> dict[str, str]:
    return {"id": rule.id, "section": rule.section, "summary": rule.summary, "origin": rule.origin}


def answer_chain(app: Listener, view: View, hero: Character, word: str) -> None:
    voice, (name, links) = Voice.of(view, app.output.width), chain(view, hero, word)
    gauge = hero.gauges.get(name)
    others = {"health": hero.health, **hero.values, **hero.attributes, **hero.skills}
    value = gauge.value if gauge else others.get(name)
    title = " ".join([voice.label(name), *([] if value is None else [voice.amount(name, value)])])
    changes = [
        origin_json(link.source) | {"command": link.source.command} | event_json(voice, link.event)
        for link in links
    ]
    app.say(
        lambda: {"who": hero.name, "name": name, "value": with_names(voice, value), "events": changes},
        lambda: chain_lines(voice, colon(hero.name, title), links),
    )
