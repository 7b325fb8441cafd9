"""The table's own rules in words."""

from campaign.language.i18n import _
from cli.render.output import Line, Span
from cli.render.text.voice import Voice, colon, semicolons
from events.base import TABLE
from events.homebrew import HomebrewSet, RowDrawn

_MOST_NAMES = 30


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(names[:_MOST_NAMES]) + (", …" if names[_MOST_NAMES:] else "")


def tell_rules(voice: Voice, event: HomebrewSet) -> Line | None:
    """The file's changes, or the terms of one sheet's rule. One that goes with its condition is no news."""
    if event.name != "file":
        return colon(voice.name(event.who), _listed(event.added)) if event.added else None
    kinds = ((_("new: {names}"), event.added), (_("changed: {names}"), event.changed))
    parts = [
        text.format(names=_listed(names))
        for text, names in (*kinds, (_("gone: {names}"), event.removed))
        if names
    ]
    return _("Homebrew, {changes}").format(changes=semicolons(parts) or _("no rule changes"))


def tell_row(voice: Voice, event: RowDrawn) -> Line:
    head = event.table if event.who == TABLE else f"{voice.name(event.who)}, {event.table}"
    if event.text:
        return (Span(colon(head, event.text), "bold"),)
    return (Span(colon(head, event.row or "—"), "dim"),)
