"""The weapons on a sheet: which one is used, with what, and at what level."""

from collections.abc import Callable, Sequence

from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find, unknown
from campaign.sheet import traits
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.fighting.weapons import FISTS, TABLE, Melee, Weapon, carried
from campaign.systems.arpeges.harm.damage import DamageClass
from projections.state import Character

NO_PROJECTILE = Weapon("")


def chosen(hero: Character, word: str | None, suits: Callable[[Weapon], object]) -> Weapon:
    """The weapon named, from the sheet or the book's table; else the first that suits; else bare hands."""
    weapons = carried(hero)
    if word is None:
        return next((weapon for weapon in weapons.values() if suits(weapon)), FISTS)
    if find(word, weapons) is None and (listed := find(word, TABLE)):
        return TABLE[listed]
    return weapons[traits.read_weapon(hero, word) or ""]


def projectile(hero: Character, word: str | None) -> Weapon:
    if word is None:
        return NO_PROJECTILE
    projectiles = carried(hero, "projectile")
    if name := find(word, projectiles):
        return projectiles[name]
    hint = _("Give it with `set {name} projectile:{word}=aimed:0/0/+1`.").format(name=hero.name, word=word)
    raise unknown(word, projectiles, _("There is no projectile called “{word}” on that sheet."), hint)


def unsuited(weapon: Weapon) -> Refused:
    return Refused(
        _("{weapon} cannot be used in that way.").format(weapon=weapon.name),
        _("Choose another with --with. A shot needs --distance; `sheet` shows what each weapon can do."),
    )


def targets_of(turn: Turn, hero: Character, who: str) -> list[Character]:
    """In a pattern such as `Garde*`, the dead and the attacker are passed over."""
    named = turn.many(who)
    targets = [each for each in named if each.alive and each is not hero] or named
    for target in targets:
        if target is hero:
            raise Refused(_("{name} cannot be both.").format(name=hero.name), _("Name someone else."))
        traits.must_be_present(turn, target)
    return targets


def class_of(weapon: Weapon, ammunition: Weapon = NO_PROJECTILE) -> DamageClass:
    if found := ammunition.damage_class or weapon.damage_class:
        return found
    raise Refused(
        _("{weapon} has no damage class.").format(weapon=weapon.name),
        _("Add one to its line, such as class:sabre."),
    )


def in_both_hands(hero: Character, weapon: Weapon) -> Melee:
    """A second weapon adds its Finesse, Parade and damage bonuses, but nothing to speed."""
    main, other = weapon.melee or Melee(), Melee()
    name = hero.text("offhand")
    second = carried(hero).get(name) or TABLE.get(name)
    if second and second.melee and second.name != weapon.name:
        other = second.melee
    return Melee(
        main.finesse + other.finesse, main.parry + other.parry, main.speed, main.damage + other.damage
    )


def level_with(turn: Turn, hero: Character, weapon: Weapon, using: Sequence[str] = ()) -> Level:
    """With the weapon's skill; or, for someone who has not learnt it, with one that bears the weapon's name."""
    listed = weapon.skill or weapon.name
    skill = turn.system.find_skill(turn.state, listed) or listed
    if skill not in hero.skills:
        skill = find(weapon.name, hero.skills) or skill
    return levels.for_action(turn, hero, weapon.attributes, skill, using)
