"""The registry of games. Each is one folder, loaded when a campaign asks for it."""

from functools import cache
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
    demo: str


_GAMES = {
    "flags": _Listed("campaign.systems.flags:Flags", "campaign.systems.flags.demo:DEMO"),
    "arpeges": _Listed("campaign.systems.arpeges:Arpeges", "campaign.systems.arpeges.demo:DEMO"),
    "potter": _Listed("campaign.systems.potter:Potter", "campaign.systems.potter.demo:DEMO"),
    "cof": _Listed("campaign.systems.cof:Cof", "campaign.systems.cof.demo:DEMO"),
    "dagger": _Listed("campaign.systems.dagger:Dagger", "campaign.systems.dagger.demo:DEMO"),
}
NAMES = tuple(_GAMES)


def _listed(name: str) -> _Listed:
    return choose(name, _GAMES, N_("There is no game system called “{word}”."))


@cache
def _assembled(listed: _Listed) -> "System":
    from campaign.homebrew.shared import SHARED

    system: System = resolve_name(listed.rules)(SHARED)
    return system


def load(name: str) -> "System":
    return _assembled(_listed(name))


def demo_of(name: str) -> Demo:
    demo: Demo = resolve_name(_listed(name).demo)
    return demo
