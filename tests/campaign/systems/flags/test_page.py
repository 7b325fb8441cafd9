import re
from pathlib import Path

PAGE = Path(__file__).parents[4] / "docs" / "systems" / "flags.md"


def test_the_examples_of_the_page_follow_one_another(flags):
    lines = re.findall(r"^\$ campaign (.*)$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    flags.given(*lines)
    assert flags.gauge("Wolfgang", "money") == 40 - 14 * 2
