"""Initiative, and the attack."""

from itertools import pairwise

from campaign.commands import actions, fights
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from campaign.mechanics.conditions import lose_condition, modifier_of
from campaign.mechanics.fights import fighters_of, is_fighting, the_fight
from campaign.systems.potter import blows, rules, stances
from campaign.systems.potter.aids import COMBINED, aids, fail_together, magic_dice, passes_other_action
from campaign.systems.potter.defence import OFF_BALANCE, Defence, choose_defence, wards_off
from campaign.systems.potter.health import BLOWS, UNCONSCIOUS, take_damage, through_armour
from campaign.systems.potter.stances import OUTNUMBERED
from campaign.systems.potter.testing import DicePool, best_of, difficulty, pool_of, read_pair, roll_test
from campaign.systems.potter.traits import ATTACKS, FIREARMS, HEAD, LEGS
from campaign.systems.potter.weapons import MAGICAL, NAMED_ANYWHERE, Weapon, in_hand, wielded
from events.character import RollMade
from events.values import Modifier
from projections.state import Character


class StartFight(fights.StartFight, frozen=True):
    def rank(self, turn: Turn, hero: Character, surprised: bool) -> tuple[int, ...]:
        """It is not a test, so wounds take nothing from it."""
        modifiers = [
            Modifier(key, hero.attributes[key], hero.is_secret_attribute(key)) for key in (HEAD, LEGS)
        ]
        throw = turn.throw(hero, "initiative")
        total = throw.pool(1, 6).sum + sum(modifier.value for modifier in modifiers)
        throw.close(total, rule=rules.INITIATIVE, modifiers=modifiers)
        return total, hero.attributes[HEAD]

    def decide(self, turn: Turn) -> None:
        already = turn.state.fight.fighters if turn.state.fight else ()
        fights.StartFight.decide(self, turn)
        for hero in () if self.joining else fighters_of(turn.state):
            # A dodge that came before the fight belongs to a turn that is over.
            lose_condition(turn, hero, OFF_BALANCE, rule=rules.DODGE)
        for first, second in pairwise(the_fight(turn).fighters):
            if first.rank == second.rank and second not in already:
                turn.tell(turn.state.characters[first.id], "together", rules.INITIATIVE, other=second.id)


def _stand_down(turn: Turn, fighters: list[Character]) -> None:
    """Those of them who fight no more lose what holds for a fight alone."""
    for hero in fighters:
        if not is_fighting(turn.state, hero):
            stances.release(turn, hero)
            lose_condition(turn, hero, OFF_BALANCE, rule=rules.DODGE)
            lose_condition(turn, hero, OUTNUMBERED, rule=rules.OUTNUMBERED)


class LeaveFight(fights.LeaveFight, frozen=True):
    def decide(self, turn: Turn) -> None:
        fighters = fighters_of(turn.state)
        fights.LeaveFight.decide(self, turn)
        _stand_down(turn, fighters)


class EndFight(fights.EndFight, frozen=True):
    def decide(self, turn: Turn) -> None:
        fighters = fighters_of(turn.state)
        fights.EndFight.decide(self, turn)
        _stand_down(turn, fighters)


