from tests.campaign.systems.kits import Kit

KIT = Kit(
    hero="str=14 con=14 level=3 Athletics=1 inspiration=3 slots1=3/3 pact=1/1 weapon:Épée=1d8",
    teacher="Survival=2",
    check="str athletics",
    scratch="3",
    felling="24",
    study="survival --for 10d --fee 1",
    moves=(
        "hurt {a} 3d8",
        "heal {a} {n}",
        "set {a} temp={n}",
        "check {a} dex save --vs hard --adv",
        "contest {a} Stealth vs {b} Perception",
        "task {a} Investigation --successes 2",
        "treat {a} {b}",
        "effect {a} poisoned --for {n}h",
        "spend {a} slots1",
        "spend {a} pact",
        "short-rest party",
        "use {a} recover",
        "award {a} exhaustion",
        "spend {a} inspiration --on last --yes",
    ),
)
