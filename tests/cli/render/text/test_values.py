"""Values and settings are told in words, and never as they are stored."""

import errno

import pytest

from campaign import Campaign, Refused
from campaign.language.i18n import speaking
from campaign.language.reasons import os_reason
from tests.support.table import Table


def in_french(table, line):
    return " ".join(table.text(f"{line} --lang fr").split("\n", 1)[1].split())


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("water=none", "sans eau"),
        ("food=chariot", "nourriture de la réserve chariot"),
        ("activity=rest", "au repos"),
        ("player=", "sans joueur (c’était Zoé)"),
    ],
)
def test_a_value_that_is_set(flags, keys, said):
    flags.given("add Ann player=Zoé", "supply chariot food=3")
    assert in_french(flags, f"set ann {keys}") == f"Ann : {said}"


def test_values_between_two_points(flags):
    flags.given("add Ann", "set ann water=none group=ville away=yes")
    assert in_french(flags, "diff entry:1") == "Ann : eau à volonté → sans eau, groupe ville, hors scène"


def test_a_setting_between_two_points(new_table):
    table = new_table("arpeges")
    table.given("note x", "rule wounds=advanced night=6h")
    assert in_french(table, "diff entry:1") == (
        "La table : Règle wounds : base → avancées, Règle night : 8 heures → 6 heures"
    )


def test_the_errors_of_libraries(tmp_path):
    with speaking("fr"):
        assert os_reason(OSError(errno.EIO, "Input/output error")) == "erreur d’entrée-sortie"
        assert os_reason(OSError(errno.ELOOP, "Too many levels of symbolic links")) == "erreur système ELOOP"
    table = Table(tmp_path / "broken.campaign", "flags")
    table.game.ledger.database.connection.exec_driver_sql("ALTER TABLE header RENAME TO gone")
    table.game.ledger.database.connection.commit()
    table.close()
    with pytest.raises(Refused, match="no such table"):
        Campaign.open(table.path)
    with speaking("fr"), pytest.raises(Refused, match=r"\(certaines données sont illisibles\)"):
        Campaign.open(table.path)
