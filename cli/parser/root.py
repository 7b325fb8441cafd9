"""The `campaign` command itself: its families of commands, and its global options."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pkgutil import resolve_name

import click

from campaign.language.i18n import LANGUAGES, N_, _
from cli.app import App
from cli.finding import NoCampaign
from cli.parser.complaints import did_you_mean
from cli.parser.games import OWN_COMMANDS, family_of
from cli.parser.index import SHARED
from cli.parser.languages import english_command, in_french, spoken
from cli.parser.listed import Listed
from cli.parser.placeholders import Context
from cli.parser.verbs import HELP, Verb, flag, option

GLOBAL_OPTIONS = (
    option(
        "-f", "--file", metavar="FILE", help=N_("The campaign. Default: CAMPAIGN_FILE, or the only one here.")
    ),
    flag("--json", help=N_("Answer in JSON.")),
    option(
        "--lang",
        type=click.Choice(LANGUAGES),
        help=N_("The language. Default: CAMPAIGN_LANG, or the locale."),
    ),
    option("--by", metavar="NAME", help=N_("Who is typing. Default: CAMPAIGN_BY, or the login name.")),
    flag("-v", "--verbose", help=N_("Write diagnostics on stderr.")),
    flag("--log-json", help=N_("Write diagnostics on stderr, in JSON.")),
    flag("--version", help=N_("Show the version.")),
)
"""They work anywhere on the line, so `running` takes them out before click reads the rest."""


def index(app: App) -> Iterator[tuple[str, Listed]]:
    """Every command of the campaign's game, with its heading. None of them is imported."""
    own = {listed.path: listed for listed in OWN_COMMANDS.get(family_of(app.system_name()), ())}
    for title, family in SHARED.items():
        yield from ((title, own.pop(listed.path, listed)) for listed in family)
    yield from ((N_("This game system"), listed) for listed in own.values())


def load(listed: Listed) -> Verb:
    verb: Verb = resolve_name(listed.home)
    verb.summary = listed.summary
    return verb


def every_command(app: App) -> Iterator[tuple[str, Verb]]:
    return ((title, load(listed)) for title, listed in index(app))


def command_of(app: App, words: Sequence[str]) -> Verb | None:
    """The command that these words begin with."""
    path = " ".join(english_command(words))
    return next((load(listed) for _title, listed in index(app) if listed.path == path), None)


class Group(click.Group):
    """The commands whose path begins with `prefix`: all of them, or those of `fight` or `session`."""

    context_class = Context

    def __init__(self, name: str, prefix: str = "") -> None:
        super().__init__(name, params=[] if prefix else list(GLOBAL_OPTIONS), no_args_is_help=False)
        self.prefix = prefix

    def _members(self, ctx: click.Context) -> list[tuple[str, Listed]]:
        return [(title, each) for title, each in index(ctx.obj) if each.path.startswith(self.prefix)]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args in ([], ["--"]) and not ctx.resilient_parsing:
            ctx.fail(_("Missing command."))
        return super().parse_args(ctx, args)

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return HELP

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({each.path.removeprefix(self.prefix).split()[0] for _title, each in self._members(ctx)})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        path, members = self.prefix + cmd_name, [command for _title, command in self._members(ctx)]
        if any(command.path.startswith(f"{path} ") for command in members):
            return Group(cmd_name, f"{path} ")
        return next((load(command) for command in members if command.path == path), None)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        found = self.get_command(ctx, args[0].lower())
        if found is None and not ctx.resilient_parsing and ctx.obj.opened is None:
            # It may be a system's own command, in a file that could not be peeked at: wait for it, or say why.
            with suppress(NoCampaign):
                ctx.obj.game  # noqa: B018
                found = self.get_command(ctx, args[0].lower())
        if found is None and not ctx.resilient_parsing:
            cause = _("There is no command “{word}”.").format(word=spoken(self.prefix + args[0]))
            paths = [self.prefix + name for name in self.list_commands(ctx)]
            own, english, french = (
                [say(path).split()[-1] for path in paths] for say in (spoken, str, in_french)
            )
            ctx.fail(cause + (did_you_mean(args[0], own) or did_you_mean(args[0], english + french)))
        return found.name if found else None, found, args[1:]

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if not self.prefix:
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(
                    _("Track a tabletop campaign: every roll kept, any ruling open to correction.")
                )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(len(spoken(each.path)) for _title, each in index(ctx.obj))
        sections: dict[str, list[tuple[str, str]]] = {}
        for title, command in self._members(ctx):
            sections.setdefault(title, []).append((spoken(command.path).ljust(width), _(command.summary)))
        for title, rows in sections.items():
            with formatter.section(_(title)):
                formatter.write_dl(rows)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        examples = (
            [load(each).examples[0] for _title, each in self._members(ctx)]
            if self.prefix
            else ["demo", "check --help"]
        )
        with formatter.section(_("Examples")):
            for example in examples:
                formatter.write(f"  campaign {spoken(example)}\n")


ROOT = Group("campaign")
