"""A short campaign with something of everything, and ways to alter its file behind the program's back."""

import sqlite3
from contextlib import closing

from events import chain
from events.ledger.store import Ledger

STORY = (
    "add Ann HA=2 NAR=3 money=40",
    "add Bob EN=1",
    "check Ann HA",
    "hurt Bob 4",
    "session end",
    "roll 3d6+1d20",
    "note François a soif",
    "amend 4 --yes --reason misheard -- hurt Bob 3",
    "advance 3d",
    "check Bob EN --dice 2,3,4",
    "undo",
)
"""Line N is entry N."""
LONG_SCENE = "add Bandit --npc --count 40"
"""Enough events for a snapshot."""
# Each entry of the story has one record, whose id is its number, up to entry 7.
FORGED_DIE = """UPDATE events SET payload =
    json_set(payload, '$.dice[3][1]', json_extract(payload, '$.dice[3][1]') % 20 + 1) WHERE record = 6"""


def tamper(path, script):
    """Run SQL as the owner of a file can: with the triggers taken off."""
    with closing(sqlite3.connect(path)) as file:
        for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            file.execute(f"DROP TRIGGER {name}")
        file.executescript(script)


def mend_the_chain(path):
    """Compute every link again, as a careful forger would."""
    ledger = Ledger.open(path)
    with closing(ledger.database), ledger.database.transaction():
        link, script = chain.genesis(ledger.header_payload), ""
        for entry in ledger.written():
            link = chain.link(link, entry)
            script += f"UPDATE entries SET hash = x'{link.hex()}' WHERE number = {entry.number};"
    tamper(path, f"BEGIN; {script} COMMIT;")


def cut_after(number):
    return f"""
        DELETE FROM events WHERE record IN (SELECT id FROM records WHERE recorded_by > {number});
        DELETE FROM records WHERE recorded_by > {number};
        DELETE FROM entries WHERE number > {number};
    """


def query(path, statement):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(statement).fetchall()
