"""The rules and settings of Les Arpèges. A section is a chapter's number and a heading in it."""

from campaign.calendar.durations import DAY, MINUTE
from campaign.engine.rules import Choice, Duration, Number, Origin, Rule, Setting, Toggle
from campaign.language.i18n import N_
from campaign.mechanics.privation import hunger_delays, thirst_delays
from campaign.systems.arpeges.character.skills import ATTRIBUTE_COST, TECHNICAL
from campaign.systems.arpeges.numbers.dice import OPEN, read_method


def _rule(name: str, section: str, summary: str, origin: Origin = "book") -> Rule:
    return Rule(f"arpeges.{name}", section, summary, origin)


MEASURES = _rule(
    "measures",
    "1, Le principe Harmonique",
    N_("Ten Values make a factor of ten, and a unit is a Value to add."),
)
DICE = _rule(
    "dice", "1, Le hasard", N_("A roll is a luck die less a bad-luck die. On an open roll, a 10 rolls again.")
)
DICELESS = _rule(
    "diceless",
    "1, Jouer sans dés",
    N_("Acting is worth -5 to +5. Points buy bonuses, and those left buy px."),
)
RACE = _rule(
    "race",
    "2, Bonus de race ; 18",
    N_("Race adjustments count in actions and soaking, not in fainting, survival or recovery."),
)
COST = _rule(
    "cost", "3, Coût d'une Compétence", N_("A cost is the field less accessibility and trade. Px follow it.")
)
EXPERIENCE = _rule(
    "experience",
    "3, Expérience",
    N_("Each ten beyond ±10 on the dice gives 1 px. A level costs the Measure of level + cost."),
)
FIELD_CHANGE = _rule(
    "specialising",
    "3, Spécialisation ; Généralisation",
    N_("A narrower skill keeps the level. A wider one loses as much as its cost rises."),
)
ACTION = _rule(
    "action",
    "4, Les actions simples",
    N_("Attributes + skill + difficulty + dice is the margin; 0 succeeds. Each extra action is -3."),
)
OPPOSITION = _rule(
    "opposition", "4, Les actions en opposition", N_("The higher margin wins, on two rolls or on one.")
)
CONFRONTATION = _rule(
    "confrontation",
    "4, Les actions en confrontation",
    N_("A success can be parried, at the same difficulty."),
)
TOOLS = _rule("tools", "5, Les outils", N_("A tool adds to a roll, or takes the place of an Attribute."))
PAIN = _rule("pain", "6, La Douleur", N_("Pain lowers every roll, and is never below Mortality."))
FAINTING = _rule("fainting", "6, La Douleur", N_("At each 5 points of pain, roll It + Rs - pain or faint."))
MORTALITY = _rule(
    "mortality", "6, La Mortalité", N_("At each 5 points of Mortality, roll Cp + Rs - Mortality or die.")
)
EBB = _rule("ebb", "6, Récupération", N_("Pain falls by 1 each 15 minutes of rest or of night."))
RECOVERY = _rule(
    "recovery",
    "6, Récupération",
    N_("Each 2 days of rest, Cp + Rs - Mortality takes a point off. Dice of -10 or less add one."),
)
SOAKING = _rule(
    "soaking", "7, Les Dommages", N_("Cp + Rs + armour - damage + dice, read on the class, gives the harm.")
)
CREATION = _rule(
    "creation",
    "8, Détermination des Attributs",
    N_("Four ±d5 give the sums of the four pairs of Attributes."),
)
STARTING_SKILLS = _rule(
    "starting_skills",
    "8, Détermination des Compétences",
    N_("A trade starts at 20 - field, two hobbies at 15 - field, four talents at 10 - field."),
)
MOTIVATION = _rule(
    "motivation",
    "9, Utilisation de la Motivation",
    N_("A point gives +5 before a roll, or re-rolls one die after it. One Motivation a roll."),
)
TEMPTATION = _rule(
    "temptation", "9, La Tentation", N_("It + Rs + the Motivation that resists - the one that tempts.")
)
CHARACTER = _rule(
    "growth",
    "9, Gains et pertes de Motivation",
    N_("When points come back, a natural +10 may have won one more, and a natural -10 lost one."),
)
TASK = _rule(
    "task", "10, Les Tâches", N_("A success is 1 task point, and 1 more each +5. Each -5 takes 2 away.")
)
GROUPS = _rule(
    "groups", "10, Les actions de groupe", N_("A group has one Value, and one roll tells how many succeed.")
)
QUALITY = _rule(
    "quality", "11, Le jet de qualité", N_("Quality is 1 each +5; a failure is -2, and -2 each -5.")
)
WOUNDS = _rule(
    "wounds",
    "12, Les blessures",
    N_("A body holds 4 light wounds, 2 grave and 1 critical. One too many takes the next rank, or kills."),
)
STABILITY = _rule(
    "stability",
    "12, Stabilité des blessures",
    N_("On a failed survival roll, a stable wound becomes unstable and an unstable one worsens."),
)
FIRST_AID = _rule(
    "first_aid",
    "12, Stabilité des blessures",
    N_("First aid against all the wounds together makes them stable."),
)
WATCHES = _rule(
    "watches",
    "12, Repos thérapeutique",
    N_("A missed watch calls for a survival roll, and leaves -1 until the wounds are healed."),
)
HEALING = _rule(
    "healing",
    "12, Guérison des blessures",
    N_("After their rest, a healing roll takes the lightest wounds down a rank. A failure is a relapse."),
)
MENTAL = _rule(
    "mental",
    "12, Les blessures mentales",
    N_("It + Rs soaks a mental blow, which gives madness for Mortality."),
)
EXPLOSIVES = _rule("explosives", "13, Les explosifs", N_("A blast does damage + size - distance, in Values."))
INTENT = _rule(
    "intent",
    "15, Déclaration d'intention",
    N_("The faster blow lands first, unless they are under 3 apart. A change of mind is -1."),
)
MELEE = _rule(
    "melee",
    "15, La séquence d'attaque",
    N_("Level + BF + FF - FR - FD + dice must reach level + BP + FP - FF. The damage is BD ± FD."),
)
AIMED = _rule("aimed", "16, Le tir visé", N_("Level + BF - FR - FD + size - distance hits, for BD ± FD."))
LOBBED = _rule(
    "lobbed", "16, Le tir balistique", N_("A lob falls short by 2 × distance - Pb - margin, and aside.")
)
BURST = _rule("burst", "16, Le tir en rafale", N_("A burst does level + BD + FD + size - angle - distance."))
DODGE = _rule(
    "dodge", "16, L'esquive", N_("The dodger names a difficulty, and soaks with it for or against.")
)

