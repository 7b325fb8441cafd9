"""Diagnostics for `-v` and `--log-json`, through structlog. They are never game output.

structlog takes a tenth of a second to import, so it is loaded only once they are switched on.
"""

from contextvars import ContextVar
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from structlog.typing import FilteringBoundLogger, Processor

_log: ContextVar["FilteringBoundLogger | None"] = ContextVar("log", default=None)


def switch_on(stream: TextIO, *, as_json: bool) -> None:
    import structlog

    renderer = structlog.processors.JSONRenderer() if as_json else structlog.processors.LogfmtRenderer()
    stamp = structlog.processors.TimeStamper(fmt="iso")
    processors: list[Processor] = [
        structlog.processors.add_log_level,
        stamp,
        structlog.processors.format_exc_info,
        renderer,
    ]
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
