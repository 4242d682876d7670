import pytest

from app.records.database import opened
from tests.reports.mill import Mill


@pytest.fixture
def mill(home, tmp_path):
    with opened() as connection:
        yield Mill(connection, tmp_path / "runs")
