"""The files that the manual names are there."""

import re

import pytest

from tests.tools.manual import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_in_the_source_exists(page):
    named = re.findall(
        r"`((?:campaign|cli|events|projections|tests)/[\w./]*)`", page.read_text(encoding="utf-8")
    )
    assert [path for path in named if "NAME" not in path and not (ROOT / path).exists()] == []
