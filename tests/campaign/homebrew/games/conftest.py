import pytest

from cli.flows.games import game_from


@pytest.fixture
def write(tmp_path):
    def save(text, name="mine.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.fixture
def table_of(new_table, write):
    return lambda text: new_table(game_from(write(text)))
