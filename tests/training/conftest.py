import pytest

from tests.support import loomsight


@pytest.fixture(scope="session")
def tiny_set(tmp_path_factory):
    """Eight train and two val pictures of simulated cloth."""
    folder = tmp_path_factory.mktemp("simulated") / "布 set"
    size = "--width", 128, "--height", 96
    ran = loomsight("simulate", "--out", folder, "--pictures", 10, *size, "--kinds", "hole", "stain", "--faults", 1)
    assert ran.status == 0, ran.err
    return folder
