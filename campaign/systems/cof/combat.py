"""Initiative, attacks, and what a critical gives."""

from msgspec.structs import replace

from campaign.commands import fights
from campaign.commands.d20 import WeaponAttack
from campaign.commands.effects import condition_name
from campaign.dice.expression import parse
from campaign.engine.lengths import rounds
from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.mechanics.d20.hit_points import is_down
from campaign.mechanics.d20.rolls import CRITICAL, total_of
from campaign.mechanics.d20.sheet import DEX, FOR, INT, LEVEL, ability_modifier, level_of, typed_attack
from campaign.mechanics.d20.weapons import Weapon, added_to_damage, roll_damage
from campaign.mechanics.fights import fighters_of
from campaign.systems.cof import conditions, rules
from campaign.systems.cof.conditions import (
    AT_RANGE,
    BLINDED,
    BONUSES,
    DEFENCE,
    INITIATIVE,
    PARALYSED,
    SLOWED,
    SURPRISED,
)
from campaign.systems.cof.health import lose_pv
from campaign.systems.cof.sheet import CASTING, DEF
from campaign.systems.cof.testing import Test, roll_test
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

_BLIND_ROUNDS = "1d6"
_HIT = "automatic"
_AUTOMATIC = spellings({_HIT: "hit success touche réussite", CRITICAL: "critical critique"})


class StartFight(fights.StartFight, frozen=True):
    def rank(self, turn: Turn, hero: Character, surprised: bool) -> tuple[int, ...]:
        return (hero.attributes[DEX] + total_of(bonuses.on_figure(hero, INITIATIVE, BONUSES)),)


class EndFight(fights.EndFight, frozen=True):
    def decide(self, turn: Turn) -> None:
        for hero in fighters_of(turn.state):
            lose_condition(turn, hero, SURPRISED, rule=rules.CONDITIONS)
        fights.EndFight.decide(self, turn)


class Attack(WeaponAttack, frozen=True):
    magic: bool = False
    instead: str | None = None
    """What a critical gives in place of doubled damage."""
    automatic: str | None = None

    def decide(self, turn: Turn) -> None:
        self.spends_nothing()
        attacker = turn.one(self.who)
        # In `attack brune Gobelin*`, those who lie at 0 PV are passed over like the dead.
        others = [each for each in turn.many(self.target) if each.alive and each is not attacker]
        targets = [each.id for each in others if not is_down(each)]
        turn.require(
            SLOWED not in attacker.conditions or not (self.stay or targets[1:]),
            _("{name} is slowed, and has one action a round.").format(name=attacker.name),
            _("Attack one target, without --stay."),
        )
        turn.require(
            self.automatic is None or self.bonus >= 0,
            _("An automatic hit cannot be combined with a penalty that buys an advantage."),
            _("Leave out --auto, or the negative --bonus."),
        )
        WeaponAttack.decide(replace(self, target=",".join(targets) or self.target), turn)

    def strike(self, turn: Turn, attacker: Character, target: Character) -> None:
        weapon = self.wield(attacker, f"1d{turn.setting(rules.UNARMED_DIE)}")
        adds_strength = weapon.adds_ability and not (weapon.ranged or self.magic)
        strength = ability_modifier(attacker, FOR)
        added = added_to_damage(turn, attacker, weapon.damage, strength) if adds_strength else []
        added += bonuses.on_damage(attacker)
        roll = self._roll(turn, attacker, target, weapon)
        with turn.following(roll):
            if not roll.success:
                turn.tell(attacker, "missed", target=target.id)
                return
            critical = roll.grade == CRITICAL
            amount, damage = roll_damage(
                turn,
                attacker,
                weapon.damage,
                added,
                rules.CRITICAL if critical else rules.ATTACK,
                double_total=critical and self.instead is None,
            )
            lose_pv(turn, target, amount, damage)
            if critical and self.instead is not None:
                _take_advantage(turn, attacker, target, condition_name(turn, target, self.instead))

    def _roll(self, turn: Turn, attacker: Character, target: Character, weapon: Weapon) -> RollMade:
        traits = (weapon.name,)
        grade = self.automatic and choose(
            self.automatic, _AUTOMATIC, N_("“{word}” is neither hit nor critical.")
        )
        if paralysis := target.conditions.get(PARALYSED):
            grade = CRITICAL
        if grade:
            # The rule would name a secret paralysis.
            rule = rules.CONDITIONS if paralysis and not paralysis.secret else rules.CRITICAL
            throw = turn.throw(attacker, "attack", traits=traits, diceless=True)
            return throw.close(None, True, rule=rule, grade=grade)
        ability = attacker.text(CASTING, INT) if self.magic else DEX if weapon.ranged else FOR
        typed = typed_attack(attacker)
        own = [typed] if typed else [Modifier(LEVEL, level_of(attacker)), ability_modifier(attacker, ability)]
        reach = AT_RANGE if weapon.ranged or (self.magic and not self.melee) else None
        own += bonuses.modifiers(attacker, bonuses.ATTACK, reach, None if typed else ability, game=BONUSES)
        test = Test(traits, (*own, Modifier("bonus", self.bonus)))
        return roll_test(turn, attacker, test, _defence(turn, target), "attack", rules.ATTACK)


def _defence(turn: Turn, target: Character) -> int:
    penalties = bonuses.on_figure(target, DEFENCE, BONUSES)
    for each in penalties:
        with turn.keeping_secret(each.secret):
            turn.tell(target, "exposed", rules.CONDITIONS, source=each.source, amount=each.value)
    return target.points(DEF) + total_of(penalties)


def _take_advantage(turn: Turn, attacker: Character, target: Character, advantage: str) -> None:
    """One that is a condition of the game is put on the target. Any other is for the GM to tell."""
    told = turn.tell(attacker, "critical_advantage", rules.CRITICAL, target=target.id, advantage=advantage)
    if advantage == BLINDED:
        count, roll = turn.roll(attacker, "rounds", parse(_BLIND_ROUNDS), because=told)
        gain_condition(turn, target, BLINDED, lasting=rounds(turn, count), because=roll)
    elif advantage == SURPRISED:
        conditions.surprise(turn, target)
    elif advantage in conditions.SPELLINGS:
        gain_condition(turn, target, advantage, because=told)
