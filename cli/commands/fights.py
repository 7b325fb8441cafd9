"""`fight` and `attack`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_
from cli.app import App
from cli.commands.actions import BONUS, SPEND
from cli.flows.recording import plainly, recording
from cli.parser.verbs import argument, flag, option, words

if TYPE_CHECKING:
    from campaign.engine.command import Command

_FIGHTERS = words("who", "WHO…")
_SURPRISED = option("--surprised", metavar="WHO", help=N_("They do not act in the first round."))


@recording(
    "fight start",
    ("fight start party Bandit* --surprised party",),
    _FIGHTERS,
    _SURPRISED,
)
def start(app: App, who: Sequence[str], **fields: Any) -> "Command":
    return app.command("StartFight", who=",".join(who), **fields)


@recording("fight join", ("fight join garde",), _FIGHTERS)
def join(app: App, who: Sequence[str], **fields: Any) -> "Command":
    return app.command("StartFight", who=",".join(who), joining=True, **fields)


@recording("fight leave", ("fight leave b1 b2",), _FIGHTERS)
def leave(app: App, who: Sequence[str]) -> "Command":
    return app.command("LeaveFight", who=",".join(who))


next_turn = plainly("fight next", "NextTurn", ("fight next",))
end = plainly("fight end", "EndFight", ("fight end",))

attack = plainly(
    "attack",
    "Attack",
    ("attack wolf b1", "attack wolf b1,b2 --with épée --stay", "attack Bandit* wolf"),
    argument("who"),
    argument("target"),
    option("--with", "weapon", metavar="WEAPON", help=N_("Default: the first weapon on the sheet.")),
    option("--defence", "--defense", metavar="KIND", help=N_("How the target defends.")),
    BONUS,
    SPEND,
    flag("--stay", help=N_("Keep the turn. Otherwise the current fighter's attack passes it.")),
)
