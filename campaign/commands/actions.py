"""The commands whose spelling is shared and whose rule is each system's own.

A system subclasses each under the same name, adds the fields of its own options, and fills in the hook.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple, Self

from msgspec.structs import replace

from campaign.calendar.lengths import Length
from campaign.dice.expression import parse
from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import find, unknown
from campaign.mechanics import areas, fights
from campaign.mechanics.agenda import is_able
from campaign.mechanics.reconcile import reconcile
from campaign.sheet.traits import must_be_able, must_be_alive, must_be_present, weapon_in_full
from events.base import Event
from events.character import RollMade
from projections.state import Character, State


class Odds(NamedTuple):
    """Exact chances. The keys are words of the system."""

    success: Fraction
    grades: Mapping[str, Fraction] = {}
    """Special results, such as `critical`, or `draw` in an opposed test."""
    with_points: Mapping[str, Fraction] = {}
    """The chance of success with each way of spending a point."""


class Attempt(Command, frozen=True, kw_only=True):
    bonus: int = 0
    spend: tuple[str, ...] = ()
    """The pools that pay for help before the roll."""

    def spends_nothing(self) -> None:
        if self.spend:
            raise Refused(
                _("No point helps before this roll."),
                _("Leave --spend out; `spend … --on last` acts afterwards."),
            )


class Check(Attempt, frozen=True):
    who: str
    traits: tuple[str, ...] = ()
    vs: str | None = None

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who):
            self.must_be_fit(turn, hero)
            self.attempt(turn, hero)

    def must_be_fit(self, turn: Turn, hero: Character) -> None:
        must_be_able(turn, hero)

    def as_save(self, turn: Turn, hero: Character) -> Self | None:
        """As a saving throw, where the game has those. None if this character may not make it."""
        return None if turn.system.unable(hero) else self

    def attempt(self, turn: Turn, hero: Character) -> None:
        raise NotImplementedError

    def odds(self, turn: Turn, hero: Character) -> Odds:
        """From the same judging function as `attempt`. The turn is a scratch one."""
        raise NotImplementedError


class Task(Check, frozen=True):
    """A long action or a series."""


class Contest(Attempt, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "other")
    who: str
    traits: tuple[str, ...]
    other: str
    other_traits: tuple[str, ...]
    other_bonus: int = 0

    def sides(self, turn: Turn) -> tuple[Character, Character]:
        hero, other = turn.one(self.who), turn.one(self.other)
        if hero is other:
            raise Refused(_("{name} cannot be both.").format(name=hero.name), _("Name someone else."))
        must_be_able(turn, hero)
        must_be_able(turn, other)
        return hero, other

    def decide(self, turn: Turn) -> None:
        self.oppose(turn, *self.sides(turn))

    def oppose(self, turn: Turn, hero: Character, other: Character) -> None:
        raise NotImplementedError

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        raise NotImplementedError


def tell_winner(turn: Turn, hero: Character, other: Character, rolls: Sequence[RollMade]) -> None:
    """Say who won, from the `success` of each side's roll. A stated outcome leaves only the first."""
    mine, theirs = rolls[0].success, rolls[1].success if len(rolls) > 1 else not rolls[0].success
    winner, loser = (other, hero) if theirs and not mine else (hero, other)
    with turn.following(rolls[0]):
        turn.tell(winner, "contest_won" if mine or theirs else "contest_drawn", other=loser.id)


class Attack(Attempt, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "target")
    other_weapons: ClassVar[tuple[str, ...]] = ()
    """The game's words for bare hands, and for the weapons of its tables."""
    strikes_surprised: ClassVar[bool] = False
    """The game lets the surprised attack."""
    who: str
    target: str
    weapon: str | None = None
    defence: str | None = None
    stay: bool = False

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, weapon=weapon_in_full(state, self.who, self.weapon, self.other_weapons))

    def parts(self, turn: Turn) -> Iterator[Command]:
        """Several attackers strike once each, in the order of the fight, and share out the targets who stand."""
        state = turn.state
        if len(names.characters(state, self.who)) < 2:
            yield self
            return
        targets, struck, idle = turn.many(self.target), 0, list[str]()
        for attacker in fights.from_this_turn(state, turn.many(self.who)):
            standing = [each for each in targets if each is not attacker and each.alive]
            standing = [each for each in standing if each.health != "dying" or not struck]
            standing = [each for each in standing if each.health != "dying"] or standing
            caught = not self.strikes_surprised and fights.is_surprised(state, attacker)
            ready = turn.force or (is_able(turn, attacker) and not caught)
            if not (ready and standing):
                idle.append(attacker.name)
                continue
            one = replace(self, who=attacker.id, target=standing[struck % len(standing)].id)
            yield one.spelt_out(turn.system, state)
            struck += 1
        if not struck:
            raise Refused(_("None of them can attack."), _("`status` shows who can act, and who stands."))
        if idle:
            told = _("Skipped, unable to act or with nobody left standing: {names}.")
            turn.notices.append(told.format(names=", ".join(idle)))

    def decide(self, turn: Turn) -> None:
        attacker, fight = turn.one(self.who), turn.state.fight
        must_be_able(turn, attacker)
        turn.require(
            not fights.is_surprised(turn.state, attacker),
            _("{name} is surprised, and cannot attack in this round.").format(name=attacker.name),
            _("Use `fight next` until the round has passed."),
        )
        targets = turn.many(self.target)
        # In `attack wolf Bandit*`, those who fell earlier are passed over.
        for target in [each for each in targets if each.alive and each is not attacker] or targets:
            if target is attacker:
                raise Refused(_("{name} cannot be both.").format(name=target.name), _("Name someone else."))
            must_be_present(turn, target)
            self.strike(turn, attacker, target)
            reconcile(turn)
        if fight and fight.current == attacker.id and not self.stay:
            fights.next_turn(turn)

    def strike(self, turn: Turn, attacker: Character, target: Character) -> None:
        raise NotImplementedError


