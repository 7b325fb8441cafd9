import pytest


@pytest.fixture
def potter(new_table):
    """Ann is average in all things, with 20 life and 30 magic points."""
    table = new_table("potter")
    table.given("add Ann vie=20 magie=30")
    return table
