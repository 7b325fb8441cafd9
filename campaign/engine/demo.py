"""The shape of a demo. The registry of systems names one for each."""

from typing import NamedTuple


class DemoScene(NamedTuple):
    narration: str
    """Marked with `N_`."""
    steps: tuple[str, ...]
    """Command lines. `death <- advance …` names that entry, and `{death}` in a later line is its number.

    A line in which the GM writes a note or a reason is marked with `N_`.
    """


class Demo(NamedTuple):
    name: str
    seed: str
    scenes: tuple[DemoScene, ...]
    next_steps: tuple[str, ...]
