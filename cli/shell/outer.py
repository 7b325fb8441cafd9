"""Tab in bash, zsh and fish, over click's protocol: `_CAMPAIGN_COMPLETE=SHELL_source` or `SHELL_complete`.

The scripts are ours, since click's neither quote a name nor cope with the `=` and `:` of a sheet key. They
put the line up to the cursor in `COMP_WORDS`. One that also gives `COMP_CWORD`, as click's do, is understood.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path

import click
from click.shell_completion import CompletionItem, get_completion_class, split_arg_string

from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import normalise
from cli.app import App
from cli.parser.root import ROOT
from cli.parser.running import report
from cli.render.output import visible
from cli.shell.completing import complete
from cli.shell.offers import FILES, Offer, respelled

_SCRIPTS = Path(__file__).parent / "scripts"
_CURSOR = "\0"


def script_for(shell: str) -> str:
    return (_SCRIPTS / f"campaign.{shell}").read_text(encoding="utf-8")


def obey(app: App, instruction: str, environment: Mapping[str, str]) -> int:
    """Print the script, or the completions. Gives the exit code."""
    found = re.fullmatch(r"(bash|zsh|fish)_(source|complete)", instruction)
    if found is None:
        cause = _("_CAMPAIGN_COMPLETE cannot be “{text}”.").format(text=instruction)
        return report(app, Unreadable(cause, _("Unset it, and see `campaign completion --help`.")))
    shell = found[1]
    click.echo(script_for(shell) if found[2] == "source" else answer(app, shell, environment), nl=False)
    return 0


def answer(app: App, shell: str, environment: Mapping[str, str]) -> str:
    line, place = environment.get("COMP_WORDS", ""), environment.get("COMP_CWORD", "")
    words = _split(line)
    if shell != "fish" and place.isdecimal():
        words = [*words, ""][: int(place) + 1]
    before, typed = [_with_home(word) for word in words[1:-1]], words[-1]
    found = complete(app, before, typed)
    # Given several words, a shell puts their common beginning in place of what was typed; fish also filters them.
    common = os.path.commonprefix([offer.word for offer in found])  # noqa: RUF071 (they are not paths)
    if shell == "fish" or not normalise(common).startswith(normalise(typed)):
        found = [each if _fish_finds(shell, each, typed) else respelled(each, typed) for each in found]
    if shell == "bash" and "COMP_TAIL" in environment:
        found = [_for_bash(offer, line.removesuffix(environment["COMP_TAIL"])) for offer in found]
    formatter = get_completion_class(shell)
    assert formatter
    show = formatter(ROOT, {}, "campaign", "_CAMPAIGN_COMPLETE").format_completion
    items = (
        CompletionItem(typed, "file")
        if offer is FILES
        else CompletionItem(visible(offer.word), help=visible(offer.help) or None)
        for offer in found
        if "\n" not in offer.word
    )
    return "".join(f"{show(item)}\n" for item in items)


def _split(line: str) -> list[str]:
    """The last word is the one under the cursor, even if it is empty."""
    return [word.removesuffix(_CURSOR) for word in split_arg_string(line + _CURSOR)]


def _with_home(word: str) -> str:
    """The shell has not yet expanded the `~` of `-f ~/saga.campaign`."""
    return os.path.expanduser(word)  # noqa: PTH111 (most words are not paths)


def _fish_finds(shell: str, offer: Offer, typed: str) -> bool:
    return shell == "fish" and offer.word.lower().startswith(typed.lower())


def _for_bash(offer: Offer, settled: str) -> Offer:
    """bash replaces only what follows a `=`, a `:` or an opening quote, and quotes nothing itself."""
    if offer is FILES:
        return offer
    kept = _split(settled)[-1]
    tail = respelled(offer, kept).word[len(kept) :]
    if settled.endswith("'"):
        return Offer(tail.replace("'", r"'\''"))
    if settled.endswith('"'):
        return Offer(re.sub(r'(["$`\\])', r"\\\1", tail).replace("!", r'"\!"'))
    return Offer(re.sub(r"([^\w=:,./+@%\x80-\U0010ffff-])", r"\\\1", tail))
