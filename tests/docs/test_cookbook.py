"""Each recipe of docs/homebrew.md and docs/foes.md is played. What follows a `#` must be in the line's answer."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("homebrew.md", "foes.md"))
RECIPES = {
    title: blocks
    for title, text in re.findall(r"^#{2,3} (.*)\n((?:(?!#{2,3} ).*\n)*)", PAGE, re.MULTILINE)
    if (blocks := dict(re.findall(r"```(toml|sh)\n(.*?)```", text, re.DOTALL)))
}


def test_every_block_is_a_recipe():
    assert sum(map(len, RECIPES.values())) == PAGE.count("```") // 2 > 20


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_does_what_the_page_says(new_table, tmp_path, title):
    blocks = RECIPES[title]
    table = new_table(re.match(r"# (\w+)", blocks.get("toml", blocks["sh"]))[1])
    if "toml" in blocks:
        (tmp_path / "maison.toml").write_text(blocks["toml"], encoding="utf-8")
        table.given(f'homebrew "{(tmp_path / "maison.toml").as_posix()}"')
    steps = [line.partition("  # ") for line in blocks["sh"].splitlines() if not line.startswith("#")]
    assert any(expected for _line, _mark, expected in steps)
    for line, _mark, expected in steps:
        if expected.startswith("refused: "):
            table.refused(line, expected.removeprefix("refused: "))
        else:
            assert expected in " ".join(table.text(line).split()), line
    assert table.when("verify")["ok"]
