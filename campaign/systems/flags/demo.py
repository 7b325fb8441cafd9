"""A short campaign on the Discworld."""

from campaign.engine.demo import Demo, DemoScene
from campaign.language.i18n import N_

DEMO = Demo(
    "Ankh-Morpork",
    "the turtle moves",
    (
        DemoScene(
            N_("Two adventurers meet at the Mended Drum. A sheet takes one line."),
            (
                "add Wolfgang HA=2 EN=1 Escrime=3 Démolition=3 NAR=2 money=40 weapon:Épée=2 armour=cuir-souple",
                "add Ysabeau HA=1 EN=2 AG=2 Médecine=3 Esquive=3 NAR=1 money=25 weapon:Fronde=1",
                "session start",
            ),
        ),
        DemoScene(
            N_(
                "A thug bars the alley. The table's own dice are typed with --dice; the program rolls the rest."
            ),
            (
                "add Brigand --npc HA=1 Escrime=3 vit=6 weapon:Hache=3",
                "fight start party brigand --dice brigand=6,5,4 --dice wolf=4,4,3 --dice ysa=2,1,2",
                "attack brigand wolf --dice 6,5,4,2,3,2",
                "attack wolf brigand --dice 6,5,3,3,2,2",
                "fight end",
                "retire brigand",
            ),
        ),
        DemoScene(
            N_("Ysabeau stitches the wound. It will mend over days, and the clock does the counting."),
            (
                "treat ysa wolf médecine --convalescence --dice 4,4,3,2",
                "rest wolf --until healed",
                "advance --until done",
            ),
        ),
        DemoScene(
            N_("Wolfgang botches a sabotage. Two 1s earn a mark, which is tested when the session ends."),
            ("check wolf HA démolition --dice 1,1,3", "session end --dice 2,1,2"),
        ),
        DemoScene(
            N_(
                "Would they survive the desert road? A forecast plays it many times over, and records nothing."
            ),
            ('forecast 78h --try "set party water=none" --trials 500 --seed dunes',),
        ),
        DemoScene(
            N_("They cross the desert with no water. The clock halts before a roll that can kill."),
            (
                "session start",
                "set party water=none",
                "advance 74h",
                "death <- advance --resume --dice wolf=2,3,2 --dice ysa=5,4,4",
            ),
        ),
        DemoScene(
            N_(
                "“But we drank at the river!” The drink goes into the past, and all that followed is decided again."
            ),
            (
                N_('dispute {death} "We drank at the river"'),
                N_('insert --at -30h --reason "the river" --yes -- drink party'),
                N_('settle {death} "They did: Wolfgang lives"'),
                "set party water=provided",
                "session end",
            ),
        ),
        DemoScene(
            N_("Between scenarios, Wolfgang takes lessons. A slip of the keyboard is undone."),
            (
                "add Maître --npc Escrime=6",
                "study wolf escrime --teacher maître --for 14d --fee 2",
                N_('work ysa "the infirmary" --for 14d --wage 3'),
                "advance 140d",
                "undo",
                "advance 14d --dice 3,4,2",
            ),
        ),
        DemoScene(
            N_("No book has Ysabeau's wand, nor the Ankh's fumes. The table's own rules take a line each."),
            (
                N_('set ysa counter:Baguette=7/7 refill:Baguette="morning 1d6"'),
                "spend ysa Baguette 5",
                'effect wolf Miasmes --bonus -1 --every 6h --for 12h --do "hurt self 1d2"',
                "advance 1d --dice wolf=2,1 --dice ysa=3",
            ),
        ),
    ),
    ("why {death}", "why wolf vit", "log --all", "play"),
)
