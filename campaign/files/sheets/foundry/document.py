"""Walking an export whose shape changes between releases: what is absent reads as empty."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from campaign.errors import Refused
from campaign.files.sheets.cells import short, tidy
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER

_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(\.[0-9]+)?")
_MOST_NAMED = 12

Pair = tuple[str, int | str]


class Converted(NamedTuple):
    """An actor as the KEY=VALUE pairs of a game, and what was simplified or left out."""

    game: str
    npc: bool
    values: list[Pair]
    notes: list[str]


class Node:
    """A value in the export, and the path to it."""

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    def __getitem__(self, dotted: str) -> "Node":
        value = self.value
        for key in dotted.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value, f"{self.path}.{dotted}".lstrip("."))

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def given(self) -> bool:
        return self.value is not None and self.value != ""

    @property
    def system(self) -> "Node":
        """The game's own data, which was called `data` before dnd5e 2.0."""
        return self["system"] or self["data"]

    def children(self) -> list["Node"]:
        """The members of a list, or of an object by id."""
        values = list(self.value.values()) if isinstance(self.value, dict) else self.value
        if not isinstance(values, list):
            return []
        return [Node(value, f"{self.path}.{index}") for index, value in enumerate(values)]

    def members(self) -> dict[str, "Node"]:
        values = self.value if isinstance(self.value, dict) else {}
        return {Node(key).text(): Node(value, f"{self.path}.{key}") for key, value in values.items()}

    def listed(self) -> list["Node"]:
        """The members of a list; anything else stands alone."""
        return self.children() if isinstance(self.value, list) else [self]

    def text(self) -> str:
        if not isinstance(self.value, str | int | float):
            return ""
        if isinstance(self.value, float):
            return f"{self.value:.13g}"
        return tidy(str(self.value).encode(errors="replace").decode())

    def word(self) -> str:
        """One of a fixed list, such as a type, in lower case: a file edited by hand may have it in any."""
        return self.text().lower()

    def number(self, default: float = 0) -> float:
        if not self.given:
            return default
        if isinstance(self.value, int | float) and abs(self.value) <= LARGEST_NUMBER:
            return float(self.value)
        if _NUMBER.fullmatch(self.text()):
            return float(self.text())
        raise self.wrong()

    def whole(self, default: int = 0) -> int:
        return int(self.number(default))

    def wrong(self) -> Refused:
        cause = _("The actor's {path} is missing or makes no sense.").format(path=short(self.path))
        return Refused(cause, export_again())


def export_again() -> str:
    return _("In Foundry, right-click a character or an NPC in the Actors tab and choose Export Data.")


def strange_items(actor: Node, known: Collection[str]) -> Iterator[str]:
    """A module may add a type of its own, which may stand for a weapon, an armour or a class."""
    items = (item for item in actor["items"].children() if item["type"].word() not in known)
    if names := [f"{item['name'].text()} ({item['type'].text() or '?'})" for item in items]:
        yield _("Items of a type that is not understood are left out: {names}.").format(names=listing(names))


def listing(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(short(Node(name).text()) for name in names))
    return ", ".join(distinct[:_MOST_NAMED]) + ", …" * (len(distinct) > _MOST_NAMED)
