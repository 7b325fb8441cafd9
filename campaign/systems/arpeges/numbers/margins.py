"""Table 10.1: what a margin is worth in task points and in quality."""

BAND = 5
SETBACK = -10
"""At this margin or below, the task becomes one point harder."""
AVERAGE_TASK = 4


def task_points(margin: int) -> int:
    return 1 + margin // BAND if margin >= 0 else -2 * (-margin // BAND)


def quality(margin: int) -> int:
    return margin // BAND if margin >= 0 else -2 - 2 * (-margin // BAND)
