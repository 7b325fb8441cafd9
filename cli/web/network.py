"""Where the pages listen: this machine alone, or also its address on the local network."""

import errno
import socket
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from ipaddress import IPv4Address

import ifaddr

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import within
from cli.web import routing

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8420
_LIKELIEST_FIRST = (192, 10, 172)
"""Home routers hand out 192.168.x.x; VPNs and containers favour the other private ranges."""


def lan_address(typed: str | None) -> str:
    """The address that was typed, or one read off the network interfaces. Nothing is sent to find it."""
    if typed is None:
        own, routes = _own_addresses(), routing.default_routes(routing.routing_table())
        return likeliest(own, [ip for route in routes for ip, name in own.items() if route in (ip, name)])
    try:
        address = IPv4Address(typed)
    except ValueError:
        address = IPv4Address(0)
    if address.is_unspecified:
        raise Unreadable(
            _("“{word}” is not the address of one machine.").format(word=typed),
            _("Give this machine's IPv4 address, such as 192.168.1.20."),
        )
    return str(address)


def _own_addresses() -> dict[str, str]:
    """Each with the name of its interface."""
    adapters = ifaddr.get_adapters()
    return {each.ip: adapter.name for adapter in adapters for each in adapter.ips if isinstance(each.ip, str)}


def _private(addresses: Iterable[str]) -> list[str]:
    found = (
        each for each in map(IPv4Address, addresses) if each.is_private and each.packed[0] in _LIKELIEST_FIRST
    )
    return [str(each) for each in sorted(found, key=lambda each: _LIKELIEST_FIRST.index(each.packed[0]))]


def other_addresses(chosen: str) -> list[str]:
    """Those that `--address` could be given instead."""
    return [address for address in _private(_own_addresses()) if address != chosen]


def likeliest(addresses: Iterable[str], routed: Sequence[str] = ()) -> str:
    """`routed` has those of the default routes. An address that the Internet can reach is never picked unasked."""
    private = _private(addresses)
    if not private:
        raise Refused(
            _("This machine does not seem to be on a local network."),
            _("Join the players' Wi-Fi, or give its address with --address."),
        )
    return next((address for address in routed if address in private), private[0])


@contextmanager
def listening(shared: str | None, port: int | None) -> Iterator[list[socket.socket]]:
    """A socket on the loopback and one on `shared`, on the same port."""
    addresses = list(dict.fromkeys((LOOPBACK, shared or LOOPBACK)))
    with ExitStack() as stack:
        listeners = _bind(addresses, (USUAL_PORT, 0) if port is None else (within(port, 0, 65535),))
        yield [stack.enter_context(listener) for listener in listeners]


def _bind(addresses: Sequence[str], ports: Sequence[int]) -> list[socket.socket]:
    port, listeners = ports[0], []
    for address in addresses:
        try:
            listeners.append(socket.create_server((address, port)))
        except OSError as error:
            for listener in listeners:
                listener.close()
            if ports[1:]:
                return _bind(addresses, ports[1:])
            raise _refusal(error, address, port) from None
        port = listeners[0].getsockname()[1]
    return listeners


def _refusal(error: OSError, address: str, port: int) -> Refused:
    if error.errno == errno.EADDRNOTAVAIL:
        return Refused(
            _("{address} is not an address of this machine.").format(address=address),
            _("Leave --address out, and --lan will look for one."),
        )
    return Refused(
        _("Port {port} is taken, or closed to this user.").format(port=port),
        _("Choose another with --port, or leave it out."),
    )
