"""`verify`, `export`, `import` and `backup`."""

from collections.abc import Iterator
from pathlib import Path

from campaign.i18n import N_, _
from cli import finding
from cli.app import App
from cli.parsing import FILE, argument, command, flag, option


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

    from campaign.verify import rebuild_snapshots, verify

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


@command(
    "export",
    N_("Write the whole ledger as JSON Lines."),
    ("export saga.jsonl",),
    argument("path", type=FILE, metavar="FILE"),
    flag("--overwrite", help=N_("Replace the file if it exists.")),
)
def export(app: App, path: Path, overwrite: bool) -> None:
    from campaign.exchange import export_lines
    from campaign.textfiles import write_new

    game = app.game
    with game.transaction():
        write_new(path, export_lines(game.ledger), overwrite=overwrite)
        head, seal = game.head(), game.seal()
    say_written(app, path, head, seal)


@command(
    "import",
    N_("Make a new campaign file from an export, with the same seal."),
    ("import saga.jsonl", "-f copy.campaign import saga.jsonl"),
    argument("path", type=FILE, metavar="FILE"),
    needs_campaign=False,
    standalone=True,
)
def import_ledger(app: App, path: Path) -> None:
    from campaign.exchange import header_of, import_into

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
