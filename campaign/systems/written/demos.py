"""A short campaign in each of the games that are files."""

from campaign.engine.demo import Demo, DemoScene
from campaign.language.i18n import N_

PERCENTILE = Demo(
    "Port-Sombre",
    "the lighthouse is dark",
    (
        DemoScene(
            N_("Two investigators come to a town whose lighthouse has gone dark. A skill is a percentage."),
            (
                "add Agathe pow=60 dex=60 skill:Pistage=60 Firearms=45 weapon:Revolver=1d10 uses:Revolver=Firearms",
                "add Basile con=60 siz=70 str=60 Research=70 Dodge=40 money=30",
                "session start",
            ),
        ),
        DemoScene(
            N_("Agathe misses the tracks by 4, and spends Luck. Basile fails, and pushes his roll."),
            (
                "check agathe Pistage --dice 64",
                "luck <- spend agathe luck 4 --on last --yes",
                "check basile Research --vs hard --dice 52",
                "spend basile push --on last --dice 12 --yes",
            ),
        ),
        DemoScene(
            N_("Something waits at the top of the stairs. It costs them sanity, and Basile some blood."),
            (
                "add Gardien --npc hp=8 Brawl=50 weapon:Gaffe=1d6",
                "use party horror --dice agathe=31,2 --dice basile=77,4,3,3",
                "fight start party gardien",
                "attack agathe gardien --defence none --dice 20,6",
                "attack gardien basile --dice 35,80,4",
                "attack agathe gardien --defence none --dice 41,5",
                "fight end",
            ),
        ),
        DemoScene(
            N_("A skill that succeeded may rise when the session ends. Rest does the remainder."),
            ("session end", "rest basile --until healed", "advance --until done"),
        ),
    ),
    ("why {luck}", "odds agathe Pistage --vs hard", "game", "play"),
)

D20 = Demo(
    "La Route du Sel",
    "salt and steel",
    (
        DemoScene(
            N_("A fighter and a mage guard a caravan. Hit points and proficiency follow from the sheet."),
            (
                "add Maud str=16 con=14 level=3 hit_die=10 ac=16 Athletics=1 weapon:Épée=1d8",
                "add Ilyes int=16 dex=14 level=3 hit_die=6 Arcana=1 slots1=4/4 slots2=2/2",
                "session start",
            ),
        ),
        DemoScene(
            N_("An ogre falls on them. Its profile is typed as it is printed."),
            (
                "add Ogre --npc hp=24 ac=11 weapon:Massue=2d8+4 hit:Massue=6",
                "fight start party ogre --dice ogre=18 --dice maud=11 --dice ilyes=3",
                "blow <- attack ogre ilyes --dice 14,7,6",
                "attack maud ogre --dice 20,8,7",
            ),
        ),
        DemoScene(
            N_("Ilyes is down, and the clock asks for a death save each round, until Maud steadies him."),
            (
                "attack ogre maud --dice 4",
                "attack maud ogre --dice 15,6",
                "fight end",
                "treat maud ilyes --dice 13",
            ),
        ),
        DemoScene(
            N_("He comes round and casts a spell. A hit die helps now, and the night gives back the rest."),
            (
                "advance 4h",
                "spend ilyes slots1",
                "short-rest party",
                "use ilyes recover --dice 4",
                "award party xp 450",
                "session end",
                "advance --to morning",
            ),
        ),
    ),
    ("why {blow}", "odds maud Athletics --vs hard --adv", "game", "play"),
)

TWO_DICE = Demo(
    "Les Toits",
    "seven to nine",
    (
        DemoScene(
            N_("Two thieves take to the roofs. A roll of 10 succeeds in full, and one of 7 at a cost."),
            (
                "add Lise grace=2 wits=1 might=-1 xp=5 weapon:Dague=2",
                "add Tanguy might=2 nerve=1 armour=1 weapon:Gourdin=2",
                "session start",
                "check lise grace --dice 4,5",
                "check tanguy grace --dice 3,4",
            ),
        ),
        DemoScene(
            N_("A miss earns experience. Tanguy would rather spend his luck, and so earns none."),
            (
                "check lise wits --dice 1,3",
                "check tanguy nerve --dice 2,3",
                "luck <- spend tanguy luck --on last --yes",
            ),
        ),
        DemoScene(
            N_("The watch catches up. Harm comes off Grit, and care gives some back."),
            (
                "add Sergent --npc grit=4 weapon:Pique=3",
                "attack tanguy sergent --dice 5,4",
                "hurt lise 3",
                "treat tanguy lise --dice 5,5",
            ),
        ),
        DemoScene(
            N_("Lise has learnt enough to sharpen her wits."),
            ("improve lise wits", "session end", "advance 1d"),
        ),
    ),
    ("why {luck}", "odds lise grace", "game", "play"),
)
