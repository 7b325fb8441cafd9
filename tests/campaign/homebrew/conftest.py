import pytest

from campaign.files.homebrew.reading import example_text


@pytest.fixture
def desert(flags):
    """The example file, with Ann, who has the wand, and Bob."""
    flags.brew(example_text())
    flags.given("add Ann EN=1 VO=2 Baguette=7", "add Bob")
    return flags
