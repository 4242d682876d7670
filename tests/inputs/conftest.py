import pytest

from tests.inputs.stills import faulty, saved


@pytest.fixture
def photo(tmp_path):
    """One picture with a hole and a stain, alone in its folder."""
    return saved(faulty(), tmp_path / "cloth" / "photo.png")
