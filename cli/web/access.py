"""Who may ask for what: the keys, the expected hosts, and the origin of a write."""

from dataclasses import dataclass, field
from functools import cached_property

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campaign.language import i18n
from campaign.language.i18n import _
from cli.web.keys import PageKeys, matches, new_key
from cli.web.locker import Locker
from cli.web.network import LOOPBACK
from cli.web.proxy import Proxy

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


@dataclass(frozen=True)
class Access:
    port: int
    shared: str | None = None
    """This machine's address on the local network, if the pages listen there."""
    locker: Locker = field(default_factory=Locker, repr=False)
    proxy: Proxy | None = None
    gm_key: str = field(default_factory=new_key, repr=False)

    @cached_property
    def lasting(self) -> PageKeys:
        return PageKeys(self.locker)

    @property
    def keys(self) -> dict[str, str]:
        return {"gm": self.gm_key, "players": self.lasting.common}

    @property
    def gm_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/gm/{self.gm_key}/"

    @property
    def reaches_phones(self) -> bool:
        return bool(self.shared or self.proxy)

    @property
    def _for_players(self) -> str:
        return self.proxy.url if self.proxy else f"http://{self.shared or LOOPBACK}:{self.port}"

    @property
    def players_url(self) -> str:
        return f"{self._for_players}/players/{self.lasting.common}/"

    def seat_url(self, seat: str) -> str:
        return f"{self._for_players}/seat/{self.lasting.of(seat)}/"

    def expects(self, host: str, port: int | None = None) -> bool:
        """Any other name is another site's, made to point at this machine."""
        name, _colon, given = host.lower().partition(":")
        return name in (LOOPBACK, "localhost", self.shared) and (given or "80") == str(port or self.port)

    def opens(self, path: str) -> bool:
        page, _slash, rest = path.removeprefix("/").partition("/")
        offered = rest.partition("/")[0]
        if page == "seat":
            return self.lasting.seat_of(offered) is not None
        return page in self.keys and matches(offered, self.keys[page])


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

        # No header tells for sure that a request was passed on. The port that it came to does.
        proxy = self.access.proxy if scope["server"][1] != self.access.port else None
        if proxy:
            scope = {**scope, "path": proxy.inner(scope["path"])}
        with i18n.speaking(self.language):
            await (self._refusal(scope, proxy) or self.app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope, proxy: Proxy | None) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        host = headers.get("host", "")
        if not (self.access.expects(host, proxy.port if proxy else None) or (proxy and proxy.is_named(host))):
            return PlainTextResponse(_("Use the address that `campaign serve` printed."), 421)
        if (proxy and path.startswith("/gm/")) or not self.access.opens(path):
            return PlainTextResponse(_("This address opens nothing. Ask the GM for the new one."), 403)
        origins = (f"http://{host}", proxy.origin) if proxy else (f"http://{host}",)
        if scope["method"] not in ("GET", "HEAD") and headers.get("origin") not in origins:
            return PlainTextResponse(_("Only the campaign's own pages can send anything."), 403)
        if path.count("/") == 2:  # relative, since only the browser knows the address behind a proxy
            return RedirectResponse(f"{path.rpartition('/')[2]}/")
        return None
