import pytest


@pytest.fixture
def cof(new_table):
    """Ann: FOR +3, DEX +1, CON +2, 20 PV, DEF 11, 4 luck points. Bob is average, and Orc is an enemy."""
    table = new_table("cof")
    table.given(
        "add Ann FOR=16 DEX=12 CON=14 CHA=12 niveau=2 dv=d10 weapon:Épée=1d8 weapon:Arc=1d6",
        "add Bob",
        "add Orc --npc pv=40 def=13 attack=3 weapon:Hache=1d8+1",
    )
    return table
