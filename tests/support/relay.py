"""A relay on the loopback, between a browser and the pages, that can drop as a network does."""

import select
import socket
import socketserver
import threading
from collections import Counter
from contextlib import contextmanager, suppress


class _Passing(socketserver.BaseRequestHandler):
    def handle(self):
        relay, cuts, silences = self.server, self.server.ended["cut"], self.server.ended["silent"]
        own, theirs = (f"127.0.0.1:{port}".encode() for port in (relay.server_address[1], relay.target))
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as pages:
            while relay.state != "cut" and relay.ended["cut"] == cuts:
                for end in select.select([self.request, pages], [], [], 0.05)[0]:
                    if not (data := end.recv(65536)):
                        return
                    # A connection that has lived through a silence stays dead, and nobody is told.
                    if relay.state == "up" and relay.ended["silent"] == silences:
                        (pages if end is self.request else self.request).sendall(data.replace(own, theirs))


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Passing)
        self.target, self.state, self.ended = target, "up", Counter()

    def address_of(self, url):
        return url.replace(f":{self.target}/", f":{self.server_address[1]}/")

    @contextmanager
    def down(self, state):
        """`silent` swallows everything, and `cut` closes every connection, however briefly it lasts."""
        self.state = state
        yield
        self.ended[state] += 1
        self.state = "up"


@contextmanager
def relayed(port):
    with Relay(port) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay
        finally:
            relay.state = "cut"
            relay.shutdown()
