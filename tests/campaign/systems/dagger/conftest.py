import pytest


@pytest.fixture
def dagger(new_table):
    """Ann: FOR +3, DEX +1, CON +2, level 2, 20 PV, CA 11. Bob is average, and Orc is an enemy."""
    table = new_table("dagger")
    table.given(
        "add Ann FOR=16 DEX=12 CON=14 niveau=2 dv=d10 athlétisme=1 save:con=1 weapon:Épée=1d8 weapon:Arc=1d6",
        "add Bob",
        "add Orc --npc pv=40 ca=13 attack=3 weapon:Hache=1d8+1",
    )
    return table
