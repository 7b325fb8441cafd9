"""Everything that the players can be shown of a campaign."""

from campaign import Refused
from cli.web import players

QUICK = ("status", "status --json", "log --limit 0", "log --limit 0 --json")
READINGS = (
    *("sheet party", "plan", "diff", "rule", "stats", "recap", "recap --full", "log --all", "calendar"),
    *(f"why ann {value}" for value in ("money", "health", "")),
    "log --who ann --limit 3 --page 2",
    "forecast --for 2d --trials 2 --seed 1",
)
FILES = (
    "sheet party --html",
    "recap --html",
    *(f"export --what {what}" for what in ("log", "rolls", "sheets")),
)


def said(table, line):
    try:
        return table.text(line)
    except Refused as refusal:
        return f"Refused: {refusal.cause} {refusal.hint}"


def quickly(table, view="--player"):
    return {line: said(table, f"{line} {view}") for line in QUICK}


def everything(table, view="--player"):
    """By the line that asked for it. The page's stream sends the page's own content, when that differs."""
    found = quickly(table, view)
    found |= {
        f"{line} {form}": said(table, f"{line} {form} {view}") for line in READINGS for form in ("", "--json")
    }
    for past in (f"--at start+{table.now // 2}s", f"--as-of {table.game.head() // 2}"):
        found |= {f"{line} {past}": said(table, f"{line} {past} {view}") for line in ("status --json", "log")}
    for line in FILES:
        file = table.path.with_suffix(".html" if "html" in line else ".csv")
        if line.startswith("sheet party") and not table.game.state().party():
            line = line.replace("party", "Ann")  # they may all have died
        table.text(f"{line} {file.as_posix()} {view}")
        found[line] = file.read_text("utf-8")
        file.unlink()
    return found | {"page": players.CommonTable().table(table.game)}
