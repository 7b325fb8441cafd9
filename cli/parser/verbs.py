"""click, taught four things: translated help, examples, negative numbers, and each system's own options."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import click

from campaign.language.i18n import N_, _, ngettext
from campaign.language.words import normalise, number
from campaign.systems import NAMES
from cli.app import App, Formula
from cli.parser.games import additions_of
from cli.parser.languages import spoken, spoken_value
from cli.parser.placeholders import Context
from events.folders import typed_path

if TYPE_CHECKING:
    from campaign.calendar.lengths import Length

Function = Callable[..., Any]
_SHIELD = "\0"
"""Put before a word such as `-2h`, so that click does not take it for an option. No argument can hold it."""


def shielded(args: Sequence[str]) -> list[str]:
    return [_SHIELD + word if re.match(r"-(?!-|[A-Za-z]$|$)", word) else word for word in args]


def _unshield(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_unshield, value))
    return value.removeprefix(_SHIELD) if isinstance(value, str) else value


class Argument(click.Argument):
    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        return super().type_cast_value(ctx, _unshield(value))


class Option(click.Option):
    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        return super().type_cast_value(ctx, _unshield(value))

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        if self.hidden:
            return None
        names = sorted(dict.fromkeys(map(spoken, self.opts)), key=lambda name: name.startswith("--"))
        value = "" if self.is_flag else " " + "|".join(map(spoken_value, self.make_metavar(ctx).split("|")))
        return ", ".join(names) + value, _(self.help or "") + f"  [{_('required')}]" * self.required


def option(*names: str, help: str, **settings: Any) -> Option:
    """`help` is marked with `N_`."""
    return Option(names, help=help, **settings)


def flag(*names: str, help: str) -> Option:
    return Option(names, help=help, is_flag=True)


def argument(name: str, **settings: Any) -> click.Argument:
    return Argument([name], **settings)


def optional(name: str, **settings: Any) -> click.Argument:
    return Argument([name], required=False, **settings)


def words(name: str, metavar: str, *, required: bool = True) -> click.Argument:
    return Argument([name], nargs=-1, required=required, metavar=metavar)


def _show_help(ctx: click.Context, parameter: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        app: App = ctx.obj
        app.output.lines(ctx.get_help().splitlines())
        ctx.exit()


HELP = option(
    "--help",
    "-h",
    help=N_("Show this page."),
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_help,
)


class Verb(click.Command):
    """`name` may be two words, such as `fight start`. `run(app, **parameters)` does the work."""

    context_class = Context
    allow_extra_args = True  # they are refused below, in the user's language

    def __init__(
        self,
        name: str,
        examples: Sequence[str],
        parameters: Sequence[click.Parameter],
        run: Function,
        *,
        details: str = "",
        needs_campaign: bool = True,
        standalone: bool = False,
        records: bool = False,
    ) -> None:
        super().__init__(name.split()[-1], params=list(parameters))
        self.path, self.examples, self.details, self.run = name, examples, details, run
        self.summary = ""
        """The index holds it, so that `--help` lists the commands without importing them."""
        self.needs_campaign, self.records = needs_campaign, records
        self.standalone = standalone
        """It cannot be given in `play`, in a script or on the page."""

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return HELP

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        own = additions_of(ctx.obj.system_name() if self.needs_campaign else None).options.get(self.path, ())
        replaced = {parameter.name for parameter in own}
        shared = [parameter for parameter in self.params if parameter.name not in replaced]
        arguments = [parameter for parameter in shared if isinstance(parameter, click.Argument)]
        return [*arguments, *own, *(parameter for parameter in shared if parameter not in arguments), HELP]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        app: App = ctx.obj
        options = args[: args.index("--")] if "--" in args else args
        if not ctx.resilient_parsing and not {"--help", "-h"} & set(options):
            if self.standalone and (app.nested or app.drafts is not None):
                raise click.UsageError(
                    _("`{command}` cannot be given from here.").format(command=spoken(self.path))
                )
            if app.story_only and not self.records:
                raise click.UsageError(
                    _("`{command}` is not something that happens in the story.").format(
                        command=spoken(self.path)
                    )
                )
            if self.needs_campaign:
                # A missing or damaged file is the cause to report, and not the options that it would bring.
                app.game  # noqa: B018
                args = self._with_sums_joined(ctx, args)
        try:
            extra = _unshield(super().parse_args(ctx, shielded(args)))
        except click.UsageError as error:
            error.ctx = error.ctx or ctx
            raise
        if not ctx.resilient_parsing:
            self._warn_of_repeats(ctx, args)
        if extra and not ctx.resilient_parsing:
            cause = ngettext(
                "Got unexpected extra argument ({args})",
                "Got unexpected extra arguments ({args})",
                len(extra),
            )
            ctx.fail(cause.format(args=" ".join(extra)))
        return []

    def _with_sums_joined(self, ctx: click.Context, args: list[str]) -> list[str]:
        parameters = self.get_params(ctx)
        if not any(each.type in (SUM, QUANTITY) or each.name == "values" for each in parameters):
            return args
        from cli.parser import sums

        options = (each for each in parameters if isinstance(each, click.Option) and not each.is_flag)
        others = [name for each in options if each.type is not SUM for name in each.opts]
        return sums.joined(args, ctx.obj.coins(), others)

    def _warn_of_repeats(self, ctx: click.Context, args: list[str]) -> None:
        """Of `--bonus 1 --bonus 2` the last counts, as scripts expect, where a GM may have meant both."""
        values, _rest, order = self.make_parser(ctx).parse_args(shielded(args))
        for parameter, count in Counter(order).items():
            if (
                count > 1
                and isinstance(parameter, click.Option)
                and not (parameter.is_flag or parameter.multiple)
            ):
                told = _("{option} is given more than once, and only the last counts: {value}.")
                value = str(values[parameter.name or ""]).removeprefix(_SHIELD)
                ctx.obj.warn([told.format(option=spoken(parameter.opts[0]), value=value)])

    def invoke(self, ctx: click.Context) -> None:
        self.run(ctx.obj, **ctx.params)

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for paragraph in filter(None, (self.summary, self.details)):
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(_(paragraph))

    def examples_for(self, app: App) -> Sequence[str]:
        return additions_of(app.system_name()).examples.get(self.path) or self.examples

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_("Examples")):
            for example in self.examples_for(ctx.obj):
                formatter.write(f"  campaign {spoken(_(example))}\n")


def command(
    name: str, examples: Sequence[str], *parameters: click.Parameter, **settings: Any
) -> Callable[[Function], Verb]:
    """Make a command of `function(app, **parameters)`. `details` is marked with `N_`."""
    return lambda function: Verb(name, examples, parameters, function, **settings)


def lazily(home: str) -> Function:
    """The function at `module:name`, which is imported when the command runs and not for its help."""
    return lambda *given, **parameters: resolve_name(home)(*given, **parameters)


class Read(click.ParamType):  # type: ignore[type-arg]
    """A value that the campaign's own readers understand. Their refusals pass through as they are."""

    def __init__(self, name: str, read: Callable[[App, str], Any]) -> None:
        self.name, self.read = name, read

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        assert ctx is not None
        if not isinstance(value, str) or ctx.resilient_parsing:
            return value
        app: App = ctx.obj
        # A recording command's `--at` is eager, since the other times of its line are read from there.
        records = isinstance(ctx.command, Verb) and ctx.command.records
        if self.name == "time" and records and isinstance(at := ctx.params.get("at"), str):
            time = app.time(at)
            with app.placed_at(lambda: time):
                return self.read(app, value)
        return self.read(app, value)


