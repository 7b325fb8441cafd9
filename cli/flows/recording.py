"""What all recording commands share: their options, and how a line becomes a draft.

The help pages import this, so the engine is imported only once a command runs.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from campaign.language.i18n import N_
from cli.app import App
from cli.drafts import Draft
from cli.flows.correcting import CORRECTION_OPTIONS, take_manner
from cli.parser import lines
from cli.parser.verbs import Function, Verb, flag, option

if TYPE_CHECKING:
    from campaign.engine.command import Command as Typed

DICE_OPTIONS = (
    option(
        "--dice",
        multiple=True,
        metavar="[WHO=]FACES",
        help=N_("Physical dice, in the order they are rolled."),
    ),
    option(
        "--total",
        multiple=True,
        metavar="[WHO=]N",
        help=N_("The dice's sum, where the faces were not noted."),
    ),
    option(
        "--outcome",
        multiple=True,
        metavar="[WHO=]RESULT",
        help=N_("success or failure, if only that is known."),
    ),
    flag("--ask", help=N_("Ask for each player character's roll.")),
)
REASON = option("--reason", default="", metavar="TEXT", help=N_("Why, for whoever reads the log."))
SECRECY_OPTIONS = (
    flag("--secret", help=N_("Hide it from the players' view.")),
    option("--tell", multiple=True, metavar="PLAYER,…", help=N_("A secret that these players alone see.")),
)
RECORDING_OPTIONS = (
    REASON,
    *SECRECY_OPTIONS,
    flag("--force", help=N_("Pass over a rule's refusal. Needs --reason.")),
    option(
        "--at",
        metavar="TIME",
        is_eager=True,
        help=N_("It happened at this earlier time: short for `insert`."),
    ),
    *CORRECTION_OPTIONS,
)


def take_draft(app: App, parameters: dict[str, Any]) -> "Callable[[Typed], Draft]":
    """Take the shared options out of a command's parameters. The result completes them with the command."""
    from campaign.dice.typed import Typed
    from campaign.engine.deciding import Request

    take = parameters.pop
    dice = Typed.parse(take("dice"), take("total"), take("outcome"))
    reason, secret, force, at, ask = take("reason"), take("secret"), take("force"), take("at"), take("ask")
    manner, line = take_manner(parameters), lines.join(app.words)
    tell = tuple(take("tell"))
    return lambda command: Draft(Request(command, dice, reason, secret, force, line, tell), manner, at, ask)


def recording(
    name: str, examples: Sequence[str], *parameters: click.Parameter, **settings: Any
) -> Callable[[Function], Verb]:
    """Make a recording command of `function(app, **parameters)`, which gives the typed command."""

    def make(function: Function) -> Verb:
        def run(app: App, **given: Any) -> None:
            from cli.flows.submitting import submit

            complete = take_draft(app, given)
            submit(app, complete(function(app, **given)))

        return Verb(name, examples, with_shared_options(*parameters), run, records=True, **settings)

    return make


def with_shared_options(*parameters: click.Parameter) -> tuple[click.Parameter, ...]:
    return (*parameters, *DICE_OPTIONS, *RECORDING_OPTIONS)


def plainly(
    name: str, kind: str, examples: Sequence[str], *parameters: click.Parameter, **settings: Any
) -> Verb:
    """A recording command whose parameters are the fields of the typed command called `kind`."""
    return recording(name, examples, *parameters, **settings)(
        lambda app, **fields: app.command(kind, **fields)
    )
