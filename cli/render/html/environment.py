"""The Jinja2 environment of every page. Whatever a template prints is text, unless it is `Markup`."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from campaign.language import i18n
from cli.render.output import Line, spans, visible

TEMPLATES = Path(__file__).parent / "templates"


@cache
def environment(*folders: Path) -> Environment:
    """Templates are looked for in `folders`, then among the shared ones.

    One environment serves every language: a message is translated when the page is rendered.
    Write `{{ _("{name} is dead.").format(name=name) }}`, as in Python.
    """
    made = Environment(
        loader=FileSystemLoader([*folders, TEMPLATES]),
        autoescape=True,
        finalize=_without_control_codes,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        extensions=["jinja2.ext.i18n"],
    )
    made.policies["ext.i18n.trimmed"] = True
    made.globals.update(gettext=i18n._, ngettext=i18n.ngettext, language=i18n.language)
    made.filters["styled"] = styled
    return made


def render(template: str, /, **values: object) -> str:
    """A page from one of the shared templates."""
    return environment().get_template(template).render(values)


def styled(line: Line) -> Markup:
    """A line written for the terminal, with each of its styles as the class of that name."""
    return Markup().join(
        Markup('<span class="{}">{}</span>').format(span.style, span.text) if span.style else span.text
        for span in spans(line)
    )


def _without_control_codes(value: object) -> object:
    if isinstance(value, Markup):
        return Markup(visible(value))
    return visible(value) if isinstance(value, str) else value
