"""`serve`."""

from campaign.language.i18n import N_
from cli.app import App
from cli.parser.verbs import COUNT, command, flag, option


@command(
    "serve",
    (
        "serve",
        "serve --lan",
        "serve --lan --new-keys Léa",
        "serve --url https://table.example.org --port 9000",
    ),
    flag("--lan", help=N_("Also listen on the local network, and print a QR code for the players.")),
    option("--address", metavar="IP", help=N_("This machine's address there, if --lan picks the wrong one.")),
    option("--port", type=COUNT, help=N_("0 for any free port. Default: 8420, or another if it is taken.")),
    option(
        "--url", metavar="URL", help=N_("Where a proxy or a tunnel shows the players' pages, from --port.")
    ),
    option(
        "--new-keys",
        metavar="[PLAYER]",
        is_flag=False,
        flag_value="",
        help=N_("Change a player's address, or all the players'."),
    ),
    flag("--open", "browse", help=N_("Open the GM's page in the browser.")),
    details=N_("Each address holds a key. The GM's is new at each run; the players' last until --new-keys."),
    needs_campaign=False,
    standalone=True,
)
def serve(
    app: App,
    lan: bool,
    address: str | None,
    port: int | None,
    url: str | None,
    new_keys: str | None,
    browse: bool,
) -> None:
    from cli.web import network, server
    from cli.web.proxy import Proxy

    shared = network.lan_address(address) if lan or address else None
    server.serve(app, shared, port, None if url is None else Proxy.read(url), new_keys, browse=browse)
