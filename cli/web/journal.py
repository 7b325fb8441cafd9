"""The log as the pages show it, latest first."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from campaign.language.i18n import ngettext
from campaign.queries.log import Filter, Logged, read_log
from campaign.queries.view import View
from cli.render.output import Line, Span
from cli.render.text.layout import shorten
from cli.render.text.log import tags
from cli.render.text.searching import Search
from cli.render.text.story import dated
from cli.render.text.voice import Voice

PAGE = 30
_LINES_AN_ENTRY = 12


class Moment(NamedTuple):
    date: str
    lines: list[Line]


@dataclass(frozen=True)
class JournalItem:
    """In the players' view it has nothing but its date and its moments."""

    date: str
    moments: list[Moment]
    entry: int | None
    key: str
    command: str
    tags: str
    standing: str
    disputed: bool


class Journal(NamedTuple):
    items: list[JournalItem]
    more: bool

    @property
    def latest_first(self) -> list[Moment]:
        return [moment for item in self.items for moment in reversed(item.moments)]


def journal_of(view: View, wanted: Filter, size: int = PAGE) -> Journal:
    found, more = read_log(view, wanted, size, finder=Search(view, wanted.text))
    items = [item_of(view, line) for line in reversed(found)]
    return Journal([item for item in items if item.moments or item.entry], more)


def item_of(view: View, logged: Logged) -> JournalItem:
    voice = Voice.of(view)
    told = groupby(_abridged(dated(voice, logged.events)), lambda pair: pair[0])
    return JournalItem(
        date=voice.calendar.brief(logged.time),
        moments=[Moment(voice.calendar.brief(time), [line for _time, line in said]) for time, said in told],
        entry=logged.entry,
        key=f"{logged.entry}-{logged.revision}-{logged.part}",
        command=shorten(logged.command, 200),
        tags=tags(logged).strip(" []"),
        standing=logged.standing,
        disputed=logged.entry in view.latest.disputes,
    )


def _abridged(told: list[tuple[int, Line]]) -> list[tuple[int, Line]]:
    hidden, half = len(told) - _LINES_AN_ENTRY, _LINES_AN_ENTRY // 2
    if hidden <= 1:
        return told
    left_out = ngettext("… and {count} more line", "… and {count} more lines", hidden).format(count=hidden)
    return [*told[:half], (told[half - 1][0], (Span(left_out, "dim"),)), *told[-half:]]
