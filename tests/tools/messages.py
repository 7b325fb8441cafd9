"""Finding the messages in the source, and the area whose catalogue translates each one."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract

ROOT = Path(__file__).parents[2]
SHARED_AREAS = ("core", "files", "cli", "web")

# The first prefix that fits a file's path, less its suffix, gives its area. Game systems come before all.
_PLACES = {
    "cli/web": "web",
    "cli/render/html": "web",
    "cli": "cli",
    "campaign/calendar": "files",
    "campaign/files": "files",
    "campaign/dice": "files",
    "campaign": "core",
}
_MARKERS = {"_": 1, "N_": 1, "gettext": 1, "ngettext": 2}


class Source(NamedTuple):
    """A message in English."""

    text: str
    plural: str | None = None

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.text,) if self.plural is None else (self.text, self.plural)

    @property
    def key(self) -> str:
        return " || ".join(self.forms)


def areas(root: Path = ROOT) -> list[str]:
    systems = sorted(path.parent.name for path in root.glob("campaign/systems/*/__init__.py"))
    return [*SHARED_AREAS, *systems]


def messages_by_area(root: Path = ROOT) -> dict[str, list[Source]]:
    """Every message once, in the first area that uses it."""
    found: dict[str, list[Source]] = {area: [] for area in areas(root)}
    for package in ("campaign", "cli"):
        for path in sorted((root / package).rglob("*")):
            if path.suffix in (".py", ".html"):
                found[_area_of(path.relative_to(root), list(found))] += _in_file(path)

    # gettext looks a message up by its singular, so one entry serves both `_` and `ngettext`.
    plurals = {source.text: source.plural for listed in found.values() for source in listed if source.plural}
    owned: dict[str, list[Source]] = {}
    taken = {""}
    for area, listed in found.items():
        texts = {source.text for source in listed} - taken
        owned[area] = [Source(text, plurals.get(text)) for text in sorted(texts)]
        taken |= texts
    return owned


def _area_of(path: Path, known: list[str]) -> str:
    systems = known[len(SHARED_AREAS) :]
    places = {f"{package}/systems/{name}": name for name in systems for package in ("campaign", "cli")}
    return next(
        area for place, area in (places | _PLACES).items() if path.with_suffix("").is_relative_to(place)
    )


def _in_file(path: Path) -> list[Source]:
    if path.suffix == ".py":
        return list(_in_python(ast.parse(path.read_bytes(), path)))
    options = {"silent": "false", "trimmed": "true"}
    with path.open("rb") as file:
        found = [message for _line, message, *_rest in extract("jinja2", file, options=options)]
    return [Source(message) if isinstance(message, str) else Source(*message[:2]) for message in found]


def _in_python(node: ast.AST) -> Iterator[Source]:
    """Not with Babel, whose extractor takes "key" in `_(TABLE["key"])` for a message."""
    count = _MARKERS.get(_called(node))
    if count == 1 and node.args:
        yield from map(Source, _literals(node.args[0]))
    elif count == 2 and len(node.args) >= 2:
        yield from map(Source, _literals(node.args[0]), _literals(node.args[1]))
    for child in ast.iter_child_nodes(node):
        yield from _in_python(child)


def _called(node: ast.AST | None) -> str:
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "id", None) or getattr(node.func, "attr", "")


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(body=body, orelse=orelse):
            return _literals(body) + _literals(orelse)
    return []
