"""The headings that people give their columns, as the keys of a game: `Max HP`, `armor_class`, `PV actuels`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from campaign.engine.system import System
from campaign.files.sheets.cells import Cell, fault, short
from campaign.homebrew.in_force import counter_names
from campaign.language.i18n import _
from campaign.language.words import find, normalise
from campaign.sheet.keys import field_of
from projections.state import State

_LIFE = "health santé hp hit-points life life-points vie pv pdv points-de-vie vit vitality vitalité"
_SYNONYMS = (
    _LIFE,
    "ca ac def armor-class armour-class classe-d'armure defense defence",
    "niveau level lvl character-level",
    "xp exp experience experience-points points-d'expérience",
    "money gold gp gold-pieces or po pièces-d'or",
    "player player-name played-by nom-du-joueur",
    "temp temp-hp temporary-hp temporary-hit-points pv-temp pv-temporaires",
    "dv hd hit-dice hit-die",
    "fp cr challenge challenge-rating facteur-de-puissance",
    "attack attack-bonus to-hit bonus-d'attaque",
)
"""A word that a game does not know is read as the first of its row that it does."""
_ROWS = {normalise(word): row.split() for row in _SYNONYMS for word in row.split()}
_STATE_OF_HEALTH = "health"
_AMOUNT = re.compile(r"[-+−]?[0-9][0-9\s/.,-]*")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(T[0-9:]+)?")
_MAXIMUM = re.compile(r"([^:]+?)[ _-]?\(?max(?:imum|\.)?\)?|max(?:imum|\.)?[ _-]?([^:]+)", re.IGNORECASE)
_VALUE = re.compile(r"^current[ _-]?|[ _-]?\(?(?:current|score|actuel(?:le)?s?)\)?$", re.IGNORECASE)


class Heading(NamedTuple):
    key: str
    maximum: bool = False
    reworded: bool = False


class Headings:
    def __init__(self, system: System, state: State) -> None:
        self._system, self._state = system, state

    def of(self, cell: Cell) -> Heading:
        """One that means nothing here is left as it is."""
        if found := self._key(cell.key, cell.text):
            return found
        if (most := _MAXIMUM.fullmatch(cell.key)) and (found := self._key(most[1] or most[2], cell.text)):
            return found._replace(maximum=True)
        return self._key(_VALUE.sub("", cell.key), cell.text) or Heading(cell.key)

    def _key(self, heading: str, text: str) -> Heading | None:
        field = field_of(self._system, heading)
        if field and not (field.key == _STATE_OF_HEALTH and _AMOUNT.fullmatch(text)):
            return Heading(heading)
        if self._system.find_skill(self._state, heading) or find(
            heading, counter_names(self._system, self._state)
        ):
            return Heading(heading)
        known = filter(None, (field_of(self._system, word) for word in _ROWS.get(normalise(heading), ())))
        return next(
            (Heading(each.key, reworded=True) for each in known if each.key != _STATE_OF_HEALTH), None
        )

    def read(self, cells: Iterable[Cell]) -> list[Cell]:
        """A gauge and its maximum become one cell. Alone, the maximum is the value too."""
        found: dict[str, dict[bool, tuple[str, Cell]]] = {}
        for cell in cells:
            key, maximum, _reworded = self.of(cell)
            field = field_of(self._system, key)
            parts = found.setdefault(field.key if field and not field.family else normalise(key), {})
            if maximum in parts:
                cause = _("“{first}” and “{second}” give the same thing twice.")
                twice = cause.format(first=short(parts[maximum][1].key), second=short(cell.key))
                raise fault(cell.line, twice, _("Remove or rename one of them."))
            if field:
                refuse_a_date(cell)
            parts[maximum] = key, cell
        return [_joined(parts) for parts in found.values()]


def refuse_a_date(cell: Cell) -> None:
    if _DATE.fullmatch(cell.text):
        cause = _("“{key}” holds a date, {date}: the spreadsheet may have made one of a value like 7/11.")
        hint = _("Format the column as text and type it again, or give the maximum its own column.")
        raise fault(cell.line, cause.format(key=short(cell.key), date=cell.text[:10]), hint)


def _joined(parts: dict[bool, tuple[str, Cell]]) -> Cell:
    key, value = parts.get(False) or parts[True]
    return Cell(key, f"{value.text}/{parts[True][1].text}" if True in parts else value.text, value.line)
