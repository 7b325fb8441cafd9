"""The names and defaults that a campaign stores, or that what it stores leans on."""

import json

import msgspec
from msgspec import inspect

REQUIRED = "<required>"


def _structs(shape):
    if isinstance(shape, inspect.StructType):
        yield shape
    for inner in (*getattr(shape, "types", ()), *getattr(shape, "item_types", ())):
        yield from _structs(inner)
    if hasattr(shape, "item_type"):
        yield from _structs(shape.item_type)


def shapes(kind):
    """A command, and the values inside it under the name of the field that holds them."""
    waiting = [(kind.__struct_config__.tag, inspect.type_info(kind))]
    for path, shape in waiting:
        yield path, shape
        for field in shape.fields:
            waiting += [(f"{path}.{field.name}", inner) for inner in _structs(field.type)]


def _default(field):
    if field.required:
        return REQUIRED
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return json.loads(msgspec.json.encode(default))


def names_of(system):
    kinds = system.command_set.by_name.values()
    return {
        "commands": {
            path: {field.name: _default(field) for field in shape.fields}
            for kind in kinds
            for path, shape in shapes(kind)
        },
        "positional": {
            path: list(shape.cls.__match_args__) for kind in kinds for path, shape in shapes(kind)
        },
        "timers": sorted(system.timer_kinds),
        "rules": sorted(system.rule_by_id),
        "settings": {key: setting.default for key, setting in system.settings.items()},
    }


def written(names):
    """As JSON, with a line for each command."""

    def section(found):
        if isinstance(found, list):
            return json.dumps(found, ensure_ascii=False)
        lines = (
            f"  {json.dumps(k, ensure_ascii=False)}: {json.dumps(v, ensure_ascii=False)}"
            for k, v in found.items()
        )
        return "{\n" + ",\n".join(lines) + "\n }"

    return "{\n" + ",\n".join(f' "{name}": {section(found)}' for name, found in names.items()) + "\n}\n"
