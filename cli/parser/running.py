"""Running one line of words. The shell, `play`, scripts, the page and `amend` all come through here."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from campaign import diagnostics
from campaign.errors import Refused, Unreadable
from campaign.language import i18n
from campaign.language.i18n import _
from campaign.version import __version__
from cli.app import App
from cli.parser.complaints import complaint
from cli.parser.languages import TAKE_A_COMMAND, english_command, english_option, in_english, spoken
from cli.parser.root import GLOBAL_OPTIONS, ROOT
from cli.render.output import Span, to_json

_GLOBALS = {name: option for option in GLOBAL_OPTIONS for name in option.opts}


def take_globals(words: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """The global options, by their long name, and the other words. After `--`, a word is only a word."""
    found: dict[str, str] = {}
    rest: list[str] = []
    remaining = iter(words)
    for word in remaining:
        name, equals, value = english_option(word).partition("=") if word.startswith("--") else (word, "", "")
        if word == "--" and ("--" in rest or " ".join(english_command(rest)) not in TAKE_A_COMMAND):
            rest += [word, *remaining]
        elif option := _GLOBALS.get(name):
            found[str(option.name)] = "yes" if option.is_flag else value if equals else next(remaining, "")
        else:
            rest.append(word)
    return found, rest


def _check(app: App, options: dict[str, str], words: Sequence[str]) -> None:
    for name, value in options.items():
        if not value:
            raise Unreadable(
                _("{option} needs a value.").format(option=spoken(f"--{name}")), _("See `campaign --help`.")
            )
    if options.get("lang", "en") not in i18n.LANGUAGES:
        raise Unreadable(_("There is no language “{word}”.").format(word=options["lang"]), _("Use en or fr."))
    if "file" in options and app.nested:
        raise Unreadable(_("The campaign is already chosen here."), _("Leave -f out."))
    try:
        if "\0" in "".join((*words, *options.values())).encode().decode():
            raise UnicodeError
    except UnicodeError:
        raise Unreadable(
            _("The line holds bytes that are not text."), _("Type it again, in UTF-8.")
        ) from None


@contextmanager
def _applied(app: App, options: dict[str, str]) -> Iterator[None]:
    """The options of a line hold for that line only."""
    game = app.opened
    json, author, game_author = app.json, app.author, game.author if game else ""
    app.json, app.author = json or "json" in options, options.get("by") or author
    app.file = app.file if app.nested else options.get("file") or app.file
    if game and "by" in options:
        game.author = options["by"]
    if ("verbose" in options or "log_json" in options) and not app.confined:
        diagnostics.switch_on(sys.stderr, as_json="log_json" in options)
    try:
        with i18n.speaking(options["lang"] if options.get("lang") in i18n.LANGUAGES else i18n.language()):
            yield
    finally:
        app.json, app.author = json, author
        if game:
            game.author = game_author
        if "verbose" in options or "log_json" in options:
            diagnostics.switch_off()


def _dispatch(app: App, options: dict[str, str], words: list[str]) -> None:
    _check(app, options, words)
    if "version" in options:
        app.say(lambda: {"version": __version__}, lambda: [f"campaign {__version__}"])
        return
    outer, app.words, words = app.words, words, in_english(words)
    if words[:1] in ([], ["help"]):
        words = [*words[1:], "--help"]
    diagnostics.bind(command=words[0])
    diagnostics.note("started")
    try:
        with ROOT.make_context("campaign", list(words), obj=app, terminal_width=app.output.width) as context:
            ROOT.invoke(context)
    except click.exceptions.Exit:
        pass
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "campaign"
        raise Unreadable(
            complaint(error, error.ctx), _("See `{command} --help`.").format(command=spoken(path))
        ) from None
    finally:
        app.words = outer


@contextmanager
def global_options(app: App, words: Sequence[str]) -> Iterator[None]:
    """For whoever submits the draft of a line later: `--by`, `--lang` and `--json` hold in the block."""
    with _applied(app, take_globals(words)[0]):
        yield


def run_words(app: App, words: Sequence[str]) -> None:
    """Run a line, and let its refusal rise."""
    options, rest = take_globals(words)
    with _applied(app, options):
        _dispatch(app, options, rest)


def run_and_report(app: App, words: Sequence[str]) -> int:
    """Run a line, tell its refusal if there is one, and give the exit code."""
    options, rest = take_globals(words)
    with _applied(app, options):
        try:
            _dispatch(app, options, rest)
        except Refused as refusal:
            return report(app, refusal)
        except (KeyboardInterrupt, click.Abort):
            report(app, Refused(_("Interrupted."), _("An entry is recorded whole or not at all: see `log`.")))
            return 130
        except Exception as error:  # a fault of ours: the transaction has been rolled back
            diagnostics.note("failed", exc_info=error)
            cause = _("The program failed ({error}).").format(error=f"{type(error).__name__}: {error}"[:300])
            return report(
                app, Refused(cause, _("See `log` for what was recorded. With -v, the details are shown."))
            )
    return 0


def report(app: App, refusal: Refused) -> int:
    diagnostics.note("refused", cause=refusal.cause)
    if app.json:
        app.output.write(to_json({"error": refusal.cause, "hint": refusal.hint}))
    app.output.write((Span(refusal.cause, "bad"),), error=True)
    app.output.write(refusal.hint, error=True)
    return refusal.exit_code
