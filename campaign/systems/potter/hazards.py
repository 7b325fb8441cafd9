"""`expose`: fire, want of air, diseases and poisons, fear and temptation."""

from msgspec.structs import asdict, replace

from campaign.commands import actions
from campaign.commands.effects import condition_name
from campaign.dice.expression import parse
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import as_number, find, spellings
from campaign.mechanics.conditions import impose
from campaign.sheet import changes
from campaign.systems.potter import ailments, air, fire, rules
from campaign.systems.potter.ailments import DISEASE, DISEASES, POISON, SQUABBS, Ailment
from campaign.systems.potter.air import DROWNING, SUFFOCATION
from campaign.systems.potter.health import FIRE
from campaign.systems.potter.testing import DIFFICULTIES, NORMAL, difficulty, pool_of, roll_test
from campaign.systems.potter.traits import HEAD, HEART, METABOLISM
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

FEAR, TEMPTATION, PANICKED = "fear", "temptation", "panicked"
ON_THE_CLOCK = {
    FIRE: "feu burning",
    SUFFOCATION: "asphyxie",
    DROWNING: "noyade swim nage",
    **{name: disease.spellings for name, disease in DISEASES.items()},
}
_OTHERS = {POISON: "", DISEASE: "maladie", FEAR: "peur", TEMPTATION: "tentation"}
_HAZARDS = spellings({name: f"{name} {others}" for name, others in {**ON_THE_CLOCK, **_OTHERS}.items()})

_TESTED = ("vs", "bonus", "magic")
_DESCRIBED = (*_TESTED, "details", "duration", "every", "damage", "lethal", "otherwise")
_TERMS = {
    FIRE: ("duration", "no_catch"),
    SUFFOCATION: ("duration",),
    DROWNING: (*_TESTED, "duration"),
    FEAR: (*_TESTED, "duration"),
    TEMPTATION: _TESTED,
    POISON: _DESCRIBED,
    DISEASE: _DESCRIBED,
    **dict.fromkeys(DISEASES, _TESTED),
}
"""The fields that mean something for each hazard."""


