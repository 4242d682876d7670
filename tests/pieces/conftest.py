import pytest

from tests.cameras.conftest import patient  # noqa: F401 - a fixture
from tests.pieces.table import Table


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)
