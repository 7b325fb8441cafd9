"""Declarations, lobs and bursts, and the table of totals that `status` keeps."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_, _
from cli.app import App
from cli.commands.actions import BONUS, SPEND
from cli.flows.recording import plainly, recording
from cli.parser.verbs import COUNT, NUMBER, argument, option, optional
from cli.systems.arpeges.options import AIDS, AMMO, BLOW, DISTANCE, DODGE, SIZE, WITH

if TYPE_CHECKING:
    from campaign.engine.command import Command
    from campaign.queries.view import View


@recording(
    "declare",
    ("declare goliath david --as forcée --adverb totale", "declare david --as défensive"),
    *(argument("who"), optional("target"), WITH, BONUS, SPEND, *BLOW),
    details=N_(
        "`fight next` plays out all that was declared, in order of speed. `attack` plays one exchange."
    ),
)
def declare(app: App, target: str | None, **fields: Any) -> "Command":
    return app.command("Declare", target=target or "", **fields)


lob = plainly(
    "lob",
    "Lob",
    ("lob david --distance 30", "lob david goliath --with grenade --distance 15"),
    *(argument("who"), optional("target"), DISTANCE, WITH, AMMO, DODGE, BONUS, SPEND, *AIDS),
)
burst = plainly(
    "burst",
    "Burst",
    ("burst david Garde* --distance 10 --angle 60 --fd 3",),
    *(argument("who"), argument("target"), DISTANCE, WITH, AMMO, SIZE, DODGE),
    option("--angle", "degrees", type=COUNT, help=N_("The sweep, in degrees. Default: 15.")),
    option("--fd", "factor", type=NUMBER, help=N_("The damage factor.")),
)


def status_lines(view: "View") -> Iterator[str]:
    from campaign.systems.arpeges.fighting.roster import rows

    for row in rows(view.system, view.state):
        totals = _("{name}, {weapon}: APRD {attack:+}/{parry:+}/{speed:+}/{damage:+}, soaking {soaking:+}")
        aim = f" → {', '.join(map(view.name, row.waiting))}" if row.waiting else ""
        yield totals.format(name=row.hero.name, **row._asdict()) + aim
