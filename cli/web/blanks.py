"""What a command's form asks for. It is read off the command's own parameters, and offers what Tab would."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import click

from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.documents import OVERWRITE
from cli.flows.recording import DICE_OPTIONS, RECORDING_OPTIONS
from cli.parser import lines
from cli.parser.languages import spoken
from cli.parser.placeholders import named
from cli.parser.verbs import FILE, HELP, Verb
from cli.shell.completing import complete
from cli.shell.offers import FILES, Offer
from cli.web.deeds import deed_of
from cli.web.sheet_rows import SheetRow, rows_for

_SHARED = (*DICE_OPTIONS, *RECORDING_OPTIONS, OVERWRITE, HELP)
_OFFERED = ("secret", "reason", "tell", "force")
_OF_A_FILE = ("skip", "column", "tab")
_OF_A_VIEW = ("as_of", "player", "seat")
_AT_HAND = 7
"""So many of a command's own options show at once."""
_LABELS = {
    "WHO": N_("Who"),
    "N": N_("How many"),
    "POOL": N_("What"),
    "TRAIT": N_("Attribute, skill"),
}
_UNCUT = ("TEXT", "TITLE", "ACTION", "TABLE")
_FREE = ("NAME", "JOB", "DESTINATION")

Shape = Literal["input", "select", "ticks", "fixed", "rows"]


class Blank(NamedTuple):
    shape: Shape
    field: str = "one"
    """Which of the ways of `forms.py` reads it."""
    label: str = ""
    required: bool = False
    offers: Sequence[Offer] = ()
    given: Sequence[str] = ()
    rows: Sequence[SheetRow] = ()


class OptionBlank(NamedTuple):
    """One of the command's options."""

    option: str
    help: str
    is_flag: bool
    hint: str
    offers: Sequence[Offer]
    given: str | None
    at_hand: bool


@dataclass(frozen=True)
class Blanks:
    app: App
    verb: Verb
    asked: Mapping[str, str]
    """What the button already knows: `who`, `action`, and options by their English names."""
    words: Sequence[str] = ()
    """The operands that it comes filled in with."""

    @property
    def _parameters(self) -> list[click.Parameter]:
        return self.verb.get_params(click.Context(self.verb, obj=self.app))

    def _offers(self, before: Sequence[str]) -> list[Offer]:
        found = complete(self.app, [*self.verb.path.split(), *before], "")
        return [offer for offer in found if offer is not FILES and not offer.word.startswith("--")]

    def _slots(self) -> Iterator[tuple[click.Argument, str]]:
        """One for each word of the usage line, which may have several for one argument: `[WHO] NAME`."""
        for each in self._parameters:
            if isinstance(each, click.Argument):
                usage = each.metavar or (each.name or "").upper()
                yield from ((each, word) for word in usage.split())

    def _given(self, place: int, *, is_last: bool) -> Sequence[str]:
        words = self.words or [each for each in [self.asked.get("who")] if each]
        return words[place:] if is_last else words[place : place + 1]

    def operands(self) -> list[Blank]:
        people = {field for kind in self.app.game.commands.by_name.values() for field in kind.people}
        found, before = list[Blank](), list[str]()
        who, deed = self.asked.get("who", ""), deed_of(self.verb.path)
        slots = list(self._slots())
        for argument, usage in slots:
            kind, offers = re.sub(r"[][…]", "", usage), self._offers(before)
            field, required = "one", argument.required and not usage.startswith("[")
            label = _(_LABELS[kind]) if kind in _LABELS else named(kind).capitalize().replace("|", " / ")
            given = self._given(len(before), is_last=len(before) == len(slots) - 1)
            if "=" in kind:
                # With the name left empty, the first row would be taken for it.
                found = [each._replace(required=True) for each in found]
                rows = rows_for(self.app, self.verb, kind, played="--npc" not in self.asked)
                found.append(Blank("rows", offers=offers, rows=rows))
            elif kind.islower() and "|" not in kind:
                found.append(Blank("fixed", given=[kind]))
            elif kind == "ACTION" and self.asked.get("action"):
                found.append(Blank("fixed", given=[self.asked["action"]]))
            elif kind in ("WHO", "TARGET") or argument.name in people:
                if usage.endswith("…"):
                    present = [hero.name for hero in self.app.game.state().cast() if hero.present]
                    offers = [each for each in offers if each.word in present]
                    found.append(
                        Blank("ticks", field, label, False, offers, present if deed.for_everyone else given)
                    )
                else:  # completion does not know those who have left the story
                    shape: Shape = "select" if offers or not required else "input"
                    found.append(Blank(shape, field, label, required, _with_bands(offers), given))
            elif kind.islower():
                found.append(Blank("select", field, _("Which"), required, offers))
            else:
                if argument.nargs < 0 and kind not in _UNCUT and not (self.words and kind in _FREE):
                    field = "text" if kind in _FREE else "typed"
                text = lines.join(given) if field == "typed" else " ".join(given)
                found.append(Blank("input", field, label, required, offers, [text] if text else []))
            before.append(kind if kind.islower() else who or "?")
        return [*found[:-1], found[-1]._replace(label=deed.operand)] if deed.operand else found

    def settings(self) -> list[OptionBlank]:
        left_out = (*_OF_A_FILE, *(_OF_A_VIEW if self.verb.records else ()))
        options = [each for each in self._parameters if isinstance(each, click.Option) and not each.hidden]
        own = [
            each
            for each in options
            if each not in _SHARED and each.type is not FILE and each.name not in left_out
        ]
        shared = [each for name in _OFFERED for each in options if each in _SHARED and each.name == name]
        at_hand = (
            [*own[:_AT_HAND], *shared[:1]] if self.verb.records else [each for each in own if each.is_flag]
        )
        return [self._setting(each, each in at_hand or each.required) for each in (*own, *shared)]

    def _setting(self, option: click.Option, at_hand: bool) -> OptionBlank:
        name, given = option.opts[0], self.asked.get(option.opts[0])
        offers = [] if option.is_flag else self._offers([self.asked.get("who") or "?", name])
        # `done` or `front|back` is what to type; `WHO` only names it.
        hint = option.metavar if option.metavar and option.metavar.islower() else ""
        help = _(option.help or "")
        return OptionBlank(
            spoken(name), help, option.is_flag, hint, offers, given, at_hand or given is not None
        )

    def formats(self) -> list[tuple[str, str]]:
        """Those of a document, each with its help."""
        options = (each for each in self._parameters if isinstance(each, click.Option) and each.type is FILE)
        return sorted((each.opts[0], _(each.help or "")) for each in options)


def _with_bands(people: Sequence[Offer]) -> list[Offer]:
    """`Bandit*` stands for Bandit 1 and Bandit 2."""
    numbered = [found[1] for each in people if (found := re.fullmatch(r"(.+) \d+", each.word))]
    return [*people, *(Offer(f"{name}*") for name in dict.fromkeys(numbered) if numbered.count(name) > 1)]
