"""A player puts things and coins in a stash."""


def test_a_weapon_and_a_sum_in_coins_are_given_to_a_stash(pages, lea, party):
    party.given('rule coins="po=100 pa=10 pc=1"', "add Mule --stash", "set wolf money=3po")
    assert "3 po" in lea.reads()
    for fields in ({"what": "item:Épée"}, {"what": "money", "amount": "2,5 po"}):
        assert lea.propose("give", "Wolf", "Mule", **fields).status_code == 200
        pages.accept()
    assert party.gauge("mule", "money") == 250
    assert "weapon:Épée" in party.sheet("mule").values
    assert "weapon:Épée" not in party.sheet("wolf").values
