"""`session`, `note`, `rule` and `rules`."""

from collections.abc import Sequence
from typing import Any

from campaign import systems
from campaign.commands.sheets import assignments
from campaign.engine.command import Command
from campaign.homebrew.in_force import catalogue
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.recording import recording, take_draft, with_shared_options
from cli.flows.submitting import submit
from cli.flows.viewing import AS_OF, AUDIENCE, VIEW_OPTIONS, looking
from cli.parser.verbs import SYSTEM, command, option, words
from cli.render.text.rules import answer_rules, answer_settings

_TITLE = words("title", "[TITLE]", required=False)


@recording("session start", ("session start", N_('session start "The broken bridge"')), _TITLE)
def session_start(app: App, title: Sequence[str]) -> Command:
    return app.command("StartSession", title=" ".join(title))


@recording("session end", ("session end --dice 2,1,2", N_('session end "The broken bridge"')), _TITLE)
def session_end(app: App, title: Sequence[str]) -> Command:
    return app.command("EndSession", title=" ".join(title))


@recording(
    "note",
    (N_('note "The duke lied about the bridge"'), N_("note --who wolf --secret owes the guild 40 dollars")),
    words("text", "TEXT"),
    option("--who", metavar="WHO", help=N_("Whom it is about.")),
)
def note(app: App, text: Sequence[str], who: str | None) -> Command:
    if who is None and len(text) == 2 and " " in text[1] and text[0].isalpha():
        warning = _("“{word}” is part of the text. For a note about someone, write `note --who {word} …`.")
        app.warn([warning.format(word=text[0])])
    return app.command("Note", text=" ".join(text), who=who)


@command(
    "rule",
    ("rule", "rule upkeep=2 ask=on"),
    *with_shared_options(
        words("values", "[KEY=VALUE]…", required=False),
        AS_OF,
        *AUDIENCE,
    ),
    records=True,
)
def rule(
    app: App, values: Sequence[str], as_of: int | None, player: bool, seat: str | None, **given: Any
) -> None:
    at, complete = given["at"], take_draft(app, given)
    if values:
        submit(app, complete(app.command("ChangeRules", values=assignments(values))))
    else:
        with looking(app, at, as_of, player, seat) as view:
            answer_settings(app, view.system, view.state.settings)


@command(
    "rules",
    ("rules thirst", "rules --system cof"),
    words("topic", "[TOPIC]", required=False),
    option("--system", type=SYSTEM, help=N_("Default: the campaign's.")),
    *VIEW_OPTIONS,
    needs_campaign=False,
)
def rules(app: App, topic: Sequence[str], system: str | None, **when: Any) -> None:
    """The game's rules are the same at all times and for everyone. The table's own are the GM's to see."""
    if system:
        answer_rules(app, systems.load(system), " ".join(topic))
        return
    with looking(app, **when) as view:
        own = {} if view.player else catalogue(view.system, view.state)
        answer_rules(app, view.system, " ".join(topic), own.values())
