"""A recap: the events of a session or of a span of time, with the state before and after them."""

from collections.abc import Iterator

from msgspec import Struct

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.queries.log import Filter, Logged, read_log
from campaign.queries.view import View
from campaign.story import history
from events.base import TABLE, Event
from events.character import CharacterAdded
from events.positions import END
from projections.differences import Difference, sheet_differences
from projections.fold import fold
from projections.state import Character, State


class Recap(Struct, frozen=True):
    session: int | None
    start: int
    entries: list[Logged]
    after: State
    party: list[Character]
    """The player characters, as they stand at the end, with those who retired on the way."""
    differences: list[Difference]
    """On their sheets, and in what the table holds."""

    @property
    def events(self) -> Iterator[Event]:
        return (event for entry in self.entries for event in entry.events)


def read_recap(view: View, session: int | None, since: int | None = None, until: int | None = None) -> Recap:
    """With no session and no times, the whole story. Both times are included."""
    end = view.state.time if until is None else min(until, view.state.time)
    if since is not None and since > end:
        raise Refused(_("That span ends before it begins."), _("Give --since a time before its end."))
    first, last = ("", END) if session is None else view.session(session)
    before = view.state_after(view.ledger.story.position_before(first)) if first else State()
    after = view.latest if last == END else view.state_after(last)
    start = max(before.time, since or 0)
    if start > min(end, after.time):
        raise Refused(
            _("Session {number} lies outside that span.").format(number=session),
            _("Leave out the session, or the times."),
        )
    if before.time < start:
        before = _at(view, start - 1)
    if after.time > end:
        after = _at(view, end)
    entries, _more = read_log(view, Filter(session=session, since=since, until=end), None)
    gone = {TABLE, *(hero.id for hero in before.characters.values() if hero.retired)}
    cast = (hero for hero in after.characters.values() if hero.id not in gone)
    party = [hero for hero in cast if not hero.npc and _may_be_shown(view, hero)]
    shown = {TABLE, *(hero.id for hero in party)}
    differences = [each for each in sheet_differences(before, after) if each.who in shown]
    for hero, entry in _arrivals(entries, party):
        differences += _since_arrival(hero, entry, after.time)
    return Recap(session, start, entries, after, party, list(filter(_is_news, differences)))


def _is_news(each: Difference) -> bool:
    """Neither an empty gauge that appears, nor the next threshold of a gauge of progress such as `px:Épée`."""
    if each.section == "gauge":
        return (each.old or 0) != (each.new or 0)
    return not (each.section == "maximum" and ":" in each.name)


def _arrivals(entries: list[Logged], party: list[Character]) -> Iterator[tuple[Character, Logged]]:
    added = {e.who: entry for entry in entries for e in entry.events if isinstance(e, CharacterAdded)}
    return ((hero, added[hero.id]) for hero in party if hero.id in added)


def _since_arrival(hero: Character, arrival: Logged, end: int) -> list[Difference]:
    """A newcomer has no sheet at the start, and is compared with the one that they came with."""
    first, last = State(), State(time=end)
    fold(first, [event for event in arrival.events if event.who == hero.id])
    last.characters[hero.id] = hero
    return sheet_differences(first, last)


def _at(view: View, time: int) -> State:
    return view.shown(history.at_time(view.ledger, view.as_of, time))


def _may_be_shown(view: View, hero: Character) -> bool:
    """The players lose sight of the sheet of someone who has since become the GM's."""
    today = view.latest.characters.get(hero.id)
    return not view.player or (today is not None and not today.npc)
