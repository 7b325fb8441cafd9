"""The settings, and the catalogue of rules."""

from collections.abc import Iterable, Mapping, Sequence

from campaign.engine.rules import Rule
from campaign.engine.system import System
from campaign.language.coins import SETTING, read_coins
from campaign.language.i18n import _
from campaign.language.words import find, normalise, unknown
from cli.render.listener import Listener
from cli.render.output import Span
from cli.render.text.layout import table
from cli.render.text.values import show_setting
from cli.render.text.why import rule_json, rule_text
from events.base import Facts


def answer_settings(app: Listener, system: System, changed: Facts) -> None:
    values = {key: changed.get(key, setting.default) for key, setting in system.settings.items()}
    coins = read_coins(str(values[SETTING]))
    rows = [
        (
            key,
            (
                Span(
                    show_setting(setting, values[key], coins),
                    "" if values[key] == setting.default else "warn",
                ),
            ),
            _(setting.summary),
        )
        for key, setting in system.settings.items()
    ]
    app.say(lambda: {"settings": values}, lambda: table(rows, app.output.width))


def _about(rules: Mapping[Rule, Sequence[str]], topic: str) -> list[Rule]:
    """By name if any has it in its name; otherwise by any word of its section or summary, or what it names."""
    wanted = normalise(topic)
    found = [rule for rule in rules if wanted in normalise(rule.id)] or [
        rule
        for rule in rules
        if any(wanted in normalise(text) for text in (rule.section, rule.summary, _(rule.summary)))
        or find(topic, rules[rule])
    ]
    if not found:
        topics = (rule.id.rpartition(".")[2] for rule in rules)
        raise unknown(topic, topics, _("No rule speaks of “{word}”."), _("`rules` alone lists them all."))
    return found


def answer_rules(app: Listener, system: System, topic: str, homebrew: Iterable[Rule] = ()) -> None:
    found = _about(system.listed_rules() | dict.fromkeys(homebrew, ()), topic)

    def settings(rule: Rule) -> list[str]:
        return [key for key, setting in system.settings.items() if setting.rule is rule]

    def text(rule: Rule) -> tuple[str | Span, ...]:
        keys = ", ".join(settings(rule))
        return rule_text(rule), Span(" " + _("Settings: {keys}.").format(keys=keys) if keys else "", "dim")

    listed = [{**rule_json(rule), "settings": settings(rule)} for rule in found]
    app.say(
        lambda: {"rules": listed}, lambda: table([(rule.id, text(rule)) for rule in found], app.output.width)
    )
