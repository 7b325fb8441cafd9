from tests.campaign.systems.kits import Kit

KIT = Kit(
    hero="con=60 siz=70 Stealth=50 Brawl=60 luck=70 weapon:Canne=1d4",
    teacher="Survival=80",
    check="Stealth",
    scratch="3",
    felling="13",
    study="survival --for 10d --fee 1",
    moves=(
        "hurt {a} 1d6",
        "heal {a} {n}",
        "check {a} Listen --vs hard --adv",
        "check {a} luck",
        "contest {a} Stealth vs {b} Spot",
        "task {a} Research --successes 2",
        "treat {a} {b}",
        "use {a} fright",
        "use party horror",
        "mark {a} survival",
        "spend {a} luck {n} --on last --yes",
        "spend {a} push --on last --yes",
    ),
    attribute="con",
)