def _number(app: App, text: str) -> int:
    return number(text)


def _count(app: App, text: str) -> int:
    return number(text, 0)


def _or_formula(read: Callable[[App, str], int]) -> Callable[[App, str], int | Formula]:
    def read_either(app: App, text: str) -> int | Formula:
        if not re.search(r"[{(*]|[0-9]d|d[0-9%]|[0-9]\s*[-+]", text, re.IGNORECASE):
            return read(app, text)
        from campaign.dice.expression import parse

        formula = parse(text)
        return Formula(formula.text) if formula.constant is None else read(app, str(formula.constant))

    return read_either


def _numbers(app: App, text: str) -> tuple[int, ...]:
    return tuple(_number(app, item) for item in text.split(","))


def is_last(text: str) -> bool:
    """Whether a word stands for the latest entry."""
    return normalise(text) in ("last", "dernier", "derniere")


def _entry(app: App, text: str) -> int:
    return app.game.head() if is_last(text) else _count(app, text.lstrip("#"))


def read_duration(app: App, text: str, *, allow_seconds: bool = True) -> int:
    from campaign.calendar.durations import parse_duration

    app.mind_the_year(text)
    return parse_duration(text, round_length=app.round_length, allow_seconds=allow_seconds)


def read_length(app: App, text: str, *, allow_seconds: bool = True) -> "Length":
    from campaign.calendar.lengths import parse_length
    from cli.parser.doubtful_lengths import doubts_about

    app.mind_the_year(text)
    length = parse_length(text, round_length=app.round_length(), allow_seconds=allow_seconds)
    app.warn(doubts_about(text, length))
    return length


def read_name(app: App, typed: Sequence[str], length: "Length | None") -> str:
    """Of something that lasts for `length`, which may have been typed into the name by mistake."""
    from cli.parser.doubtful_lengths import doubts_about_name

    app.warn(doubts_about_name(typed, length))
    return " ".join(typed)


def _file(app: App, text: str) -> Path:
    app.may_open_files()
    return typed_path(text)


SYSTEM = click.Choice(NAMES, case_sensitive=False)
NUMBER = Read("n", _number)
COUNT = Read("n", _count)
AMOUNT = Read("n", _or_formula(_number))
"""A number or a formula, for a field that goes to `App.command` as it is."""
POINTS = Read("n", _or_formula(_count))
SUM = Read("sum", lambda app, text: _count(app, app.coins().plain(text)))
"""Money, in the table's coins or as a number of the smallest."""
QUANTITY = Read("n", lambda app, text: text)
"""Of a pool, which says how it is read."""
NUMBERS = Read("n,n,…", _numbers)
ENTRY = Read("entry", _entry)
DURATION = Read("duration", read_length)
"""It may be rolled, or count rounds."""
FIXED_DURATION = Read("duration", read_duration)
LONG_DURATION = Read("duration", lambda app, text: read_length(app, text, allow_seconds=False))
"""For agenda steps, where `6s` may have meant six semaines."""
TIME = Read("time", lambda app, text: app.time(text))
COMING_TIME = Read("time", lambda app, text: app.time(text, ahead=True))
"""Where a date with no year is the next such date, and not the last."""
FILE = Read("file", _file)
"""Every parameter that names another file has this type, so that scripts and the page cannot use it."""
