"""`serve`."""

from campaign.language.i18n import N_
from cli.app import App
from cli.parser.verbs import COUNT, command, flag, option


@command(
    "serve",
    ("serve", "serve --lan", "serve --lan --port 9000"),
    flag("--lan", help=N_("Also listen on the local network, and print a QR code for the players.")),
    option("--address", metavar="IP", help=N_("This machine's address there, if --lan picks the wrong one.")),
    option("--port", type=COUNT, help=N_("0 for any free port. Default: 8420, or another if it is taken.")),
    flag("--open", "browse", help=N_("Open the GM's page in the browser.")),
    details=N_("Each address holds its own key, which lasts until Ctrl-C. Give out only the players' one."),
    standalone=True,
)
def serve(app: App, lan: bool, address: str | None, port: int | None, browse: bool) -> None:
    from cli.web import network, server

    shared = network.lan_address(address) if lan or address else None
    with network.listening(shared, port) as listeners:
        server.serve(app, listeners, shared, browse=browse)
