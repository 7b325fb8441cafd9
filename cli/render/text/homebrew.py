"""The table's own rules in words."""

from campaign.homebrew.book import name_in
from campaign.language.i18n import _
from cli.render.output import Line, Span
from cli.render.text.voice import Voice, colon, semicolons
from events.base import TABLE, Event
from events.homebrew import HOMEBREW, TRIGGER, HomebrewSet, RowDrawn

_MOST_NAMES = 30


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(names[:_MOST_NAMES]) + (", …" if names[_MOST_NAMES:] else "")


def tell_rules(voice: Voice, event: HomebrewSet) -> Line | None:
    """The file's changes, or the terms of one sheet's rule. One that goes with its condition is no news."""
    if event.name not in ("file", "game"):
        return colon(voice.name(event.who), _listed(event.added)) if event.added else None
    kinds = ((_("new: {names}"), event.added), (_("changed: {names}"), event.changed))
    parts = [
        text.format(names=_listed(names))
        for text, names in (*kinds, (_("gone: {names}"), event.removed))
        if names
    ]
    told = _("Homebrew, {changes}") if event.name == "file" else _("The game's file, {changes}")
    return told.format(changes=semicolons(parts) or _("no rule changes"))


def tell_row(voice: Voice, event: RowDrawn) -> Line:
    table = voice.label(event.table)
    head = table if event.who == TABLE else f"{voice.name(event.who)}, {table}"
    if event.text:
        return (Span(colon(head, event.text), "bold"),)
    return (Span(colon(head, _("row {results}").format(results=event.row) if event.row else "—"), "dim"),)


def timer_name(voice: Voice, kind: str, label: str) -> str:
    """What falls due: a rule of the table by its name, anything else by its kind."""
    if kind == "refill":
        return _("refill of {counter}").format(counter=voice.label(label))
    return voice.label(label if kind in ("condition", TRIGGER) else kind)


def source_of(event: Event) -> str:
    """The condition or the trigger that made a change. The other rules say their own name."""
    quiet = event.rule.startswith((f"{HOMEBREW}.condition.", f"{HOMEBREW}.{TRIGGER}."))
    return name_in(event.rule) if quiet else ""
