"""The `campaign` command itself: its families of commands, and its global options."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from types import ModuleType

import click

from campaign.language.i18n import LANGUAGES, N_, _
from cli.app import App
from cli.parser.finding import NoCampaign
from cli.parser.verbs import HELP, Verb, flag, option

FAMILIES = {
    "campaigns": N_("Beginning"),
    "sheets": N_("Characters"),
    "table": N_("The table"),
    "actions": N_("Rolls"),
    "fights": N_("Fights"),
    "health": N_("Harm and care"),
    "points": N_("Points and supplies"),
    "time": N_("Time"),
    "agenda": N_("Downtime"),
    "odds": N_("Chances"),
    "reading": N_("Looking"),
    "documents": N_("Looking"),
    "corrections": N_("Corrections"),
    "proof": N_("Proof and copies"),
    "scripts": N_("At the table"),
    "play": N_("At the table"),
    "serve": N_("At the table"),
}
"""The modules of `cli.commands`, each with the heading under which `--help` lists it."""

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


def commands_in(module: ModuleType | None) -> list[Verb]:
    return [item for item in (vars(module).values() if module else ()) if isinstance(item, Verb)]


@cache
def _shared() -> list[tuple[str, Verb]]:
    families = ((title, import_module(f"cli.commands.{name}")) for name, title in FAMILIES.items())
    return [(title, command) for title, module in families for command in commands_in(module)]


def every_command(app: App) -> Iterator[tuple[str, Verb]]:
    """Each with its heading. A system's own command takes the place of a shared one of the same name."""
    own = {command.path: command for command in commands_in(app.system_file())}
    yield from ((title, own.pop(command.path, command)) for title, command in _shared())
    yield from ((N_("This game system"), command) for command in own.values())


class Group(click.Group):
    """The commands whose path begins with `prefix`: all of them, or those of `fight` or `session`."""

    def __init__(self, name: str, prefix: str = "") -> None:
        super().__init__(name, params=[] if prefix else list(GLOBAL_OPTIONS), no_args_is_help=False)
        self.prefix = prefix

    def _members(self, ctx: click.Context) -> list[tuple[str, Verb]]:
        return [(title, each) for title, each in every_command(ctx.obj) if each.path.startswith(self.prefix)]

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return HELP

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({each.path.removeprefix(self.prefix).split()[0] for _title, each in self._members(ctx)})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        path, members = self.prefix + cmd_name, [command for _title, command in self._members(ctx)]
        if any(command.path.startswith(f"{path} ") for command in members):
            return Group(cmd_name, f"{path} ")
        return next((command for command in members if command.path == path), None)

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
            cause = _("There is no command “{word}”.").format(word=self.prefix + args[0])
            if near := get_close_matches(args[0][:50], self.list_commands(ctx)):
                cause += " " + _("Did you mean {words}?").format(words=", ".join(near))
            ctx.fail(cause)
        return found.name if found else None, found, args[1:]

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if not self.prefix:
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(
                    _("Track a tabletop campaign: every roll kept, any ruling open to correction.")
                )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for title, command in self._members(ctx):
            sections.setdefault(title, []).append((f"{command.path:13}", _(command.summary)))
        for title, rows in sections.items():
            with formatter.section(_(title)):
                formatter.write_dl(rows)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        examples = (
            [each.examples[0] for _title, each in self._members(ctx)]
            if self.prefix
            else ["demo", "check --help"]
        )
        with formatter.section(_("Examples")):
            for example in examples:
                formatter.write(f"  campaign {example}\n")


ROOT = Group("campaign")
