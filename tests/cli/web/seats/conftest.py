import pytest


@pytest.fixture
def party(flags):
    """Léa plays Wolfgang, who has 11 VIT, and Tom plays Ysabeau, who has 12."""
    flags.given(
        "add Wolfgang player=Léa HA=2 EN=1 Escrime=3 NAR=2 money=40 item:Torche=2 weapon:Épée=2",
        "add Ysabeau player=Tom EN=2 Médecine=3",
        "add Brigand --npc Escrime=6 vit=30",
        "session start",
    )
    return flags


@pytest.fixture
def lea(pages):
    return pages.seat("Léa")


@pytest.fixture
def tom(pages):
    return pages.seat("Tom")
