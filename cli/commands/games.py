"""`systems`."""

from pathlib import Path

from campaign import systems as registry
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from cli.app import App
from cli.flows.documents import OVERWRITE, TO_TOML, deliver
from cli.parser.verbs import SYSTEM, command, optional


@command(
    "systems",
    ("systems", "systems percentile", "systems percentile --toml mine.toml"),
    optional("name", type=SYSTEM, metavar="[NAME]"),
    TO_TOML,
    OVERWRITE,
    needs_campaign=False,
)
def systems(app: App, name: str | None, toml: Path | None, overwrite: bool) -> None:
    if toml and not name:
        raise Unreadable(
            _("Which game is to be written?"), _("Name it, as in `systems percentile --toml mine.toml`.")
        )
    if name in registry.IN_PYTHON:
        files = ", ".join(each for each in registry.NAMES if each not in registry.IN_PYTHON)
        raise Refused(
            _("{system} is written in Python, and has no file.").format(system=registry.load(name).title),
            _("Start from one of these: {names}.").format(names=files),
        )
    if name:
        text = registry.file_of(name).read_text(encoding="utf-8")
        if toml:
            deliver(app, text, toml, overwrite)
        else:
            app.say(lambda: {"name": name, "text": text}, text.splitlines)
        return
    games = [(each, registry.load(each).title, each not in registry.IN_PYTHON) for each in registry.NAMES]
    app.say(
        lambda: {"systems": [{"name": each, "title": title, "file": file} for each, title, file in games]},
        lambda: [
            *(f"{each:<12}{title:<24}{_('a file') * file}".rstrip() for each, title, file in games),
            _("`systems NAME` prints one that is a file, to start your own from."),
        ],
    )
