"""One table of a TOML file, read key by key. Each refusal says which key, and a key that is left over is one."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from campaign.errors import Refused
from campaign.homebrew.faults import at
from campaign.language.i18n import _
from campaign.language.words import find, normalise, unknown, yes_or_no

T = TypeVar("T")

IN_FRENCH = {
    "counter": "counters compteur compteurs",
    "condition": "conditions état états",
    "action": "actions",
    "table": "tables",
    "trigger": "triggers déclencheur déclencheurs",
    "about": "description",
    "max": "maximum",
    "start": "départ",
    "who": "qui",
    "refill": "recharge",
    "secret": "secrète",
    "adds": "ajoute",
    "lasts": "dure",
    "then": "puis",
    "every": "chaque",
    "cost": "coût",
    "roll": "jet",
    "if": "si",
    "else": "sinon",
    "do": "faire",
    "tested": "testé",
    "halt": "arrêt",
    "success": "réussite succès",
    "failure": "échec",
    "rows": "lignes",
    "on": "sur",
    "text": "texte",
    "defence": "defense",
}
"""The other spellings of each key."""


class Keys:
    def __init__(self, table: object) -> None:
        self._left = dict(as_table(table))
        self._asked: list[str] = []

    def take(self, key: str, read: Callable[[object], T], default: T) -> T:
        self._asked.append(key)
        spellings = (key, *IN_FRENCH.get(key, "").split())
        found = [each for each in self._left if find(each, spellings)]
        if not found:
            return default
        with at(found[-1]):
            if found[1:]:
                raise Refused(_("This key is given twice."), _("Keep one of them."))
            return read(self._left.pop(found[0]))

    def close(self) -> None:
        for key in self._left:
            with at(key):
                raise unknown(key, self._asked, _("“{word}” is not a key here."))


def _wrong(value: object, hint: str) -> Refused:
    return Refused(_("{value} does not fit here.").format(value=inline(value)[:60]), hint)


def as_table(value: object) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise _wrong(value, _("Write keys with their values, under a [heading] or between { }."))
    return value


def as_text(value: object) -> str:
    """A number will do: it may stand where a formula does."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, str | int) or not normalise(str(value)):
        raise _wrong(value, _("Give a whole number, or some text between quotation marks."))
    return str(value).strip()


def as_flag(value: object) -> bool:
    return value if isinstance(value, bool) else yes_or_no(as_text(value))


def as_list(value: object) -> list[object]:
    """One item needs no brackets."""
    return value if isinstance(value, list) else [value]


def as_pairs(value: object, prefix: str = "") -> Iterator[tuple[str, str]]:
    """TOML reads `vit.max = 2` as a table within a table."""
    for key, item in as_table(value).items():
        if isinstance(item, dict) and not prefix and item:
            yield from as_pairs(item, f"{key}.")
        else:
            with at(key):
                text = as_text(item)
            yield prefix + key, text


def inline(value: object) -> str:
    """On one line, much as it was written."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)
