"""The steps of an agenda, and `plan`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_
from campaign.language.words import choose
from cli.app import App
from cli.flows.recording import plainly, recording, with_shared_options
from cli.flows.viewing import AS_OF, AUDIENCE
from cli.parser.verbs import (
    COUNT,
    LONG_DURATION,
    SUM,
    argument,
    command,
    flag,
    lazily,
    option,
    optional,
    read_name,
    words,
)

if TYPE_CHECKING:
    from campaign.engine.command import Command


FOR = option("--for", "duration", type=LONG_DURATION, help=N_("How long, such as 10d or 6w."))
NEXT = flag("--next", "later", help=N_("After the steps already planned, and not now."))
FEE = option("--fee", type=SUM, help=N_("What each day costs."))
_UNTIL = option("--until", metavar="healed", help=N_("Until healed, or until nothing can heal any further."))


def _until_healed(until: str | None) -> bool:
    return until is not None and choose(
        until, dict.fromkeys(("healed", "guéri", "guérie", "guéris", "guérison"), True)
    )


@recording(
    "rest",
    ("rest wolf --until healed", "rest party --for 3d"),
    *(argument("who"), FOR, _UNTIL, NEXT),
)
def rest(app: App, until: str | None, **fields: Any) -> "Command":
    return app.command("Rest", until_healed=_until_healed(until), **fields)


study = plainly(
    "study",
    "Study",
    ("study wolf escrime --teacher maître --for 3w --fee 2",),
    *(
        argument("who"),
        words("skills", "SKILL…"),
        option("--teacher", metavar="WHO", help=N_("Who teaches.")),
        FOR,
        FEE,
        NEXT,
    ),
)


@recording(
    "tend",
    ("tend ysa wolf",),
    *(argument("who"), argument("patient"), FOR, _UNTIL, NEXT),
)
def tend(app: App, until: str | None, **fields: Any) -> "Command":
    return app.command("Tend", until_healed=_until_healed(until), **fields)


@recording(
    "work",
    (N_("work ysa infirmary --wage 3 --for 2w"),),
    *(
        argument("who"),
        words("name", "[JOB]", required=False),
        option("--wage", type=SUM, help=N_("What each day earns.")),
        FOR,
        NEXT,
    ),
)
def work(app: App, name: Sequence[str], **fields: Any) -> "Command":
    return app.command("Work", name=read_name(app, name, fields["duration"]), **fields)


@recording(
    "travel",
    ("travel party Ephebe --for 12d --next",),
    *(argument("who"), words("name", "[DESTINATION]", required=False), FOR, FEE, NEXT),
)
def travel(app: App, name: Sequence[str], **fields: Any) -> "Command":
    return app.command("Travel", name=" ".join(name), **fields)


@recording(
    "project",
    (N_('project wolf "a better catapult" --for 30d --fee 1'),),
    *(argument("who"), words("name", "NAME"), FOR, FEE, NEXT),
)
def project(app: App, name: Sequence[str], **fields: Any) -> "Command":
    return app.command("Project", name=" ".join(name), **fields)


plan = command(
    "plan",
    ("plan", "plan wolf --drop 2", "plan wolf --clear"),
    *with_shared_options(
        optional("who"),
        option("--drop", type=COUNT, help=N_("Give up the step of this number.")),
        flag("--clear", help=N_("Give up every step.")),
        AS_OF,
        *AUDIENCE,
    ),
    records=True,
)(lazily("cli.commands.handlers.agenda:plan"))
