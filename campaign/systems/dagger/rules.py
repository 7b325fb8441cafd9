"""The rules and settings of Dagger Hack. Sections are the headings of the chapter "Comment jouer"."""

from campaign.calendar.durations import DAY, MINUTE
from campaign.engine.rules import Choice, Duration, Number, Rule
from campaign.language.i18n import N_
from campaign.mechanics.privation import hunger_delays, thirst_delays


def _srd(name: str, summary: str) -> Rule:
    return Rule(f"dagger.{name}", "SRD 5.2.1", summary, "supplement")


def _house(name: str, summary: str) -> Rule:
    return Rule(f"dagger.{name}", "", summary, "house")


CHECK = Rule(
    "dagger.check",
    "Tests de caractéristique",
    N_("d20 + the ability's modifier + any proficiency must reach the difficulty."),
)
SAVE = Rule(
    "dagger.save",
    "Jets de sauvegarde",
    N_("A save adds proficiency only for the abilities that have it. It may be failed on purpose."),
)
ATTACK = Rule(
    "dagger.attack",
    "Jets d'attaque",
    N_("d20 + FOR in melee or DEX at range + proficiency must reach CA. A 20 is critical, a 1 misses."),
)
ARMOUR_CLASS = Rule("dagger.armour_class", "Classe d'armure", N_("The base CA is 10 + DEX."))
DUALITY = Rule(
    "dagger.duality",
    "Tests d20 et Dualité",
    N_("A player's even die earns 1 Impulsion. An odd one gives the GM 1 Friction and the Projecteur."),
)
TRIUMPH = Rule(
    "dagger.triumph", "Tests d20 et Dualité", N_("A natural 20 succeeds, earns 1 Impulsion and heals 1d6 PV.")
)
DISASTER = Rule(
    "dagger.disaster", "Tests d20 et Dualité", N_("A natural 1 fails, and gives the GM 2 Friction.")
)
ADVANTAGE = Rule(
    "dagger.advantage",
    "Avantage et Désavantage",
    N_("Keep the higher of two d20, or the lower. Neither stacks, and together they cancel."),
)
INSPIRATION = Rule(
    "dagger.inspiration",
    "Inspiration (Impulsion héroïque)",
    N_(
        "Inspiration or 2 Impulsion buy advantage before a roll. A second is given away, or becomes 2 Impulsion."
    ),
)
PROFICIENCY = Rule(
    "dagger.proficiency",
    "Maîtrise",
    N_(
        "The bonus follows the level and counts once, doubled or halved. A tool with its skill gives advantage."
    ),
)
ROUNDS = _srd(
    "rounds", N_("`fight next` passes a round. There is no initiative: the Projecteur says which side acts.")
)
DAMAGE = _srd(
    "damage", N_("Resistance halves damage, then vulnerability doubles it. A critical rolls the dice twice.")
)
TEMPORARY = _srd("temporary", N_("Temporary PV are lost first, do not stack, and end at a long rest."))
HIT_POINTS = _srd(
    "hit_points", N_("At 0 PV, unconscious; dead if what is left over reaches the maximum, or if non-player.")
)
DEATH_SAVES = _srd(
    "death_saves", N_("Each round at 0 PV, a d20 against 10: three successes stabilise, three failures kill.")
)
STABILITY = _srd("stability", N_("Médecine against 10 stabilises. The stable regain 1 PV after 1d4 hours."))
SHORT_REST = _srd("short_rest", N_("After an hour's rest, each hit die spent heals the die + CON."))
LONG_REST = _srd(
    "long_rest",
    N_("A night gives back all PV and hit dice, and ends one exhaustion. Interruptions add an hour."),
)
EXHAUSTION = _srd("exhaustion", N_("Each level of exhaustion is -2 on d20 tests. The sixth kills."))
THIRST = _srd(
    "thirst", N_("Each day without water is a level of exhaustion, kept until the character drinks.")
)
HUNGER = _srd(
    "hunger", N_("From the fifth day without food, or on a failed save on short rations, a day is a level.")
)
FALL = _srd("fall", N_("A fall does 1d6 for each 3 m, and 20d6 at most."))
BURNING = _srd("burning", N_("Burning does 1d4 each round."))
SUFFOCATION = _srd(
    "suffocation",
    N_("Breath lasts 1 + CON minutes. Then each round is a level of exhaustion, lost on breathing."),
)
CLIMATE = _srd(
    "climate",
    N_("Each hour, a CON save or a level: against 10 in cold, and 5 and rising in heat without water."),
)
CONDITIONS = _srd("conditions", N_("A condition gives advantage or disadvantage, or prevents acting."))
LEVELS = _srd("levels", N_("A level comes as soon as its XP are reached, with a hit die and more PV."))
CRAFTING = _srd(
    "crafting", N_("Crafting takes a day for each 10 of the price, and half the price in materials.")
)
CONTEST = _house(
    "contest", N_("In an opposed test a lone 20 wins and a 1 loses; otherwise the higher total wins.")
)
TASK = _house("task", N_("A long task takes several successes, and each try takes time."))
COURSE = _house("course", N_("A course with a proficient teacher gives a skill, a tool or a language."))

SAVES, CHOICE, FIXED, ROLLED = "saves", "choice", "fixed", "rolled"

ROUND = Duration("round", 6, ROUNDS, N_("The length of a round"))
DIFFICULTY = Number("difficulty", 15, CHECK, N_("The difficulty of a test that names none"), high=100)
HIT_DIE = Number("hit_die", 8, LEVELS, N_("The hit die of a sheet that gives none"), low=2, high=100)
IMPULSION_CAP = Number("impulsion_cap", 0, DUALITY, N_("The most Impulsion a character holds; 0 for no cap"))
FRICTION_CAP = Number("friction_cap", 0, DUALITY, N_("The most Friction the GM holds; 0 for no cap"))
DEATH = Choice(
    "death",
    SAVES,
    DEATH_SAVES,
    N_("At 0 PV: death saves, or the table's choice"),
    (f"{SAVES} jets sauvegardes", f"{CHOICE} choix"),
)
LEVEL_PV = Choice(
    "level_pv",
    FIXED,
    LEVELS,
    N_("The PV of a new level: fixed, or rolled"),
    (f"{FIXED} fixe", f"{ROLLED} lancé"),
)
ONE_INTERRUPTION = Duration(
    "interruption", MINUTE, LONG_REST, N_("Blows this close together interrupt a long rest only once"), low=0
)
TASK_SUCCESSES = Number("task_successes", 3, TASK, N_("The successes that a task takes"), low=1, high=1000)
TASK_TRIES = Number("task_tries", 20, TASK, N_("The tries after which a task is given up"), low=1, high=1000)
COURSE_DAYS = Number("course_days", 250, COURSE, N_("The days of a course that gives no length"), low=1)
NIGHT_PERCENT = Number(
    "night_percent",
    100,
    LONG_REST,
    N_("The percentage of maximum PV that a long rest gives back"),
    high=100,
    personal=True,
)
THIRST_AFTER, THIRST_EVERY = thirst_delays(THIRST, DAY, DAY)
HUNGER_AFTER, HUNGER_EVERY = hunger_delays(HUNGER, 5 * DAY, DAY)