class _Amount(Command, frozen=True):
    who: str
    amount: str

    def rolled(self, turn: Turn, hero: Character, purpose: str) -> tuple[int, Event | None]:
        """The amount for one character, never below 0, and its roll if it had dice."""
        expression = parse(self.amount)
        if (expression.constant or 0) < 0:
            raise Unreadable(
                _("An amount cannot be negative."), _("Use `hurt` to take, and `heal` to give back.")
            )
        amount, roll = turn.roll(hero, purpose, expression)
        return max(0, amount), roll

    def decide(self, turn: Turn) -> None:
        turn.rule = house.RULING
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            self.apply(turn, hero)

    def apply(self, turn: Turn, hero: Character) -> None:
        raise NotImplementedError


class Hurt(_Amount, frozen=True, kw_only=True):
    once: bool = False
    """One roll for all."""
    test: tuple[str, ...] = ()
    """The traits of a test that each makes against `vs`. It halves the harm, unless it `cancels` it."""
    vs: str | None = None
    cancels: bool = False

    @property
    def doubles_dice(self) -> bool:
        return False

    def _save(self, turn: Turn, hero: Character) -> Check | None:
        kind = turn.system.command_set.by_name[Check.__name__]
        assert issubclass(kind, Check)
        return kind(hero.id, self.test, self.vs).as_save(turn, hero)

    def decide(self, turn: Turn) -> None:
        if not self.test and (self.vs is not None or self.cancels):
            raise Unreadable(_("That goes with a test."), _("Name what resists, as in --save DEX."))
        if not (self.once or self.test):
            _Amount.decide(self, turn)
            return
        turn.rule, heroes = house.RULING, turn.many(self.who)
        shared = self._total(turn, turn.state.table) if self.once else None
        for hero in heroes:
            must_be_alive(turn, hero)
            resisted = bool(self.test) and areas.resists(turn, hero, self._save(turn, hero))
            turn.rule = house.RULING
            if resisted:
                turn.tell(hero, "resisted_all" if self.cancels else "resisted_half")
            if resisted and self.cancels:
                continue
            if shared is None and not resisted:
                self.apply(turn, hero)
                continue
            total = self._total(turn, hero) if shared is None else shared
            amount = areas.as_amount(total // 2 if resisted else total, parse(self.amount))
            replace(self, amount=amount).apply(turn, hero)
            reconcile(turn)

    def _total(self, turn: Turn, roller: Character) -> int:
        if self.doubles_dice and (expression := parse(self.amount)).dice:
            return max(0, turn.roll(roller, "damage", expression, double_dice=True)[0])
        return self.rolled(turn, roller, "damage")[0]


class Heal(_Amount, frozen=True):
    pass


class Treat(Attempt, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "patient")
    who: str
    patient: str
    skill: str | None = None

    def decide(self, turn: Turn) -> None:
        healer = turn.one(self.who)
        must_be_able(turn, healer)
        for patient in turn.many(self.patient):
            self.treat(turn, healer, patient)
            reconcile(turn)

    def treat(self, turn: Turn, healer: Character, patient: Character) -> None:
        raise NotImplementedError


_TWO_NUMBERS = re.compile(r"[0-9] (?![0-9]{3}(?![0-9]))[0-9]")


class Expose(Command, frozen=True):
    who: str
    hazard: str
    details: tuple[str, ...] = ()
    """What follows the hazard: a height, a virulence, a name."""
    duration: Length | None = None
    every: Length | None = None

    def decide(self, turn: Turn) -> None:
        if 0 in (self.duration, self.every):
            raise Refused(_("A hazard cannot last no time."), _("Give a time such as 3r or 1h."))
        for hero in turn.many(self.who):
            must_be_present(turn, hero)
            self.expose(turn, hero)

    def measure(self, turn: Turn) -> str:
        """The details as one word, for `8 m` or `1 200 m`. `1 0m` is a slip, and not ten metres."""
        typed = " ".join(self.details)
        if _TWO_NUMBERS.search(typed) and turn.typed_since(2):
            raise Unreadable(
                _("“{text}” is more than one number.").format(text=typed[:40]),
                _("Give one, with no space among its digits."),
            )
        return "".join(self.details)

    def read_hazard(self, hazards: Mapping[str, str]) -> str:
        """The hazard that was named, from a table of its spellings."""
        if word := find(self.hazard, hazards):
            return hazards[word]
        names = [next(each for each in hazards if hazards[each] == hazard) for hazard in hazards.values()]
        hint = _("Record anything else with `hurt` and `effect`.")
        raise unknown(self.hazard, names, _("“{word}” is not a hazard of this game."), hint)

    def expose(self, turn: Turn, hero: Character) -> None:
        raise NotImplementedError
