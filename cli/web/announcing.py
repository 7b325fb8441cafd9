"""What `serve` prints as it starts."""

import io
from collections.abc import Iterator, Mapping

import segno

from campaign.language.i18n import _
from cli.render.output import Line, Span
from cli.render.text.layout import table
from cli.web.access import Access
from cli.web.network import LOOPBACK, other_addresses
from cli.web.templating import UNWRAPPED


def addresses(access: Access, players: Mapping[str, str]) -> dict[str, object]:
    seats = {name: access.seat_url(seat) for seat, name in players.items()}
    found: dict[str, object] = {"gm": access.gm_url, "players": access.players_url, "seats": seats}
    return found | {"proxy_to": _target(access.proxy.port)} if access.proxy else found


def notice(title: str, access: Access, players: Mapping[str, str], keys: str) -> Iterator[Line]:
    """`keys` says which of the players' addresses are those of last time."""
    yield (Span(title, "bold"),)
    pages = [(_("The GM's page"), access.gm_url), (_("The players' page"), access.players_url)]
    pages += [(_("{name}'s seat").format(name=name), access.seat_url(seat)) for seat, name in players.items()]
    yield from table(pages, UNWRAPPED, "  ")
    if keys:
        yield keys
    if not players:
        yield _("A player gets a seat of their own with `set WHO player=NAME`.")
    if access.proxy:
        yield _("Have the proxy pass {url} on to {target}. The GM's page is not there.").format(
            url=access.proxy.url, target=_target(access.proxy.port)
        )
    elif access.shared:
        yield from ("", *_qr_code(access.players_url), "")
        yield _("The players can scan this, from the same network. Keep the GM's address to yourself.")
        if others := other_addresses(access.shared):
            yield _(
                "If the phones cannot connect, try --address with another of this machine's: {addresses}."
            ).format(addresses=", ".join(others))
    else:
        yield _("Only this machine can open them: add --lan for the players' phones.")
    if players and access.reaches_phones:
        yield _("Give each seat to its player alone. Its QR code is under Players, on the GM's page.")
    yield (Span(_("Ctrl-C stops the pages."), "dim"),)


def invitation_to_begin(access: Access) -> Iterator[Line]:
    yield _("There is no campaign in this folder.")
    yield _("Begin one on the GM's page: {url}").format(url=access.gm_url)
    yield (Span(_("Ctrl-C stops the pages."), "dim"),)


def _target(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


def _qr_code(url: str) -> list[str]:
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True, border=2)
    return [f"  {line}" for line in drawn.getvalue().splitlines()]