TIMING = _rule(
    "timing", "", N_("The book gives no length for a round, and no end to a hopeless task."), "house"
)
WAKING = _rule("waking", "", N_("Whoever fainted rolls again at intervals, to come round."), "house")
CARE = _rule(
    "care", "", N_("A carer gives first aid, keeps the watches and makes the healing rolls."), "house"
)
STUDY = _rule("study", "", N_("A day of study gives px, and more with a better teacher."), "house")
DEFAULTS = _rule(
    "defaults", "", N_("A skill that no sheet describes has a usual field and familiarity."), "house"
)
PRIVATION = _rule(
    "privation",
    "",
    N_("Without water or food, each Cp + Rs test is -1 harder. A failure gives pain and Mortality."),
    "house",
)

BASIC, ADVANCED = "basic", "advanced"


class _Method(Setting[str], frozen=True):
    def read(self, text: str) -> str:
        return str(read_method(text))


DIE = _Method(
    "die", str(OPEN), DICE, N_("How results are drawn: ±d10°, ±d10, ±d10°[1], ±d5°, chifoumi, diceless")
)
WOUND_RULES = Choice(
    "wounds",
    BASIC,
    WOUNDS,
    N_("The basic rules of health, or the advanced wounds"),
    ("basic base", "advanced avancées"),
)
CHAOS = Toggle("melee", 0, MELEE, N_("The chaos of the mêlée: only charges, multiple attacks and defence"))
DODGE_PENALTY = Number(
    "dodge_penalty", 0, DODGE, N_("The most that a failed dodge costs; 0 for no limit"), high=100
)
SESSION_POINTS = Number(
    "points", 0, DICELESS, N_("Bonus points for each player character at each session"), high=100
)
ATTRIBUTE_PRICE = Number(
    "attribute_cost", ATTRIBUTE_COST, EXPERIENCE, N_("The cost of an Attribute"), high=100
)
FIELD = Number("field", TECHNICAL, DEFAULTS, N_("The field of a skill that no sheet describes"), high=100)
FAMILIARITY = Number(
    "familiarity", 0, DEFAULTS, N_("Familiarity with a skill never learnt"), low=-100, high=100
)
ROUND = Duration("round", 5, TIMING, N_("The length of a round"))
TASK_ROLLS = Number(
    "task_rolls", 20, TIMING, N_("The rolls after which a task is abandoned"), low=1, high=1000
)
WAKING_EVERY = Duration("waking_every", 15 * MINUTE, WAKING, N_("Time between two rolls to come round"))
AID_EVERY = Duration("first_aid_every", 5 * MINUTE, CARE, N_("Time between two tries at first aid"))
CARER_WAIT = Duration("carer_wait", DAY, CARE, N_("How long a rest until healed waits for a carer"))
WATCHES_SPARE = Toggle("watches_spare", 1, CARE, N_("Kept watches spare a stable wound its survival roll"))
STUDY_ALONE = Number("study_px", 1, STUDY, N_("Px for a day of study alone"))
STUDY_TAUGHT = Number("taught_px", 2, STUDY, N_("Px for a day with a better teacher"))
THIRST_AFTER, THIRST_EVERY = thirst_delays(PRIVATION)
HUNGER_AFTER, HUNGER_EVERY = hunger_delays(PRIVATION)
THIRST_HARM = Number("thirst_harm", 2, PRIVATION, N_("Pain and Mortality for a failed thirst test"), high=100)
HUNGER_HARM = Number("hunger_harm", 1, PRIVATION, N_("Pain and Mortality for a failed hunger test"), high=100)
RELIEF_EVERY = Duration(
    "relief_every", DAY, PRIVATION, N_("Time to recover one point lost to privation"), personal=True
)
RECOVERY_EVERY = Duration(
    "recovery_every", 2 * DAY, RECOVERY, N_("The rest between two recovery rolls"), personal=True
)
WOUND_REST = Number(
    "wound_rest_percent",
    100,
    CARE,
    N_("The rest before a wound's healing roll, as a percentage of the book's"),
    1,
    10_000,
    personal=True,
)
