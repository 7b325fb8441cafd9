"""Whoever an answer is for."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Protocol

from cli.render.output import Line, Output

if TYPE_CHECKING:
    from campaign.game import Campaign


class Listener(Protocol):
    output: Output

    @property
    def game(self) -> "Campaign": ...

    def say(self, data: Callable[[], object], text: Callable[[], Iterable[Line]]) -> None: ...

    def warn(self, notices: Iterable[str]) -> None: ...
