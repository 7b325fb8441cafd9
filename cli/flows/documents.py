"""Options such as `--html [FILE]`: a document in another format, printed or written to a file."""

from collections.abc import Mapping
from pathlib import Path

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from cli.app import App
from cli.parser.verbs import FILE, Option, flag, option

PRINTED = Path("-")
OVERWRITE = flag("--overwrite", help=N_("Replace the file if it exists."))


def format_option(*names: str, help: str) -> Option:
    return option(*names, type=FILE, metavar="[FILE]", is_flag=False, flag_value=PRINTED, help=help)


TO_TOML = option("--toml", type=FILE, metavar="FILE", help=N_("Write it to this file, and do not print it."))
"""For what is TOML already. A shell's `>` would do, but Windows PowerShell 5.1 garbles its accents."""


def chosen_format(formats: Mapping[str, Path | None]) -> tuple[str, Path]:
    """The one that was asked for and where it goes; with none, an empty name."""
    asked = [(name, path) for name, path in formats.items() if path is not None]
    if len(asked) > 1:
        cause = _("Give --{first} or --{second}, not both.").format(first=asked[0][0], second=asked[1][0])
        raise Unreadable(cause, _("Run the command once for each."))
    return asked[0] if asked else ("", PRINTED)


def deliver(app: App, text: str, path: Path, overwrite: bool) -> None:
    app.may_only_look()
    if path == PRINTED:
        app.say(lambda: {"text": text}, lambda: text.removesuffix("\n").split("\n"))
    else:
        from campaign.files.text import write_new

        write_new(path, text.encode(), overwrite=overwrite)
        app.wrote_file = True
        app.say(lambda: {"file": str(path)}, lambda: [_("{path} is written.").format(path=path)])
