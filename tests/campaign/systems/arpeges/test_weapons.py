import pytest

from campaign.errors import Refused
from campaign.systems.arpeges.fighting.weapons import TABLE, read_weapon


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Fouet", "skill:Fouet, ag+pr, -3/+0/+5/-5, -1/-10/-15/-20//"),
        ("Espadon", "skill:Épée à 2 mains, cp+pu, +3/-3/-3/+5, -1/-5/-7/-10/-15/-20"),
        ("Fleuret", "skill:Fleuret, ag+mn, +5/+3/+3/+0, -1/-3/-5/-10/-15/-20"),
        ("Main gauche", "skill:Main gauche, -1/+3/+0/+0"),
    ],
)
def test_table_14_1(name, line):
    assert str(read_weapon(name, "yes")) == line


def test_a_weapon_reads_back_from_its_own_line():
    bow = read_weapon("Arc", "visé:12/0/3, balistique:25/8, rafale:-2, classe:flèche")
    for weapon in (bow, *TABLE.values()):
        assert read_weapon(weapon.name, str(weapon)) == weapon


def test_typed_parts_override_the_table_in_any_order():
    assert read_weapon("Rapière", "4/3/3/1,fleuret") == read_weapon("Rapière", "fleuret,4/3/3/1")
    assert read_weapon("Rapière", "4/3/3/1,fleuret").melee == (4, 3, 3, 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2", "not in the table of weapons"),
        ("yes", "not in the table of weapons"),
        ("1/2/3", "right number of bonuses"),
        ("cp+ag,0/0/0/0", "one Characteristic and one Means"),
        ("class:sabre", "has no bonuses"),
        ("range:3", "not a part of a weapon"),
        ("aimed:1", "right number of bonuses"),
    ],
)
def test_a_malformed_weapon_is_refused(line, cause):
    with pytest.raises(Refused, match=cause):
        read_weapon("Hache", line)
