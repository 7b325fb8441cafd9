"""Diagnostics for `-v` and `--log-json`, through structlog. They are never game output.

structlog takes a tenth of a second to import, so it is loaded only once they are switched on.
"""

from contextvars import ContextVar
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from structlog.typing import EventDict, FilteringBoundLogger, Processor

_log: ContextVar["FilteringBoundLogger | None"] = ContextVar("log", default=None)


def _escaped(logger: object, method: str, line: "EventDict") -> "EventDict":
    """Values quote what was typed, and logfmt would pass its control codes on to the terminal."""
    for name, value in line.items():
        if isinstance(value, str) and not value.isprintable():
            line[name] = repr(value)[1:-1]
    return line


def switch_on(stream: TextIO, *, as_json: bool) -> None:
    import structlog

    steps = structlog.processors
    processors: list[Processor] = [steps.add_log_level, steps.TimeStamper(fmt="iso"), steps.format_exc_info]
    processors += [steps.JSONRenderer()] if as_json else [_escaped, steps.LogfmtRenderer()]
    _log.set(structlog.wrap_logger(structlog.PrintLogger(stream), processors))


def switch_off() -> None:
    _log.set(None)


def bind(**values: object) -> None:
    """Put these on every later line."""
    if (log := _log.get()) is not None:
        _log.set(log.bind(**values))


def note(event: str, **values: object) -> None:
    if (log := _log.get()) is not None:
        log.info(event, **values)
