"""`sheet`."""

from typing import TYPE_CHECKING

from campaign.i18n import N_
from cli.app import App
from cli.parsing import argument
from cli.viewing import reading

if TYPE_CHECKING:
    from campaign.reading import View


@reading("sheet", N_("A character's whole sheet."), ("sheet wolf", "sheet wolf --as-of 12"), argument("who"))
def sheet(app: App, view: "View", who: str) -> None:
    import msgspec

    from cli.render.sheet import sheet_lines
    from cli.render.voice import Voice

    voice, heroes = Voice.of(view, app.output.width), view.many(who)
    sheets = [view.sheet(hero) for hero in heroes]
    app.say(
        lambda: msgspec.to_builtins(sheets[0] if len(sheets) == 1 else {"characters": sheets}),
        lambda: [line for hero in heroes for line in ("", *sheet_lines(voice, view.state, hero))][1:],
    )
