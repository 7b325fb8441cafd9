"""Playing a system's demo, through the real commands."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from campaign import systems
from campaign.game import Campaign
from campaign.language.i18n import _
from campaign.language.pasting import quoted
from cli import finding
from cli.app import App
from cli.parser import lines
from cli.parser.languages import spoken
from cli.parser.running import run_words
from cli.render.output import Span
from cli.render.text.layout import wrap
from events.folders import typed_path


def _free_paths(system: str) -> Iterator[Path]:
    names = (f"demo-{system}{f'-{number}' if number > 1 else ''}{finding.SUFFIX}" for number in count(1))
    return (Path(name) for name in names if not Path(name).exists())


def play_demo(app: App, system: str) -> None:
    demo = systems.demo_of(system)
    path = typed_path(app.file) if app.file else next(_free_paths(system))
    app.opened = Campaign.create(path, demo.name, system, seed=demo.seed, author=app.author or _("GM"))
    app.nested, app.interactive = True, False
    entries: dict[str, int | None] = {}
    narrate = app.output.lines if not app.json else lambda told: None
    for scene in demo.scenes:
        narrate(["", *wrap("", (Span(_(scene.narration), "warn"),), app.output.width)])
        for step in scene.steps:
            label, _arrow, line = _(step).rpartition(" <- ")
            line = spoken(line).format(**entries)
            narrate(["", (Span("$ campaign ", "dim"), Span(line, "bold"))])
            with app.holding_output():
                run_words(app, lines.split(line))
                if app.json:
                    app.output.said.clear()
            entries[label or "last"] = app.last_entry
    suggestions = [
        f"  campaign -f {quoted(str(path))} {spoken(line).format(**entries)}" for line in demo.next_steps
    ]
    narrate(["", _("All of that is in {path}. Try:").format(path=path), *suggestions, ""])
    run_words(app, ["status"])
