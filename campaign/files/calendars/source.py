"""A calendar file on its way in: its text, and its values checked against the shape that they should have."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple, TypeVar

import msgspec

from campaign.calendar.checks import LAST_YEAR
from campaign.errors import Refused
from campaign.files.sheets.cells import fault
from campaign.files.toml_source import KeyPath
from campaign.language.i18n import N_, _
from campaign.language.words import unknown

T = TypeVar("T")

Whole = Annotated[int, msgspec.Meta(ge=-LAST_YEAR, le=LAST_YEAR)]
Count = Annotated[int, msgspec.Meta(ge=0, le=LAST_YEAR)]

_EXPECTED = {
    "int": N_("Give a whole number."),
    "str": N_("Give text, between straight quotes."),
    "bool": N_("Give true or false."),
    "array": N_("Give a list, between square brackets."),
    "object": N_("Give a table of keys and values."),
}


class Source(NamedTuple):
    """`name` serves if the file gives none. `dated` means that a start date replaces the file's own."""

    text: str
    name: str
    which: str | None = None
    dated: bool = False


def shaped(
    data: object,
    shape: type[T],
    keys: Iterable[str] = (),
    line_of: Callable[[KeyPath], int] | None = None,
) -> T:
    """Decoded data as typed values, or a refusal that names the place, such as `months[2].days`."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        problem, _at, path = str(error).partition(" - at `$")
    path = path.rstrip("`")
    if field := re.search("(unknown|required) field `(.*)`", problem, re.DOTALL):
        path += "." + field[2]
    path = path.lstrip(".")
    place = re.sub(r"\[([0-9]+)\]", lambda index: f"[{int(index[1]) + 1}]", path)[:100]
    if field and field[1] == "unknown":
        refusal = unknown(field[2][:40], keys, _("“{word}” is not a key that belongs there."))
    elif field:
        refusal = Refused(_("{place} is missing.").format(place=place), _("Add it to the file."))
    else:
        refusal = Refused(_("{place} has a value that does not fit.").format(place=place), _advice(problem))
    if line_of:
        steps = re.findall(r"\[([0-9]+)\]|([^.\[\]]+)", path[:200])
        line = line_of(tuple(key or int(index) for index, key in steps))
        raise fault(line, refusal.cause, refusal.hint)
    raise refusal


def _advice(problem: str) -> str:
    if bound := re.search("`int` ([<>])= (-?[0-9]+)", problem):
        advice = _("Give at least {limit}.") if bound[1] == ">" else _("Give at most {limit}.")
        return advice.format(limit=bound[2])
    expected = re.match("Expected `([a-z]+)", problem)
    return _(_EXPECTED.get(expected[1] if expected else "", N_("Correct it in the file.")))
