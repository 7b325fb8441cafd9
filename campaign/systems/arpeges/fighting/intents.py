"""What a fighter means to do in this round (chapter 15), and the totals that follow from it."""

from collections.abc import Iterable
from dataclasses import replace as changed

import msgspec

from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.words import as_number, choose, find, spellings, within
from campaign.mechanics.agenda import is_able
from campaign.mechanics.fights import is_surprised
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids
from campaign.systems.arpeges.character.levels import INTENT, Level
from campaign.systems.arpeges.character.sheet import PAIN
from campaign.systems.arpeges.fighting import arms, factors
from campaign.systems.arpeges.fighting.factors import ADVERBS, KINDS, AttackKind, Factors
from campaign.systems.arpeges.fighting.weapons import TABLE, Aimed, Melee, Weapon
from events.base import Value
from events.values import Modifier
from projections.state import Character

UNAWARE, UNSEEN, DEFENDING = "surprised", "unseen", "defending"
GUARDS = spellings(
    {"": "normal normale parry parade", DEFENDING: "full défensive totale"}
    | {UNAWARE: "surprised surprise surpris none aucune", UNSEEN: "unseen unarmed aveugle désarmé"}
)


class Manner(Value, frozen=True):
    """An attack as it was described. A factor that is typed takes the place of the kind's.

    A negative `damage` is the factor of a pulled blow.
    """

    kind: str | None = None
    adverb: str | None = None
    finesse: int | None = None
    damage: int | None = None
    speed: int | None = None
    in_melee: bool = False
    reckless: bool = False
    """The fighter gives no thought to defence."""

    def factors(self, turn: Turn, hero: Character, *, shooting: bool) -> Factors:
        kind = choose(self.kind or AttackKind.NORMALE, KINDS, N_("“{word}” is not a kind of attack."))
        chaos = not shooting and (self.in_melee or bool(turn.setting(rules.CHAOS)))
        base = factors.factors_of(kind, self._strength(), in_melee=chaos or shooting)
        finesse, damage, speed = (
            default if typed is None else within(typed, -100, 100)
            for typed, default in (
                (self.finesse, base.finesse),
                (self.damage, base.damage),
                (self.speed, base.speed),
            )
        )
        parry = factors.SURPRISED if self.reckless else base.parry
        chosen = Factors(finesse, abs(damage), speed, parry, base.pulled or damage < 0)
        if shooting and (finesse or kind is AttackKind.FEINTEE):
            raise Refused(_("A shot has no Finesse factor."), _("Give it --fr or --fd."))
        if kind is AttackKind.DEFENSIVE:
            if chosen != base:
                raise Refused(_("A defence without attack takes no other factor."), _("Leave them out."))
            return base
        turn.require(
            not chaos or not (finesse or speed or chosen.pulled or kind is AttackKind.FEINTEE),
            _("In the chaos of a mêlée, one can only charge, strike several times or defend."),
            _("Use forcée, --fd, --actions or défensive."),
        )
        return chosen if shooting else chosen + style_of(hero, in_melee=chaos)

    def _strength(self) -> int:
        if self.adverb is None:
            return factors.DEFAULT_ADVERB
        typed = as_number(self.adverb)
        return choose(self.adverb, ADVERBS, N_("“{word}” is not an adverb.")) if typed is None else typed


def style_of(hero: Character, *, in_melee: bool) -> Factors:
    style = Factors(hero.number("style:ff"), hero.number("style:fd"), hero.number("style:fr"))
    return changed(style, finesse=0, speed=0) if in_melee else style


class Shot(Value, frozen=True):
    """What makes an attack an aimed shot. Distance and size are Values in metres."""

    distance: int
    ammunition: str | None = None
    size: int | None = None
    dodge: int | None = None


class Intent(Value, frozen=True):
    factors: Factors
    weapon: str
    targets: tuple[str, ...] = ()
    shot: Shot | None = None
    guard: str = ""
    """How the targets meet it, when the GM says so."""
    bonus: int = 0
    spend: tuple[str, ...] = ()
    aids: Aids = NO_AIDS
    at: int = 0
    order: int = 0
    changes: int = 0
    done: bool = False


