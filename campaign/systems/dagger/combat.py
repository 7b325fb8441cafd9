"""Attacks. There is no initiative: the Projecteur says which side acts."""

from campaign.commands.d20 import WeaponAttack
from campaign.dice.expression import parse
from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.mechanics.d20.rolls import CRITICAL
from campaign.mechanics.d20.sheet import DEX, FOR, ability_modifier, read_ability, typed_attack
from campaign.mechanics.d20.weapons import Weapon, added_to_damage, is_called, property_of, roll_damage
from campaign.systems.dagger import conditions, rules
from campaign.systems.dagger.damage import Blow, take_damage, type_of
from campaign.systems.dagger.proficiency import UNTRAINED, bonus_of
from campaign.systems.dagger.sheet import CA, FINESSE
from campaign.systems.dagger.testing import Test, d20_test, roll_test
from events.values import Modifier
from projections.state import Character

_BARE_DAMAGE = "1 [bludgeoning]"
_FINESSE_WEAPONS = frozenset(
    (
        *("dague", "flechette", "rapiere", "cimeterre", "epeecourte", "fouet"),
        *("dagger", "dart", "rapier", "scimitar", "shortsword", "whip"),
    )
)


class Attack(WeaponAttack, frozen=True):
    adv: bool = False
    dis: bool = False
    ability: str | None = None
    damage_type: str | None = None

    def _ability(self, attacker: Character, weapon: Weapon) -> str:
        if self.ability:
            return read_ability(self.ability)
        usual = FINESSE if is_called(weapon.name, _FINESSE_WEAPONS) else DEX if weapon.ranged else FOR
        ability = property_of(attacker, "uses", weapon.name) or usual
        return max((FOR, DEX), key=attacker.attributes.__getitem__) if ability == FINESSE else ability

    def _test(self, turn: Turn, attacker: Character, target: Character, weapon: Weapon) -> Test:
        trained = Modifier(
            "proficiency", 0 if property_of(attacker, UNTRAINED, weapon.name) else bonus_of(attacker)
        )
        typed = typed_attack(attacker)
        own = [typed] if typed else [ability_modifier(attacker, self._ability(attacker, weapon)), trained]
        edges = conditions.on_target(target, ranged=weapon.ranged)
        whom = "" if attacker.text(conditions.GRAPPLER) == target.id else conditions.ON_ANOTHER
        kinds = bonuses.ATTACK, whom, self._ability(attacker, weapon)
        test = d20_test(attacker, (weapon.name,), own, edges, *kinds)
        return test.as_asked(turn, self.bonus, self.adv, self.dis, self.spend)

    def strike(self, turn: Turn, attacker: Character, target: Character) -> None:
        weapon = self.wield(attacker, _BARE_DAMAGE)
        # Extra damage that names no type is of the weapon's.
        extra_label = parse(self.extra).label if self.extra else ""
        kind = type_of(target, self.damage_type, [weapon.label, extra_label or weapon.label])
        ability = ability_modifier(attacker, self._ability(attacker, weapon))
        added = added_to_damage(turn, attacker, weapon.damage, ability) if weapon.adds_ability else []
        added += bonuses.on_damage(attacker)
        test = self._test(turn, attacker, target, weapon)
        roll = roll_test(turn, attacker, test, target.points(CA), "attack", rules.ATTACK)
        with turn.following(roll):
            if not roll.success:
                turn.tell(attacker, "missed", target=target.id)
                return
            critical = roll.grade == CRITICAL or conditions.is_hit_critically(target, ranged=weapon.ranged)
            amount, damage = roll_damage(
                turn, attacker, weapon.damage, added, rules.DAMAGE, double_dice=critical
            )
            take_damage(turn, target, Blow(amount, kind, critical), damage)
