"""A program's arguments, as the types that their fields declare: `None` for `False`, `43200.0`, `4` for `"4"`."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar, cast

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types
from msgspec.structs import replace

from campaign.errors import Refused
from campaign.language.i18n import _

T = TypeVar("T")

_shape_of: Callable[[object], types.Type] = cache(types.type_info)
_EXACT: dict[object, type] = {
    types.BoolType: bool,
    types.IntType: int,
    types.StrType: str,
    types.NoneType: type(None),
}


class _Misfit(Exception):
    pass


def _whole(value: object) -> int:
    with suppress(TypeError, ValueError, OverflowError):
        if isinstance(value, str) or (isinstance(value, float) and value.is_integer()):
            return int(value)
        return operator.index(value)  # type: ignore[arg-type]
    raise _Misfit


def _text(value: object) -> str:
    if isinstance(value, bool):
        raise _Misfit
    try:
        return str.encode(value).decode() if isinstance(value, str) else str(_whole(value))
    except UnicodeError:
        raise _Misfit from None


def _items(value: object) -> Sequence[object]:
    """One thing stands for a list of one."""
    return list(value) if isinstance(value, list | tuple | range | Iterator) else [value]


def _converted(value: object, shape: types.Type) -> object:
    match shape:
        case types.BoolType() if value is None or (not isinstance(value, str) and _whole(value) in (0, 1)):
            return bool(value)
        case types.IntType():
            return _whole(value)
        case types.StrType():
            return _text(value)
        case types.NoneType() if value is None:
            return None
        case types.LiteralType() if value in shape.values:
            return shape.values[shape.values.index(value)]
        case types.UnionType():
            for option in sorted(shape.types, key=lambda each: _EXACT.get(type(each)) is not type(value)):
                with suppress(_Misfit):
                    return _converted(value, option)
        case types.VarTupleType() if value is not None:
            return tuple(_converted(item, shape.item_type) for item in _items(value))
        case types.TupleType() if len(items := _items(value)) == len(shape.item_types):
            return tuple(_converted(*pair) for pair in zip(items, shape.item_types, strict=True))
        case types.DictType() if isinstance(value, Mapping):
            keys, values = shape.key_type, shape.value_type
            return {_converted(k, keys): _converted(v, values) for k, v in value.items()}
        case types.StructType() if isinstance(value, shape.cls):
            return _fields_converted(value)
        case types.FloatType() | types.AnyType() | types.NamedTupleType():
            return value
    raise _Misfit


def _fields_converted(value: Struct) -> Struct:
    changed: dict[str, object] = {}
    for field in cast(types.StructType, _shape_of(type(value))).fields:
        given = getattr(value, field.name)
        if given is not field.default:
            changed[field.name] = _field(
                given, field.type, f"{type(value).__name__}.{field.name}", field.default
            )
    return replace(value, **changed)


def _field(given: object, shape: types.Type, name: str, default: object = NODEFAULT) -> object:
    try:
        return _converted(given, shape)
    except _Misfit:
        if given is None and default is not NODEFAULT:
            return default
        raise Refused(
            _("{field} cannot be {value}.").format(field=name, value=repr(given)[:60]),
            _("It takes {kind}.").format(kind=_spelt(shape)),
        ) from None


def _spelt(shape: types.Type) -> str:
    """In Python's words, since whoever reads it is writing a program."""
    match shape:
        case types.UnionType():
            return " | ".join(map(_spelt, shape.types))
        case types.LiteralType():
            return " | ".join(map(repr, shape.values))
        case types.VarTupleType():
            return f"tuple[{_spelt(shape.item_type)}, ...]"
        case types.TupleType():
            return f"tuple[{', '.join(map(_spelt, shape.item_types))}]"
        case types.StructType() | types.NamedTupleType():
            return shape.cls.__name__
        case types.NoneType():
            return "None"
    return type(shape).__name__.removesuffix("Type").lower()


def plain(value: object, kind: type[T], name: str) -> T:
    """The value as that type, if it can only mean one thing. Otherwise `Refused`, with the field's name."""
    return cast(T, _field(value, _shape_of(kind), name))


def as_played(stored: object, kind: object) -> object:
    """JSON that the first release stored without a look, as it was then taken: a flag is true or false.

    What cannot be mended, such as a field that the type does not have, is left in, to be refused.
    """
    return _as_played(stored, _shape_of(kind))


def _as_played(stored: object, shape: types.Type) -> object:
    match shape:
        case types.BoolType():
            return bool(stored)
        case types.VarTupleType() if stored is not None:
            items = list(stored) if isinstance(stored, str) else _items(stored)
            return [_as_played(item, shape.item_type) for item in items]
        case types.UnionType() if isinstance(stored, dict):
            structs = [each for each in shape.types if isinstance(each, types.StructType)]
            return next((_as_played(stored, s) for s in structs if s.tag == stored.get("type")), stored)
        case types.StructType() if isinstance(stored, dict):
            fields = {field.name: field for field in shape.fields}
            return {
                name: _as_played(value, fields[name].type) if name in fields else value
                for name, value in stored.items()
                if value is not None or name not in fields or fields[name].required
            }
    for value in (stored, int(stored) if isinstance(stored, float) else stored or ""):
        with suppress(_Misfit):
            return _converted(value, shape)
    return stored
