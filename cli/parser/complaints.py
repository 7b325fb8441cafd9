"""What click finds wrong with a line, in our own words, since its messages are in English only."""

from collections.abc import Iterable

import click

from campaign.language.i18n import _
from cli.parser.languages import spoken
from cli.parser.option_names import IN_FRENCH
from cli.parser.placeholders import named


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to add, or nothing. A slip in either language finds its word."""
    from difflib import get_close_matches

    near = get_close_matches(typed[:50], list(known))
    return " " + _("Did you mean {words}?").format(words=", ".join(near)) if near else ""


def _name_of(parameter: click.Parameter) -> str:
    if isinstance(parameter, click.Option):
        return spoken(parameter.opts[0])
    return named(parameter.metavar or str(parameter.name).upper())


def _choices(parameter: click.Parameter) -> str:
    if not isinstance(parameter.type, click.Choice):
        return ""
    return " " + _("Choose from: {choices}.").format(choices=", ".join(map(str, parameter.type.choices)))


def complaint(error: click.UsageError, context: click.Context | None) -> str:
    parameters = context.command.get_params(context) if context else []
    options = {name: each for each in parameters if isinstance(each, click.Option) for name in each.opts}
    match error:
        case click.NoSuchOption(option_name=name):
            known = [each for each in options if each.startswith("--")]
            near = did_you_mean(name, map(spoken, known)) or did_you_mean(
                name, [*known, *(IN_FRENCH.get(each, each) for each in known)]
            )
            return _("No such option '{name}'.").format(name=spoken(name)) + near
        case click.BadOptionUsage(option_name=name) if name in options and options[name].is_flag:
            return _("Option '{name}' does not take a value.").format(name=spoken(name))
        case click.BadOptionUsage(option_name=name):
            return _("Option '{name}' requires an argument.").format(name=spoken(name))
        case click.MissingParameter(param=click.Option() as missing):
            return _("Missing option '{name}'.").format(name=_name_of(missing)) + _choices(missing)
        case click.MissingParameter(param=click.Parameter() as missing):
            return _("Missing argument '{name}'.").format(name=_name_of(missing)) + _choices(missing)
        case click.BadParameter(param=click.Parameter() as wrong):
            return _("Invalid value for '{name}'.").format(name=_name_of(wrong)) + _choices(wrong)
    return error.message
