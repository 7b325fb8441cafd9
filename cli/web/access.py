"""Who may ask for what: the two keys, the expected hosts, and the origin of a write."""

import secrets
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campaign.language import i18n
from campaign.language.i18n import _
from cli.web.network import LOOPBACK

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def _key() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Access:
    port: int
    shared: str | None = None
    """This machine's address on the local network, if the pages listen there."""
    keys: dict[str, str] = field(default_factory=lambda: {"gm": _key(), "players": _key()}, repr=False)

    def path(self, page: str) -> str:
        return f"/{page}/{self.keys[page]}"

    @property
    def gm_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}{self.path('gm')}/"

    @property
    def players_url(self) -> str:
        return f"http://{self.shared or LOOPBACK}:{self.port}{self.path('players')}/"

    def expects(self, host: str) -> bool:
        """Any other name is another site's, made to point at this machine."""
        name, _colon, port = host.lower().partition(":")
        return name in (LOOPBACK, "localhost", self.shared) and (port or "80") == str(self.port)

    def opens(self, path: str) -> bool:
        page, _slash, rest = path.removeprefix("/").partition("/")
        offered = rest.partition("/")[0].encode(errors="replace")
        return page in self.keys and secrets.compare_digest(offered, self.keys[page].encode())


@dataclass(frozen=True)
class Guard:
    """Stands before every route, the style sheets included."""

    app: ASGIApp
    access: Access
    language: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        with i18n.speaking(self.language):
            await (self._refusal(scope) or self.app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self.access.expects(host):
            return PlainTextResponse(_("Use the address that `campaign serve` printed."), 421)
        if not self.access.opens(scope["path"]):
            stale = _("This address opens nothing. It changes each time the GM runs `campaign serve`.")
            return PlainTextResponse(stale, 403)
        if scope["method"] not in ("GET", "HEAD") and headers.get("origin") != f"http://{host}":
            return PlainTextResponse(_("Only the GM's own page can record anything."), 403)
        return None
