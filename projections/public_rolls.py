"""What the players see of a roll that was made in the open."""

from collections.abc import Iterator

from msgspec.structs import replace

from events.character import OutcomeReached, RollMade
from events.values import Modifier
from projections.knowledge import UNEXPLAINED
from projections.scene import Vantage
from projections.state import Character


def public_roll(roll: RollMade, hero: Character, scene: Vantage) -> RollMade:
    if scene.is_npc(hero.id):
        # Its modifiers are the sheet. The faces would give their sum away.
        bare = RollMade(roll.who, roll.purpose, "", total=roll.total, success=roll.success, time=roll.time)
        return replace(bare, secret=roll.secret, told=roll.told)
    modifiers, total = tuple(_modifiers(roll, hero, scene)), roll.total
    if _counts_a_foe(roll, scene):
        own = (each for each in modifiers if each.source not in scene.senses.read_from_foes)
        modifiers, total = tuple(own), None
    traits = tuple(trait for trait in roll.traits if not scene.is_unheard_of(hero, trait))
    if roll.purpose == "damage" and total is not None and _is_a_secret_weapon(traits, hero, scene):
        explained = [each for each in modifiers if each.source != UNEXPLAINED]
        rest = (
            total - sum(die.face for die in roll.dice if not die.use) - sum(each.value for each in explained)
            if roll.faces
            else 0
        )
        traits, modifiers = (), (*explained, *[Modifier(UNEXPLAINED, rest)] * (rest != 0))
    # What an attack must reach is written on its target's sheet.
    against = None if roll.purpose == "attack" else roll.against
    shown = replace(roll, modifiers=modifiers, total=total, traits=traits, against=against)
    return replace(shown, key="", moved_to="", ruled=False)


def _is_a_secret_weapon(traits: tuple[str, ...], hero: Character, scene: Vantage) -> bool:
    """Whether this formula begins with the dice of a weapon, and of none as the players know them."""

    def dice_on(sheet: Character) -> set[str]:
        return {str(text).partition(" [")[0] for text in sheet.family("weapon").values()}

    formula = "".join(traits[:1])
    begun = [dice for dice in dice_on(hero) if f"{formula}+".startswith((f"{dice}+", f"{dice}-"))]
    return bool(begun) and max(begun, key=len) not in dice_on(hero.known_to(scene.seat))


def _counts_a_foe(roll: RollMade, scene: Vantage) -> bool:
    """Where a game takes the target's figures off the roll, the total would tell them."""
    foes = scene.senses.read_from_foes
    if not foes or not (roll.purpose == "attack" or any(each.source in foes for each in roll.modifiers)):
        return False
    outcomes = [each for each in scene.effects_of(roll) if isinstance(each, OutcomeReached)]
    named = {str(who) for each in outcomes for who in (each.who, *each.facts.values())}
    others = (named & scene.latest.characters.keys()) - {roll.who}
    return not others or any(scene.is_npc(who) or not scene.is_known(who) for who in others)


def _figure(sheet: Character, name: str) -> int | None:
    """The number on a sheet that a modifier is named after."""
    if name in sheet.conditions:
        return sheet.conditions[name].level
    found = sheet.attributes.get(name, sheet.skills.get(name, sheet.values.get(name)))
    return found if isinstance(found, int) else sheet.points(name) or None


def _modifiers(roll: RollMade, hero: Character, scene: Vantage) -> Iterator[Modifier]:
    """Each as far as they can account for it, then the rest as one sum."""
    sheet, rest = hero.known_to(scene.seat), 0
    is_told = scene.seat != "" and scene.seat in hero.known
    for each in roll.modifiers:
        true, known = _figure(hero, each.source), _figure(sheet, each.source)
        if true == known or each.source in scene.senses.felt:
            share = each.value if not each.secret or (is_told and known is not None) else 0
        elif true and known and (each.value == true or each.source in hero.gauges):
            share = each.value * known // true
        else:
            share = 0
        rest += each.value - share
        yield from [Modifier(each.source, share)] * (share != 0)
    yield from [Modifier(UNEXPLAINED, rest)] * (rest != 0)
