"""Fitting text to a width."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, chop_cells

from cli.render.output import Line, Span, plain, spans, visible

_SEPARATORS = (", ", " · ")
_FULL, _EMPTY = "█", "░"


def width_of(line: Line) -> int:
    return cell_len(plain(line))


def pad(text: str, width: int) -> str:
    return text + " " * (width - cell_len(visible(text)))


def shorten(text: str, width: int) -> str:
    text = " ".join(visible(text).split())
    return text if cell_len(text) <= width else chop_cells(text, width - 1)[0] + "…"


def joined(items: Iterable[Line], separator: str) -> tuple[Span, ...]:
    parts: list[Span] = []
    for item in items:
        parts += [Span(separator), *spans(item)] if parts else spans(item)
    return tuple(parts)


def wrap(lead: Line, body: Line, width: int) -> Iterator[Line]:
    """`body` after `lead`, with later lines indented as far as the first. A short span is never broken."""
    line, used, empty = spans(lead), width_of(lead), True
    indent, parts = min(used, width // 2), [span for span in spans(body) if span.text]
    text = "".join([span.text for span in parts])
    if text.isprintable() and used + cell_len(text) <= width:  # as most lines are
        yield _trimmed(line + parts)
        return
    for index, (span, following) in enumerate(zip(parts, [*parts[1:], Span("")], strict=False)):
        words = list(_words(visible(span.text), width - indent - 2))
        for place, word in enumerate(words, 1):
            # A separator stays on the line of what it follows.
            glued = following.text.rstrip() if place == len(words) and following.text in _SEPARATORS else ""
            size = 0 if word in _SEPARATORS else cell_len((word + glued).rstrip())
            size += _width_after_bar(parts, index)
            if word == "\n" or (size and used + size > width and not empty):
                yield _trimmed(line)
                line, used, word = [Span(" " * indent)], indent, word.lstrip()
            line.append(Span(word, span.style))
            used, empty = used + cell_len(word), False
    yield _trimmed(line)


def _width_after_bar(parts: Sequence[Span], index: int) -> int:
    """Of what stays on the line of a bar: its empty part, its figure, and the separator after that."""
    end = index
    while end < len(parts) and not parts[end].text.strip(_FULL + _EMPTY):
        end += 1
    if end == index:
        return 0
    end += end + 1 < len(parts) and parts[end + 1].text in _SEPARATORS
    return cell_len("".join(span.text for span in parts[index + 1 : end + 1]).rstrip())


def _words(text: str, longest: int) -> Iterator[str]:
    if cell_len(text) <= longest * 2 // 3 and "\n" not in text:
        yield text
        return
    for number, row in enumerate(text.split("\n")):
        if number:
            yield "\n"
        *words, last = row.split(" ")
        for word in (*(each + " " for each in words), last):
            yield from chop_cells(word, longest) if len(word) > longest // 2 else (word,)


def _trimmed(line: list[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for span in line:
        if merged and merged[-1].style == span.style:
            merged[-1] = Span(merged[-1].text + span.text, span.style)
        elif span.text:
            merged.append(span)
    while merged and not merged[-1].text.strip():
        merged.pop()
    return (*merged[:-1], Span(merged[-1].text.rstrip(), merged[-1].style)) if merged else ()


def table(rows: Sequence[Sequence[Line]], width: int, indent: str = "") -> Iterator[Line]:
    """Aligned columns. The last one wraps."""
    sizes = [max(width_of(row[column]) for row in rows) for column in range(len(rows[0]) - 1)] if rows else []
    for row in rows:
        cells = (
            (*spans(cell), Span(" " * (size - width_of(cell) + 2)))
            for cell, size in zip(row, sizes, strict=False)
        )
        yield from wrap((indent, *(part for cell in cells for part in cell)), row[-1], width)


def bar(value: int, maximum: int, size: int = 10) -> tuple[Span, Span]:
    """Never empty while something is left, and never full while something is missing."""
    share = max(0.0, min(1.0, value / maximum)) if maximum > 0 else 0.0
    full = size if share == 1 else min(size - 1, max(round(share * size), share > 0))
    return Span(_FULL * full, "good" if share > 0.5 else "warn" if share > 0.25 else "bad"), Span(
        _EMPTY * (size - full), "dim"
    )
