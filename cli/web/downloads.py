"""A recap or a sheet, as a file that the browser saves. Nothing is written on the server's side."""

import json

from starlette.datastructures import QueryParams

from campaign.game import Campaign
from cli.finding import file_for
from cli.parser.languages import in_english
from cli.parser.running import run_words
from cli.render.output import plain
from cli.web.acting import page_app
from cli.web.deeds import DOWNLOADS
from cli.web.forms import words_of
from cli.web.receipts import incomplete
from cli.web.templating import render

_SUFFIXES = {"--html": "html", "--markdown": "md", "--toml": "toml"}


def download_piece(game: Campaign, posted: QueryParams) -> str:
    """The text comes inside the answer, so that its warnings and refusals show as any other's do."""
    words, kind = words_of(posted), posted.get("format", "")
    if not words or in_english(words)[0] not in DOWNLOADS or kind not in _SUFFIXES:
        raise incomplete()
    app = page_app(game)
    # An option follows the format's, which would otherwise take the next word for its file.
    end = words.index("--") if "--" in words else len(words)
    run_words(app, ["--json", *words[:end], kind, "--overwrite", *words[end:]])
    [answer] = (plain(line) for line, error in app.output.said if not error)
    return render(
        "gm/download.html",
        name=f"{file_for(' '.join((game.name, *words))).stem}.{_SUFFIXES[kind]}",
        text=json.loads(answer)["text"],
        warnings=[line for line, error in app.output.said if error],
    )
