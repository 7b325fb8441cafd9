"""Initiative, attack and defence, and the three dice of a hit."""

from collections.abc import Sequence
from itertools import permutations
from typing import ClassVar, NamedTuple, Self

from msgspec.structs import replace

from campaign.commands import actions, fights
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language import names
from campaign.language.i18n import N_, _
from campaign.language.words import choose, find, spellings
from campaign.mechanics.d20.weapons import NO_WEAPON
from campaign.mechanics.fights import the_fight
from campaign.sheet.traits import read_weapon
from campaign.systems.flags import rules, sheet
from campaign.systems.flags.health import lose_vit
from campaign.systems.flags.narrativium import (
    INITIATIVE,
    faces_of,
    must_roll_a_million,
    pay,
    takes_ten,
    throw_dice,
)
from campaign.systems.flags.opposed import Side, attack_verdict, roll_opposed, standing
from campaign.systems.flags.testing import NORMAL, prepare, roll_test
from events.character import RollMade
from events.values import Modifier
from projections.state import Character, State

DAMAGE = (0, 1, 1, 2, 3, 4)
"""For each face of the damage die."""
SHIELD = 3
_SHOT, _BLADE, _FISTS = (sheet.PE, sheet.SHOOTING), (sheet.HA, sheet.FENCING), (sheet.AG, sheet.BRAWLING)
_DEFENCES = spellings(
    {"dodge": "dodge esquive", "parry": "parry parade", "shield": "shield bouclier", "none": "none aucune"}
)


def _weapon_of(hero: Character, word: str | None) -> str | None:
    return None if word is not None and find(word, NO_WEAPON) else read_weapon(hero, word)


