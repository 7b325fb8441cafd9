"""Which address `--lan` takes, on a machine with a virtual adapter."""

import pytest

from cli.web import network, routing

ADDRESSES = {"127.0.0.1": "lo", "192.168.56.1": "vboxnet0", "10.0.0.7": "en0", "172.17.0.1": "docker0"}
TABLES = {
    "linux": """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        vboxnet0 0038A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0
        docker0 00000000 020011AC 0003 0 0 900 00000000 0 0 0
        en0 00000000 0100000A 0003 0 0 600 00000000 0 0 0""",
    "windows": """Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique
        0.0.0.0 0.0.0.0 192.168.56.2 192.168.56.1 281
        0.0.0.0 0.0.0.0 10.0.0.1 10.0.0.7 35
        0.0.0.0 0.0.0.0 192.168.56.2 Par défaut""",
    "macos": """Destination Gateway Flags Netif Expire
        default 10.0.0.1 UGScg en0
        192.168.56 link#14 UC vboxnet0 !
        default fe80::%utun0 UGcIg utun0""",
}


@pytest.fixture(autouse=True)
def _adapters(monkeypatch):
    monkeypatch.setattr(network, "_own_addresses", lambda: ADDRESSES)


@pytest.mark.parametrize("platform", TABLES)
def test_it_is_that_of_the_default_route_and_the_others_are_listed(monkeypatch, platform):
    monkeypatch.setattr(routing, "routing_table", lambda: TABLES[platform])
    assert network.lan_address(None) == "10.0.0.7"
    assert network.other_addresses("10.0.0.7") == ["192.168.56.1", "172.17.0.1"]


def test_with_no_default_route_the_home_range_comes_first(monkeypatch):
    monkeypatch.setattr(routing, "routing_table", lambda: "")
    assert network.lan_address(None) == "192.168.56.1"
