import pytest


@pytest.fixture
def game(new_table):
    return new_table("arpeges")


@pytest.fixture
def advanced(game):
    game.given("rule wounds=advanced")
    return game
