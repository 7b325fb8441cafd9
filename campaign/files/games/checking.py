"""A game against itself: each fault is refused with its key, and each word gets its stored spelling."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from campaign.dice.expression import parse
from campaign.dice.source import Dice
from campaign.dice.tree import groups
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import checking
from campaign.homebrew.book import ADVANTAGE, ALL, TARGET, Body, Book, Named, Pairs
from campaign.homebrew.faults import Faults, at
from campaign.homebrew.games.judging import prepare
from campaign.homebrew.games.model import Game, Grade, SpendSection, Trait
from campaign.homebrew.games.system import system_of
from campaign.homebrew.games.terms import GRADE, OF_A_ROLL, OF_FACES, reads
from campaign.homebrew.proofing import Proof, must_have_no_dice
from campaign.homebrew.scenes import sample
from campaign.homebrew.shared import SHARED
from campaign.homebrew.values import AMOUNT, DICE, RESERVED, find_meaning
from campaign.language.i18n import N_, _
from campaign.language.words import choose, find, normalise, unknown
from campaign.sheet.pools import MONEY
from projections.state import State

MOST_TRAITS = 500
_OF_SECTIONS = (
    *OF_A_ROLL,
    GRADE,
    "score",
    "rank",
    "face",
    "weapon",
    "attribute",
    "rested",
    "hurt",
    "teacher",
    "days",
)
_STATES = ("wounded", "dying")


def checked(game: Game) -> Game:
    """Each step needs those before it to be sound."""
    with Faults() as faults:
        _must_differ(game, faults)
    with Faults() as faults:
        game = _spelt_as_stored(game, faults)
    # Its homebrew is checked as a table's file would be, over the rest of the game.
    bare = system_of(
        replace(
            game, book=Book(conditions=tuple(replace(c, body=None, then=None) for c in game.book.conditions))
        )
    )
    game = replace(game, book=checking.checked(bare, State(), game.book))
    with Faults() as faults:
        _Check(game, faults).everything()
    return game


def _must_differ(game: Game, faults: Faults) -> None:
    taken = [*RESERVED, *_OF_SECTIONS, "uses", "hit", "system"]
    taken += (
        word
        for field in SHARED.fields
        if field.key != "xp" and not field.family
        for word in (field.key, *field.spellings.split())
    )
    kinds: dict[str, tuple[Trait, ...]] = {
        "attribute": game.attributes,
        "skill": game.skills,
        "gauge": game.gauges,
        "value": game.values,
    }
    for kind, traits in kinds.items():
        with at(kind):
            if traits[MOST_TRAITS:]:
                raise Refused(
                    _("A file has at most {limit} rules.").format(limit=MOST_TRAITS), _("Keep those in play.")
                )
        for trait in traits:
            labels = (label for _code, pairs in game.labels for name, label in pairs if name == trait.name)
            words = list({normalise(word): word for word in (trait.name, *trait.also, *labels)}.values())
            with faults.at(kind, trait.name):
                if set("{}.:=+") & set(trait.name):
                    raise Refused(
                        _("“{name}” cannot be a name.").format(name=trait.name),
                        _("Leave out braces, full stops, colons, + and =."),
                    )
                if clash := next((word for word in words if find(word, taken)), None):
                    raise Refused(
                        _("“{name}” already has a meaning.").format(name=clash), _("Choose another name.")
                    )
            taken += words


def _one_of(word: str, names: Iterable[str], cause: str) -> str:
    return word and choose(word, {name: name for name in names}, cause)


def _spelt_as_stored(game: Game, faults: Faults) -> Game:
    gauges, attributes = [each.name for each in game.gauges], [each.name for each in game.attributes]
    pools = [*gauges, *(each.name for each in game.book.counters), "xp", MONEY]
    no_gauge, no_pool = N_("No gauge is called “{word}”."), N_("There is no pool called “{word}”.")
    skills, uses, health = [], [], game.health
    for skill in game.skills:
        with faults.at("skill", skill.name, "attribute"):
            skills.append(
                replace(
                    skill,
                    attribute=_one_of(skill.attribute, attributes, N_("No attribute is called “{word}”.")),
                )
            )
    for use in game.uses:
        with faults.at("spend", use.name, "pool"):
            uses.append(replace(use, pool=_one_of(use.pool, pools, no_pool)))
    for key in ("gauge", "buffer"):
        with faults.at("health", key):
            health = replace(health, **{key: _one_of(getattr(health, key), gauges, no_gauge)})
    with faults.at("gauge", health.gauge):
        if any(each.name == health.gauge and not each.maximum for each in game.gauges):
            raise Refused(
                _("The gauge of life needs a maximum."),
                _("Add it, as in {example}.").format(example="max = 10"),
            )
    with faults.at("health", "unable"):
        known = (*_STATES, *dict(health.conditions), *(each.name for each in game.book.conditions))
        unable = (_one_of(word, known, N_("No condition is called “{word}”.")) for word in health.unable)
        health = replace(health, unable=tuple(unable))
    if improvement := game.improvement:
        with faults.at("improve", "pool"):
            improvement = replace(improvement, pool=_one_of(improvement.pool, pools, no_pool))
    return replace(game, skills=tuple(skills), uses=tuple(uses), health=health, improvement=improvement)


class _Check:
    def __init__(self, game: Game, faults: Faults) -> None:
        self.game, self.faults, self.proof = game, faults, Proof(system_of(game), State())
        self.of_a_roll = (*OF_A_ROLL, TARGET, *(normalise(use.name) for use in game.uses if not use.pool))

    def formulas(
        self, given: Collection[str] = (), /, *, dice: bool = False, **formulas: str | Pairs
    ) -> None:
        """Each is named by its key. `given` are the names that the section supplies."""
        with Faults() as faults:
            for key, found in formulas.items():
                for name, formula in [("", found)] if isinstance(found, str) else found:
                    with faults.at(key.rstrip("_"), *filter(None, [name])):
                        if formula:
                            self._formula(formula, given, dice)

    def _formula(self, formula: str, given: Collection[str], dice: bool) -> None:
        if not dice:
            must_have_no_dice(formula)
        for name in (each for each in parse(formula).names if normalise(each) not in given):
            if normalise(name) in (*_OF_SECTIONS, *self.of_a_roll):
                own = [each for each in given if each != TARGET]
                raise unknown(
                    name, own, _("“{word}” stands for nothing here."), _("Name a value of the sheet.")
                )
            self.proof.name(name, given)

    def everything(self) -> None:
        self._sheet()
        self._test()
        self._fights()
        self._health()
        self._learning()
        self._labels()

    def _sheet(self) -> None:
        game = self.game
        for attribute in game.attributes:
            with self.faults.at("attribute", attribute.name):
                if not attribute.least <= attribute.average <= attribute.most:
                    raise Refused(
                        _("Its average lies outside its limits."),
                        _("Give `average`, `min` and `max` in order."),
                    )
        for skill in game.skills:
            with self.faults.at("skill", skill.name):
                self.formulas(base=skill.base)
        for gauge in game.gauges:
            with self.faults.at("gauge", gauge.name):
                self.formulas(max=gauge.maximum)
                self.formulas(start=gauge.start, dice=True)
                self.proof.must_be_steady(gauge.maximum)
                self._must_not_read(gauge.maximum, "maximum", [gauge.name])
        for place, value in enumerate(game.values):
            with self.faults.at("value", value.name):
                self._formula(value.formula, (), dice=False)
                self.proof.must_be_steady(value.formula)
                self._must_not_read(value.formula, "sheet", [each.name for each in game.values[place:]])

    def _must_not_read(self, formula: str, kind: str, later: list[str]) -> None:
        for name in parse(formula or "0").names:
            meaning = find_meaning(self.proof.system, self.proof.state, name)
            if meaning and meaning.kind == kind and meaning.key in later:
                raise Refused(
                    _("“{word}” is not worked out yet.").format(word=name),
                    _("A value follows only those above it."),
                )

    def _test(self) -> None:
        game, test = self.game, self.game.test
        rolls = {"roll": test.roll, "advantage": test.advantage, "disadvantage": test.disadvantage}
        conditions = [*(grade.condition for grade in test.grades), *game.opposed.rank, game.opposed.needs]
        with self.faults.at("test"):
            self.formulas(("value",), dice=True, **rolls)
            for key, roll in rolls.items():
                with at(key):
                    self._must_be_a_roll(roll, reads((*conditions, test.worth), *OF_FACES))
            self.formulas(("value",), against=test.against, difficulties=test.difficulties)
            self.formulas((DICE, *OF_FACES, "value"), worth=test.worth)
            self.formulas(("score",), attribute=test.attribute)
            self.formulas(("rank",), skill=test.skill)
            self.formulas(unskilled=test.unskilled, modifiers=test.modifiers)
        own = [name for name in self.of_a_roll if name != TARGET]
        for grade in test.grades:
            with self.faults.at("grade", grade.name):
                self.formulas(own, if_=grade.condition)
                self.proof.body(Body(do=grade.do), (*own, GRADE))
        with self.faults.at("opposed"):
            self.formulas(
                (*own, GRADE), rank=tuple(("", each) for each in game.opposed.rank), needs=game.opposed.needs
            )
        for use in game.uses:
            with self.faults.at("spend", use.name):
                given = (AMOUNT, *(("value",) if use.before else (*own, GRADE)))
                self.formulas(given, if_=use.condition)
                self.formulas((AMOUNT,), cost=use.cost)
                self.formulas(given, dice=True, adds=use.adds * (use.adds != ADVANTAGE))
                self.formulas((*given, "face"), reroll=use.reroll * (use.reroll != ALL))
                self.proof.body(Body(do=use.do), (AMOUNT, *own, GRADE))
                if use.adds == ADVANTAGE and not test.advantage:
                    cause = _("{system} has no advantage.").format(system=game.title)
                    raise Refused(
                        cause, _("Add it, as in {example}.").format(example='[test] advantage = "3d6kh2"')
                    )

    def _must_be_a_roll(self, roll: str, reads_faces: bool) -> None:
        if not roll:
            return
        found = groups(sample(roll).tree)
        if not found:
            raise Refused(_("There is nothing to roll."), _("Write it like 2d6, 1d100 or {value}d10>=8."))
        if self.game.test.kind == "pool" and not reads([roll], "value"):
            raise Refused(
                _("A pool must say where its number of dice goes."), _("Write it like {value}d10>=8.")
            )
        if reads_faces and (found[1:] or found[0].compounds or (found[0].explodes and found[0].keep)):
            raise Refused(
                _("With {ones}, {tops} or {count}, a roll is one group of dice, each read by itself."),
                _("Write it more simply."),
            )

    def _fights(self) -> None:
        game, attack = self.game, self.game.attack
        with self.faults.at("fight"):
            self.formulas(dice=True, initiative=tuple(("", each) for each in game.initiative))
        with self.faults.at("attack"):
            turn = Turn(self.proof.system, State(), 0, Dice(lambda key, sides, index: 1))
            for key, traits in (("test", attack.traits), ("defence", attack.defence)):
                with at(key):
                    prepare(turn, turn.state.table, traits.split())
            self.formulas(("value", TARGET), against=attack.against, modifiers=attack.modifiers)
            self.formulas((TARGET,), dice=True, unarmed=attack.unarmed, soak=attack.soak)
            self.formulas((*self.of_a_roll, GRADE, "weapon", "attribute"), dice=True, damage=attack.damage)

    def _health(self) -> None:
        game, health, dying = self.game, self.game.health, self.game.dying
        with self.faults.at("health"):
            self.formulas(
                wounded=health.wounded, dying=health.dying, dead=health.dead, conditions=health.conditions
            )
            self.formulas((AMOUNT,), fatal=health.fatal)
        with self.faults.at("dying"):
            if bool(dying.every) == (dying.body == Body()):
                raise Refused(
                    _("`every` and what is then done go together."),
                    _('Write both, as in every = "1h" and do = ["hurt self 1"].'),
                )
            self.formulas(until=dying.until)
            self.proof.body(dying.body, ())
            self.proof.body(Body(do=dying.hurt), (AMOUNT,), key="hurt")
            self.proof.body(Body(do=dying.recovered), (), key="recovered")
        if game.recovery:
            with self.faults.at("recovery"):
                self.formulas(("rested", "hurt"), dice=True, amount=game.recovery.amount)
                self.formulas(("rested", "hurt"), if_=game.recovery.condition)
        for key, found in (("care", game.care), ("thirst", game.thirst), ("hunger", game.hunger)):
            if found:
                with self.faults.at(key):
                    self.proof.body(found.body, [TARGET] * (key == "care"))

    def _learning(self) -> None:
        game = self.game
        for key, progress, given in (
            ("experience", game.experience, ()),
            ("course", game.course, ("teacher", "days")),
        ):
            if progress:
                with self.faults.at(key):
                    self.formulas((*given, "rank"), against=progress.against)
                    self.formulas((*given, "rank"), dice=True, becomes=progress.becomes)
                    self.formulas((*self.of_a_roll, GRADE), mark=progress.mark)
        if game.improvement:
            with self.faults.at("improve"):
                self.formulas(("rank",), skill=game.improvement.skill)
                self.formulas(("score",), attribute=game.improvement.attribute)

    def _labels(self) -> None:
        game, test = self.game, self.game.test
        named: Iterable[Trait | SpendSection | Grade | Named] = (
            *game.attributes,
            *game.skills,
            *game.gauges,
            *game.values,
            *game.uses,
            *test.grades,
            *game.book,
        )
        pairs = (*test.difficulties, *test.modifiers, *game.attack.modifiers, *game.health.conditions)
        known = [*(each.name for each in named), *dict(pairs)]
        for code, labels in game.labels:
            for name, _label in labels:
                with self.faults.at("labels", code, name):
                    if name not in known:
                        raise unknown(name, known, _("Nothing in this file is called “{word}”."))
