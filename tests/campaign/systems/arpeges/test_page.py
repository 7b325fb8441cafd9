import re
from pathlib import Path

from campaign.engine.rules import declared_in
from campaign.systems.arpeges import rules

PAGE = (Path(__file__).parents[4] / "docs/systems/arpeges.md").read_text(encoding="utf-8")


def test_the_page_gives_each_rule_with_its_origin_and_each_setting_with_its_default():
    declared, settings = declared_in(rules)
    rows = [f"| `{rule.id.removeprefix('arpeges.')}` | {rule.origin} |" for rule in declared]
    rows += [f"| `{setting.key}` | {setting.show(setting.default)} |" for setting in settings]
    assert [row for row in rows if row not in PAGE] == []


def test_the_page_s_sessions_run(game):
    for line in re.findall(r"^\$ campaign (.+)", PAGE, re.MULTILINE):
        game.text(line)
    assert game.now >= 6 * 7 * 86400
