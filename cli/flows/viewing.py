"""What all reading commands share: `--at`, `--as-of`, `--player` and `--seat`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from campaign.language.i18n import N_
from cli.app import App
from cli.parser.verbs import ENTRY, Function, Verb, flag, option

if TYPE_CHECKING:
    from campaign.queries.view import View

AS_OF = option("--as-of", type=ENTRY, help=N_("What the table believed once this entry was recorded."))
AUDIENCE = (
    flag("--player", help=N_("Only what the players know.")),
    option("--seat", metavar="PLAYER", help=N_("Only what this one player knows.")),
)
GROUP = option("--group", metavar="GROUP", help=N_("Only the story of this group of a split party."))
VIEW_OPTIONS = (option("--at", metavar="TIME", help=N_("What was true at this game time.")), AS_OF, *AUDIENCE)


@contextmanager
def looking(app: App, at: str | None, as_of: int | None, player: bool, seat: str | None) -> "Iterator[View]":
    """Printing waits until the file is let go: a pager must not hold up another writer."""
    app.may_only_look()
    time = None if at is None else app.time(at, as_of)
    with app.holding_output(), app.game.view(at=time, as_of=as_of, player=player, seat=seat) as view:
        yield view


def reading(
    name: str, examples: Sequence[str], *parameters: click.Parameter, **settings: Any
) -> Callable[[Function], Verb]:
    """Make a reading command of `function(app, view, **parameters)`."""

    def make(function: Function) -> Verb:
        def run(
            app: App, at: str | None, as_of: int | None, player: bool, seat: str | None, **given: Any
        ) -> None:
            with looking(app, at, as_of, player, seat) as view:
                function(app, view, **given)

        return Verb(name, examples, (*parameters, *VIEW_OPTIONS), run, **settings)

    return make
