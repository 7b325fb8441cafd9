"""The log."""

from collections.abc import Iterator, Sequence

from campaign.calendar.durations import spell_duration
from campaign.language.i18n import _
from campaign.queries.log import Logged
from cli.render.output import Line, Span
from cli.render.text.layout import shorten, wrap
from cli.render.text.story import story
from cli.render.text.voice import Voice
from events.base import MAIN

LINES_AN_ENTRY = 12


def tags(line: Logged) -> str:
    found = [_("revision {number}").format(number=line.revision)] * (
        line.revision > 1 or line.standing == "replaced"
    )
    found += [_("part {number}").format(number=line.part)] * (line.part > 1)
    found += [line.group] * (line.group != MAIN)
    if line.moved_from is not None:
        moved = (
            _("since moved {time} later") if line.time > line.moved_from else _("since moved {time} earlier")
        )
        found.append(moved.format(time=spell_duration(abs(line.time - line.moved_from))))
    if line.standing in ("replaced", "undone"):
        ended = (
            _("replaced by entry {entry}") if line.standing == "replaced" else _("undone by entry {entry}")
        )
        found.append(ended.format(entry=line.changed_by))
    if line.secret:
        found.append(
            _("secret, told to {players}").format(players=", ".join(line.told)) if line.told else _("secret")
        )
    return f"  [{', '.join(found)}]" if found else ""


def log_lines(voice: Voice, entries: Sequence[Logged], *, whole: bool = False) -> Iterator[Line]:
    for line in entries:
        told = list(story(voice, line.events, "    ", most=None if whole else LINES_AN_ENTRY))
        date = Span(voice.calendar.brief(line.time), "dim")
        if line.entry is None:
            yield from [(date, Span(tags(line), "warn")), *told] if told else ()
            continue
        command = Span(shorten(line.command, 200), "bold" if line.standing == "in_force" else "dim")
        yield from wrap((f"{line.entry:<3} ", date, "  "), (command, Span(tags(line), "warn")), voice.width)
        yield from told
