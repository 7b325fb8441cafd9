"""Looting, dropping, taking in hand and putting on; and handing over water and food."""

from typing import ClassVar, Self

from msgspec.structs import replace

from campaign.commands.points import Give, nobody_else, share_out
from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import find, normalise, unknown
from campaign.mechanics import copies, supplies
from campaign.mechanics.agenda import is_able
from campaign.mechanics.inventory import stashes, things, wearing
from campaign.sheet import changes, keys
from campaign.sheet.pools import ITEM, MONEY, read_pool
from campaign.sheet.traits import WIELDS, must_be_present
from events.character import CharacterAdded
from projections.state import STASH, Character, State


def _holders(turn: Turn, who: str, *, dead: bool = False) -> list[Character]:
    return turn.many(who, table=True, stashes=True, dead=dead)


class Loot(Command, frozen=True):
    """`give … all`: all their things and money, or all that they have of one `pool`."""

    people: ClassVar[tuple[str, ...]] = ("who", "to")
    who: str
    to: str
    pool: str | None = None

    def spelt_out(self, system: System, state: State) -> Self:
        gift = self.pool and Give(self.who, self.pool, to=self.to).spelt_out(system, state)
        return replace(self, pool=gift.pool) if gift else self

    def decide(self, turn: Turn) -> None:
        turn.rule, takers = house.THINGS, _holders(turn, self.to)
        pool = self.pool and read_pool(turn.system, turn.state, self.pool)
        if pool and pool != MONEY and not pool.startswith(ITEM):
            raise Refused(_("Only things and money are handed over whole."), _("Give a number."))
        if takers[1:] and pool != MONEY:
            raise Refused(
                _("Things cannot be shared out evenly."),
                _("Name one taker or a stash. `give WHO party money all` shares the money."),
            )
        givers = self._givers(turn, takers)
        wanted = [(giver, *each) for giver in givers for each in _wanted(turn.system, giver, pool).items()]
        purses = [each for each in givers if each.points(MONEY) > 0 and pool in (None, MONEY)]
        if not purses and not wanted:
            listed = ", ".join(turn.system.label(each.name) for each in givers[:8])
            raise Refused(
                _("There is nothing to take from {names}.").format(names=listed),
                _("`sheet` shows what someone has; `award` brings in what was not written down."),
            )
        total = sum(each.points(MONEY) for each in purses)
        taken = []
        for giver in givers:
            word = _word_for(giver)
            for name, amount in (each[1:] for each in wanted if each[0] is giver):
                taken.append((word, *things.take_from(turn, giver, name, amount, word)))
            if giver in purses:
                changes.spend(turn, giver, MONEY, giver.points(MONEY), use=word)
        for word, thing, spent in taken:
            things.hand_to(turn, takers[0], thing, word, spent)
        for taker, share in share_out(turn, takers, MONEY, total) if purses else ():
            changes.gain(turn, taker, MONEY, share, detail=_word_for(purses[0]))

    def _givers(self, turn: Turn, takers: list[Character]) -> list[Character]:
        """A pattern that takes in the fallen passes over those who still stand, or have fled."""
        givers = [each for each in _holders(turn, self.who, dead=True) if each not in takers or takers[1:]]
        if not givers:
            raise nobody_else()
        standing = [each for each in givers if each.is_person and (is_able(turn, each) or each.away)]
        if names.SWEPT in self.who and standing and standing != givers:
            told = _("Skipped, still standing: {names}.")
            turn.notices.append(told.format(names=", ".join(each.name for each in standing)))
            givers = [each for each in givers if each not in standing]
        for giver in givers:
            if giver.npc and not giver.alive:
                copies.remember_belongings(turn, giver)
        return givers


def _wanted(system: System, giver: Character, pool: str | None) -> dict[str, int]:
    held = things.held_by(system, giver).items()
    if pool:
        return {name: amount for name, amount in held if normalise(ITEM + name) == normalise(pool)}
    return {name: amount for name, amount in held if not things.is_natural(system, giver, name)}


def _word_for(giver: Character) -> str:
    return "loot" if not giver.alive or giver.npc else "gift"


