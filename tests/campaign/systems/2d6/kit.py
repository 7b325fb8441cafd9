from tests.campaign.systems.kits import Kit

KIT = Kit(
    hero="might=2 wits=1 skill:Lore=1 luck=5 weapon:Épée=2",
    teacher="skill:Lore=2",
    check="wits lore",
    scratch="3",
    felling="8",
    study="lore --for 10d --fee 1",
    moves=(
        "hurt {a} 1d6",
        "heal {a} {n}",
        "check {a} grace --dis",
        "contest {a} might vs {b}",
        "task {a} wits --successes 2",
        "treat {a} {b}",
        "award {a} xp {n}",
        "improve {a} nerve",
        "spend {a} luck --on last --yes",
    ),
)
