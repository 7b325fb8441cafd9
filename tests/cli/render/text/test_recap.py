from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cli.render.text.recap_text import markdown_text

FORMATS = ("", "--markdown", "--html", "--json", "--full")


@pytest.fixture
def saga(flags):
    flags.given(
        *("add Ann money=10", "add Bob", "session start", "note the first night"),
        *("check Ann HA --dice 6,5,4", "hurt Ann 3", "advance 2h", "session end"),
        *("session start", "advance 2h", "award Ann money 5", "note the second night", "advance 2h"),
        *("set Bob health=dead", "session end"),
    )
    return flags


def changes(recap):
    return [(each["who"], each["name"], each["old"], each["new"]) for each in recap["differences"]]


def test_it_tells_one_session(saga):
    assert saga.text("recap 1").splitlines() == [
        "Test · Session 1",
        "day 1 08:00 → day 1 10:00 · 2 hours",
        "",
        "1 of 1 test passed",
        "",
        "day 1",
        "  08:00  the first night",
        "         Ann, HA: 15 against 10 → success",
        "         Ann: VIT 10 → 7",
        "",
        "The party",
        "  Ann: VIT 7/10 · healthy",
        "    VIT 10 → 7",
        "  Bob: VIT 10/10 · healthy",
    ]
    assert "[6 5 4]" in saga.text("recap 1 --full")


def test_the_latest_session_is_the_default(saga):
    assert saga.text("recap") == saga.text("recap --session 2")
    assert changes(saga.when("recap")) == [("Ann", "money", 10, 15), ("Bob", "health", "healthy", "dead")]
    assert saga.when("recap --at 09:00")["session"] == 1


def test_a_span_holds_both_its_ends_and_nothing_else(saga):
    recap = saga.when("recap --since 12:00 --until 13:00")
    assert (recap["from"], recap["to"]) == (4 * 3600, 5 * 3600)
    assert changes(recap) == [("Ann", "money", 10, 15)]
    assert [hero["alive"] for hero in recap["characters"]] == [True, True]
    assert "first night" not in saga.text("recap --since 12:00")


def test_a_newcomer_is_compared_with_the_sheet_that_they_came_with(saga):
    for view in ("", "--player"):
        assert ("Ann", "money", 10, 15) in changes(saga.when(f"recap --all {view}"))


def test_someone_who_dies_and_retires_is_told_in_that_recap_only(saga):
    saga.given("session start", "set Ann health=dead", "retire Ann", "session end", "session start")
    assert saga.text("recap 3").splitlines()[3] == "Ann: dies"
    assert "Ann" not in saga.text("recap 4")


def test_it_follows_corrections(saga):
    head = saga.game.head()
    saga.given("amend 6 --yes -- hurt Ann 1")
    assert changes(saga.when("recap 1")) == [("Ann", "vit", 10, 9)]
    assert changes(saga.when(f"recap 1 --as-of {head}")) == [("Ann", "vit", 10, 7)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("recap 3", "no session 3"),
        ("recap 1 --all", "Which session"),
        ("recap --since 12:00 --until 09:00", "ends before"),
        ("recap 1 --since 13:00", "outside"),
        ("recap --html --markdown", "not both"),
    ],
)
def test_refusals(saga, line, cause):
    saga.refused(line, cause)


def test_an_empty_campaign(flags):
    assert all("Nothing happened." in flags.text(f"recap {form}") for form in FORMATS[:3])


def test_secrets_leave_no_trace_in_a_handout(saga):
    saga.given("session start", "note all is calm")
    before = [saga.text(f"recap --all --player {form}") for form in FORMATS]
    saga.given("note --secret the butler", "add Assassin --npc --secret", "roll 9d6 --secret")
    saga.given("effect Ann cursed --secret", "check Ann PE --secret --dice 6,5,4", "dispute 6 unfair")
    assert [saga.text(f"recap --all --player {form}") for form in FORMATS] == before
    assert "the butler [secret]" in saga.text("recap")


def test_a_file_is_written_once(saga, tmp_path):
    line = f'recap --markdown "{(tmp_path / "recap.md").as_posix()}"'
    saga.text(line)
    assert (tmp_path / "recap.md").read_text(encoding="utf-8") == saga.text("recap --markdown") + "\n"
    saga.refused(line, "already exists")
    assert saga.when(f"{line} --overwrite")["file"].endswith("recap.md")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_users_text_stays_text_in_every_format(flags):
    name, note = "<i>*Ann*</i>", "<script>x</script> [red]![a](b) `c` \x1b[2J"
    flags.given(f'add {name} "item:<u>=1" "player=<em>"', f'note "{note}"')
    shown = note.replace("\x1b", "\\x1b")
    assert shown in flags.text("recap")
    for html in (flags.text("recap --html"), MarkdownIt().render(flags.text("recap --markdown"))):
        page = Page(html)
        assert name in page.text and shown in page.text
        assert not page.tags & {"script", "i", "img", "a", "code"}
    sheet = Page(flags.text("sheet party --html"))
    assert name in sheet.text and not sheet.tags & {"i", "u", "em"}


@given(st.text("ab1 \n\\`*_[]()<>&;|~#!+-=.:/", max_size=20))
@example("a\n1. b\n- c\n===\n    d\n|-|")
def test_markdown_gives_back_any_text(text):
    page = Page(MarkdownIt().enable(["table", "strikethrough"]).render(f"- {markdown_text(text)}"))
    assert page.tags <= {"ul", "li", "br"}
    assert page.text.split() == text.split()
