"""What the contract suite needs to know of each system. Each has a `kit.py` beside its own tests."""

from importlib import import_module
from typing import NamedTuple


class Kit(NamedTuple):
    hero: str
    """The keys of a sturdy character who has a weapon, some points to spend, and knows `skill` a little."""
    teacher: str
    """The keys of someone who can teach that hero `study`."""
    check: str
    """What follows `check WHO`."""
    scratch: str
    """What follows `hurt WHO`: harm that rest alone heals, and that leaves them able to act."""
    felling: str
    """What follows `hurt WHO`: harm that leaves them dying or dead."""
    study: str
    """What follows `study WHO`, without the teacher. Passing its time must change the pupil's sheet."""
    moves: tuple[str, ...]
    """Lines of the system's own, for random campaigns. `{a}` and `{b}` are two characters, `{n}` is 1 to 6."""
    attribute: str = ""
    """Where a test names one trait only, and `check` is a skill: an attribute to test."""


def kit_of(system):
    return import_module(f"tests.campaign.systems.{system}.kit").KIT
