from tests.campaign.systems.kits import Kit

KIT = Kit(
    hero="HA=1 EN=1 Escrime=3 Médecine=3 NAR=5 weapon:Épée=2",
    teacher="Escrime=6 Survie=6",
    check="HA escrime",
    scratch="3",
    study="survie --for 10d --fee 1",
    moves=(
        "hurt {a} {n} --zone torse",
        "hurt {a} 1d6",
        "heal {a} {n}",
        "check {a} AG furtivité --dice 1,1,{n}",
        "check {a} FO --take-10",
        "contest {a} FO vs {b}",
        "task {a} HA crochetage --successes 2",
        "treat {a} {b}",
        "treat {a} {b} médecine --convalescence",
        "expose {a} fire --for 2r",
        "expose {a} cold --every 6h --for 1d",
        "expose {a} fall {n}m",
        "expose {a} poison 12 --for {n}h",
        "drink {a} whiskey {n}",
        "spend {a} nar --on last --yes",
    ),
)
