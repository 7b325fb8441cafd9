"""The pages, while a sync program replaces the file under them."""

import shutil


def test_the_gm_is_told_until_the_next_entry_and_the_players_are_not(pages, party, new_table, tmp_path):
    theirs = new_table(path=shutil.copy(party.path, tmp_path / "theirs"))
    theirs.given("add Gudule")
    party.given("add Fil")
    assert "Fil" in pages.get("board").text
    theirs.close()
    theirs.path.replace(party.path)
    board, table = pages.get("board").text, pages.players()
    assert "Gudule" in board and "Gudule" in table
    assert "replaced by another copy" in board and "replaced" not in table
    party.game.on_replaced = lambda notice: None
    party.given("note Rain")
    assert "replaced by another copy" not in pages.get("board").text
