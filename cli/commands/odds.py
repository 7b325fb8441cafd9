"""`odds`."""

import click

from campaign.language.i18n import N_
from cli.flows.recording import with_shared_options
from cli.flows.viewing import VIEW_OPTIONS
from cli.parser.root import command_of
from cli.parser.verbs import Verb, lazily, option, words


class _OddsCommand(Verb):
    """It also takes the options that `check` and `contest` have in the campaign's system."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        own = super().get_params(ctx)
        taken = {parameter.name for parameter in (*own, *with_shared_options())}
        tests = (command_of(ctx.obj, [name]) for name in ("contest", "check"))
        borrowed = {
            parameter.name: parameter
            for test in filter(None, tests)
            for parameter in test.get_params(ctx)
            if isinstance(parameter, click.Option) and parameter.name not in taken
        }
        place = own.index(VIEW_OPTIONS[0])
        return [*own[:place], *borrowed.values(), *own[place:]]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names = {word.partition("=")[0] for word in args}
        if args and not ctx.resilient_parsing and not names & {"--roll", "--help", "-h"}:
            # A test needs the campaign: a missing one is the cause to report, and not its options.
            ctx.obj.game  # noqa: B018
        return super().parse_args(ctx, args)


odds = _OddsCommand(
    "odds",
    ("odds wolf HA démolition --vs 14", "odds wolf AG vs garde PE", "odds --roll 4d6kh3 --vs 15"),
    (
        words("sides", "[WHO TRAIT… [vs WHO TRAIT…]]", required=False),
        option("--roll", metavar="EXPR", help=N_("Any dice, and with --vs the chance of reaching a number.")),
        *VIEW_OPTIONS,
    ),
    lazily("cli.commands.handlers.odds:odds"),
    needs_campaign=False,
)