class Expose(actions.Expose, frozen=True):
    vs: str | None = None
    bonus: int = 0
    magic: int = 0
    no_catch: bool = False
    damage: str | None = None
    lethal: bool = False
    otherwise: str | None = None
    """The milder condition of whoever resists."""

    def decide(self, turn: Turn) -> None:
        actions.Expose.decide(self._spelt_out(), turn)

    def _spelt_out(self) -> "Expose":
        """`disease éclabouille` is that hazard, and a difficulty among the details is `vs`."""
        hazard = self.read_hazard(_HAZARDS)
        typed, details = _take_difficulty(self.details)
        if typed and self.vs:
            raise Unreadable(_("The difficulty is given twice."), _("Leave --vs out."))
        named = find(" ".join(details), _HAZARDS)
        if hazard == DISEASE and named and _HAZARDS[named] in DISEASES:
            hazard, details = _HAZARDS[named], ()
        plain = replace(self, hazard=hazard, details=details, vs=typed or self.vs)
        plain._refuse_idle_terms()
        return plain

    def _refuse_idle_terms(self) -> None:
        """Nothing that was typed is ignored. What kills at once does no damage, and does not come again."""
        meant = {"who", "hazard", *_TERMS[self.hazard]} - ({"damage", "every"} if self.lethal else set())
        for field, value in asdict(self).items():
            if value and field not in meant:
                typed = {"details": " ".join(self.details), "duration": "--for"}.get(field)
                raise Unreadable(
                    _("“{text}” means nothing for this hazard.").format(
                        text=typed or "--" + field.replace("_", "-")
                    ),
                    _("See `campaign expose --help`."),
                )

    def expose(self, turn: Turn, hero: Character) -> None:
        if self.hazard == FIRE:
            turn.rule = rules.FIRE
            fire.touch(turn, hero, may_catch=not self.no_catch, lasting=self.duration)
        elif self.hazard in air.AIRLESS:
            self._take_the_air(turn, hero)
        elif self.hazard in DISEASES:
            self._infect(turn, hero)
        elif self.hazard in (POISON, DISEASE):
            self._poison(turn, hero)
        elif self.hazard == FEAR:
            self._frighten(turn, hero)
        else:
            test = self._resist(turn, hero, rules.TEMPTATION)
            with turn.following(test):
                turn.tell(hero, "resists" if test.success else "gives_in")

    def _resist(
        self, turn: Turn, hero: Character, rule: Rule, against: int = NORMAL, attribute: str = HEART
    ) -> RollMade:
        pool = pool_of(hero, attribute, METABOLISM, Modifier("bonus", self.bonus), magic=self.magic)
        return roll_test(turn, hero, pool, difficulty(self.vs, against), self.hazard, rule)

    def _take_the_air(self, turn: Turn, hero: Character) -> None:
        if air.want_of_air(hero):
            raise Refused(
                _("{name} is without air already.").format(name=hero.name),
                _("Let time pass, or `end` that first."),
            )
        turn.rule, against = air.TIMERS[self.hazard].rule, difficulty(self.vs)
        if self.hazard == SUFFOCATION or turn.system.unable(hero):
            air.hold_breath(turn, hero, self.hazard, {"against": against}, self.duration)
        elif not (test := air.swim(turn, hero, against, self.bonus, self.magic)).success:
            with turn.following(test):
                air.hold_breath(turn, hero, DROWNING, {"against": against}, self.duration)

    def _infect(self, turn: Turn, hero: Character) -> None:
        turn.require(
            self.hazard != SQUABBS or "dragon" in hero.values,
            _("Only dragons catch Squabbs syndrome."),
            _("If {name} is one, say so with `set {name} dragon=yes`.").format(name=hero.name),
        )
        test = self._resist(turn, hero, rules.DISEASE, DISEASES[self.hazard].against)
        if not test.success and self.hazard not in hero.conditions:
            with turn.following(test):
                ailments.fall_ill(turn, hero, self.hazard)

    def _poison(self, turn: Turn, hero: Character) -> None:
        if self.vs is None:
            raise Unreadable(_("At what difficulty?"), _("Give 3 to 6, as in `expose harry poison 5 venin`."))
        name = _label(turn, hero, " ".join(self.details)) if self.details else self.hazard
        milder = self.otherwise and _label(turn, hero, self.otherwise)
        damage = parse(self.damage or "0")
        if (damage.constant or 0) < 0:
            raise Unreadable(_("An amount cannot be negative."), _("Write it like --damage 1d6."))
        ailment = Ailment(self.hazard, name, difficulty(self.vs), damage.text, self.duration, self.every)
        test = self._resist(turn, hero, rules.DISEASE)
        with turn.following(test):
            if not test.success and self.lethal:
                changes.kill(turn, hero, self.hazard)
            elif not test.success:
                ailments.succumb(turn, hero, ailment)
            elif milder:
                impose(turn, hero, milder, self.duration)

    def _frighten(self, turn: Turn, hero: Character) -> None:
        test = self._resist(turn, hero, rules.FEAR, attribute=HEAD)
        with turn.following(test):
            turn.tell(hero, "keeps_control" if test.success else "loses_control")
            if not test.success:
                impose(turn, hero, PANICKED, self.duration)


def _take_difficulty(words: tuple[str, ...]) -> tuple[str | None, tuple[str, ...]]:
    """The difficulty, of one word or two, with which they begin or end; and the other words."""
    splits = (
        (words[:2], words[2:]),
        (words[:1], words[1:]),
        (words[-2:], words[:-2]),
        (words[-1:], words[:-1]),
    )
    for taken, rest in splits:
        text = " ".join(taken)
        if as_number(text) is not None or find(text, spellings(DIFFICULTIES)):
            return text, rest
    return None, words


def _label(turn: Turn, hero: Character, word: str) -> str:
    """A condition's name is also the id of its timer, so it cannot be one that the rules use."""
    name = condition_name(turn, hero, word)
    if name in (*ON_THE_CLOCK, air.ASPHYXIATED, *turn.system.timer_kinds) and name not in (POISON, DISEASE):
        raise Refused(_("“{name}” already has a meaning.").format(name=word), _("Choose another name."))
    return name
