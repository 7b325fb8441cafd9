"""The d20 test: modifiers, advantage and disadvantage, and the points that buy advantage."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.engine.rules import Rule
from campaign.engine.throw import Throw
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from campaign.language.words import find, unknown
from campaign.mechanics import bonus_dice
from campaign.mechanics.d20.rolls import D20, Cast, total_of
from campaign.mechanics.d20.sheet import ability_modifier, one_ability
from campaign.sheet import changes
from campaign.sheet.pools import read_pool
from campaign.sheet.traits import read_traits
from campaign.systems.dagger import conditions, duality, proficiency, rules
from campaign.systems.dagger.conditions import ADVANTAGE, DISADVANTAGE, Edge
from campaign.systems.dagger.proficiency import ABILITY_OF, FAMILIES, TOOL
from campaign.systems.dagger.sheet import EXHAUSTION, IMPULSION, INSPIRATION
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

DIFFICULTIES = {
    5: "très-facile very-easy",
    10: "facile easy",
    15: "modérée modéré moderate medium",
    20: "difficile hard",
    25: "très-difficile very-hard",
    30: "presque-impossible nearly-impossible",
}
ADVANTAGE_COSTS = {INSPIRATION: 1, IMPULSION: duality.INSPIRATION_WORTH}
_EXHAUSTION_PENALTY = -2


class Test(NamedTuple):
    traits: tuple[str, ...]
    modifiers: tuple[Modifier, ...]
    edges: tuple[Edge, ...] = ()
    paid_with: str | None = None
    """The pool that buys advantage."""

    @property
    def bonus(self) -> int:
        return total_of(self.modifiers)

    @property
    def way(self) -> str | None:
        """However many reasons there are for each, advantage and disadvantage cancel."""
        ways = {edge.way for edge in self.edges} | ({ADVANTAGE} if self.paid_with else set())
        return ways.pop() if len(ways) == 1 else None

    def keep(self, faces: Sequence[int]) -> int:
        return min(faces) if self.way == DISADVANTAGE else max(faces)

    def as_asked(self, turn: Turn, bonus: int, adv: bool, dis: bool, spend: Sequence[str] = ()) -> "Test":
        """With what the command line adds."""
        pools = [read_pool(turn.system, turn.state, word) for word in spend]
        if pools[1:] or not set(pools) <= ADVANTAGE_COSTS.keys():
            raise Refused(
                _("Before a roll, one thing can be bought, once: advantage."),
                _("Use --spend inspiration, or --spend impulsion."),
            )
        asked = [Edge(way) for way, wanted in ((ADVANTAGE, adv), (DISADVANTAGE, dis)) if wanted]
        modifiers = (*self.modifiers, Modifier("bonus", bonus))
        return Test(self.traits, modifiers, (*self.edges, *asked), next(iter(pools), None))


def d20_test(
    hero: Character, traits: Sequence[str], own: Sequence[Modifier], edges: Sequence[Edge], *kinds: str
) -> Test:
    """`kinds` are what else a condition may name it by."""
    tired = Modifier(EXHAUSTION, _EXHAUSTION_PENALTY * hero.points(EXHAUSTION))
    held = bonuses.edges(hero, *traits, *kinds, game=conditions.BONUSES)
    more = (Edge(way, source, hero.id, secret) for way, source, secret in held)
    return Test(tuple(traits), (*own, tired, *bonuses.modifiers(hero, *traits, *kinds)), (*more, *edges))


def _tools(turn: Turn, words: Sequence[str], named: str | None) -> tuple[list[str], list[str]]:
    """The keys of the tools, given by `tool:Name` or `--tool`, and the other words."""
    tools, others = [], []
    for word in words:
        family, colon, name = word.partition(":")
        if colon and find(family, FAMILIES[TOOL].split()):
            tools.append(proficiency.key_of(turn.state, TOOL, name))
        else:
            others.append(word)
    if named is not None:
        known = list(proficiency.known(turn.state, TOOL))
        if not find(named, known):
            hint = _("Give the proficiency with `set WHO tool:NAME=1`.")
            raise unknown(named, known, _("Nobody is proficient with “{word}”."), hint)
        tools.append(proficiency.key_of(turn.state, TOOL, named))
    return tools, others


def ability_check(turn: Turn, hero: Character, words: Sequence[str], tool: str | None = None) -> Test:
    """A skill brings its usual ability, unless one is named. Of several proficiencies, the best counts."""
    tools, others = _tools(turn, words, tool)
    abilities, skills = read_traits(turn, others)
    by_rank = sorted(skills, key=lambda skill: -proficiency.in_skill(hero, skill).value)
    ability = one_ability(abilities) or next(
        (ABILITY_OF[each] for each in by_rank if each in ABILITY_OF), None
    )
    in_skills = [proficiency.in_skill(hero, skill) for skill in skills]
    with_tools = [proficiency.if_proficient(hero, key) for key in tools]
    own = [ability_modifier(hero, ability)] if ability else []
    own += sorted((*in_skills, *with_tools), key=lambda each: -each.value)[:1]
    edges = []
    if any(skill in hero.skills for skill in skills):
        edges += [
            Edge(ADVANTAGE, key, hero.id, hero.is_secret_value(key)) for key in tools if key in hero.values
        ]
    return d20_test(hero, (*filter(None, [ability]), *skills, *tools), own, edges, conditions.CHECK)


def saving_throw(hero: Character, ability: str) -> Test:
    own = (ability_modifier(hero, ability), proficiency.if_proficient(hero, f"save:{ability}"))
    return d20_test(hero, (ability,), own, (), bonuses.SAVE, f"save:{ability}")


def _kept_face(throw: Throw, test: Test) -> int:
    if throw.outcome is not None:
        return 0
    if test.way is None:
        return throw.pool(1, D20).sum
    if noted := throw.stated_total(1, D20):
        return noted
    faces = throw.faces(2, D20)
    kept = test.keep(faces)
    throw.drop(1 - faces.index(kept))
    return kept


def cast(turn: Turn, hero: Character, test: Test, purpose: str, against: int | None = None) -> Cast:
    if pool := test.paid_with:
        changes.spend(turn, hero, pool, ADVANTAGE_COSTS[pool], use=ADVANTAGE, rule=rules.INSPIRATION)
    for edge in test.edges:
        if edge.source:
            rule = rules.PROFICIENCY if edge.source in hero.values else rules.CONDITIONS
            what = edge.way if edge.holder == hero.id else f"{edge.way}_against"
            with turn.keeping_secret(edge.secret):
                turn.tell(hero, what, rule, source=edge.source, holder=edge.holder)
    if test.edges and test.way is None:
        with turn.keeping_secret(any(edge.secret for edge in test.edges)):
            turn.tell(hero, "edges_cancel", rules.ADVANTAGE)
    throw = turn.throw(hero, purpose, test=True, against=against, traits=test.traits)
    face = _kept_face(throw, test)
    modifiers = bonus_dice.thrown(turn, hero, test.modifiers) if turn.homebrewed and face else test.modifiers
    return Cast(throw, face, modifiers, lambda roll: duality.read_die(turn, hero, face, roll))


def roll_test(turn: Turn, hero: Character, test: Test, against: int, purpose: str, rule: Rule) -> RollMade:
    die = cast(turn, hero, test, purpose, against)
    return die.close(die.result.succeeds(against), rule)
