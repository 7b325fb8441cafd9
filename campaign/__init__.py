"""An event-sourced simulator for tabletop role-playing campaigns.

What is exported here is the public API. It loads lazily, so that `campaign --help` stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from campaign.version import __version__

if TYPE_CHECKING:
    from campaign.commands.sheets import assignments
    from campaign.dice.typed import Typed
    from campaign.engine.command import Command
    from campaign.engine.deciding import Request
    from campaign.errors import Refused
    from campaign.game import Campaign
    from campaign.queries.sheet import Sheet
    from campaign.story.corrections import Amend, Insert, Redo, Retouch, SpendOn, Undo
    from campaign.story.plans import Plan, Result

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
    "engine.command": ("Command",),
    "commands.sheets": ("assignments",),
    "story.corrections": ("Amend", "Insert", "Redo", "Retouch", "SpendOn", "Undo"),
    "engine.deciding": ("Request",),
    "dice.typed": ("Typed",),
    "story.plans": ("Plan", "Result"),
    "queries.sheet": ("Sheet",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
