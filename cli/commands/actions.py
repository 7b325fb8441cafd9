"""`roll`, `check`, `contest` and `task`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.recording import plainly, recording, submit, take_draft, with_shared_options
from cli.parser import finding
from cli.parser.verbs import NUMBER, argument, command, option, words

if TYPE_CHECKING:
    from campaign.engine.command import Command

BONUS = option("--bonus", type=NUMBER, help=N_("What the situation adds, or takes away."))
SPEND = option(
    "--spend", multiple=True, metavar="POOL", help=N_("Spend a point on this roll, before it is made.")
)
TRAITS = words("traits", "[TRAIT]…", required=False)
VS = option("--vs", metavar="DIFFICULTY", help=N_("A number, or the book's word for it."))
_AGAINST = ("vs", "vs.", "contre", "against")


@command(
    "roll",
    N_("Roll any dice. It works without a campaign too."),
    ("roll 3d6+2", 'roll "4d6kh3 [strength]"', "roll d% --who wolf --secret"),
    *with_shared_options(
        words("expression", "EXPRESSION"), option("--who", metavar="WHO", help=N_("Who rolls."))
    ),
    details=N_("NdM, d%, + - * /, brackets, kh kl dh dl to keep or drop, ! to explode, and a [label]."),
    needs_campaign=False,
    records=True,
)
def roll(app: App, expression: Sequence[str], who: str | None, **given: Any) -> None:
    from campaign.commands.table import Roll

    draft = take_draft(app, given)(Roll(" ".join(expression), who))
    try:
        app.opened or finding.find_file(app.file)
    except finding.NoCampaign:
        from cli.render.text.answers import answer_free_roll

        answer_free_roll(app, draft.request)
    else:
        submit(app, draft)


check = plainly(
    "check",
    "Check",
    N_("Make the system's test."),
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
    N_("Make an opposed test."),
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
    N_("Carry out a long action, roll after roll, on the clock."),
    ("task wolf HA crochetage --vs 14",),
    *(argument("who"), TRAITS, VS, BONUS, SPEND),
)