class Attack(actions.Attack, frozen=True):
    other_weapons = NAMED_ANYWHERE
    using: str | None = None
    """An attribute, a skill or both, in place of the weapon's."""
    vs: str | None = None
    stance: str | None = None
    magic: int = 0
    prepared: bool = False
    helpers: int = 0
    take_time: bool = False
    hidden: bool = False
    combined: bool = False
    also: str | None = None
    also_vs: str | None = None
    outnumbering: bool = False
    outnumbered: bool = False
    knock_out: bool = False
    disarm: bool = False
    pull: int | None = None
    armour: int | None = None
    defence_vs: str | None = None
    defence_bonus: int = 0
    defence_magic: int = 0
    resist_magic: int = 0

    def decide(self, turn: Turn) -> None:
        if self.knock_out + self.disarm + (self.pull is not None) > 1:
            raise Unreadable(
                _("An attack has one aim."), _("Choose between --knock-out, --disarm and --pull.")
            )
        if self.also and len(turn.many(self.target)) > 1:
            raise Refused(_("With --and, an attack has one target."), _("Name one, or use --combined."))
        attacker = turn.one(self.who)
        if self.stance:
            stances.adopt(turn, attacker, self.stance)
        stances.hold(turn, attacker)
        actions.Attack.decide(self, turn)
        if turn.state.fight is None:
            # Outside a fight no round passes, so the attack itself ends the turn.
            lose_condition(turn, attacker, OFF_BALANCE, rule=rules.DODGE)

    def strike(self, turn: Turn, attacker: Character, target: Character) -> None:
        weapon = wielded(turn, attacker, self.weapon)
        self._must_be_possible(turn, target, weapon)
        pool = self._pool(turn, attacker, weapon)
        kind = choose_defence(turn, target, self.defence, self.hidden)
        defence = Defence(kind, difficulty(self.defence_vs), self.defence_bonus, self.defence_magic)
        against, rule = stances.to_hit(
            target,
            alone=self.outnumbered or OUTNUMBERED in attacker.conditions,
            surrounded=self.outnumbering or OUTNUMBERED in target.conditions,
        )
        against = difficulty(self.vs, against)
        if self.also and not passes_other_action(turn, attacker, self.also, difficulty(self.also_vs)):
            return
        roll = roll_test(turn, attacker, pool, against, "attack", rules.ATTACK if self.vs else rule)
        with turn.following(roll):
            if not roll.success:
                turn.tell(attacker, "missed", target=target.id)
                if self.combined or self.also:
                    fail_together(turn, attacker, roll)
                return
            stances.earn_change(turn, attacker)
            if not wards_off(turn, target, defence, roll):
                self._land(turn, attacker, target, weapon, roll)

    def _must_be_possible(self, turn: Turn, target: Character, weapon: Weapon) -> None:
        hint = _("Pass over the rule with --force and a --reason.")
        turn.require(
            self.pull is None or not (weapon.nature or weapon.skill == FIREARMS),
            _("{weapon} owes nothing to strength, so it cannot be pulled.").format(weapon=weapon.name),
            hint,
        )
        turn.require(
            not self.disarm or in_hand(target),
            _("{name} holds no weapon.").format(name=target.name),
            _("Give it with `set {name} weapon:NAME=DICE`.").format(name=target.name),
        )
        turn.require(
            not self.knock_out or UNCONSCIOUS not in target.conditions,
            _("{name} is unconscious already.").format(name=target.name),
            hint,
        )

    def _pool(self, turn: Turn, attacker: Character, weapon: Weapon) -> DicePool:
        attribute, named = read_pair(turn, (self.using or "").split())
        skill = named or weapon.skill
        usual = (weapon.attributes if skill == weapon.skill else ()) or ATTACKS.get(skill, ())
        if attribute and skill in ATTACKS:
            label = turn.system.label
            turn.require(
                attribute in (*usual, *ATTACKS[skill]),
                _("{skill} does not attack with {attribute}.").format(
                    skill=skill, attribute=label(attribute)
                ),
                _("Use {attributes}, or add --force and a --reason.").format(
                    attributes=", ".join(map(label, ATTACKS[skill]))
                ),
            )
        return pool_of(
            attacker,
            attribute or best_of(attacker, usual),
            skill,
            stances.stance_dice(attacker),
            Modifier("hidden", int(self.hidden)),
            *([COMBINED] if self.combined or self.also else []),
            *modifier_of(attacker, OFF_BALANCE, -1),
            *aids(self),
            magic=magic_dice(turn, self.spend, self.magic),
            kind=bonuses.ATTACK,
        )

    def _land(
        self, turn: Turn, attacker: Character, target: Character, weapon: Weapon, roll: RollMade
    ) -> None:
        if self.knock_out:
            blows.knock_out(turn, target, self.resist_magic)
        elif self.disarm:
            blows.disarm(turn, target, self.resist_magic)
        else:
            damage, cause = blows.roll_damage(turn, attacker, target, weapon, roll, self.pull)
            worn = 0 if weapon.nature == MAGICAL else target.number("armour")
            armour = worn if self.armour is None else self.armour
            taken, because = through_armour(turn, target, damage, armour, cause)
            take_damage(turn, target, taken, BLOWS, because, self.resist_magic)
