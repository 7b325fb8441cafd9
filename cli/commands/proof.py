"""`verify`, `export`, `import` and `backup`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _, ngettext
from cli.app import App
from cli.flows.documents import OVERWRITE
from cli.flows.viewing import VIEW_OPTIONS, looking
from cli.parser import finding
from cli.parser.verbs import FILE, argument, command, flag, option


@command(
    "verify",
    N_("Check the chain, the dice and the snapshots."),
    ("verify", "verify --seal ABCD-EFGH-IJKL-MNOP"),
    option(
        "--seal", metavar="SEAL", help=N_("Also prove that nothing up to this seal was rewritten or cut off.")
    ),
    flag("--rebuild", help=N_("First make the snapshots anew. They are only a cache.")),
)
def verify(app: App, seal: str | None, rebuild: bool) -> None:
    import msgspec

    from campaign.story.verify import rebuild_snapshots, verify

    with app.game.transaction(write=rebuild):
        if rebuild:
            rebuild_snapshots(app.game.ledger)
        found = verify(app.game.ledger, seal)

    def text() -> Iterator[str]:
        yield _(
            "The ledger is intact. Entries: {entries}. Events: {events}. Dice checked against their keys: {dice}."
        ).format(entries=found.entries, events=found.events, dice=found.dice)
        if found.sealed_entry is not None:
            yield _("That seal was made at entry {entry}, and nothing up to it has changed.").format(
                entry=found.sealed_entry
            )
        yield _("Today's seal is {seal}.").format(seal=found.seal)

    app.say(lambda: {"ok": True, **msgspec.structs.asdict(found)}, text)


def say_written(app: App, path: Path, head: int, seal: str) -> None:
    written = _("{path} holds the campaign up to entry {entry}, with the seal {seal}.")
    app.say(
        lambda: {"file": str(path), "entries": head, "seal": seal},
        lambda: [written.format(path=path, entry=head, seal=seal)],
    )


_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}


@command(
    "export",
    N_("Write the whole ledger as JSON Lines, or a table as CSV."),
    (
        "export saga.jsonl",
        "export rolls.csv --what rolls --player",
        'export party.csv --what sheets --at "day 3"',
    ),
    argument("path", type=FILE, metavar="FILE"),
    option("--what", type=click.Choice(("log", "rolls", "sheets")), help=N_("Which table. Default: log.")),
    option(
        "--separator",
        type=click.Choice(tuple(_SEPARATORS)),
        help=N_("Default: comma in English, semicolon in French."),
    ),
    OVERWRITE,
    *VIEW_OPTIONS,
    details=N_("A file named .csv or .tsv is a table for a spreadsheet. Any other is what `import` reads."),
)
def export(app: App, path: Path, overwrite: bool, **table: Any) -> None:
    from campaign.files.export import export_lines
    from campaign.files.text import write_new

    if path.suffix.lower() in (".csv", ".tsv"):
        _export_table(app, path, overwrite, **table)
        return
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise Unreadable(_("Workbooks are not written."), _("Name the file .csv: any spreadsheet opens it."))
    for name in (name for name, value in table.items() if value is not None and value is not False):
        cause = _("JSON Lines holds the whole ledger, secrets and all, so it takes no --{option}.")
        raise Unreadable(cause.format(option=name.replace("_", "-")), _("For a table, name the file .csv."))
    game = app.game
    with game.transaction():
        write_new(path, export_lines(game.ledger), overwrite=overwrite)
        head, seal = game.head(), game.seal()
    say_written(app, path, head, seal)


def _export_table(
    app: App,
    path: Path,
    overwrite: bool,
    what: str | None,
    separator: str | None,
    at: str | None,
    as_of: int | None,
    player: bool,
) -> None:
    from campaign.files.text import write_new
    from cli.render.csv import csv_bytes, usual_separator
    from cli.render.tables import TABLES

    mark = _SEPARATORS[separator] if separator else usual_separator(path.suffix.lower())
    with looking(app, at, as_of, player) as view:
        lines = list(csv_bytes(TABLES[what or "log"](view), mark))
    write_new(path, lines, overwrite=overwrite)
    rows = len(lines) - 1
    written = ngettext("{path} is written, with {count} row.", "{path} is written, with {count} rows.", rows)
    app.say(
        lambda: {"file": str(path), "what": what or "log", "rows": rows},
        lambda: [written.format(path=path, count=rows)],
    )


@command(
    "import",
    N_("Make a new campaign file from an export, with the same seal."),
    ("import saga.jsonl", "-f copy.campaign import saga.jsonl"),
    argument("path", type=FILE, metavar="FILE"),
    needs_campaign=False,
    standalone=True,
)
def import_ledger(app: App, path: Path) -> None:
    from campaign.files.export import header_of, import_into

    destination = finding.named_file(app.file) or finding.file_for(header_of(path).name)
    import_into(path, destination)
    app.file = str(destination)
    say_written(app, destination, app.game.head(), app.game.seal())


@command(
    "backup",
    N_("Copy the campaign, safely even while it is being written."),
    ("backup ../safe/saga.campaign",),
    argument("path", type=FILE, metavar="FILE"),
)
def backup(app: App, path: Path) -> None:
    say_written(app, path, *app.game.back_up(path))
