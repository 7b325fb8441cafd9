"""Shares drawn with block characters."""

from collections.abc import Iterator, Sequence

from cli.render.output import Line
from cli.render.text.layout import table, width_of
from cli.render.text.scales import Bin, percent

UPRIGHT, LYING = " ▁▂▃▄▅▆▇█", " ▏▎▍▌▋▊▉█"
_BAR_WIDTH = 24


def eighths(share: float, cells: int, blocks: str) -> list[str]:
    """A share of some cells, filled by eighths. What is possible at all shows."""
    filled = max(round(share * cells * 8), share > 0)
    return [blocks[max(0, min(8, filled - cell * 8))] for cell in range(cells)]


def bar_lines(bins: Sequence[Bin], width: int, indent: str, top: float | None = None) -> Iterator[Line]:
    """A histogram on its side. The longest bar stands for `top`."""
    top = top or max(each.share for each in bins) or 1
    shares = [percent(each.share) for each in bins]
    column = max(map(len, shares))
    room = width - len(indent) - max(width_of(each.label) for each in bins) - column - 4
    cells = max(4, min(_BAR_WIDTH, room))
    rows = [
        (each.label, share.rjust(column), "".join(eighths(each.share / top, cells, LYING)).rstrip())
        for each, share in zip(bins, shares, strict=True)
    ]
    return table(rows, width, indent)
