"""An event-sourced simulator for tabletop role-playing campaigns.

What is exported here is the public API. It loads lazily, so that `campaign --help` stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from campaign.version import __version__

if TYPE_CHECKING:
    from campaign.commands.base import Command
    from campaign.commands.sheets import assignments
    from campaign.corrections import Amend, Insert, Redo, Retouch, SpendOn, Undo
    from campaign.deciding import Request
    from campaign.dice.typed import Typed
    from campaign.errors import Refused
    from campaign.game import Campaign
    from campaign.plans import Plan, Result
    from campaign.sheets import Sheet

__all__ = [
    "Amend",
    "Campaign",
    "Command",
    "Insert",
    "Plan",
    "Redo",
    "Refused",
    "Request",
    "Result",
    "Retouch",
    "Sheet",
    "SpendOn",
    "Typed",
    "Undo",
    "__version__",
    "assignments",
]

_HOMES = {
    "errors": ("Refused",),
    "game": ("Campaign",),
    "commands.base": ("Command",),
    "commands.sheets": ("assignments",),
    "corrections": ("Amend", "Insert", "Redo", "Retouch", "SpendOn", "Undo"),
    "deciding": ("Request",),
    "dice.typed": ("Typed",),
    "plans": ("Plan", "Result"),
    "sheets": ("Sheet",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
