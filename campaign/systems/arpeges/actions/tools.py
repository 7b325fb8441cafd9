"""Tools (chapter 5): `tool:Crochets=+2`, `tool:Cotte=ag:-2,always`, `tool:Cheval=ag=8`."""

import re
from collections.abc import Iterator, Sequence

from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.language.words import find, number, unknown
from campaign.sheet.traits import read_skill
from campaign.systems.arpeges.character.attributes import ATTRIBUTE_WORDS
from events.values import Modifier
from projections.state import Character

ALWAYS = "always"
_EFFECT = re.compile(r"(?:(.+)([:=]))?([^:=]*)")
_SEPARATOR = ", "


def read_subject(turn: Turn, word: str) -> str:
    """An Attribute's key, or a skill's name."""
    if attribute := find(word, ATTRIBUTE_WORDS):
        return ATTRIBUTE_WORDS[attribute].value
    return read_skill(turn, word, also=tuple(ATTRIBUTE_WORDS))


def _parts(effect: str) -> tuple[str, str, str]:
    found = _EFFECT.fullmatch(effect)
    return (found[1] or "", found[2] or "", found[3]) if found else ("", "", effect)


def read_tool(turn: Turn, line: str) -> str:
    """The form in which a sheet keeps a tool's effects."""
    effects = []
    for part in line.split(","):
        if find(part, (ALWAYS, "toujours", "porté", "portée", "worn")):
            effects.append(ALWAYS)
        else:
            subject, how, amount = _parts(part.strip())
            effects.append(f"{subject and read_subject(turn, subject)}{how}{number(amount, -100, 100):+}")
    return _SEPARATOR.join(effects)


def modifiers(hero: Character, named: Sequence[str], levels: dict[str, int]) -> Iterator[Modifier]:
    """What the tools that were named, and those always in use, add to a roll on these subjects."""
    owned = hero.family("tool")
    for word in named:
        if find(word, owned) is None:
            hint = _("Give it with `set {name} tool:{word}=+2`.").format(name=hero.name, word=word)
            raise unknown(word, owned, _("There is no tool called “{word}” on that sheet."), hint)
    for name, line in owned.items():
        effects = str(line).split(_SEPARATOR)
        if ALWAYS in effects or find(name, named):
            for subject, how, amount in (_parts(effect) for effect in effects if effect != ALWAYS):
                if not subject or subject in levels:
                    bonus = int(amount) - (levels[subject] if how == "=" else 0)
                    yield Modifier(name, bonus, secret=hero.is_secret_value(f"tool:{name}"))
