"""`verify`."""

from campaign.language.i18n import N_
from cli.parser.verbs import command, flag, lazily, option

verify_ledger = command(
    "verify",
    ("verify", "verify --seal ABCD-EFGH-IJKL-MNOP"),
    option(
        "--seal", metavar="SEAL", help=N_("Also prove that nothing up to this seal was rewritten or cut off.")
    ),
    flag("--rebuild", help=N_("First make the snapshots anew. They are only a cache.")),
)(lazily("cli.commands.handlers.proof:verify_ledger"))
