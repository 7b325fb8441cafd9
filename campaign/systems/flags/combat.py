"""Initiative, attack and defence, and the three dice of a hit."""

from collections.abc import Sequence
from itertools import permutations
from typing import ClassVar, NamedTuple

from campaign import names
from campaign.commands import actions, fights
from campaign.errors import Refused
from campaign.i18n import N_, _
from campaign.mechanics.traits import read_weapon
from campaign.systems.flags import rules, sheet
from campaign.systems.flags.checks import takes_ten
from campaign.systems.flags.health import lose_vit
from campaign.systems.flags.opposed import Side, lands, roll_opposed
from campaign.systems.flags.testing import pay_rerolls, prepare, standing, throw_three
from campaign.turn import Turn
from campaign.words import choose, find, spellings
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

DAMAGE = (0, 1, 1, 2, 3, 4)
"""For each face of the damage die."""
SHIELD = 3
_BARE_HANDS = ("none", "aucune", "mains nues", "unarmed", "poings", "fists")
_DEFENCES = spellings(
    {"dodge": "dodge esquive", "parry": "parry parade", "shield": "shield bouclier", "none": "none aucune"}
)


class StartFight(fights.StartFight, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "surprised", "favoured")
    favoured: str | None = None

    def rank(self, turn: Turn, hero: Character, surprised: bool) -> tuple[int, ...]:
        weapon = read_weapon(hero, None)
        favoured = self.favoured and any(hero is each for each in names.characters(turn.state, self.favoured))
        modifiers = (
            Modifier(sheet.INI, hero.number(sheet.INI)),
            Modifier("missile", 2 if weapon and sheet.is_missile(hero, weapon) else 0),
            Modifier("bare_hands", 0 if weapon else 1),
            Modifier("favoured", 1 if favoured else 0),
            Modifier("surprised", -3 if surprised else 0),
            Modifier("wounded", 0 if hero.health == "healthy" else -2),
        )
        throw, bonus = turn.throw(hero, "initiative"), sum(modifier.value for modifier in modifiers)
        pool, points = throw_three(turn, hero, throw)
        pay_rerolls(
            turn, hero, throw.close(pool.sum + bonus, rule=rules.INITIATIVE, modifiers=modifiers), points
        )
        return standing(pool.faces, bonus, pool.sum + bonus)


class Hit(NamedTuple):
    """The faces of the aiming, piercing and damage dice."""

    aim: int
    pierce: int
    damage: int

    @property
    def zone(self) -> str:
        return sheet.ZONES[self.aim - 1]

    def pierces(self, target: Character) -> bool:
        return self.pierce >= sheet.armour_at(target, self.zone)

    def harm(self, target: Character, weapon_bonus: int) -> int:
        return max(0, DAMAGE[self.damage - 1] + weapon_bonus) if self.pierces(target) else 0


def worst_hit(faces: Sequence[int], target: Character, weapon_bonus: int) -> Hit:
    """The most VIT; of equals, the zone whose wound is worst."""
    hits = (Hit(*order) for order in permutations(faces))
    return max(
        hits, key=lambda hit: (hit.harm(target, weapon_bonus), hit.pierces(target), hit.aim, hit.damage)
    )


class Attack(actions.Attack, frozen=True):
    assign: tuple[int, ...] = ()
    distance: int | None = None
    take_ten: bool = False

    def strike(self, turn: Turn, attacker: Character, target: Character) -> None:
        weapon = (
            None if self.weapon and find(self.weapon, _BARE_HANDS) else read_weapon(attacker, self.weapon)
        )
        shot = weapon is not None and (self.distance is not None or sheet.is_missile(attacker, weapon))
        if weapon and self.distance is not None:
            reach = sheet.range_of(attacker, weapon)
            turn.require(
                reach is None or self.distance <= reach,
                _("{weapon} is harmless beyond {metres} m.").format(weapon=weapon, metres=reach),
                _("Come closer, or change it with `set WHO range:NAME=METRES`."),
            )
        traits = (sheet.PE, sheet.SHOOTING) if shot else (sheet.HA, sheet.FENCING)
        test = prepare(
            turn, attacker, *(traits if weapon else (sheet.AG, sheet.BRAWLING)), Modifier("bonus", self.bonus)
        )
        attack = Side(attacker, test, "attack", takes_ten(turn, self.spend, self.take_ten))
        roll = roll_opposed(turn, [attack, *self._defence(turn, target, shot)], lands, rules.ATTACK)[0]
        with turn.following(roll):
            if roll.success:
                self._land(turn, attacker, target, roll, attacker.number(f"weapon:{weapon}") if weapon else 0)
            else:
                turn.tell(attacker, "missed", target=target.id)

    def _defence(self, turn: Turn, target: Character, shot: bool) -> list[Side]:
        default = "none" if turn.system.unable(target) else "dodge"
        kind = choose(self.defence or default, _DEFENCES, N_("“{word}” is not a defence."))
        if kind == "none":
            return []
        if kind == "dodge":
            return [Side(target, prepare(turn, target, sheet.AG, sheet.DODGE), "defence")]
        turn.require(
            "shield" in target.values if kind == "shield" else not shot,
            (_("{name} has no shield.") if kind == "shield" else _("{name} cannot parry a missile.")).format(
                name=target.name
            ),
            _("Choose another --defence, or add --force and a --reason."),
        )
        shield = Modifier("shield", SHIELD if kind == "shield" else 0)
        return [Side(target, prepare(turn, target, sheet.HA, sheet.FENCING, shield), "defence")]

    def _land(self, turn: Turn, attacker: Character, target: Character, roll: RollMade, bonus: int) -> None:
        if (self.assign and len(self.assign) != 3) or not all(1 <= face <= 6 for face in self.assign):
            raise Refused(
                _("--assign takes three faces."), _("Give the aiming, piercing and damage dice: 3,1,4.")
            )
        faces = roll.faces or self.assign
        if not faces:
            turn.tell(attacker, "hit_unknown", rules.HIT, target=target.id)
            return
        rerolled = any(die.use for die in roll.dice)
        chosen = sorted(self.assign) == sorted(faces)
        if self.assign and not chosen and not rerolled:
            raise Refused(
                _("The attack's dice show {faces}.").format(faces=", ".join(map(str, faces))),
                _("Give those three to --assign, in the order aiming, piercing, damage."),
            )
        hit = Hit(*self.assign) if chosen else worst_hit(faces, target, bonus)
        what = "hit" if hit.pierces(target) else "stopped"
        told = turn.tell(attacker, what, rules.HIT, target=target.id, zone=hit.zone, **hit._asdict())
        lose_vit(turn, target, hit.harm(target, bonus), "wounds", told, (hit.zone,))
