"""What the program is measured against. These need the `benchmark` extra."""

from contextlib import closing
from random import Random
from uuid import NAMESPACE_OID, uuid5

import msgspec
import simpy
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from campaign import Campaign


class Sheet(Aggregate):
    """One for each character, with the very fields of our events, and less to do with them than our fold."""

    def __init__(self, who):
        self.values = {}

    @staticmethod
    def create_id(who):
        return uuid5(NAMESPACE_OID, who)

    @event("Happened")
    def happened(self, fields):
        if "new" in fields:
            self.values[fields.get("name")] = fields["new"]


def _store(path):
    return closing(Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}))


def eventsourcing_replay(campaign):
    """A function that replays the campaign's events from the library's SQLite store, and counts them."""
    path = campaign.path.with_suffix(".eventsourcing")
    with Campaign.open(campaign.path) as game, game.transaction():
        cast = list(game.state().characters)
        if not path.exists():
            draft, sheets = path.with_suffix(".draft"), {who: Sheet(who) for who in cast}
            draft.unlink(missing_ok=True)
            with _store(draft) as store:
                for *_, page in game.ledger.story.events(game.head()):
                    for each in page:
                        sheets[each.who].happened(msgspec.to_builtins(each))
                    store.save(*sheets.values())
            draft.rename(path)

    def replay():
        with _store(path) as store:
            return sum(store.repository.get(Sheet.create_id(who)).version - 1 for who in cast)

    return replay


def simpy_loop(ticks):
    """One process that rolls one die a tick."""

    def roll(environment, random):
        for _ in range(ticks):
            yield environment.timeout(1)
            random.randint(1, 6)

    environment = simpy.Environment()
    environment.process(roll(environment, Random(0)))
    environment.run()
