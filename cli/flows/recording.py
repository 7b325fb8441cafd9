"""What all recording commands share: their options, and the way from a typed command to its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.correcting import CORRECTION_OPTIONS, Manner, correct
from cli.parser import lines
from cli.parser.verbs import Function, Verb, flag, option

if TYPE_CHECKING:
    from campaign.engine.command import Command as Typed
    from campaign.engine.deciding import Request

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
RECORDING_OPTIONS = (
    REASON,
    flag("--secret", help=N_("Hide it from the players' view.")),
    flag("--force", help=N_("Pass over a rule's refusal. Needs --reason.")),
    option("--at", metavar="TIME", help=N_("It happened at this earlier time: short for `insert`.")),
    *CORRECTION_OPTIONS,
)


@dataclass(frozen=True)
class Draft:
    """A recording command that has been read, and not yet recorded."""

    request: "Request"
    manner: Manner
    at: str | None = None
    ask: bool = False


def take_draft(app: App, parameters: dict[str, Any]) -> "Callable[[Typed], Draft]":
    """Take the shared options out of a command's parameters. The result completes them with the command."""
    from campaign.dice.typed import Typed
    from campaign.engine.deciding import Request

    take = parameters.pop
    dice = Typed.parse(take("dice"), take("total"), take("outcome"))
    reason, secret, force, at, ask = take("reason"), take("secret"), take("force"), take("at"), take("ask")
    manner, line = Manner.take(parameters), lines.join(app.words)
    return lambda command: Draft(Request(command, dice, reason, secret, force, line), manner, at, ask)


def recording(
    name: str, summary: str, examples: Sequence[str], *parameters: click.Parameter, **settings: Any
) -> Callable[[Function], Verb]:
    """Make a recording command of `function(app, **parameters)`, which gives the typed command."""

    def make(function: Function) -> Verb:
        def run(app: App, **given: Any) -> None:
            complete = take_draft(app, given)
            submit(app, complete(function(app, **given)))

        return Verb(name, summary, examples, with_shared_options(*parameters), run, records=True, **settings)

    return make


def with_shared_options(*parameters: click.Parameter) -> tuple[click.Parameter, ...]:
    return (*parameters, *DICE_OPTIONS, *RECORDING_OPTIONS)


def plainly(
    name: str, kind: str, summary: str, examples: Sequence[str], *parameters: click.Parameter, **settings: Any
) -> Verb:
    """A recording command whose parameters are the fields of the typed command called `kind`."""
    return recording(name, summary, examples, *parameters, **settings)(
        lambda app, **fields: app.command(kind, **fields)
    )


def submit(app: App, draft: Draft) -> None:
    from campaign.commands.time import Advance
    from campaign.story.corrections import Insert
    from cli.render.text.answers import answer_plan, answer_result
    from cli.terminal import asking

    if app.drafts is not None:
        app.drafts.append(draft)
        return
    game, request = app.game, draft.request
    if draft.at is not None:
        if draft.ask:
            raise Unreadable(_("A correction cannot ask for dice."), _("Give the dice with --dice."))
        correct(
            app,
            Insert((request,), at=app.time(draft.at), keep=draft.manner.keep, line=request.line),
            draft.manner,
        )
        return
    ask = asking.asker(app, draft)
    if draft.manner.dry_run:
        answer_plan(app, game.plan(request, ask=ask))
        return
    if ask:
        plan = game.plan(request, ask=ask)
        result, ends = game.apply(plan), (plan.before, plan.after)
    elif isinstance(request.command, Advance):
        with game.transaction(write=True):
            before, result = game.state().copy(), game.record(request)
            ends = before, game.state()
    else:
        result, ends = game.record(request), None
    app.halted, app.last_entry = result.halted, result.entry
    answer_result(app, result, ends)
