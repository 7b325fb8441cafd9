"""`python -m tests.tools.games` writes each shipped game as a campaign stores it, beside its file.

The lines of a file go through the command line's parser, which the `campaign` package cannot call.
"""

from campaign import systems
from cli.flows.games import game_from

WRITTEN = [name for name in systems.NAMES if name not in systems.IN_PYTHON]


def stored(name):
    return game_from(systems.file_of(name)).stored() + "\n"


if __name__ == "__main__":
    for name in WRITTEN:
        systems.file_of(name, ".json").write_text(stored(name), encoding="utf-8")
