"""The look-up of a typed sheet key."""

from functools import cache

from campaign.engine.hooks import Field, Given
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise, unknown
from campaign.sheet import fields
from events.base import TABLE
from projections.state import Character


@cache
def fields_of(system: System) -> dict[str, Field]:
    """Each field under each of its spellings, a family's with its colon. A system's own come last, and win."""
    every = (*system.shared.fields, *map(fields.attribute, system.attributes), *system.fields)
    return {
        normalise(spelling) + ":" * field.family: field
        for field in every
        for spelling in (field.key, *field.spellings.split())
    }


def assign(turn: Turn, hero: Character, key: str, text: str, *, adding: bool) -> None:
    system = turn.system
    head, colon, name = key.partition(":")
    field = fields_of(system).get(normalise(head) + colon)
    if hero.id == TABLE and not (field and field.key in (*system.table_pools, "money", "item")):
        raise Refused(_("The table holds only the GM's pools, money and items."), _("Name a character."))
    if field:
        field.write(turn, hero, Given(text.strip(), name, adding))
    elif not colon and (skill := system.find_skill(turn.state, key)):
        system.write_skill(turn, hero, skill, text.strip())
    else:
        known = [each.key + ":" * each.family for each in fields_of(system).values()]
        hint = _("A new skill is introduced as skill:{word}=…").format(word=name or key)
        raise unknown(key, [*known, *system.known_skills(turn.state)], _("A sheet has no “{word}”."), hint)
