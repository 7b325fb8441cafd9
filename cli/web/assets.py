"""The style sheets, scripts and icon, sent as they are written."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cli.render.html.environment import TEMPLATES as SHARED

# Not left to `mimetypes`: on Windows the registry may call a script plain text, and browsers then refuse it.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOLDERS = (SHARED, Path(__file__).parent / "static")


def mount() -> Route:
    files = {path.name: path for folder in _FOLDERS for path in folder.iterdir() if path.suffix in _TYPES}

    def send(request: Request) -> Response:
        path = files.get(request.path_params["name"])
        if path is None:
            raise HTTPException(404)
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    return Route("/static/{name}", send)
