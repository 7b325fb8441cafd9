"""What `verify` does."""

from collections.abc import Iterator

import msgspec

from campaign.language.i18n import _
from campaign.story.verify import rebuild_snapshots, verify
from cli.app import App


def verify_ledger(app: App, seal: str | None, rebuild: bool) -> None:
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
