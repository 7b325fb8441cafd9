"""`declare`, `attack`, and what `fight` does with the declarations."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import Self

from msgspec.structs import replace

from campaign.commands import actions, fights
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from campaign.language.names import identify
from campaign.language.words import choose
from campaign.mechanics.agenda import is_able
from campaign.mechanics.fights import fighters_of, is_fighting, the_fight
from campaign.sheet.traits import must_be_able
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids, must_be_possible
from campaign.systems.arpeges.fighting import arms, assault, intents
from campaign.systems.arpeges.fighting.factors import FULL_DEFENCE, AttackKind, factors_of
from campaign.systems.arpeges.fighting.intents import DEFENDING, GUARDS, Intent, Manner, Shot
from campaign.systems.arpeges.fighting.weapons import TABLE, Weapon, carried
from projections.state import Character, State


def _declarations(turn: Turn) -> Iterator[tuple[Character, Intent]]:
    for hero in turn.state.cast():
        if intent := intents.declared(turn, hero):
            yield hero, intent


def _waiting(turn: Turn) -> list[tuple[Character, Intent]]:
    return [(hero, intent) for hero, intent in _declarations(turn) if intent.targets and not intent.done]


def _commit(turn: Turn, hero: Character, intent: Intent) -> Intent:
    """A change of mind costs 1, once someone else has spoken since."""
    earlier = intents.declared(turn, hero)
    latest = max((each.order for _hero, each in _declarations(turn)), default=0)
    changes = 0
    if earlier and earlier.done:
        advice = _("{name} has already struck in this round: `fight next` begins the next one.")
        turn.notices.append(advice.format(name=hero.name))
    elif earlier:
        same = (earlier.factors, earlier.weapon, earlier.targets) == (
            intent.factors,
            intent.weapon,
            intent.targets,
        )
        changes = earlier.changes + (not same and earlier.order < latest)
    intent = replace(intent, at=turn.now, order=latest + 1, changes=changes)
    intents.remember(turn, hero, intent)
    return intent


class Attack(actions.Attack, frozen=True):
    """A blow, or with a `distance` an aimed shot. Those who declared an attack on the attacker make it too."""

    other_weapons = tuple(TABLE)
    strikes_surprised = True
    manner: Manner = Manner()
    aids: Aids = NO_AIDS
    distance: int | None = None
    ammunition: str | None = None
    size: int | None = None
    dodge: int | None = None

    @property
    def shot(self) -> Shot | None:
        if self.distance is not None and self.defence is None:
            return Shot(self.distance, self.ammunition, self.size, self.dodge)
        if {self.distance, self.ammunition, self.size, self.dodge} != {None}:
            raise Unreadable(
                _("An attack is either a shot or a blow."),
                _("A shot takes --distance, then --ammo, --size or --dodge. A blow takes --defence."),
            )
        return None

    def intent(self, turn: Turn, hero: Character, targets: list[Character]) -> Intent:
        factors = self.manner.factors(turn, hero, shooting=self.shot is not None)
        if bool(targets) == (factors.parry == FULL_DEFENCE):
            raise Unreadable(
                _("An attack has a target, and a defence has none."),
                _("Write `declare WHO TARGET`, or `declare WHO --as défensive`."),
            )
        weapon = self._weapon(hero, attacking=bool(targets))
        if targets:
            arms.class_of(weapon, arms.projectile(hero, self.shot.ammunition if self.shot else None))
        guard = choose(self.defence, GUARDS, N_("“{word}” is not a kind of defence.")) if self.defence else ""
        aids = replace(self.aids, actions=max(self.aids.actions, len(targets)))
        must_be_possible(turn, hero, aids, self.spend)
        ids = tuple(target.id for target in targets)
        return Intent(factors, weapon.name, ids, self.shot, guard, self.bonus, self.spend, aids)

    def _weapon(self, hero: Character, *, attacking: bool) -> Weapon:
        """An archer who forgot the distance is not made to punch."""

        def suits(weapon: Weapon) -> object:
            return weapon.aimed if self.shot else weapon.melee

        weapon, own = arms.chosen(hero, self.weapon, suits), list(carried(hero).values())
        if attacking and self.weapon is None and own and not any(map(suits, own)):
            weapon = own[0]
        if not suits(weapon):
            raise arms.unsuited(weapon)
        return weapon

    def _as_declared(self, turn: Turn, hero: Character, targets: list[Character]) -> Intent | None:
        """`attack` with no description of its own carries out what was declared."""
        earlier = intents.declared(turn, hero)
        described = self != Attack(self.who, self.target, stay=self.stay)
        if described or earlier is None or earlier.done:
            return None
        return earlier if earlier.targets == tuple(target.id for target in targets) else None

    def decide(self, turn: Turn) -> None:
        hero = turn.one(self.who)
        must_be_able(turn, hero)
        targets = arms.targets_of(turn, hero, self.target)
        intent = self._as_declared(turn, hero, targets) or _commit(
            turn, hero, self.intent(turn, hero, targets)
        )
        if intent.guard == DEFENDING:
            for target in targets:
                _give_up_attack(turn, target)
        replies = [(other, theirs) for other, theirs in _waiting(turn) if hero.id in theirs.targets]
        assault.resolve(turn, [(hero, intent), *replies])


def _give_up_attack(turn: Turn, hero: Character) -> None:
    earlier = intents.declared(turn, hero)
    turn.require(
        not (earlier and earlier.done),
        _("{name} has attacked in this round, and cannot only defend.").format(name=hero.name),
        _("Leave --defence out."),
    )
    _commit(turn, hero, Intent(factors_of(AttackKind.DEFENSIVE), intents.stance(turn, hero).weapon))


class Declare(Attack, frozen=True):
    """What a fighter will do in this round. For a defence without attack, the target is empty."""

    def bind(self, state: State) -> Self:
        return Attack.bind(self, state) if self.target else replace(self, who=identify(state, self.who))

    def parts(self, turn: Turn) -> Iterator[Self]:
        """All who are named go for all the targets, and do not share them out."""
        yield self

    def decide(self, turn: Turn) -> None:
        the_fight(turn)
        named = turn.many(self.who)
        for hero in [each for each in named if is_able(turn, each)] or named:
            must_be_able(turn, hero)
            targets = arms.targets_of(turn, hero, self.target) if self.target else []
            intent = _commit(turn, hero, self.intent(turn, hero, targets))
            defence = intents.defence(turn, hero)
            if not targets:
                turn.tell(hero, "defends", rules.INTENT, defence=defence)
            for target in targets:
                speed = intents.speed(turn, hero, intent)
                turn.tell(hero, "declares", rules.INTENT, target=target.id, speed=speed, defence=defence)


class NextTurn(fights.NextTurn, frozen=True):
    """The attacks that were declared and not yet made are played out, and the round passes."""

    def decide(self, turn: Turn) -> None:
        assault.resolve(turn, _waiting(turn))
        fights.NextTurn.decide(self, turn)


class LeaveFight(fights.LeaveFight, frozen=True):
    """The attack that was declared is given up."""

    def decide(self, turn: Turn) -> None:
        fighters = fighters_of(turn.state)
        fights.LeaveFight.decide(self, turn)
        intents.forget(turn, [hero for hero in fighters if not is_fighting(turn.state, hero)])


class EndFight(fights.EndFight, frozen=True):
    def decide(self, turn: Turn) -> None:
        fights.EndFight.decide(self, turn)
        with turn.following(turn.events[-1]):
            intents.forget(turn, filterfalse(turn.state.waits, turn.state.characters.values()))
