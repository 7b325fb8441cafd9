"""A short campaign: the book's duel, then the convalescence that follows it."""

from campaign.engine.demo import Demo, DemoScene
from campaign.language.i18n import N_

DEMO = Demo(
    "La vallée du Térébinthe",
    "harmonies",
    (
        DemoScene(
            N_("A shepherd, a healer and a champion. Chapter 12's wounds are switched on."),
            (
                "rule wounds=advanced",
                "add David ag=2 mn=1 cp=-1 it=1 skill:Dague=1 weapon:Dague=ag+mn,3/0/2/3,-1/-3/-10/-20/-25/-30",
                "add Abigaïl ig=2 pr=1 Médecine=4 skill:Herbes=-12",
                'add Goliath --npc cp=2 rs=1 armour=2 "Épée longue=0" "weapon:Épée=épée bâtarde,3/2/3/5"',
                "session start",
            ),
        ),
        DemoScene(
            N_("Each declares an attack. Speed orders the blows, and the program keeps the four totals."),
            (
                "fight start david goliath",
                "declare goliath david --as forcée",
                "attack david goliath --fr 3 --fd 3 --dice 7,4,2,7,4,5",
            ),
        ),
        DemoScene(
            N_("In the next round the blows are simultaneous, and David soaks his badly."),
            (
                "fight next",
                "declare david goliath --fd 5",
                "declare goliath david --as forcée --adverb totale",
                "blow <- fight next --dice david=8,3,1,7,10,1,1 --dice goliath=6,3,1,10,9,2,8",
            ),
        ),
        DemoScene(
            N_("A point of Survie re-rolls one die. The round is decided again, and the wound is less."),
            ("spend david survie --on {blow} --to luck --dice 4 --yes", "fight end", "retire goliath"),
        ),
        DemoScene(
            N_(
                "Abigaïl gives first aid, keeps the watches and makes the healing rolls. Six weeks, one line."
            ),
            (
                "set david carer=abigaïl",
                "rest david --until healed",
                "study abi herbes --for 14d",
                "advance 6w",
            ),
        ),
        DemoScene(
            N_(
                "David has what he fought for, and his Motivation comes back. Values do the sums of the road."
            ),
            ("recover david", "value 5km/h 8h --to km", "crowd 300 --level 1 --vs -3", "session end"),
        ),
    ),
    ("why {blow}", "why david mortalite", "sheet david", "rules", "play"),
)
