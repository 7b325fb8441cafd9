import pytest


@pytest.fixture
def cof(new_table):
    return new_table("cof")


@pytest.fixture
def dagger(new_table):
    return new_table("dagger")
