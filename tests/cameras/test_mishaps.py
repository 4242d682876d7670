"""A stream that drops, freezes or changes its size in the middle of a roll, or is not there at the start."""

import functools
import socket
import threading
import time
from contextlib import closing
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from app.events import Inspected, Notice
from app.sources import feed, live
from app.sources.catalogue import find_sources
from app.sources.feed import SILENT_SECONDS
from app.sources.frames import Failure, Frame
from tests.cameras.line import PATIENCE_SECONDS, Eye, Line, classes_of, inspecting, streaming
from tests.moving.films import HOLE, STAIN, VIEW, WIDTH, cloth, steady, views, write_video
from tests.support import loomsight


@pytest.fixture
def eye():
    with streaming(Eye(Line(cloth(HOLE, STAIN)))) as eye:
        yield eye


@pytest.mark.parametrize(("state", "words"), [("down", "stream"), ("silent", "no pictures"), ("hung", "very same")])
def test_the_roll_goes_on_after_an_outage_and_its_gap_has_the_encoders_length(eye, tmp_path, monkeypatch, state, words):
    line = eye.line
    with inspecting(eye.url, tmp_path, line, encoder=line.metres) as run:
        run.frame()
        run.wind_to(360)
        if state != "down":
            monkeypatch.setattr(feed, "SILENT_SECONDS", SILENT_SECONDS)
            run.catch_up()
        eye.state = state
        assert words in run.frame(usable=False).unusable
        for line.top in range(400, 881, 120):
            time.sleep(0.1)  # no line is faster
            run.frame(usable=False)
        monkeypatch.setattr(feed, "SILENT_SECONDS", PATIENCE_SECONDS)
        eye.state = "on"
        run.frame()
        run.wind_to(1000)
        roll, finished = run.finish()
    (gap,) = roll.uninspected
    assert (gap.from_m, gap.to_m) == pytest.approx((2 * (360 + VIEW) / 1000, 2 * 880 / 1000), abs=0.08)
    assert (words in gap.reason, roll.length_m) == (True, pytest.approx(2 * (1000 + VIEW) / 1000, abs=0.08))
    assert (classes_of(roll), roll.grade.verdict, finished.failures) == (["hole", "stain"], "incomplete", 1)


@pytest.mark.parametrize("size", [None, (WIDTH * 3 // 2, VIEW * 3 // 2)])
def test_a_camera_that_was_away_while_the_line_stood_missed_nothing(eye, tmp_path, size):
    with inspecting(eye.url, tmp_path, eye.line) as run:
        eye.line.top = 300
        run.frame()
        run.wind_to(420)
        eye.state = "down"
        run.frame(usable=False)
        eye.state, eye.size = "on", size
        assert run.frame().picture.shape == (VIEW, WIDTH, 3)
        run.wind_to(520)
        roll, finished = run.finish()
    assert (classes_of(roll), roll.uninspected, finished.failures) == (["hole"], (), 0)


def test_a_picture_of_another_shape_is_still_searched_but_never_good(eye, tmp_path):
    eye.line.top = 160
    with inspecting(eye.url, tmp_path, eye.line) as run:
        run.frame()
        run.wind_to(220)
        eye.state = "down"
        run.frame(usable=False)
        eye.state, eye.size = "on", (WIDTH * 3 // 2, VIEW)
        run.until(lambda event: isinstance(event, Inspected) and "changed its shape" in (event.unusable or ""))
        run.wind_to(460)
        roll, _ = run.finish()
    assert (classes_of(roll), roll.grade.verdict) == (["hole"], "incomplete")
    assert roll.uninspected[0].to_m == pytest.approx(roll.length_m)


def test_a_line_that_stands_is_no_frozen_camera(eye, tmp_path, monkeypatch):
    monkeypatch.setattr(feed, "SILENT_SECONDS", SILENT_SECONDS)
    with inspecting(eye.url, tmp_path) as run:
        run.until(lambda event: isinstance(event, Inspected) and event.seconds > 1.5 * SILENT_SECONDS)
    assert not [event for event in run.seen if isinstance(event, Inspected) and event.unusable == feed.FROZEN]


def test_an_inspection_that_falls_behind_skips_to_fresh_pictures(eye, monkeypatch):
    monkeypatch.setattr(feed, "KEPT_SECONDS", 0.1)
    with closing(find_sources([eye.url])[0].arrivals(threading.Event())) as arrivals:
        first, sent = next(arrivals), eye.pictures
        while eye.pictures < sent + 20:
            time.sleep(0.05)
        later = next(arrival for arrival in arrivals if isinstance(arrival, Frame))
    assert later.index > first.index + 1
    assert later.captured > first.captured + 0.1


def test_a_notice_stands_for_as_long_as_the_camera_is_away(eye):
    arrivals = find_sources([eye.url])[0].arrivals(threading.Event())
    assert isinstance(next(arrivals), Frame)
    eye.state = "down"
    notices = (arrival for arrival in arrivals if isinstance(arrival, Notice))
    assert eye.url in (first := next(notices)).text
    eye.state = "on"
    assert Notice(first.topic, None) in notices
    arrivals.close()


def test_a_stop_while_the_camera_is_away_ends_the_roll_as_incomplete(eye, tmp_path):
    with inspecting(eye.url, tmp_path, eye.line) as run:
        run.frame()
        run.wind_to(100)
        eye.state = "down"
        run.frame(usable=False)
        roll, finished = run.finish()
    assert (len(roll.uninspected), finished.failures) == (1, 1)


@pytest.mark.parametrize(("listening", "words"), [(False, "refused"), (True, "no pictures")])
def test_a_camera_that_is_absent_or_silent_at_the_start_is_named(monkeypatch, listening, words):
    monkeypatch.setattr(feed, "FIRST_PICTURE_SECONDS", 1 if listening else 60)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        ran = loomsight("detect", f"rtsp://admin:s3cret@127.0.0.1:{port.getsockname()[1]}/cloth", "--json")
    assert (ran.status, ran.json["items"], words in ran.json["failed"][0]["reason"]) == (1, [], True)
    assert "s3cret" not in ran.out + ran.err


def test_stop_answers_while_a_camera_is_silent_at_the_start(eye, tmp_path):
    eye.state = "silent"
    with inspecting(eye.url, tmp_path) as run:
        threading.Timer(0.3, run.controls.stopped.set).start()
        assert "stopped before" in run.until(lambda event: isinstance(event, Failure)).reason


def test_a_recording_at_a_web_address_is_played_once(tmp_path, monkeypatch):
    monkeypatch.setattr(feed, "KEPT_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(live, "AWAY_FRAME_SECONDS", 0)  # as when the inspection lags behind
    write_video(tmp_path / "roll.mkv", views(cloth(), steady(length=500)))
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, args=(0.02,)).start()
        ran = loomsight("detect", f"http://127.0.0.1:{site.server_port}/roll.mkv", "--json")
        site.shutdown()
    assert ran.json["items"][0]["frames"] == 10
    assert [each["reason"] for each in ran.json["failed"]] == ["the stream ended"]
    assert "Trying to reach it again" not in ran.err
