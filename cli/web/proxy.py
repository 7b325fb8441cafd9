"""`serve --url`: the address at which a reverse proxy or a tunnel shows the players' pages."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from campaign.errors import Unreadable
from campaign.language.i18n import _

_USUAL_PORTS = {"https": 443, "http": 80}


@dataclass(frozen=True)
class Proxy:
    origin: str
    """As a browser writes it."""
    folder: str
    """Empty, or `/jdr`."""
    port: int = 0
    """The one that it passes requests to, where the GM's page does not exist."""

    @classmethod
    def read(cls, typed: str) -> "Proxy":
        try:
            parts = urlsplit(typed.strip())
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise _unreadable(typed) from None
        if (
            parts.scheme not in _USUAL_PORTS
            or not re.fullmatch(r"[a-z0-9._:-]+", name)
            or any((parts.query, parts.fragment, "@" in parts.netloc))
        ):
            raise _unreadable(typed)
        origin = f"{parts.scheme}://[{name}]" if ":" in name else f"{parts.scheme}://{name}"
        if port not in (None, _USUAL_PORTS[parts.scheme]):
            origin += f":{port}"
        return cls(origin, unquote(parts.path).rstrip("/"))

    @property
    def url(self) -> str:
        return self.origin + quote(self.folder)

    @property
    def is_encrypted(self) -> bool:
        return self.origin.startswith("https:")

    def is_named(self, host: str) -> bool:
        """Some proxies pass the name on with its port, and some without."""
        bare = (re.sub(r":\d+$", "", each) for each in (host.lower(), self.origin.partition("://")[2]))
        return len(set(bare)) == 1

    def inner(self, path: str) -> str:
        """Some take the folder off the path, and some leave it."""
        rest = path.removeprefix(self.folder)
        return rest if rest.startswith(("/players/", "/seat/")) else path


def _unreadable(typed: str) -> Unreadable:
    return Unreadable(
        _("“{word}” is not the address of a site.").format(word=typed),
        _("Give the one that the players will open, such as https://table.example.org."),
    )
