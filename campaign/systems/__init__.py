"""The registry of games. Each is one folder, loaded when a campaign asks for it."""

from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from campaign.engine.demo import Demo
from campaign.language.i18n import N_
from campaign.language.words import choose

if TYPE_CHECKING:
    from campaign.engine.system import System


class _Listed(NamedTuple):
    """Where a game's parts are. They are named and not imported, so that `--help` loads no rule."""

    rules: str
    """Empty for a game that is a file."""
    demo: str


_GAMES = {
    "flags": _Listed("campaign.systems.flags:Flags", "campaign.systems.flags.demo:DEMO"),
    "arpeges": _Listed("campaign.systems.arpeges:Arpeges", "campaign.systems.arpeges.demo:DEMO"),
    "potter": _Listed("campaign.systems.potter:Potter", "campaign.systems.potter.demo:DEMO"),
    "cof": _Listed("campaign.systems.cof:Cof", "campaign.systems.cof.demo:DEMO"),
    "dagger": _Listed("campaign.systems.dagger:Dagger", "campaign.systems.dagger.demo:DEMO"),
}
IN_PYTHON = tuple(_GAMES)
_GAMES |= {
    "percentile": _Listed("", "campaign.systems.written.demos:PERCENTILE"),
    "d20": _Listed("", "campaign.systems.written.demos:D20"),
    "2d6": _Listed("", "campaign.systems.written.demos:TWO_DICE"),
}
NAMES = tuple(_GAMES)


def _name(word: str) -> str:
    return choose(word, {name: name for name in NAMES}, N_("There is no game system called “{word}”."))


def file_of(name: str, suffix: str = ".toml") -> Path:
    return Path(__file__).with_name("written") / f"{name}{suffix}"


@cache
def _assembled(name: str) -> "System":
    if name not in IN_PYTHON:
        return load(name, file_of(name, ".json").read_text(encoding="utf-8").strip())
    from campaign.homebrew.shared import SHARED

    system: System = resolve_name(_GAMES[name].rules)(SHARED)
    return system


def load(name: str, written: str = "") -> "System":
    """`written` is a game's file as a campaign stores it, and then stands for the name."""
    if not written:
        return _assembled(_name(name))
    from campaign.homebrew.games.system import system_of

    return system_of(written)


def demo_of(name: str) -> Demo:
    demo: Demo = resolve_name(_GAMES[_name(name)].demo)
    return demo
