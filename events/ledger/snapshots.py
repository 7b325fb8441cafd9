"""The snapshot cache. What is in a snapshot is not the ledger's business."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from events.ledger.tables import snapshots
from events.records import Snapshot


class Snapshots:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def latest(self, key: str, as_of: int, before: str, until: int | None) -> Snapshot | None:
        """The last snapshot that held when entry `as_of` was recorded, before a position and a game time."""
        usable = (snapshots.c.key == key, snapshots.c.written_by <= as_of, snapshots.c.position < before)
        query = select(snapshots).where(*usable)
        if until is not None:
            query = query.where(snapshots.c.time <= until)
        row = self._execute(query.order_by(snapshots.c.position.desc()).limit(1)).first()
        return Snapshot(*row) if row else None

    def every(self, key: str) -> Iterator[Snapshot]:
        query = select(snapshots).where(snapshots.c.key == key).order_by(snapshots.c.position)
        return (Snapshot(*row) for row in self._execute(query).all())

    def save(self, snapshot: Snapshot) -> None:
        self._execute(snapshots.insert().prefix_with("OR REPLACE"), snapshot._asdict())

    def discard(self, start: str, before: str) -> None:
        self._execute(snapshots.delete().where(snapshots.c.position >= start, snapshots.c.position < before))

    def discard_other_keys(self, key: str) -> None:
        self._execute(snapshots.delete().where(snapshots.c.key != key))
