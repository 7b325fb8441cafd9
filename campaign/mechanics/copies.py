"""A new sheet like another: the same figures and things, at full health, and with nothing that has befallen it."""

import msgspec

from campaign.engine.turn import Turn
from campaign.language.words import normalise
from campaign.mechanics import supplies
from campaign.sheet import changes, keys, rolled
from events.base import Facts
from events.homebrew import HomebrewSet
from projections.state import Character, Gauge

_OF_ONE_PERSON = ("player", "away", "activity", "carer", "morning", *supplies.NEEDS)
_KEPT_MEMOS = ("given:", "rolled:")
_BEFORE_LOOTING = "before_looting"
_Belongings = tuple[Facts, dict[str, Gauge]]


def remember_belongings(turn: Turn, hero: Character) -> None:
    """A copy of a looted body is armed as it was."""
    if _BEFORE_LOOTING not in hero.memos:
        stored = msgspec.json.encode((hero.values, hero.gauges)).decode()
        changes.set_memo(turn, hero, _BEFORE_LOOTING, stored)


def _as_new(turn: Turn, original: Character) -> Character:
    sheet = original.copy()
    if (stored := sheet.memos.get(_BEFORE_LOOTING)) and not sheet.alive:
        sheet.values, sheet.gauges = msgspec.json.decode(str(stored), type=_Belongings)
    system = turn.system
    for name, gauge in list({} if sheet.is_model else sheet.gauges.items()):
        is_health = name in (system.life, *system.health_gauges)
        if name in system.passing or (is_health and gauge.max is None):
            del sheet.gauges[name]
        elif gauge.max is not None and (is_health or name in system.pools):
            gauge.value = gauge.max
    return system.shared.refreshed(turn, sheet)


def copy_sheet(turn: Turn, original: Character, hero: Character, but: set[str]) -> None:
    """A model's dice are rolled, except for the keys in `but`, which the command goes on to write."""
    sheet, fields = _as_new(turn, original), keys.fields_of(turn.system)
    for name, score in sheet.attributes.items():
        changes.set_attribute(turn, hero, name, score)
    for name, level in sheet.skills.items():
        changes.set_skill(turn, hero, name, level)
    for name, rules in sheet.homebrew.items():
        known = original.known_to().homebrew.get(name)
        turn.record(HomebrewSet(hero.id, name, rules, known))
    for name, memo in sheet.memos.items():
        if name.startswith(_KEPT_MEMOS):
            changes.set_memo(turn, hero, name, memo)
    for name, value in sheet.values.items():
        head, colon, _rest = name.partition(":")
        has_a_key = normalise(head) + colon in fields
        if has_a_key and name not in (*_OF_ONE_PERSON, *turn.system.passing):
            changes.set_value(turn, hero, name, value)
    dice = sheet.family(rolled.DICE)
    for name, gauge in sheet.gauges.items():
        if name not in dice:
            changes.set_maximum(turn, hero, name, gauge.max)
            changes.set_gauge(turn, hero, name, gauge.value)
    written = {field.key if (field := fields.get(normalise(key))) else key for key in but}
    for name, formula in dice.items():
        if name not in written:
            rolled.assign(turn, hero, name, str(formula), adding=True)
