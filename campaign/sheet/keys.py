"""The look-up of a typed sheet key."""

from functools import cache

from campaign.engine import house
from campaign.engine.hooks import Field, Given
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find, normalise, unknown
from campaign.sheet import adjustments, fields, own_settings
from campaign.sheet.pools import ITEM
from events.base import TABLE
from projections.state import Character


@cache
def fields_of(system: System) -> dict[str, Field]:
    """Each field under each of its spellings, a family's with its colon. A system's own come last, and win."""
    settings = map(own_settings.field, system.personal_settings.values())
    every = (*settings, *system.shared.fields, *map(fields.attribute, system.attributes), *system.fields)
    return {
        normalise(spelling) + ":" * field.family: field
        for field in every
        for spelling in (field.key, *field.spellings.split())
    }


def field_of(system: System, key: str) -> Field | None:
    head, colon, _name = key.partition(":")
    return fields_of(system).get(normalise(head) + colon)


def assign(turn: Turn, hero: Character, key: str, text: str, *, adding: bool, sign: int = 0) -> None:
    """With a `sign`, the text is added to the key's number, or taken from it."""
    system = turn.system
    _head, colon, name = key.partition(":")
    field = field_of(system, key)
    if field and field.key in system.personal_settings and system.find_skill(turn.state, key):
        field = None  # a skill such as “Night life” keeps its name
    counters = {} if field or colon else system.shared.counters(system, turn.state)
    field = field or next(
        (each for name, each in counters.items() if find(key, system.spellings_of(name))), None
    )
    if hero.id == TABLE and not (
        field and (field.of_table or field.key in (*system.table_pools, "money", "item"))
    ):
        hint = _("Name a character. A new counter is introduced as counter:Name=0/6.")
        raise Refused(_("The table holds only the GM's pools, counters, money and items."), hint)
    skill = None if field or colon else system.find_skill(turn.state, key)
    if field is None and skill is None:
        if item := find(f"{ITEM}{key}", hero.gauges):
            raise Refused(
                _("A sheet has no “{word}”.").format(word=key),
                _("For the item, write {key}.").format(key=item),
            )
        if kin := [each for each in system.personal_settings if each.split("_")[0] == key.rpartition("_")[0]]:
            raise unknown(key, kin, _("A sheet has no “{word}”."))  # likely another game's setting
        known = [each.key + ":" * each.family for each in fields_of(system).values()]
        hint = _("A new skill is introduced as skill:{word}=…").format(word=name or key)
        raise unknown(
            key, [*known, *counters, *system.known_skills(turn.state)], _("A sheet has no “{word}”."), hint
        )

    def write(text: str) -> None:
        if field:
            field.write(turn, hero, Given(text, name, adding))
        else:
            system.write_skill(turn, hero, skill or key, text)

    text = text.strip()
    if sign and field and field.adjust:
        field.adjust(turn, hero, Given(text, name, adding), sign)
        return
    now = adjustments.standing(turn, hero, field, skill or name) if sign or text[:1] == "+" else None
    if not sign:
        if now and now.is_amount and now.value and not adding:
            adjustments.refuse_signed(turn, key, text, now.value)
        write(text)
        return
    if now is None:
        raise adjustments.has_no_number(key)
    total = now.value + sign * adjustments.change_of(turn, hero, text)
    outer, turn.rule = turn.rule, house.ADJUSTMENT
    try:
        # The players count a typed change from their own figure. A rule's is told to them whole, or not at all.
        with turn.keeping_secret(now.secret and (turn.cause is not None or now.is_level)):
            write(str(total))
    except Refused as refusal:
        cause = _("{key} would go from {old} to {new}.").format(key=key, old=now.value, new=total)
        raise Refused(cause, refusal.hint) from None
    finally:
        turn.rule = outer
    if field and not adding:
        adjustments.warn_of_excess(turn, hero, field.key)
