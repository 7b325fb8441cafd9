"""A recap laid out for the terminal, and as Markdown in which users' text is never markup."""

import re
from collections.abc import Iterator

from campaign.language.i18n import _
from cli.render.output import Line, Span, plain
from cli.render.text.layout import joined, wrap
from cli.render.text.recap import Account
from cli.render.text.voice import colon, marked

# Any character that can open a span, a link, a tag, an entity, a formula or a mention, and what can open a block.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@^{}=]|^[-+:]|:(?=//|[a-z+-]\w*:)|(?<=www)\.", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def text_lines(account: Account, width: int) -> Iterator[Line]:
    yield from wrap("", (Span(f"{account.campaign} · {account.title}", "bold"),), width)
    yield from wrap("", (Span(account.span, "dim"),), width)
    if account.highlights:
        yield from ("", *wrap("", joined(account.highlights, " · "), width))
    for date, happenings in account.days:
        yield from ("", (Span(date, "bold"),))
        for previous, each in zip((None, *happenings), happenings, strict=False):
            hour = "" if previous and previous.hour == each.hour else each.hour
            yield from wrap((Span(f"  {hour:7}", "dim"),), marked(each.line, each.secret), width)
    if not account.days:
        yield from ("", _("Nothing happened."))
    if account.party:
        yield from ("", (Span(_("The party"), "bold"),))
    for hero in account.party:
        yield from wrap(("  ", colon(hero.name, "")), hero.state, width)
        if hero.changes:
            yield from wrap("    ", (Span(", ".join(hero.changes), "dim"),), width)


def markdown_text(line: Line) -> str:
    """One paragraph of a list item. Its line breaks are kept, and its indentation is not."""
    rows = (_MARKUP.sub(r"\\\g<0>", row.strip()) for row in plain(line).splitlines())
    return "  \n  ".join(_NUMBERED.sub(r"\1\\\2", row) for row in rows if row)


def markdown_lines(account: Account) -> Iterator[str]:
    text = markdown_text
    yield from (f"# {text(account.campaign)} · {text(account.title)}", "", f"*{text(account.span)}*")
    if account.highlights:
        yield from ("", *(f"- {text(line)}" for line in account.highlights))
    for date, happenings in account.days:
        yield from ("", f"## {text(date)}", "")
        for previous, each in zip((None, *happenings), happenings, strict=False):
            hour = "" if previous and previous.hour == each.hour else f"**{each.hour}** "
            yield f"- {hour}{text(each.line)}" + f" *({_('secret')})*" * each.secret
    if not account.days:
        yield from ("", _("Nothing happened."))
    if account.party:
        yield from ("", f"## {_('The party')}", "")
    for hero in account.party:
        yield "- " + colon(f"**{text(hero.name)}**", text(hero.state)).rstrip()
        yield from (f"  - {text(change)}" for change in hero.changes)
