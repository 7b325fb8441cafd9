"""A calendar file on its way in: its text, and its values checked against the shape that they should have."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import inspect

from campaign.calendar.checks import LAST_YEAR
from campaign.errors import Refused
from campaign.files.sheets.cells import fault, short
from campaign.files.toml_source import KeyPath
from campaign.language.i18n import N_, _
from campaign.language.words import unknown

T = TypeVar("T")

Whole = Annotated[int, msgspec.Meta(ge=-LAST_YEAR, le=LAST_YEAR)]
Count = Annotated[int, msgspec.Meta(ge=0, le=LAST_YEAR)]

_EXPECTED: dict[type[inspect.Type], str] = {
    inspect.IntType: N_("Give a whole number."),
    inspect.StrType: N_("Give text, between straight quotes."),
    inspect.BoolType: N_("Give true or false."),
    inspect.ListType: N_("Give a list, between square brackets."),
    inspect.DictType: N_("Give a table of keys and values."),
    inspect.StructType: N_("Give a table of keys and values."),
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
    with suppress(msgspec.ValidationError):
        return msgspec.convert(data, shape, strict=False)
    path, refusal = next(_misfits(data, shape, (), keys))
    raise fault(line_of(path), refusal.cause, refusal.hint) if line_of else refusal


def _misfits(
    value: object, shape: Any, path: KeyPath, keys: Iterable[str]
) -> Iterator[tuple[KeyPath, Refused]]:
    """Each value that does not convert, after those inside it."""
    with suppress(msgspec.ValidationError):
        msgspec.convert(value, shape, strict=False)
        return
    options = get_args(shape) if get_origin(shape) in (Union, UnionType) else (shape,)
    for option in options:
        if get_origin(option) is list and isinstance(value, list):
            for index, member in enumerate(value):
                yield from _misfits(member, get_args(option)[0], (*path, index), keys)
        elif get_origin(option) is dict and isinstance(value, dict):
            for key, member in value.items():
                yield from _misfits(member, get_args(option)[1], (*path, key), keys)
        elif isinstance(option, type) and issubclass(option, msgspec.Struct) and isinstance(value, dict):
            fields = {field.encode_name: field for field in msgspec.structs.fields(option)}
            for key, member in value.items():
                if key in fields:
                    yield from _misfits(member, fields[key].type, (*path, key), keys)
                elif option.__struct_config__.forbid_unknown_fields:
                    yield (
                        (*path, key),
                        unknown(key[:40], keys, _("“{word}” is not a key that belongs there.")),
                    )
            for key in (key for key, field in fields.items() if field.required and key not in value):
                missing = _("{place} is missing.").format(place=_place((*path, key)))
                yield (*path, key), Refused(missing, _("Add it to the file."))
    cause = _("{place} has a value that does not fit.").format(place=_place(path))
    yield path, Refused(cause, _advice(value, inspect.type_info(options[0])))


def _place(path: KeyPath) -> str:
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path)
    return short("".join(steps).lstrip("."))


def _advice(value: object, wanted: inspect.Type) -> str:
    if isinstance(wanted, inspect.IntType) and type(value) is int:
        if wanted.ge is not None and value < wanted.ge:
            return _("Give at least {limit}.").format(limit=wanted.ge)
        if wanted.le is not None and value > wanted.le:
            return _("Give at most {limit}.").format(limit=wanted.le)
    return _(_EXPECTED.get(type(wanted), N_("Correct it in the file.")))
