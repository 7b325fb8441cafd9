"""Write `tests/compatibility/format-N/` for today's format: `python -m tests.tools.keepsakes`.

Run it before the format is released, and never after.
"""

import json
import os
import tempfile
from pathlib import Path

from campaign import systems
from cli.app import App
from cli.parser.running import run_words
from cli.render.output import Output
from events.records import FORMAT
from tests.compatibility.names import names_of, written
from tests.support.table import Table

FOLDER = Path(__file__).parents[1] / "compatibility" / f"format-{FORMAT}"


def keep(table, export):
    """The export, and beside it what the campaign must always answer."""
    table.text(f"export {export} --overwrite")
    lines = ("status", f"status --as-of {table.game.head() // 2}", "status --player")
    promised = {"seal": table.game.seal(), "answers": {line: table.when(line) for line in lines}}
    text = json.dumps(promised, ensure_ascii=False, indent=1)
    export.with_suffix(".json").write_text(text + "\n", encoding="utf-8")


def main():
    os.environ["CAMPAIGN_LANG"] = "en"
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for system in systems.NAMES:
            path = Path(scratch, f"{system}.campaign")
            app = App(Output())
            run_words(app, ["-f", str(path), "--by", "GM", "demo", "--system", system])
            app.opened.close()
            table = Table(path)
            keep(table, FOLDER / f"{system}.jsonl")
            names = written(names_of(table.game.system))
            (FOLDER / f"{system}-names.json").write_text(names, encoding="utf-8")
            table.close()


if __name__ == "__main__":
    main()
