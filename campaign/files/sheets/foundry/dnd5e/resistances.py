"""An actor's resistances, immunities and vulnerabilities to damage."""

from collections.abc import Iterator

from campaign.files.sheets.cells import short
from campaign.files.sheets.foundry.dnd5e.figures import Figures
from campaign.language.i18n import _

_PHYSICAL = ("bludgeoning", "piercing", "slashing")
DAMAGE_TYPES = (
    *_PHYSICAL,
    *("acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic", "radiant", "thunder"),
)
_FAMILIES = {"dr": "resist", "di": "immune", "dv": "vulnerable"}
_OLD_NONMAGICAL = "physical"


def pairs(figures: Figures) -> Iterator[tuple[str, str]]:
    for trait, family in _FAMILIES.items():
        stored = figures.system[f"traits.{trait}"]
        kinds = {kind.lower() for kind in figures.words(f"traits.{trait}.value")}
        if _OLD_NONMAGICAL in kinds or (stored["bypasses"] and not kinds.isdisjoint(_PHYSICAL)):
            note = _("Magic, silver and the like make no exception to a resistance or an immunity.")
            figures.notes.append(note)
        if _OLD_NONMAGICAL in kinds:
            kinds = kinds - {_OLD_NONMAGICAL} | set(_PHYSICAL)
        known = [kind for kind in (*DAMAGE_TYPES, "all") if kind in kinds]
        yield from ((family, kind) for kind in known)
        for other in filter(None, (*sorted(kinds.difference(known)), stored["custom"].text())):
            note = _("“{text}” is left out of resistances, immunities and vulnerabilities.")
            figures.notes.append(note.format(text=short(other)))