class StartFight(fights.StartFight, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "surprised", "favoured")
    favoured: str | None = None
    weapons: tuple[tuple[str, str], ...] = ()
    """Who has which weapon in hand, where it is not their first."""

    def bind(self, state: State) -> Self:
        held = tuple((names.identify(state, who), weapon) for who, weapon in self.weapons)
        return replace(fights.StartFight.bind(self, state), weapons=held)

    def decide(self, turn: Turn) -> None:
        fights.StartFight.decide(self, turn)
        fighting = {fighter.id for fighter in the_fight(turn).fighters}
        armed = [hero for who, _weapon in self.weapons for hero in turn.many(who)]
        for hero in (*self._favoured(turn), *armed):
            if hero.id not in fighting:
                raise Refused(
                    _("{name} is not in the fight.").format(name=hero.name),
                    _("Name them among the fighters too."),
                )

    def _in_hand(self, turn: Turn, hero: Character) -> str | None:
        named = [weapon for who, weapon in self.weapons if hero in names.characters(turn.state, who)]
        return _weapon_of(hero, named[-1] if named else None)

    def _favoured(self, turn: Turn) -> list[Character]:
        return names.characters(turn.state, self.favoured) if self.favoured else []

    def rank(self, turn: Turn, hero: Character, surprised: bool) -> tuple[int, ...]:
        weapon = self._in_hand(turn, hero)
        modifiers = (
            Modifier(sheet.INI, hero.number(sheet.INI), hero.is_secret_value(sheet.INI)),
            Modifier("missile", 2 if weapon and sheet.is_missile(hero, weapon) else 0),
            Modifier("bare_hands", 0 if weapon else 1),
            Modifier("favoured", 1 if hero in self._favoured(turn) else 0),
            Modifier("surprised", -3 if surprised else 0),
            Modifier("wounded", 0 if hero.health == "healthy" else -2),
        )
        throw, bonus = turn.throw(hero, INITIATIVE), sum(modifier.value for modifier in modifiers)
        thrown = throw_dice(turn, hero, throw)
        pay(turn, hero, thrown, throw.close(thrown.sum + bonus, rule=rules.INITIATIVE, modifiers=modifiers))
        return standing(thrown.faces, thrown.sum, bonus)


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
    other_weapons = NO_WEAPON
    assign: tuple[int, ...] = ()
    distance: int | None = None
    take_ten: bool = False
    defence_takes_ten: bool = False
    million: bool = False

    def strike(self, turn: Turn, attacker: Character, target: Character) -> None:
        if len(self.assign) not in (0, 3) or not all(1 <= face <= 6 for face in self.assign):
            raise Refused(
                _("--assign takes three faces."), _("Give the aiming, piercing and damage dice: 3,1,4.")
            )
        weapon = _weapon_of(attacker, self.weapon)
        shot = self._is_shot(turn, attacker, weapon)
        traits = _SHOT if shot else _BLADE if weapon else _FISTS
        test = prepare(turn, attacker, *traits, Modifier("bonus", self.bonus), kind=bonuses.ATTACK)
        ten = takes_ten(turn, self.spend, self.take_ten)
        roll = self._roll(turn, Side(attacker, test.taking_ten(ten), "attack"), target, shot)
        with turn.following(roll):
            if roll.success:
                own = attacker.number(f"weapon:{weapon}") if weapon else 0
                self._land(turn, attacker, target, roll, own + bonuses.more_damage(turn, attacker))
            else:
                turn.tell(attacker, "missed", target=target.id)

    def _roll(self, turn: Turn, attack: Side, target: Character, shot: bool) -> RollMade:
        must_roll_a_million(attack.test.takes_ten, self.million)
        if self.million:
            if self.defence or self.defence_takes_ten:
                raise Refused(_("No defence stops a million-to-one chance."), _("Leave the defence out."))
            return roll_test(turn, attack.hero, attack.test, NORMAL, "attack", rules.MILLION, million=True)
        defence = self._defence(turn, target, shot)
        if self.defence_takes_ten and not defence:
            raise Refused(
                _("{name} makes no defence on which to take 10.").format(name=target.name),
                _("Leave --defence-take-10 out."),
            )
        sides = [side._replace(test=side.test.taking_ten(self.defence_takes_ten)) for side in defence]
        return roll_opposed(turn, [attack, *sides], attack_verdict, rules.ATTACK)[0]

    def _is_shot(self, turn: Turn, attacker: Character, weapon: str | None) -> bool:
        """From a distance, any weapon is shot or thrown."""
        if self.distance is None:
            return weapon is not None and sheet.is_missile(attacker, weapon)
        if weapon is None:
            raise Refused(
                _("Bare hands do not strike from a distance."), _("Name a weapon, or leave --distance out.")
            )
        reach = sheet.range_of(attacker, weapon)
        turn.require(
            reach is None or self.distance <= reach,
            _("{weapon} is harmless beyond {metres} m.").format(weapon=weapon, metres=reach),
            _("Come closer, or change it with `set WHO range:NAME=METRES`."),
        )
        return True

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
        return [Side(target, prepare(turn, target, *_BLADE, shield), "defence")]

    def _choose_hit(self, roll: RollMade, target: Character, bonus: int) -> Hit | None:
        """Where the faces are not known, `assign` is the only word on them."""
        faces = faces_of(roll)
        if not faces:
            if self.assign and roll.stated_sum not in (None, sum(self.assign)):
                raise Refused(
                    _("The attack's dice add up to {total}.").format(total=roll.stated_sum),
                    _("Give --assign three faces that do."),
                )
            return Hit(*self.assign) if self.assign else None
        if sorted(self.assign) == sorted(faces):
            return Hit(*self.assign)
        if self.assign and not any(die.use for die in roll.dice):  # a re-roll voids the choice made before it
            raise Refused(
                _("The attack's dice show {faces}.").format(faces=", ".join(map(str, faces))),
                _("Give those three to --assign, in the order aiming, piercing, damage."),
            )
        return worst_hit(faces, target, bonus)

    def _land(self, turn: Turn, attacker: Character, target: Character, roll: RollMade, bonus: int) -> None:
        hit = self._choose_hit(roll, target, bonus)
        if hit is None:
            turn.tell(attacker, "hit_unknown", rules.HIT, target=target.id)
            return
        what = "hit" if hit.pierces(target) else "stopped"
        told = turn.tell(attacker, what, rules.HIT, target=target.id, zone=hit.zone, **hit._asdict())
        lose_vit(turn, target, hit.harm(target, bonus), "wounds", told, (hit.zone,))
