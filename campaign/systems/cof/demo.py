"""A short campaign of Chroniques Oubliées."""

from campaign.engine.demo import Demo, DemoScene
from campaign.language.i18n import N_

DEMO = Demo(
    "La tour oubliée",
    "une tour dans la brume",
    (
        DemoScene(
            N_("Two adventurers set out for a ruined tower. PV, DEF and luck follow from their sheets."),
            (
                "add Brune FOR=16 DEX=12 CON=14 dv=d10 armour=4 path:Bouclier=1 weapon:Épée=1d8 money=30",
                "add Lison DEX=16 INT=14 CHA=14 dv=d6 armour=2 path:Serrures=2 weapon:Arc=1d6 money=30",
                "session start",
            ),
        ),
        DemoScene(
            N_("The lock resists, so Lison takes her time. The door then needs two shoulders."),
            (
                "check lison crocheter serrures --vs difficile --take-10 --dice 3,4",
                "check brune FOR --vs 15 --helped-by lison --dice lison=12 --dice brune=10",
            ),
        ),
        DemoScene(
            N_("Two goblins take one line. Brune misses, and spends a luck point on that very roll."),
            (
                "add Gobelin --npc --count 2 pv=6 def=13 attack=2 weapon:Lance=1d6",
                "fight start party Gobelin*",
                "attack lison g1 --dice 20,4",
                "miss <- attack brune g2 --dice 5",
                "spend brune pc --on last --dice 2 --yes",
                "attack g2 brune --dice 17,6",
                "attack lison g2 --dice 14,3",
                "fight end",
                "retire Gobelin*",
            ),
        ),
        DemoScene(
            N_("A recovery point takes five minutes. Then a trap fells Lison, and her last hour begins."),
            (
                "short-rest brune --dice 4",
                "hurt lison 2d6 --dice 5,4",
                "advance 2h",
                "death <- advance --resume",
            ),
        ),
        DemoScene(
            N_("“But I bandaged her at once!” The treatment goes into the past, and Lison lives."),
            (
                N_('insert --at -115m --reason "Brune had said so" --yes -- treat brune lison --dice 13'),
                "rest lison --until healed",
                "advance --until done",
            ),
        ),
        DemoScene(
            N_("The GM awards a level. Brune buys a rank at once, and Lison learns hers from a master."),
            (
                "award party niveau --dice 7,4",
                "learn brune bouclier",
                "session end",
                "add Maître --npc niveau=6 path:Serrures=4",
                "study lison serrures --teacher maître --for 10d --fee 2",
                "advance --until done",
            ),
        ),
    ),
    ("why {miss}", "why {death}", "why lison pv", "odds lison DEX --vs 20", "play"),
)
