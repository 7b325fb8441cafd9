"""One table of a TOML file, read key by key. Each refusal says which key, and a key that is left over is one."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from campaign.errors import Refused
from campaign.homebrew.faults import Fault, Faults, at
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import find, normalise, unknown, yes_or_no

T = TypeVar("T")

_IN_FRENCH = {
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
    """What `section` hands to its reader. A faulty key reads as its default, and is refused with the others."""

    def __init__(self, table: object, faults: Faults) -> None:
        self._left, self._faults = dict(as_table(table)), faults
        self._asked: list[str] = []
        self._lacks: list[Fault] = []

    def take(self, key: str, read: Callable[[object], T], default: T) -> T:
        self._asked.append(key)
        found = spelt_in(self._left, key)
        values = [self._left.pop(each) for each in found]
        if found:
            with self._faults.at(found[-1]):
                if found[1:]:
                    raise Refused(_("This key is given twice."), _("Keep one of them."))
                return read(values[0])
        return default

    def need(self, key: str, read: Callable[[object], T], stand_in: T, example: str) -> T:
        if not spelt_in(self._left, key):
            self.lacks(
                _("`{key}` is missing.").format(key=key),
                _("Add it, as in {example}.").format(example=example),
            )
        return self.take(key, read, stand_in)

    def lacks(self, cause: str, hint: str, *place: str) -> None:
        """It is said only if the table has no other fault, since a misspelt key is the likelier cause."""
        self._lacks.append(Fault.of((place, Refused(cause, hint))))

    def close(self) -> None:
        for key in self._left:
            with self._faults.at(key):
                raise unknown(key, self._asked, _("“{word}” is not a key here."))
        if self._lacks and not self._faults.found:
            raise self._lacks[0]


def spelt_in(table: Iterable[str], key: str) -> list[str]:
    spellings = (key, *_IN_FRENCH.get(key, "").split())
    return [each for each in table if find(each, spellings)]


def section(read: Callable[[Keys], T]) -> Callable[[object], T]:
    def whole(value: object) -> T:
        with Faults() as faults:
            keys = Keys(value, faults)
            found = read(keys)
            keys.close()
        return found

    return whole


def each_named(tables: Iterable[tuple[str, object]], read: Callable[[str, object], T]) -> tuple[T, ...]:
    found = []
    with Faults() as faults:
        for name, table in tables:
            with faults.at(name):
                found.append(read(clean_name(name), table))
    return tuple(found)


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
