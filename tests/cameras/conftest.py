import pytest

from app.sources import feed, industrial, live, video
from tests.cameras.line import PATIENCE_SECONDS


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine stalls for longer than a camera may. Tests of those limits set them back."""
    for module, limit in (
        (feed, "FIRST_PICTURE_SECONDS"),
        (feed, "SILENT_SECONDS"),
        (video, "GIVE_UP_SECONDS"),
        (industrial, "GIVE_UP_SECONDS"),
    ):
        monkeypatch.setattr(module, limit, PATIENCE_SECONDS)
    for limit in ("PARTNER_WAIT_SECONDS", "MOST_SKEW_SECONDS"):
        monkeypatch.setattr(live, limit, 3)
