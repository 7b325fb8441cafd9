"""What `rule` and `rules` do."""

from collections.abc import Sequence
from typing import Any

from campaign import systems
from campaign.homebrew.in_force import catalogue
from cli.app import App
from cli.flows.recording import take_draft
from cli.flows.submitting import submit
from cli.flows.viewing import looking
from cli.parser.assigning import read_values
from cli.render.text.rules import answer_rules, answer_settings


def rule(
    app: App, values: Sequence[str], as_of: int | None, player: bool, seat: str | None, **given: Any
) -> None:
    at, complete = given["at"], take_draft(app, given)
    if values:
        submit(app, complete(app.command("ChangeRules", values=read_values(app, values))))
    else:
        with looking(app, at, as_of, player, seat) as view:
            answer_settings(app, view.system, view.state.settings)


def rules(app: App, topic: Sequence[str], system: str | None, **when: Any) -> None:
    """The game's rules are the same at all times and for everyone. The table's own are the GM's to see."""
    if system:
        answer_rules(app, systems.load(system), " ".join(topic))
        return
    with looking(app, **when) as view:
        own = {} if view.player else catalogue(view.system, view.state)
        answer_rules(app, view.system, " ".join(topic), own.values())
