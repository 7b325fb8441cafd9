"""A short campaign of Dagger Hack."""

from campaign.engine.demo import Demo, DemoScene
from campaign.language.i18n import N_

DEMO = Demo(
    "La route du sel",
    "pair ou impair",
    (
        DemoScene(
            N_("Two adventurers escort a salt caravan. What a sheet leaves out is worked out."),
            (
                "add Kael FOR=16 CON=14 dv=d10 ca=16 athlétisme=1 save:con=1 weapon:Épée=1d8 money=40",
                "add Nyx DEX=16 SAG=14 ca=14 discrétion=2 médecine=1 weapon:Arc=1d6 money=40",
                "session start",
            ),
        ),
        DemoScene(
            N_("Each d20 is read twice. An even face earns Impulsion; an odd one gives the GM Friction."),
            (
                "check nyx discrétion --vs modérée --dice 12",
                "check kael athlétisme --vs 15 --dice 13",
                "award kael inspiration",
            ),
        ),
        DemoScene(
            N_("The GM spends it on an ambush. Three enemies take one line, and one line can strike two."),
            (
                "add Gobelin --npc --count 3 pv=7 ca=13 attack=4 weapon:Lame=1d6+2",
                "spend table friction --to embuscade",
                "fight start party Gobelin*",
                "attack g1 kael --dice 15,5",
                "spotlight party",
                "attack kael g1 --spend inspiration --dice 7,20,3,4,5",
                "attack nyx g2,g3 --dice 14,5,3",
                "attack g3 kael --dice 20,4,4",
            ),
        ),
        DemoScene(
            N_("Kael is down, and the clock rolls his death saves. It halts before one that can kill."),
            (
                "attack nyx g3 --dice 16,6",
                "fight end",
                "advance 1m --dice 7",
                "death <- advance --resume --dice 1",
            ),
        ),
        DemoScene(
            N_("“I ran to him as soon as it fell!” The first aid goes into the past, and Kael lives."),
            (
                N_('insert --before {death} --reason "Nyx had said so" --yes -- treat nyx kael --dice 14,2'),
                "advance 2h",
                "short-rest kael --hit-dice 1 --dice 6",
            ),
        ),
        DemoScene(
            N_("The desert tires them, and sleep lifts nothing until they drink. Then comes a level."),
            (
                "set party water=none",
                'advance --to "day 3 23:00"',
                "set party water=provided",
                "sleep party",
                "award party xp 600 --split",
                "session end",
            ),
        ),
    ),
    ("why {death}", "why nyx epuisement", "odds nyx discrétion --vs 20 --adv", "play"),
)
