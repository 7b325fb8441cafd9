import re
from pathlib import Path

PAGE = Path(__file__).parents[4] / "docs" / "systems" / "dagger.md"


def test_the_examples_of_the_page_follow_one_another(new_table):
    table = new_table("dagger")
    table.given(*re.findall(r"^\$ campaign (.*)$", PAGE.read_text(encoding="utf-8"), re.MULTILINE))
    assert (table.sheet("Kael").skills["Discrétion"], table.gauge("Kael", "money")) == (1, 200)
