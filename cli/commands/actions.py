"""`check`, `contest` and `task`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.recording import plainly, recording
from cli.parser.verbs import AMOUNT, NUMBER, argument, option, words

if TYPE_CHECKING:
    from campaign.engine.command import Command

BONUS = option("--bonus", type=AMOUNT, help=N_("What the situation adds, or takes away."))
SPEND = option(
    "--spend", multiple=True, metavar="POOL", help=N_("Spend a point on this roll, before it is made.")
)
TRAITS = words("traits", "[TRAIT]…", required=False)
VS = option("--vs", metavar="DIFFICULTY", help=N_("A number, or the book's word for it."))
_AGAINST = ("vs", "vs.", "contre", "against")


check = plainly(
    "check",
    "Check",
    ("check wolf HA démolition --dice 1,1,3", "check party PE --vs 14 --secret"),
    *(argument("who"), TRAITS, VS, BONUS, SPEND),
)


def two_sides(sides: Sequence[str]) -> dict[str, Any]:
    """`wolf AG vs garde PE` as the fields of a contest. Traits that only one side names are both sides'."""
    split = next((place for place, word in enumerate(sides) if word.casefold() in _AGAINST), 0)
    if not 0 < split < len(sides) - 1:
        raise Unreadable(_("An opposed test has two sides."), _("Write it like `wolf AG vs garde PE`."))
    (who, *traits), (other, *other_traits) = sides[:split], sides[split + 1 :]
    both = {"traits": tuple(traits or other_traits), "other_traits": tuple(other_traits or traits)}
    return {"who": who, "other": other, **both}


@recording(
    "contest",
    ("contest wolf AG furtivité vs garde PE fouille", "contest wolf FO vs b1"),
    words("sides", "WHO TRAIT… vs WHO [TRAIT]…"),
    BONUS,
    option("--other-bonus", type=NUMBER, help=N_("The same, for the second side.")),
    SPEND,
)
def contest(app: App, sides: Sequence[str], **fields: Any) -> "Command":
    return app.command("Contest", **two_sides(sides), **fields)


task = plainly(
    "task",
    "Task",
    ("task wolf HA crochetage --vs 14",),
    *(argument("who"), TRAITS, VS, BONUS, SPEND),
)
