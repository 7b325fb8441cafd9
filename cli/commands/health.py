"""`hurt`, `heal`, `treat`, `expose`, `effect` and `end`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_
from campaign.language.words import find
from cli.app import App
from cli.commands.actions import BONUS, SPEND, VS
from cli.flows.recording import plainly, recording
from cli.parser.verbs import DURATION, argument, flag, option, read_name, words

if TYPE_CHECKING:
    from campaign.engine.command import Command

_AMOUNT = words("amount", "AMOUNT")
_FOR = option(
    "--for", "duration", type=DURATION, help=N_("How long, such as 3r (rounds) or 2h. Default: until `end`.")
)


@recording(
    "hurt",
    ("hurt wolf 7", "hurt party 2d6+1"),
    argument("who"),
    _AMOUNT,
    flag("--once", help=N_("Roll once for all, and not for each.")),
    option("--save", "test", metavar="TRAITS", help=N_("Each makes this test, and takes half on a success.")),
    VS,
    flag("--cancels", help=N_("With --save: a success takes nothing.")),
)
def hurt(app: App, amount: Sequence[str], test: str | None, **fields: Any) -> "Command":
    return app.command("Hurt", amount=" ".join(amount), test=tuple((test or "").split()), **fields)


@recording("heal", ("heal wolf 1d6",), argument("who"), _AMOUNT)
def heal(app: App, amount: Sequence[str], **fields: Any) -> "Command":
    return app.command("Heal", amount=" ".join(amount), **fields)


@recording(
    "treat",
    ("treat ysa wolf", "treat ysa wolf médecine"),
    *(
        argument("who", metavar="HEALER"),
        argument("patient"),
        words("skill", "[SKILL]", required=False),
        BONUS,
        SPEND,
    ),
)
def treat(app: App, skill: Sequence[str], **fields: Any) -> "Command":
    return app.command("Treat", skill=" ".join(skill) or None, **fields)


expose = plainly(
    "expose",
    "Expose",
    ("expose wolf fire --for 2r",),
    *(argument("who"), argument("hazard"), words("details", "[DETAIL]…", required=False), _FOR),
    option("--every", type=DURATION, help=N_("The time between two of its rolls.")),
)


@recording(
    "effect",
    (
        N_("effect wolf blessed --for 3r"),
        "effect wolf Béni --bonus 1 --for 1h",
        'effect wolf Venin --every 1h --for 6h --do "hurt self 1"',
    ),
    *(argument("who"), words("name", "NAME"), _FOR),
    option(
        "--bonus",
        multiple=True,
        metavar="[TRAIT=]N",
        help=N_("What it adds to tests, or to damage."),
    ),
    option("--adds", multiple=True, metavar="KEY=N", help=N_("What it adds to the sheet while it lasts.")),
    option("--every", metavar="DURATION", help=N_("How often it does what --do says.")),
    option("--do", multiple=True, metavar="COMMAND", help=N_("A line, in which `self` is its bearer.")),
    option("--then", multiple=True, metavar="COMMAND", help=N_("A line for when its time runs out.")),
)
def effect(app: App, name: Sequence[str], **fields: Any) -> "Command":
    terms = {key: given for key in ("bonus", "adds", "every", "do", "then") if (given := fields.pop(key))}
    label = read_name(app, name, fields["duration"])
    if not terms:
        return app.command("Effect", name=label, **fields)
    from cli.flows.homebrew import own_effect

    return own_effect(app, label, terms, fields)


@recording(
    "end",
    ("end wolf fire", N_('end "pay the rent"')),
    words("what", "[WHO] NAME"),
)
def end(app: App, what: Sequence[str]) -> "Command":
    reminders = (timer.label for timer in app.game.state().table.timers.values())
    if len(what) == 1 or find(" ".join(what), reminders):
        return app.command("End", name=" ".join(what))
    return app.command("End", who=what[0], name=" ".join(what[1:]))
