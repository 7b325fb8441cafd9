"""What is known of a command before its module is imported."""

from typing import NamedTuple


class Listed(NamedTuple):
    path: str
    """One word, or two as in `fight start`."""
    french: str
    home: str
    """`module:name`."""
    summary: str
