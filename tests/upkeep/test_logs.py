"""What the logs tell, what they never do, and that they stay small."""

import logging
import threading
from urllib.parse import quote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from app.cli import models
from app.paths import log_folder
from app.secrets import keep_secret
from app.upkeep import logs
from app.upkeep.logs import logging_to, without_passwords
from tests.support import loomsight, scene_with

logger = logging.getLogger("app.test")


def logged():
    return "".join(file.read_text(encoding="utf-8") for file in sorted(log_folder().iterdir()))


def test_a_command_logs_its_start_its_failures_and_its_end(tmp_path):
    Image.fromarray(scene_with("hole").picture()).save(tmp_path / "a.png")
    assert loomsight("detect", tmp_path / "a.png", tmp_path / "absent.png").status == 1
    assert loomsight("detect", tmp_path / "a.png", "--cfg", "none.yaml").status == 2
    for part in ("started: detect", "absent.png: there is no such", "1 inspected, 1 not", "no config", "status 2"):
        assert part in logged()


@pytest.mark.parametrize(
    "address", ["rtsp:/admin:open sesame@camera/1", "rtsp//admin:sesame@camera", "rstp://admin:se//sesame@camera"]
)
def test_the_password_of_a_mistyped_address_is_not_logged(address):
    loomsight("detect", address)
    assert "camera" in logged()
    assert "sesame" not in logged()


def test_a_traceback_is_logged_without_the_passwords_in_it(monkeypatch):
    keep_secret("broker", password := "it's a \\ sécret")

    def run(_):
        raise KeyError(f"{password} {quote(password, '')} http://camera/?user=a&p=sesame") from ValueError(password)

    monkeypatch.setattr(models, "run", run)
    with pytest.raises(KeyError):
        loomsight("models")
    assert "Traceback" in logged()
    assert "KeyError" in logged()
    assert not [word for word in ("cret", "sesame") if word in logged()]


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_thread_that_fails_is_logged():
    with logging_to("window", "a test"):
        (thread := threading.Thread(target=lambda: 1 / 0)).start()
        thread.join()
    assert "ZeroDivisionError" in logged()


@given(
    st.sampled_from(
        [
            "rtsp://u:{}@host/a",
            "http://host/a?x={}",
            "http://u:{0}@host:80/a?x={0}",
            "rtsp://host:554/user=u_password={}_channel=1",
            "host=a password={} b",
            "{{'password': {!r}}}",
        ]
    ),
    st.text("Q7!%$#:@?=/&'\"\\", min_size=1).map("Z{}Z".format),
)
@settings(derandomize=True, max_examples=200, deadline=None)
@example("http://host/a?x={}", "Z@Z")
@example("rtsp://u:{}@host/a", "Z?Z")
@example("rtsp://host:554/user=u_password={}_channel=1", "Z@Z/Z")
@example("host=a password={} b", "Z&Z")
@example("{{'password': {!r}}}", "Z'\" Z")
def test_a_password_that_is_not_known_is_found_by_its_place(shape, password):
    assert "Z" not in without_passwords(f"It failed: {shape.format(password)}")


def test_a_known_password_does_not_mask_the_delimiter_of_another():
    redacted = without_passwords("password=Z and rtsp://u:Z@host/a failed", known=["word", "@"])
    assert redacted == "pass…=… and rtsp://…host/a failed"


def test_logs_rotate_and_keep_the_latest(monkeypatch):
    monkeypatch.setattr(logs, "FILE_BYTES", 2000)
    with logging_to("service", "a test"):
        for number in range(500):
            logger.info("Line %d", number)
    sizes = [file.stat().st_size for file in log_folder().iterdir()]
    assert (len(sizes), max(sizes) <= 2000) == (1 + logs.OLD_FILES, True)
    assert "Line 499" in (log_folder() / "service.log").read_text()


def test_a_log_that_cannot_be_written_stops_nothing(disk, monkeypatch, capsys):
    monkeypatch.setenv("LOOMSIGHT_HOME", str(disk.path))
    disk.fill()
    with logging_to("service", "a test"):
        logger.warning("While it is full")
        disk.clear()
        logger.warning("With room again")
    assert "With room again" in logged()
    assert not capsys.readouterr().err
