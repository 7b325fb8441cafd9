import pytest

from campaign.files.sheets import read_sheets


@pytest.fixture
def read(tmp_path):
    def read(text, name, encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return read_sheets(path)

    return read