def declared(turn: Turn, hero: Character) -> Intent | None:
    """An intent holds for the round in which it was declared, and while the fighter has what it takes."""
    stored = hero.memos.get(INTENT)
    intent = msgspec.json.decode(str(stored), type=Intent) if stored else None
    holds = intent and turn.state.fight and intent.at == turn.now and _is_equipped(hero, intent)
    return intent if holds else None


def _is_equipped(hero: Character, intent: Intent) -> bool:
    ammunition = intent.shot and intent.shot.ammunition
    return bool(
        find(intent.weapon, (*hero.family("weapon"), *TABLE))
        and (not ammunition or find(ammunition, hero.family("projectile")))
        and all(find(tool, hero.family("tool")) for tool in intent.aids.tools)
    )


def remember(turn: Turn, hero: Character, intent: Intent) -> None:
    if turn.state.fight:
        changes.set_memo(turn, hero, INTENT, msgspec.json.encode(intent).decode())


def forget(turn: Turn, heroes: Iterable[Character]) -> None:
    for hero in heroes:
        changes.set_memo(turn, hero, INTENT, None)


def weapon_of(hero: Character, intent: Intent) -> Weapon:
    return arms.chosen(hero, intent.weapon, bool)


def _bonuses(hero: Character, intent: Intent) -> Melee | Aimed:
    weapon = weapon_of(hero, intent)
    if intent.shot is None:
        return arms.in_both_hands(hero, weapon)
    both = (weapon.aimed or Aimed(), arms.projectile(hero, intent.shot.ammunition).aimed or Aimed())
    return Aimed(*map(sum, zip(*both, strict=True)))


def level_in(turn: Turn, hero: Character, intent: Intent) -> Level:
    level = arms.level_with(turn, hero, weapon_of(hero, intent), intent.aids.tools)
    return level if turn.typed_since(2) else level.plus(change_of_mind=-intent.changes)


def speed(turn: Turn, hero: Character, intent: Intent) -> int:
    return level_in(turn, hero, intent).total + _bonuses(hero, intent).speed + intent.factors.speed


def offence(turn: Turn, hero: Character, intent: Intent) -> tuple[Level, int]:
    """What the dice of the attack add to, and its damage. Pain lowers both."""
    bonuses, chosen = _bonuses(hero, intent), intent.factors
    level = level_in(turn, hero, intent).plus(
        Modifier("bf", bonuses.finesse, hero.is_secret_value(f"weapon:{intent.weapon}")),
        Modifier("ff", chosen.finesse, hero.is_secret_value("style:ff")),
        Modifier("fr", -chosen.speed, hero.is_secret_value("style:fr")),
        Modifier("fd", -chosen.damage, hero.is_secret_value("style:fd")),
        bonus=intent.bonus,
    )
    return level, bonuses.damage + chosen.on_damage - hero.points(PAIN)


def stance(turn: Turn, hero: Character) -> Intent:
    """Someone who declared nothing stands in their style, first weapon in hand."""
    style = style_of(hero, in_melee=bool(turn.setting(rules.CHAOS)))
    return declared(turn, hero) or Intent(style, arms.chosen(hero, None, lambda each: each.melee).name)


def defence(turn: Turn, hero: Character, guard: str = "") -> int:
    """Level + BP + FP - FF."""
    intent = stance(turn, hero)
    guard = guard or (
        UNSEEN if not is_able(turn, hero) else UNAWARE if is_surprised(turn.state, hero) else ""
    )
    parry = {"": intent.factors.parry, DEFENDING: factors.FULL_DEFENCE}.get(guard, factors.SURPRISED)
    finesse = 0 if guard == DEFENDING else intent.factors.finesse
    weapon = 0 if guard == UNSEEN else arms.in_both_hands(hero, weapon_of(hero, intent)).parry
    return level_in(turn, hero, intent).total + weapon + parry - finesse
