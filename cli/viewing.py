"""What all reading commands share: `--at`, `--as-of` and `--player`."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from campaign.i18n import N_
from cli.app import App
from cli.parsing import ENTRY, Command, Function, flag, option

VIEW_OPTIONS = (
    option("--at", metavar="TIME", help=N_("What was true at this game time.")),
    option("--as-of", type=ENTRY, help=N_("What the table believed once this entry was recorded.")),
    flag("--player", help=N_("Only what the players know.")),
)


def reading(
    name: str, summary: str, examples: Sequence[str], *parameters: click.Parameter, **settings: Any
) -> Callable[[Function], Command]:
    """Make a reading command of `function(app, view, **parameters)`."""

    def make(function: Function) -> Command:
        def run(app: App, at: str | None, as_of: int | None, player: bool, **given: Any) -> None:
            # Printing waits until the file is let go: a pager must not hold up another writer.
            time = None if at is None else app.time(at, as_of)
            with app.holding_output(), app.game.view(at=time, as_of=as_of, player=player) as view:
                function(app, view, **given)

        return Command(name, summary, examples, (*parameters, *VIEW_OPTIONS), run, **settings)

    return make
