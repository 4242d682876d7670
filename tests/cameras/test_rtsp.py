"""H.264 over RTSP, through a real server."""

import pytest

from tests.cameras.line import Eye, Line, classes_of, inspecting
from tests.cameras.rtsp import publishing
from tests.moving.films import HOLE, STAIN, cloth


@pytest.fixture
def served(tmp_path):
    with publishing(eye := Eye(Line(cloth(HOLE, STAIN))), tmp_path) as server:
        yield server, eye.line


def test_the_server_is_killed_and_restarted_in_the_middle_of_a_roll(served, tmp_path, home):
    server, line = served
    with inspecting(server.url, tmp_path / "out", line) as run:
        run.frame()
        run.wind_to(360)
        server.kill()
        run.frame(usable=False)
        line.top = 880
        server.start()
        run.frame()
        run.wind_to(1000)
        roll, finished = run.finish()
    assert sorted(classes_of(roll)) == ["hole", "stain"]  # without an encoder, the gap's length is a guess
    assert (len(roll.uninspected), roll.grade.verdict) == (1, "incomplete")
    assert (finished.items, roll.roll.passes[0].source) == (1, f"rtsp://{server.place}")
    stored = [file for folder in (home, tmp_path / "out") for file in folder.rglob("*") if file.is_file()]
    assert not [file for file in stored if b"s3cret" in file.read_bytes()]


def test_a_wrong_password_is_named(served, tmp_path):
    with inspecting(f"rtsp://admin:wrong@{served[0].place}", tmp_path) as run:
        assert "password" in run.until(lambda event: hasattr(event, "reason")).reason
