"""What click writes by itself, in the user's language: placeholders such as WHO, headings and colons."""

import re
from collections.abc import Iterable

import click

from campaign.language.i18n import N_, _
from cli.parser.languages import spoken

_PLACEHOLDERS = (
    *(N_("WHO"), N_("NAME"), N_("PLAYER"), N_("TITLE"), N_("HEALER"), N_("TARGET"), N_("OTHER"), N_("NEW")),
    *(N_("TIME"), N_("DURATION"), N_("LENGTH"), N_("SESSION"), N_("FROM"), N_("TO")),
    *(N_("COMMAND"), N_("COMMANDS"), N_("ENTRY"), N_("SEAL"), N_("FILE"), N_("COLUMN")),
    *(N_("TEXT"), N_("WORD"), N_("TOPIC"), N_("KEY"), N_("VALUE"), N_("FIELD"), N_("ANSWERS"), N_("PAIRS")),
    *(N_("NUMBER"), N_("COUNT"), N_("AMOUNT"), N_("QUANTITY"), N_("UNIT"), N_("POOL"), N_("USE")),
    *(N_("DICE"), N_("RESULT"), N_("DIFFICULTY"), N_("ADVANTAGE"), N_("METHOD"), N_("KIND"), N_("CLASS")),
    *(N_("ABILITY"), N_("SKILL"), N_("PATH"), N_("LEVEL"), N_("WEAPON"), N_("JOB"), N_("DETAIL")),
    *(N_("HAZARD"), N_("HARM"), N_("WOUND"), N_("PAIN"), N_("ALCOHOL"), N_("STANCE")),
    *(N_("TEMPTING"), N_("RESISTING"), N_("THING"), N_("SUM")),
)


def named(usage: str) -> str:
    return re.sub("[A-Z]+", lambda word: _(word[0]) if word[0] in _PLACEHOLDERS else word[0], usage)


class Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(spoken(prog), named(args), _("Usage:") + " ")

    def write_heading(self, heading: str) -> None:
        self.write(" " * self.current_indent + _("{heading}:").format(heading=heading) + "\n")

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        super().write_dl([(named(term), meaning) for term, meaning in rows], col_max, col_spacing)


class Context(click.Context):
    formatter_class = Formatter
