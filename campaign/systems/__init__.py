"""The game systems. Each is one folder, loaded when a campaign asks for it."""

from importlib import import_module
from typing import TYPE_CHECKING

from campaign.i18n import N_
from campaign.words import choose

if TYPE_CHECKING:
    from campaign.system import System

NAMES = ("flags", "arpeges", "potter", "cof", "dagger")


def load(name: str) -> "System":
    folder = choose(name, {each: each for each in NAMES}, N_("There is no game system called “{word}”."))
    system: System = import_module(f"{__name__}.{folder}").SYSTEM
    return system
