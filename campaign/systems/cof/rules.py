"""The rules and settings of Chroniques Oubliées. Sections are the headings of the chapter "Les Actions"."""

from campaign.calendar.durations import HOUR, MINUTE
from campaign.engine.rules import Duration, Number, Rule
from campaign.language.i18n import N_
from campaign.mechanics.privation import hunger_delays, thirst_delays


def _supplement(name: str, summary: str) -> Rule:
    return Rule(f"cof.{name}", "", summary, "supplement")


def _house(name: str, summary: str) -> Rule:
    return Rule(f"cof.{name}", "", summary, "house")


TEST = Rule(
    "cof.test",
    "Résolution d'un test",
    N_("d20 + the ability's modifier must reach the difficulty. A natural 20 succeeds, a natural 1 fails."),
)
CRITICAL = Rule(
    "cof.critical",
    "Réussite critique",
    N_("A critical attack doubles its damage, bonus included, or gives another advantage in its place."),
)
PATH_BONUS = Rule(
    "cof.path_bonus",
    "Bonus de compétence",
    N_("A path that bears on a test adds its rank. Of the bonuses from paths, only the highest counts."),
)
OPPOSED = Rule(
    "cof.opposed",
    "Le test en opposition",
    N_("The higher total wins, but a lone critical wins and a fumble never does. Equal totals are a draw."),
)
SERIES = Rule("cof.series", "Série de tests", N_("A series takes several successes, or wins, in a row."))
COOPERATION = Rule(
    "cof.cooperation",
    "Test en coopération",
    N_("Each helper tests the same ability against 10. A success gives +2, a critical +4."),
)
TAKING_TIME = Rule(
    "cof.take",
    "Prendre 10 ou 20",
    N_("2d6 minutes stand for a 10 on the die, and 2d6 hours for a 20 that is no critical."),
)
CONFLICT = Rule(
    "cof.conflict",
    "Conflits de capacité",
    N_("Of two capacities that contradict each other, the higher level's applies. A tie cancels both."),
)
HIT_POINTS = _supplement(
    "hit_points", N_("PV are the hit die's maximum + CON, then the die + CON a level. At 0, unconscious.")
)
DEFENCE = _supplement("defence", N_("DEF is 10 + DEX + armour + shield."))
INITIATIVE = _supplement("initiative", N_("Fighters act in the order of their DEX scores."))
ATTACK = _supplement(
    "attack", N_("d20 + level + FOR, DEX or the casting modifier must reach DEF. Melee damage adds FOR.")
)
CONDITIONS = _supplement(
    "conditions", N_("A condition puts a d12 in place of the d20, lowers attack or DEF, or prevents acting.")
)
RECOVERY = _supplement("recovery", N_("Each of 5 recovery points heals the die + CON + level in 5 minutes."))
NIGHT = _supplement(
    "night", N_("A night gives back all mana, and a recovery point or, if none is missing, its healing.")
)
LUCK = _supplement("luck", N_("Each of 3 + CHA luck points adds 10 to a test, after the roll."))
LEVELS = _supplement("levels", N_("The GM awards levels, up to 20. Each gives PV and 2 capacity points."))
RANKS = _supplement("ranks", N_("Ranks are bought in order: 1 point for ranks 1 and 2, then 2 up to rank 5."))
NEW_LUCK = _house("new_luck", N_("Luck returns at each level."))
DYING = _house("dying", N_("Someone who stays at 0 PV for too long dies."))
FIRST_AID = _house("first_aid", N_("A test of INT brings round someone who is at 0 PV."))
PRIVATION = _house(
    "privation", N_("Thirst and hunger call for ever harder CON tests. A failure costs PV, and kills at 0.")
)
POISON = _house("poison", N_("A poison or a disease takes effect on a failed CON test."))
COURSE = _house("course", N_("A course with a teacher of higher rank ends by buying the path's next rank."))

ROUND = Duration("round", 10, INITIATIVE, N_("The length of a round"))
DIFFICULTY = Number("difficulty", 10, TEST, N_("The difficulty of a test that names none"), high=100)
HIT_DIE = Number("hit_die", 8, HIT_POINTS, N_("The hit die of a sheet that gives none"), low=2, high=100)
UNARMED_DIE = Number("unarmed_die", 4, ATTACK, N_("The damage die of bare hands"), low=2, high=100)
DEATH_AFTER = Duration("death_after", HOUR, DYING, N_("Time at 0 PV before death"))
TREAT_EVERY = Duration(
    "treat_every", 10 * MINUTE, FIRST_AID, N_("Time between two treatments of one patient")
)
TREAT_DIFFICULTY = Number("treat_difficulty", 10, FIRST_AID, N_("The difficulty of a treatment"), high=100)
TREAT_PV = Number("treat_pv", 1, FIRST_AID, N_("The PV that a treatment gives"), low=1)
NIGHT_PR = Number(
    "night_pr", 1, NIGHT, N_("The recovery points, or healings, that a night gives"), high=100, personal=True
)
THIRST_AFTER, THIRST_EVERY = thirst_delays(PRIVATION)
HUNGER_AFTER, HUNGER_EVERY = hunger_delays(PRIVATION)
PRIVATION_DIFFICULTY = Number(
    "privation_difficulty", 10, PRIVATION, N_("The difficulty of the first thirst or hunger test"), high=100
)
PRIVATION_STEP = Number("privation_step", 1, PRIVATION, N_("What each further test adds to it"), high=100)
THIRST_DIE = Number("thirst_die", 6, PRIVATION, N_("The die of PV lost to thirst"), low=2, high=100)
HUNGER_PV = Number("hunger_pv", 1, PRIVATION, N_("The PV lost to hunger"), low=1)