class Drop(Command, frozen=True):
    """Into the stash called `place`, which is made if there is none."""

    who: str
    place: str
    pool: str | None = None
    amount: int = 1
    everything: bool = False
    """All that they have of the `pool`; with no pool, all their things and money."""

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, pool=Loot(self.who, "", self.pool).spelt_out(system, state).pool)

    def decide(self, turn: Turn) -> None:
        turn.rule, stash = house.THINGS, self._stash(turn).id
        if self.everything or self.pool is None:
            Loot(self.who, stash, self.pool).decide(turn)
        else:
            Give(self.who, self.pool, self.amount, to=stash).hand_out(turn, "dropped")

    def _stash(self, turn: Turn) -> Character:
        """One that is made in secret has a name apart, since a gap in the numbers would betray it."""
        state = turn.state
        found = self._first_fit(turn, self.place)
        if isinstance(found, str) and turn.hidden:
            found = self._first_fit(turn, f"{self.place} (secret)")
        if isinstance(found, str):
            added = turn.record(CharacterAdded(turn.new_id(), names.free_name(state, found), role=STASH))
            return state.characters[added.who]
        return found

    @staticmethod
    def _first_fit(turn: Turn, place: str) -> Character | str:
        """Of `place`, `place 2`…: the first stash that will do, or else the first name that is free."""
        state, nth, name = turn.state, 1, place
        there = {normalise(each.name): each for each in (*state.everyone(), *state.stashes())[::-1]}
        while found := there.get(normalise(name)):
            if found.is_stash and not state.waits(found) and (turn.hidden or not found.secret):
                return found
            nth += 1
            name = f"{place} {nth}"
        return name


class Equip(Command, frozen=True):
    """Take a weapon in hand, or put something on; with `off`, the reverse."""

    who: str
    thing: str
    off: bool = False

    def spelt_out(self, system: System, state: State) -> Self:
        hero = state.characters.get(self.who)
        return replace(self, thing=(hero and things.spelt_out(system, hero, self.thing)) or self.thing)

    def decide(self, turn: Turn) -> None:
        turn.rule = house.THINGS
        for hero in turn.many(self.who):
            must_be_present(turn, hero)
            name = things.spelt_out(turn.system, hero, self.thing)
            if name is None:
                held = (turn.system.label(ITEM + each) for each in things.held_by(turn.system, hero))
                cause = _("{name} has no “{{word}}”.").format(
                    name=hero.name.replace("{", "").replace("}", "")
                )
                raise unknown(self.thing, held, cause, _("Hand it over first, with `give`."))
            (self._take_off if self.off else self._put_on)(turn, hero, name)

    @staticmethod
    def _put_on(turn: Turn, hero: Character, name: str) -> None:
        weapon, gear = find(name, hero.family("weapon")), find(name, hero.family(wearing.GEAR))
        if weapon:
            changes.set_value(turn, hero, WIELDS, weapon)
        if gear and not _worn(turn, hero, name):
            wearing.put_on(turn, hero, gear)
        if not (weapon or gear or _worn(turn, hero, name)):
            raise Refused(
                _("Nothing says what “{thing}” does.").format(thing=name),
                _("Describe it with `set`, as weapon:{thing}=… or gear:{thing}=…").format(thing=name),
            )

    @staticmethod
    def _take_off(turn: Turn, hero: Character, name: str) -> None:
        if worn := _worn(turn, hero, name):
            wearing.take_off(turn, hero, worn)
        elif normalise(hero.text(WIELDS)) == normalise(name):
            changes.set_value(turn, hero, WIELDS, None)
        else:
            raise Refused(
                _("{name} neither wears nor wields “{thing}”.").format(name=hero.name, thing=name),
                _("Take up another weapon with `equip`, or part with this one with `drop`."),
            )


def _worn(turn: Turn, hero: Character, name: str) -> str | None:
    return find(name, (*wearing.worn_by(hero), *wearing.unnamed(turn.system, hero)))


class GiveRations(Command, frozen=True):
    """Person-days of water or food, between those who carry their own and stashes."""

    people: ClassVar[tuple[str, ...]] = ("who", "to")
    who: str
    to: str
    need: str
    days: str = "1"

    def decide(self, turn: Turn) -> None:
        giver = names.only(turn.many(self.who, stashes=True))
        takers = [each for each in turn.many(self.to, stashes=True) if each is not giver]
        if not takers:
            raise nobody_else()
        if self.need not in supplies.NEEDS:
            raise unknown(self.need, supplies.NEEDS, _("“{word}” is not known here."))
        for taker in takers:
            self._change(turn, giver, -1)
            self._change(turn, taker, 1)

    def _change(self, turn: Turn, holder: Character, sign: int) -> None:
        if holder.is_stash:
            stashes.assign(turn, holder, self.need, self.days, adding=False, sign=sign)
        else:
            keys.assign(turn, holder, self.need, self.days, adding=False, sign=sign)
