"""Seats. A seat is a `player=` name, however it is spelt: `Éric` and `eric` are one."""

from collections.abc import Iterable

from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.words import choose, find, normalise
from projections.state import State


def seats_of(state: State) -> list[str]:
    """As each was first spelt, in the order of the characters. A player keeps their seat when they lose one."""
    names = (hero.text("player") for hero in state.characters.values() if not hero.npc)
    spelt: dict[str, str] = {}
    for name in filter(None, names):
        spelt.setdefault(normalise(name), name)
    return list(spelt.values())


def read_seats(state: State, words: Iterable[str]) -> tuple[str, ...]:
    """Each word may name several, with commas between them."""
    return tuple(dict.fromkeys(read_seat(state, part) for word in words for part in word.split(",")))


def read_seat(state: State, word: str) -> str:
    """The seat that a typed word names."""
    seats = seats_of(state)
    if found := find(word, seats):
        return found
    for hero in state.everyone():
        if find(word, [hero.name]) and hero.text("player") in seats:
            raise Refused(
                _("{name} is a character, and a seat is a player.").format(name=hero.name),
                _("Name {player}, who plays them.").format(player=hero.text("player")),
            )
    if not seats:
        raise Refused(_("No character has a player yet."), _("Name them with `set WHO player=NAME`."))
    return choose(word, {seat: seat for seat in seats}, N_("Nobody at the table is called “{word}”."))
