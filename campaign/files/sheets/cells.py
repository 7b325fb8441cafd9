"""What every reader gives, and the step from a character's raw cells to their sheet."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from msgspec import Struct

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import normalise, on_line, yes_or_no

NAME_KEYS = frozenset(
    {"name", "character", "charactername", "nom", "personnage", "perso", "nomdupersonnage", "nomduperso"}
)
NPC_KEYS = frozenset({"npc", "pnj"})
SYSTEM_KEYS = frozenset({"system", "systeme"})

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u2060\ufeff]"
)


class Cell(Struct, frozen=True):
    """One KEY=VALUE pair, and the line of the file that holds it."""

    key: str
    text: str
    line: int


class SheetText(Struct, frozen=True):
    name: str
    npc: bool
    values: tuple[Cell, ...]
    line: int


GOLD, SILVER = ("po", "gp"), ("pa", "sp")


class Imported(Struct, frozen=True):
    sheets: tuple[SheetText, ...]
    left_out: tuple[str, ...] = ()
    """What was not read, or was simplified, as translated sentences."""
    system: str | None = None
    """The game system that the file declares."""
    coin: tuple[str, ...] = ()
    """The names of the coin that its money is counted in, if its format says."""


class Columns:
    """The keys that the GM gives to headings, each typed as `Heading=key`."""

    def __init__(self, typed: Iterable[str] = ()) -> None:
        self._keys: dict[str, str] = {}
        self.unused: dict[str, str] = {}
        for pair in typed:
            heading, _equals, key = map(tidy_key, pair.rpartition("="))
            if not (heading and key) or normalise(heading) in self._keys:
                cause = _("“{text}” does not give a heading its one key.").format(text=short(pair))
                raise Unreadable(cause, _('Write it like --column "Hit points=pv".'))
            self._keys[normalise(heading)], self.unused[normalise(heading)] = key, heading

    def key(self, heading: str) -> str:
        form = normalise(heading)
        self.unused.pop(form, None)
        return self._keys.get(form, heading)


def tidy(text: str) -> str:
    """One line of text without stray spaces or invisible characters."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def tidy_key(text: str) -> str:
    """French typing puts spaces around the colon of `skill:Name`."""
    return ":".join(part.strip() for part in tidy(text).split(":", 1))


def short(text: str) -> str:
    """Someone's text, fit to be quoted in a message."""
    text = tidy(text)
    return text if len(text) <= 60 else text[:59] + "…"


def fault(line: int, cause: str, hint: str) -> Refused:
    return Refused(on_line(line, cause), hint)


def meaning(key: str) -> str:
    """The form under which two keys say the same thing."""
    form = normalise(key)
    for word, keys in (("name", NAME_KEYS), ("npc", NPC_KEYS), ("system", SYSTEM_KEYS)):
        if form in keys:
            return word
    return form


def by_meaning(cells: Iterable[Cell]) -> dict[str, Cell]:
    found: dict[str, Cell] = {}
    for cell in cells:
        first = found.setdefault(meaning(cell.key), cell)
        if first is not cell:
            cause = _("“{first}” and “{second}” give the same thing twice.")
            raise fault(
                cell.line,
                cause.format(first=short(first.key), second=short(cell.key)),
                _("Remove or rename one of them."),
            )
    return found


def assemble(characters: Iterable[tuple[int, Sequence[Cell]]], left_out: Sequence[str]) -> Imported:
    """Sheets from each character's first line and cells. Empty cells say nothing."""
    sheets: dict[str, SheetText] = {}
    system = None
    for line, listed in characters:
        cells = by_meaning(cell for cell in listed if cell.text)
        name, npc, declared = (cells.pop(key, None) for key in ("name", "npc", "system"))
        if name is None:
            raise fault(line, _("This character has no name."), _("Give it under “name”."))
        if twin := sheets.get(normalise(name.text)):
            cause = _("{name} is already on line {line}.").format(name=short(name.text), line=twin.line)
            raise fault(line, cause, _("Give each character a name of their own."))
        if declared:
            if system not in (None, normalise(declared.text)):
                raise fault(declared.line, _("The file names two game systems."), _("Keep one to a file."))
            system = normalise(declared.text)
        sheets[normalise(name.text)] = SheetText(name.text, _ticked(npc), tuple(cells.values()), line)
    if not sheets:
        raise Refused(_("There is no character in this file."), _("Check that it is the right file."))
    return Imported(tuple(sheets.values()), tuple(left_out), system)


def _ticked(cell: Cell | None) -> bool:
    if cell is None:
        return False
    word = normalise(cell.text).removesuffix(".")
    if word in {"x", "✓", "y", "o", *NPC_KEYS}:
        return True
    if word in {"", "n", "pc", "pj"}:
        return False
    try:
        return yes_or_no(short(cell.text).removesuffix("."))
    except Refused as refusal:
        hint = _("Under “{key}”, write yes or no.").format(key=cell.key)
        raise fault(cell.line, refusal.cause, hint) from None
