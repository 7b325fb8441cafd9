"""The log as the pages show it, latest first."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from campaign.queries.log import Filter, Logged, read_log
from campaign.queries.view import View
from cli.render.output import Line
from cli.render.text.layout import shorten
from cli.render.text.log import LINES_AN_ENTRY, tags
from cli.render.text.searching import Search
from cli.render.text.story import abridged, dated
from cli.render.text.voice import Voice

PAGE = 30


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
    head, left_out, tail = abridged(dated(voice, logged.events), LINES_AN_ENTRY)
    middle = [(head[-1][0], (left_out,))] if left_out else []
    told = groupby([*head, *middle, *tail], lambda pair: pair[0])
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
