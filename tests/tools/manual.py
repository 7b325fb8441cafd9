"""The parts of the manual that the program writes: `python -m tests.tools.manual` brings them up to date.

They are the command reference, and the output in the `console` blocks of the pages in TRANSCRIPTS.
"""

import contextlib
import io
import re
import tempfile
from pathlib import Path
from unittest import mock

import click

from campaign import systems
from cli.app import App
from cli.flows.correcting import CORRECTION_OPTIONS
from cli.flows.recording import DICE_OPTIONS, RECORDING_OPTIONS
from cli.flows.viewing import VIEW_OPTIONS
from cli.main import run
from cli.parser import lines
from cli.parser.games import OWN_COMMANDS, WRITTEN, additions_of
from cli.parser.languages import in_french
from cli.parser.root import GLOBAL_OPTIONS, every_command, load
from cli.render.output import Output

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT / "docs" / "commands.md"
TRANSCRIPTS = {
    "README.md": "en",
    "docs/tutorial.md": "en",
    "docs/disputes.md": "en",
    "docs/downtime.md": "en",
    "docs/groups.md": "en",
    "docs/new-system.md": "en",
    "docs/demarrage.md": "fr",
    "docs/tutoriel.md": "fr",
}
_BLOCK = re.compile(
    r"(?<=```console\n).*?(?=```)|(?<=```toml\n)# (?P<file>[\w-]+\.toml).*?(?=```)", re.DOTALL
)


def replayed(page, language):
    """The page, with what its commands print today. A `toml` block is added to the file that it names."""

    def replay(block):
        if block["file"]:
            with Path(block["file"]).open("a", encoding="utf-8") as file:
                file.write(block[0])
            return block[0]
        told = []
        for line in (each for each in block[0].splitlines() if each.startswith("$ ")):
            printed = io.StringIO()
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
                run(["--by", "GM" if language == "en" else "MJ", "--lang", language, *lines.split(line)])
            told.append(f"{line}\n{printed.getvalue()}")
        return "".join(told)

    # One real date, in one time zone: the seals on the pages cover it.
    dated = mock.patch("campaign.game._now", lambda: "2026-03-14T20:30:00+01:00")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), dated:
        return _BLOCK.sub(replay, page)


class _NoCampaign(App):
    def system_name(self):
        return None


_CONTEXT = click.Context(click.Command("campaign"), obj=_NoCampaign(Output()))


def _options(parameters):
    records = [
        (record[0], in_french(max(each.opts[:2], key=lambda name: name.startswith("--"))), record[1])
        for each in parameters
        if (record := each.get_help_record(_CONTEXT))
    ]
    rows = [
        "| `{}` | `{}` | {} |".format(*(text.replace("|", "\\|") for text in record)) for record in records
    ]
    return ["| option | in French | meaning |", "|---|---|---|", *rows, ""] if rows else []


def _page_of(command, level):
    arguments = [
        each.get_usage_pieces(_CONTEXT)[0] for each in command.params if isinstance(each, click.Argument)
    ]
    kinds = {"recording": RECORDING_OPTIONS, "reading": VIEW_OPTIONS, "correction": CORRECTION_OPTIONS}
    takes = next((kind for kind, options in kinds.items() if set(options) <= set(command.params)), None)
    common = (*kinds.get(takes, ()), *(DICE_OPTIONS if takes == "recording" else ()))
    text = " ".join(filter(None, (command.summary, command.details, takes and f"Takes the {takes} options.")))
    text += f" In French: `{in_french(command.path)}`."
    return [
        *(f"{level} `{' '.join([command.path, *arguments])}`", "", text, ""),
        *_options(each for each in command.params if isinstance(each, click.Option) and each not in common),
        *("```sh", *(f"campaign {example}" for example in command.examples), "```", ""),
    ]


def reference():
    page = [
        "# Commands",
        "",
        "`python -m tests.tools.manual` writes this page from the commands' own help.",
        "",
    ]
    page += [
        "[Conventions](conventions.md) says how names, times and dice are typed, and what the JSON holds.",
        "",
    ]
    page += [
        "## Options of every command",
        "",
        "They may stand anywhere on the line.",
        "",
        *_options(GLOBAL_OPTIONS),
    ]
    page += ["## Recording options", "", *_options((*DICE_OPTIONS, *RECORDING_OPTIONS))]
    page += [
        "The last four are also the correction options.",
        "",
        "## Reading options",
        "",
        *_options(VIEW_OPTIONS),
    ]
    heading = None
    for title, command in every_command(_CONTEXT.obj):
        page += [f"## {title}", ""] * (title != heading) + _page_of(command, "###")
        heading = title
    titles = {name: f"[{systems.load(name).title}](systems/{name}.md)" for name in systems.IN_PYTHON}
    for name, title in (titles | {WRITTEN: "[a game that is a file](new-system.md)"}).items():
        page += [f"## Only in {title}", ""]
        for path, options in additions_of(name).options.items():
            page += [f"### `{path}` also takes", "", *_options(options)]
        page += [line for listed in OWN_COMMANDS.get(name, ()) for line in _page_of(load(listed), "###")]
    return "\n".join(page)


if __name__ == "__main__":
    for name, language in TRANSCRIPTS.items():
        path = ROOT / name
        path.write_text(replayed(path.read_text(encoding="utf-8"), language), encoding="utf-8")
    REFERENCE.write_text(reference(), encoding="utf-8")
