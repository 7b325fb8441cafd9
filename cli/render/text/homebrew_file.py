"""`homebrew`: the rules in force, as a file that reads back."""

from campaign.engine.system import System
from campaign.homebrew.book import Condition
from campaign.homebrew.in_force import homebrew_of, own_rules
from campaign.language.i18n import _
from cli.render.listener import Listener
from cli.render.text.voice import colon
from projections.state import State


def homebrew_text(system: System, state: State) -> str:
    """The rules of single sheets come last, as comments."""
    book = homebrew_of(system, state).book
    own = [
        colon(system.label(hero.name), f"{system.label(rule.name)} {rule.text}")
        for hero in (state.table, *state.everyone())
        for rule in own_rules(hero, Condition)
    ]
    if book.source.strip():
        lines = book.source.splitlines()
    elif list(book):
        lines = [f"# {rule.kind} {rule.name}" for rule in book]
    else:
        lines = ["# " + _("The table has no file of rules. `homebrew --example` prints one to start from.")]
    lines += ["", *("# " + " ".join(each.split()) for each in own)] if own else []
    return "\n".join(lines) + "\n"


def answer_homebrew(listener: Listener, system: System, state: State) -> None:
    text, book = homebrew_text(system, state), homebrew_of(system, state).book
    rules = [{"kind": rule.kind, "name": rule.name, "rule": rule.rule.id} for rule in book]
    listener.say(lambda: {"text": text, "rules": rules}, text.splitlines)
