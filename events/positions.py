"""Places in the story: strings that sort in story order, with room between any two."""

END = "~"
"""After every position."""
_WIDTH = 8


def at_the_end(number: int) -> str:
    """The place of a new entry. Numbers only grow, so it is after every other."""
    return f"{number:0{_WIDTH}d}"


def between(before: str, after: str) -> str:
    """A place strictly between two others, read as decimal fractions. `before` may be empty.

    Insertions come in runs, each next to the one before. So it stays close to the longer neighbour, where
    halving the gap would add a digit at every fourth.
    """
    lean = max(len(before), _WIDTH) - max(len(after), _WIDTH)
    width = max(len(before), len(after), _WIDTH + 1)
    while True:
        low, high = int(before.ljust(width, "0")), int(after.ljust(width, "0"))
        place = low + 1 if lean > 0 else high - 1 if lean < 0 else (low + high) // 2
        # A longer place never ends in 0, or two strings would stand for the same fraction.
        if place % 10 == 0:
            place += -1 if lean < 0 else 1
        if low < place < high:
            return f"{place:0{width}d}"
        width += 3 if lean else 1
