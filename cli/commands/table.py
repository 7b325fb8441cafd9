"""`session`, `note`, `rule` and `rules`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.recording import recording, with_shared_options
from cli.flows.viewing import AS_OF, AUDIENCE, VIEW_OPTIONS
from cli.parser.verbs import SYSTEM, command, lazily, option, words

if TYPE_CHECKING:
    from campaign.engine.command import Command


_TITLE = words("title", "[TITLE]", required=False)


@recording("session start", ("session start", N_('session start "The broken bridge"')), _TITLE)
def session_start(app: App, title: Sequence[str]) -> "Command":
    return app.command("StartSession", title=" ".join(title))


@recording("session end", ("session end --dice 2,1,2", N_('session end "The broken bridge"')), _TITLE)
def session_end(app: App, title: Sequence[str]) -> "Command":
    return app.command("EndSession", title=" ".join(title))


@recording(
    "note",
    (N_('note "The duke lied about the bridge"'), N_("note --who wolf --secret owes the guild 40 dollars")),
    words("text", "TEXT"),
    option("--who", metavar="WHO", help=N_("Whom it is about.")),
)
def note(app: App, text: Sequence[str], who: str | None) -> "Command":
    if who is None and len(text) == 2 and " " in text[1] and text[0].isalpha():
        warning = _("“{word}” is part of the text. For a note about someone, write `note --who {word} …`.")
        app.warn([warning.format(word=text[0])])
    return app.command("Note", text=" ".join(text), who=who)


rule = command(
    "rule",
    ("rule", "rule upkeep=2 ask=on"),
    *with_shared_options(
        words("values", "[KEY=VALUE]…", required=False),
        AS_OF,
        *AUDIENCE,
    ),
    records=True,
)(lazily("cli.commands.handlers.table:rule"))


rules = command(
    "rules",
    ("rules thirst", "rules --system cof"),
    words("topic", "[TOPIC]", required=False),
    option("--system", type=SYSTEM, help=N_("Default: the campaign's.")),
    *VIEW_OPTIONS,
    needs_campaign=False,
)(lazily("cli.commands.handlers.table:rules"))
