"""`split`, `switch` and `rejoin`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from campaign.language.i18n import N_
from cli.app import App
from cli.flows.recording import plainly, recording
from cli.parser.verbs import argument, flag, optional, words

if TYPE_CHECKING:
    from campaign.engine.command import Command


_THROUGH = flag("--through", help=N_("Never halt."))


@recording(
    "split",
    ("split town fil,gudule", "split town", "split town fil,barrel"),
    argument("group"),
    words("who", "[WHO]", required=False),
    _THROUGH,
    details=N_(
        "WHO may name supplies and reminders too; without it, those who have group=GROUP go. The table goes on "
        "following the others. If GROUP exists they move into it, and first live the time that it is ahead by."
    ),
)
def split(app: App, group: str, who: Sequence[str], through: bool) -> "Command":
    return app.command("Split", group=group, who=",".join(who) or None, through=through)


switch = plainly(
    "switch",
    "Switch",
    ("switch town", "switch main"),
    argument("group"),
    details=N_("Every command is then for that group, and nothing happens to the others."),
)

rejoin = plainly(
    "rejoin",
    "Rejoin",
    ("rejoin town", "rejoin town --through"),
    optional("group"),
    _THROUGH,
    details=N_(
        "Whoever is behind lives the missing time. It halts as `advance` does: `advance --resume` ends it."
    ),
)
