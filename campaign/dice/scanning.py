"""The text of a formula as it is read from left to right, and what is said where reading stops."""

import re

from campaign.dice.tree import Operator
from campaign.errors import Unreadable
from campaign.language.i18n import _

NAME = re.compile(r"\{\s*([^{}\s\x00-\x1f\x7f-\x9f\ud800-\udfff][^{}\x00-\x1f\x7f-\x9f\ud800-\udfff]*?)\s*\}")
COMPARISON = "<=|>=|==|!=|[<>=≤≥≠]"
SIGNS: dict[str, Operator] = {
    "+": "+",
    "-": "-",
    "−": "-",
    "–": "-",
    "*": "*",
    "×": "*",
    "/": "/",
    "÷": "/",
    "<": "<",
    "<=": "<=",
    "≤": "<=",
    ">": ">",
    ">=": ">=",
    "≥": ">=",
    "=": "=",
    "==": "=",
    "!=": "!=",
    "≠": "!=",
}


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = self.rest = text.strip()

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.rest)
        if found:
            self.rest = self.rest[found.end() :].lstrip()
        return found

    @property
    def after_space(self) -> bool:
        return self.text[-len(self.rest) - 1].isspace()

    def lost(self) -> Unreadable:
        if not self.text:
            cause = _("There is nothing to roll.")
        elif self.rest:
            cause = _("The roll “{text}” cannot be read from “{rest}” on.")
        else:
            cause = _("The roll “{text}” is not finished.")
        return Unreadable(
            cause.format(text=shown(self.text), rest=shown(self.rest)),
            _("Write it like 2d6+3, d%, 4d6kh3, 3d6! or (1d8+2)*2 [fire]."),
        )


def shown(text: str) -> str:
    printable = "".join(character if character.isprintable() else " " for character in text)
    return printable if len(printable) <= 60 else printable[:59] + "…"
