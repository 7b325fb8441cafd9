import re
from pathlib import Path

PAGE = Path(__file__).parents[4] / "docs" / "systems" / "cof.md"


def test_the_examples_of_the_page_follow_one_another(new_table):
    table = new_table("cof")
    table.given(*re.findall(r"^\$ campaign (.*)$", PAGE.read_text(encoding="utf-8"), re.MULTILINE))
    assert (table.sheet("Lison").skills, table.gauge("Lison", "money")) == ({"Serrures": 3}, 10)
