"""The rules and settings that every system shares."""

from campaign.calendar.durations import DAY, HOUR
from campaign.engine.rules import Coinage, Duration, Number, Rule, Sum, Toggle
from campaign.language import coins
from campaign.language.i18n import N_
from events import base


def _house(name: str, summary: str) -> Rule:
    return Rule(name, "", summary, "house")


RULING = _house(
    "ruling", N_("The GM outranks the rules: `set` writes any value, and --force passes a refusal.")
)
ADJUSTMENT = _house(base.ADJUSTMENT, N_("`+=` and `-=` count from the figure that is there."))
DICE = _house("dice", N_("Dice are typed from the table, or derived from the campaign's seed."))
CLOCK = _house(
    "clock", N_("Those who are together share a clock. `advance` halts before a roll that can kill.")
)
GROUPS = _house(
    "groups", N_("After a `split`, each group has a clock, which runs only while it is followed.")
)
NIGHTS = _house("nights", N_("Recovery comes each morning, at 08:00 or at the hour of the last `sleep`."))
SUPPLIES = _house("supplies", N_("Thirst and hunger count from the moment that the supply ends."))
HALF_RATIONS = _house(
    "half_rations", N_("Half rations last twice as long. After a day, every test suffers until a full one.")
)
AGENDA = _house("agenda", N_("A step of an agenda runs on the clock, and pauses while it cannot go on."))
COURSES = _house("courses", N_("A course counts whole days, each with its fee."))
UPKEEP = _house("upkeep", N_("Each player character on stage pays the daily upkeep at 08:00."))
EFFECTS = _house("effects", N_("An effect lasts for its time, or until it is ended."))
HOMEBREW = _house(
    "homebrew",
    N_("The table's own rules are recorded like any entry. On the clock they come after recovery."),
)
ROUNDS = _house("rounds", N_("After the last turn of a fight, a round passes on the clock."))
THINGS = _house("things", N_("A weapon or an armour that changes hands takes its figures with it."))
MONEY = _house("money", N_("Money is a whole number of the smallest coin, whatever coins it is shown in."))

ASK = Toggle("ask", 0, DICE, N_("Ask for the player characters' dice at a terminal"))
TRUST = Toggle("trust", 0, DICE, N_("Record a player's tests and spends without waiting for the GM"))
NIGHT = Duration("night", 8 * HOUR, NIGHTS, N_("The length of a night"), low=HOUR)
MORNING_GAP = Duration(
    "morning_gap", 16 * HOUR, NIGHTS, N_("The least time between two mornings that heal"), low=0
)
SHORTEST_COURSE = Duration(
    "shortest_course", 7 * DAY, COURSES, N_("The shortest course with a teacher"), low=0
)
COINS = Coinage(coins.SETTING, "", MONEY, N_("Each coin and its worth, such as po=100 pa=10 pc=1"))
DAILY_UPKEEP = Sum("upkeep", 0, UPKEEP, N_("What a day of living costs"))
HALF_PENALTY = Number(
    "half_penalty", 1, HALF_RATIONS, N_("What half rations take from every test"), high=100, personal=True
)

WORDS = {
    "table": N_("the table"),
    "money": N_("money"),
    "xp": N_("XP"),
    "bonus": N_("bonus"),
    "unexplained": N_("unexplained"),
    # Health, activity and supplies
    "healthy": N_("healthy"),
    "wounded": N_("wounded"),
    "dying": N_("dying"),
    "dead": N_("dead"),
    "active": N_("active"),
    "rest": N_("rest"),
    "awake": N_("awake"),
    "away": N_("away"),
    "yes": N_("yes"),
    "water": N_("water"),
    "food": N_("food"),
    "provided": N_("provided"),
    "none": N_("none"),
    "carried": N_("carried"),
    "half_rations": N_("half rations"),
    "underfed": N_("underfed"),
    "parched": N_("parched"),
    "activity": N_("activity"),
    "player": N_("player"),
    "group": N_("group"),
    "carer": N_("carer"),
    "weapon": N_("weapon"),
    "armour": N_("armour"),
    "shield": N_("shield"),
    "gear": N_("gear"),
    "worn": N_("worn"),
    "wields": N_("in hand"),
    "natural": N_("natural"),
    "dice": N_("dice for"),
    "loot": N_("loot"),
    "dropped": N_("dropped"),
    # Timers
    "thirst": N_("thirst"),
    "hunger": N_("hunger"),
    "morning": N_("morning"),
    "supply": N_("end of supplies"),
    "agenda": N_("agenda"),
    "upkeep": N_("upkeep"),
    "effect": N_("end of an effect"),
    "reminder": N_("reminder"),
    "condition": N_("condition"),
    "refill": N_("refill"),
    "trigger": N_("trigger"),
    # Agendas
    "study": N_("study"),
    "tend": N_("care"),
    "work": N_("work"),
    "travel": N_("travel"),
    "project": N_("project"),
    "fee": N_("fee"),
    "wage": N_("wage"),
    "gift": N_("gift"),
    "pledge": N_("promised"),
    # Rolls
    "roll": N_("roll"),
    "duration": N_("duration"),
    "check": N_("test"),
    "contest": N_("opposed test"),
    "task": N_("task"),
    "attack": N_("attack"),
    "defence": N_("defence"),
    "initiative": N_("initiative"),
    "damage": N_("damage"),
    "healing": N_("healing"),
    "treat": N_("treatment"),
    "course": N_("end of course"),
    "amount": N_("amount"),
    "difficulty": N_("difficulty"),
    "chance": N_("chance"),
    "anyone": N_("who is drawn"),
    "critical": N_("critical"),
    "fumble": N_("fumble"),
}
"""What each stored word is shown as."""

PHRASES = {
    "ran_out": N_("{who}: no {need} left"),
    "supply_ran_out": N_("{supply}: no {need} left"),
    "short_of_upkeep": N_("{who} cannot pay the upkeep"),
    "contest_won": N_("{who} wins against {other}"),
    "contest_drawn": N_("{who} and {other} draw"),
    "task_done": N_("{who} completes the task"),
    "task_failed": N_("{who} does not complete the task"),
    "missed": N_("{who} misses {target}"),
    "ruling_given": N_("Ruling: {text}"),
    "reminder_ended": N_("The reminder “{text}” is ended"),
    "morning_moved": N_("{who}: the morning is now at {hour}"),
    "used": N_("{who} uses {text}"),
    "damage_added": N_("{who}, damage: {by} {source}"),
    "resisted_half": N_("{who} resists, and takes half"),
    "resisted_all": N_("{who} resists, and takes nothing"),
    "slept": N_("{who} sleeps"),
}
"""How each `OutcomeReached` is told. `{who}` and the event's facts fill the fields."""
