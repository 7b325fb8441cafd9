"""A new sheet like another: the same figures and things, at full health, and with nothing that has befallen it."""

from collections.abc import Mapping

import msgspec

from campaign.engine.turn import Turn
from campaign.language.words import normalise
from campaign.mechanics import supplies
from campaign.sheet import changes, keys, rolled
from events.base import Facts
from events.homebrew import HomebrewSet
from projections.state import Character, Gauge

_OF_ONE_PERSON = ("player", "away", "activity", "carer", *supplies.NEEDS)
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


def _has_secrets(turn: Turn, original: Character) -> bool:
    """Of a sheet that is itself a secret, an open copy tells all."""
    return not (turn.hidden or original.secret or original.is_model) and original.known_to() is not original


def _is_copied(turn: Turn, value: str) -> bool:
    has_a_key = keys.field_of(turn.system, value) is not None
    return has_a_key and value not in (*_OF_ONE_PERSON, *turn.system.passing)


def _stored_names(turn: Turn, typed: set[str]) -> set[str]:
    """Normalised, with and without their family."""
    names = set[str]()
    for key in typed:
        head, colon, rest = key.partition(":")
        field = keys.field_of(turn.system, key)
        names |= {field.key + colon + rest if field else key, rest}
        names.add(turn.system.find_skill(turn.state, rest or head) or "")
    return set(map(normalise, names))


def copy_sheet(turn: Turn, original: Character, hero: Character, but: set[str]) -> None:
    """As the players know it. A model's dice are rolled, except for the keys in `but`, which are written next."""
    sheet = _as_new(turn, original.known_to() if _has_secrets(turn, original) else original)
    dice = sheet.family(rolled.DICE)
    for name, score in sheet.attributes.items():
        if name not in dice:
            changes.set_attribute(turn, hero, name, score)
    for name, level in sheet.skills.items():
        changes.set_skill(turn, hero, name, level)
    for name, rules in sheet.homebrew.items():
        turn.record(HomebrewSet(hero.id, name, rules, original.known_to().homebrew.get(name)))
    for name, memo in sheet.memos.items():
        if name.startswith(_KEPT_MEMOS):
            changes.set_memo(turn, hero, name, memo)
    for name, value in sheet.values.items():
        if _is_copied(turn, name):
            changes.set_value(turn, hero, name, value)
    for name, gauge in sheet.gauges.items():
        if name not in dice:
            changes.set_maximum(turn, hero, name, gauge.max)
            changes.set_gauge(turn, hero, name, gauge.value)
    for name in sheet.conditions if sheet.is_model else ():  # typed, since nothing befalls it
        keys.assign(turn, hero, f"effect:{name}", "yes", adding=True)
    written = _stored_names(turn, but)
    for name, formula in dice.items():
        if normalise(name) not in written:
            rolled.assign(turn, hero, name, str(formula), adding=True)


def copy_secrets(turn: Turn, original: Character, hero: Character, but: set[str]) -> None:
    """Last, so that what follows from the open sheet stays open. A number moves by as much as the secret moved it."""
    if not _has_secrets(turn, original):
        return
    turn.system.shared.reconcile(turn)
    true, known, written = (
        _as_new(turn, original),
        _as_new(turn, original.known_to()),
        _stored_names(turn, but),
    )

    def differing(one: Mapping[str, object], other: Mapping[str, object]) -> list[str]:
        names = (name for name in {**one, **other} if one.get(name) != other.get(name))
        return [name for name in names if normalise(name) not in written]

    with turn.keeping_secret(True):
        for name in differing(true.attributes, known.attributes):
            by = true.attributes.get(name, 0) - known.attributes.get(name, 0)
            changes.set_attribute(turn, hero, name, hero.attributes.get(name, 0) + by)
        for name in differing(true.skills, known.skills):
            level = hero.skills.get(name, 0) + true.skills.get(name, 0) - known.skills.get(name, 0)
            changes.set_skill(turn, hero, name, level if name in true.skills else None)
        for name in differing(true.homebrew, known.homebrew):
            if name in true.homebrew:
                turn.record(HomebrewSet(hero.id, name, true.homebrew[name], known.homebrew.get(name)))
        for name in differing(true.memos, known.memos):
            if name.startswith(_KEPT_MEMOS):
                changes.set_memo(turn, hero, name, true.memos.get(name))
        for name in differing(true.values, known.values):
            if _is_copied(turn, name):
                changes.set_value(turn, hero, name, true.values.get(name))
        for name in differing(true.gauges, known.gauges):
            points = hero.points(name) + true.points(name) - known.points(name)
            changes.set_maximum(turn, hero, name, true.gauges.get(name, Gauge()).max)
            changes.set_gauge(turn, hero, name, points if name in known.gauges else true.points(name))
