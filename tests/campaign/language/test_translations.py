"""Every message has its French. To mend a failure, see `python -m tests.tools.catalogues --help`."""

import pytest

from tests.tools.messages import areas

pytestmark = pytest.mark.parametrize("area", areas())


def test_every_message_is_translated(catalogues, area):
    assert not catalogues.missing(area), f"see `python -m tests.tools.catalogues missing {area}`"


def test_translations_keep_their_fields(catalogues, area):
    assert not catalogues.mismatched(area)


def test_the_compiled_catalogue_is_up_to_date(catalogues, area):
    po, mo = catalogues.path(area, ".po"), catalogues.path(area, ".mo")
    current = po.exists() and mo.exists() and mo.read_bytes() == catalogues.compiled(area)
    assert current, f"run `python -m tests.tools.catalogues compile {area}`"
