"""The log, the rolls and the sheets as rows for a spreadsheet. The first row is the header."""

import re
from collections.abc import Callable, Iterator

from campaign import progress
from campaign.files.sheets.from_state import by_family, keys_of
from campaign.language.i18n import _
from campaign.queries.log import Logged, logged
from campaign.queries.view import View
from cli.render.csv import Row
from cli.render.json.data import faces_of
from cli.render.output import plain
from cli.render.text.rolls import attempt, outcome, sides_of
from cli.render.text.status import troubles
from cli.render.text.story import dated
from cli.render.text.voice import Voice
from events.base import TABLE
from events.character import RollMade
from projections.state import Character

_WHOLE = re.compile(r"-?[0-9]+")


def _entries(view: View) -> Iterator[Logged]:
    for done, (record, events) in enumerate(view.story()):
        shown = [event for event in events if event.time <= view.state.furthest]
        if shown or not view.player:
            yield logged(view, record, shown)
        if done % 500 == 0:
            progress.report(_("Exporting"), done, view.as_of)


def _yes(value: bool) -> str:
    return _("yes") if value else _("no")


def log_rows(view: View) -> Iterator[Row]:
    """A row an entry. The players' view has none of the columns that tell of the table."""
    voice = Voice.of(view)
    story = (_("date"), _("seconds"), _("characters"), _("what happened"))
    origin = (_("command"), _("reason"), _("secret"), _("revision"), _("author"), _("recorded"))
    yield story if view.player else (_("entry"), *story, *origin)
    for line in _entries(view):
        told = dated(voice, line.events)
        who = dict.fromkeys(voice.name(event.who) for event in line.events if event.who != TABLE)
        text = "\n".join(
            plain(said) if time == line.time else f"{voice.calendar.brief(time)}  {plain(said)}"
            for time, said in told
        )
        row = (voice.calendar.brief(line.time), line.time, ", ".join(who), text)
        if line.origin:
            made = (line.revision, line.origin.author, line.origin.recorded_at)
            yield (line.entry, *row, line.command, line.origin.reason, _yes(line.secret), *made)
        elif told:
            yield row


def roll_rows(view: View) -> Iterator[Row]:
    voice = Voice.of(view)
    dice = (_("dice"), _("faces"), _("modifiers"), _("total"), _("against"), _("outcome"), _("physical dice"))
    header = (_("date"), _("seconds"), _("character"), _("attempt"), *dice)
    yield header if view.player else (_("entry"), *header, _("secret"))
    for line in _entries(view):
        for roll in (event for event in line.events if isinstance(event, RollMade)):
            row = _roll_row(voice, roll)
            yield row if view.player else (line.entry, *row, _yes(roll.secret))


def _roll_row(voice: Voice, roll: RollMade) -> Row:
    sides, faces = [sides_of(die) for die in roll.dice if die.use != "replaced"], faces_of(roll)
    return (
        *(voice.calendar.brief(roll.time), roll.time, voice.name(roll.who), attempt(voice, roll)),
        " + ".join(f"{sides.count(each)}d{each}" for each in dict.fromkeys(sides)),
        f"[{' '.join(map(str, faces))}]" if faces else "",
        ", ".join(f"{voice.label(each.source)} {each.value:+}" for each in roll.modifiers),
        *(roll.total, roll.against, outcome(voice, roll).text),
        _yes(roll.typed) if roll.dice or roll.stated else "",
    )


def sheet_rows(view: View) -> Iterator[Row]:
    """A row a character, under the keys of `add`, so that `add --from` reads it."""
    voice, sheets = Voice.of(view), [(hero, dict(_cells(view, hero))) for hero in view.everyone()]
    keys = by_family(dict.fromkeys(key for _hero, cells in sheets for key in cells))
    yield ("name", "npc", *keys, f"# {_('State')}")
    for hero, cells in sheets:
        state = [voice.label(hero.health), *(each.text for each in troubles(voice, hero))]
        yield (hero.name, "yes" if hero.npc else "", *map(cells.get, keys), ", ".join(state))


def _cells(view: View, hero: Character) -> Iterator[tuple[str, str | int]]:
    """A gauge takes two columns, since a spreadsheet makes a date of 7/11."""
    for key, text in keys_of(view.system, view.state.around(hero), hero).items():
        gauge = hero.gauges.get(key)
        if gauge and gauge.max is not None and ":" not in key and text == f"{gauge.value}/{gauge.max}":
            yield from ((key, gauge.value), (f"{key} max", gauge.max))
        elif key != "health" or not hero.alive:
            is_number = not isinstance(hero.values.get(key), str) or text != hero.values[key]
            yield key, int(text) if is_number and _WHOLE.fullmatch(text) else text


TABLES: dict[str, Callable[[View], Iterator[Row]]] = {
    "log": log_rows,
    "rolls": roll_rows,
    "sheets": sheet_rows,
}
