"""A night in the Forbidden Forest."""

from campaign.engine.demo import Demo, DemoScene
from campaign.language.i18n import N_

DEMO = Demo(
    "Poudlard",
    "mischief managed",
    (
        DemoScene(
            N_("Two pupils slip out of the castle. A sheet takes one line."),
            (
                "add Rodrigue jambes=3 Danse=1 Métabolisme=2 vie=14 magie=8 money=30 weapon=bâton armour=cuir",
                "add Lucy tête=3 mains=3 jambes=1 Lancer=1 first-aid=2 vie=12 magie=10 money=20 weapon=fronde",
                "session start",
            ),
        ),
        DemoScene(
            N_("A chasm bars the way. Lucy has one die, and buys two more with magic. Each 6 is a success."),
            ("check lucy jambes saut --vs 6 --magic 2 --dice 2,6,3",),
        ),
        DemoScene(
            N_("A centaur charges. A heavy blow may leave a wound, which costs a die on every test."),
            (
                "add Centaure --npc bras=3 vie=15 weapon=lance stance=offensive",
                "fight start party centaure --dice cen=6 --dice rod=3 --dice lucy=2",
                "blow <- attack cen rod --dice cen=5,4,2,1,6 --dice rod=1,2,3,1,2,3,3",
            ),
        ),
        DemoScene(
            N_("“But I am wearing mail!” It goes into the past, and the blow is decided again."),
            (
                N_('dispute {blow} "I am wearing mail"'),
                N_('insert --before {blow} --reason "the mail shirt" --yes -- set rod armour=mailles'),
                N_('settle {blow} "He is: no wound"'),
            ),
        ),
        DemoScene(
            N_("The centaur dodges Rodrigue's staff, but not Lucy's stone, which is meant to knock him out."),
            (
                "attack rod cen --dice rod=2,4 --dice cen=5,1",
                "attack lucy cen --knock-out --dice lucy=3,5,1,6 --dice cen=2,3,1,2,4,3",
                "fight end",
                "retire centaure",
            ),
        ),
        DemoScene(
            N_("They swim home across the lake. The clock halts before Rodrigue's last breath."),
            (
                "expose rod drowning --vs 4 --dice 2,3",
                "advance 30s --dice 1,2,1,2",
                "treat lucy rod --dice 4,1,2,6,3",
                "session end",
            ),
        ),
        DemoScene(
            N_("Rodrigue rests and Lucy takes lessons, with a rash. The clock does the counting."),
            (
                "add Bibine --npc Saut=3",
                "expose lucy éclabouille --dice 2,4",
                "rest rod --until healed",
                "study lucy saut --teacher bibine --for 10d --fee 1",
                "advance --until done --dice lucy=3,1,5,2,4",
            ),
        ),
    ),
    ("why {blow}", "why rod vie", "odds lucy jambes saut --vs 6", "log --all", "play"),
)
