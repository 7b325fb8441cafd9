"""Places in the story: strings that sort in story order, with room between any two."""

END = "~"
"""After every position."""
_WIDTH = 8


def at_the_end(number: int) -> str:
    """The place of a new entry. Numbers only grow, so it is after every other."""
    return f"{number:0{_WIDTH}d}"


def between(before: str, after: str) -> str:
    """A place strictly between two others, read as decimal fractions. `before` may be empty."""
    width = max(len(before), len(after), _WIDTH)
    while True:
        low, high = int(before.ljust(width, "0")), int(after.ljust(width, "0"))
        # A longer place never ends in 0, or two strings would stand for the same fraction.
        middle = (low + high) // 2
        middle += middle % 10 == 0
        if width > _WIDTH and low < middle < high:
            return f"{middle:0{width}d}"
        width += 1
