"""`roll`."""

from campaign.language.i18n import N_
from cli.flows.recording import with_shared_options
from cli.parser.verbs import command, lazily, option, words

roll = command(
    "roll",
    ("roll 3d6+2", 'roll "4d6kh3 [strength]"', "roll d% --who wolf --secret"),
    *with_shared_options(
        words("expression", "EXPRESSION"), option("--who", metavar="WHO", help=N_("Who rolls."))
    ),
    details=N_("NdM, d%, + - * /, brackets, kh kl dh dl to keep or drop, ! to explode, and a [label]."),
    needs_campaign=False,
    records=True,
)(lazily("cli.commands.handlers.roll:roll"))
