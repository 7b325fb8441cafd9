"""What `export`, `import` and `backup` do."""

from pathlib import Path
from typing import Any

from campaign.errors import Unreadable
from campaign.files.export import export_lines, header_of, import_into
from campaign.files.text import write_new
from campaign.language.i18n import _, ngettext
from cli import finding
from cli.app import App
from cli.flows.viewing import looking
from cli.parser.languages import spoken
from cli.render.csv import SEPARATORS, csv_bytes, usual_separator
from cli.render.tables import TABLES


def _say_written(app: App, path: Path, head: int, seal: str) -> None:
    app.wrote_file = True
    written = _("{path} holds the campaign up to entry {entry}, with the seal {seal}.")
    app.say(
        lambda: {"file": str(path), "entries": head, "seal": seal},
        lambda: [written.format(path=path, entry=head, seal=seal)],
    )


def export(app: App, path: Path, overwrite: bool, **table: Any) -> None:
    if path.suffix.lower() in (".csv", ".tsv"):
        _export_table(app, path, overwrite, **table)
        return
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise Unreadable(_("Workbooks are not written."), _("Name the file .csv: any spreadsheet opens it."))
    for name in (name for name, value in table.items() if value is not None and value is not False):
        cause = _("JSON Lines holds the whole ledger, secrets and all, so it takes no {option}.")
        raise Unreadable(
            cause.format(option=spoken("--" + name.replace("_", "-"))), _("For a table, name the file .csv.")
        )
    game = app.game
    with game.transaction():
        write_new(path, export_lines(game.ledger), overwrite=overwrite)
        head, seal = game.head(), game.seal()
    _say_written(app, path, head, seal)


def _export_table(
    app: App,
    path: Path,
    overwrite: bool,
    what: str | None,
    separator: str | None,
    at: str | None,
    as_of: int | None,
    player: bool,
    seat: str | None,
) -> None:
    mark = SEPARATORS[separator] if separator else usual_separator(path.suffix.lower())
    with looking(app, at, as_of, player, seat) as view:
        lines = list(csv_bytes(TABLES[what or "log"](view), mark))
    write_new(path, lines, overwrite=overwrite)
    app.wrote_file, rows = True, len(lines) - 1
    written = ngettext("{path} is written, with {count} row.", "{path} is written, with {count} rows.", rows)
    app.say(
        lambda: {"file": str(path), "what": what or "log", "rows": rows},
        lambda: [written.format(path=path, count=rows)],
    )


def import_ledger(app: App, path: Path) -> None:
    destination = finding.named_file(app.file) or finding.file_for(header_of(path).name)
    import_into(path, destination)
    app.file = str(destination)
    _say_written(app, destination, app.game.head(), app.game.seal())


def backup(app: App, path: Path) -> None:
    _say_written(app, path, *app.game.back_up(path))
