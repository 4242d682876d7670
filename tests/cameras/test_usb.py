"""USB cameras. No test machine has one, so a stand-in takes the place of OpenCV's."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest

from app.sources import usb
from app.sources.catalogue import all_arrivals, find_sources
from app.sources.frames import Frame
from app.sources.settings import CameraSettings, CameraSetup
from app.station import Station

WIDTH, HEIGHT = cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT


class Webcam:
    def __init__(self):
        self.plugged, self.held, self.values = True, False, {WIDTH: 640, HEIGHT: 480}

    def isOpened(self):
        self.held = self.plugged
        return self.plugged

    def set(self, key, value):
        self.values[key] = min(value, {WIDTH: 1280, HEIGHT: 720}.get(key, value))
        return True

    def get(self, key):
        return float(self.values[key])

    def read(self):
        time.sleep(0.03)
        return self.plugged, np.random.default_rng().integers(
            0, 255, (self.values[HEIGHT], self.values[WIDTH], 3), "u1"
        )

    def release(self):
        self.held = False


@pytest.fixture
def webcam(monkeypatch):
    monkeypatch.setattr(usb, "WINDOWS", False)
    webcam = Webcam()
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: webcam)
    return webcam


def arrivals_of(camera):
    station = Station(cameras=CameraSettings((camera,)))
    return closing(all_arrivals(find_sources([camera.address], station), threading.Event()))


def test_it_is_set_up_again_when_it_is_plugged_in_again(webcam):
    with arrivals_of(CameraSetup("2", (1280, 720), exposure_ms=2.5)) as arrivals:
        frames = (arrival for arrival in arrivals if isinstance(arrival, Frame))
        first = next(frames)
        webcam.plugged = False
        assert "camera" in next(frame.unusable for frame in frames if frame.unusable)
        webcam.__init__()
        again = next(frame for frame in frames if not frame.unusable)
        assert (again.item, again.read().shape, webcam.values[cv2.CAP_PROP_EXPOSURE]) == (
            first.item,
            (720, 1280, 3),
            25,
        )


@pytest.mark.parametrize("windows", [False, True])
def test_mjpg_is_the_format_after_the_size_is_set(webcam, monkeypatch, windows):
    mjpg, set_property = cv2.VideoWriter.fourcc(*"MJPG"), webcam.set

    def set_as_backend(key, value):
        if key in (WIDTH, HEIGHT) and windows:  # DirectShow restarts the device in its default format
            webcam.values[cv2.CAP_PROP_FOURCC] = cv2.VideoWriter.fourcc(*"YUY2")
        elif key in (WIDTH, HEIGHT) and webcam.values.get(cv2.CAP_PROP_FOURCC) != mjpg:
            return False  # V4L2, with a camera that has this size only in MJPG
        return set_property(key, value)

    monkeypatch.setattr(usb, "WINDOWS", windows)
    monkeypatch.setattr(webcam, "set", set_as_backend)
    with arrivals_of(CameraSetup("0", (1280, 720))) as arrivals:
        assert next(arrivals).read().shape == (720, 1280, 3)
    assert webcam.values[cv2.CAP_PROP_FOURCC] == mjpg


def test_a_resolution_that_it_lacks_is_named(webcam):
    with arrivals_of(CameraSetup("0", (1920, 1080))) as arrivals:
        assert "nearest is 1280 × 720" in next(arrivals).reason
    assert not webcam.held


def test_one_that_is_busy_or_absent_is_named(webcam):
    webcam.plugged = False
    with arrivals_of(CameraSetup("0")) as arrivals:
        assert "absent, or another program" in next(arrivals).reason


@pytest.mark.parametrize(
    ("windows", "devices", "listed"),
    [
        (False, [("/dev/video10", "B", ""), ("/dev/video2", "A", "")], [("2", "A"), ("10", "B")]),
        (True, [("@a", "A", "video"), ("@m", "Microphone", "audio"), ("@b", "B", "video")], [("0", "A"), ("1", "B")]),
    ],
)
def test_they_are_listed_under_opencvs_numbers(monkeypatch, windows, devices, listed):
    found = [SimpleNamespace(name=name, description=text, media_types=[kind]) for name, text, kind in devices]
    monkeypatch.setattr(usb, "WINDOWS", windows)
    monkeypatch.setattr(av, "enumerate_input_devices", lambda _: found)
    assert list(usb.usb_cameras().items()) == listed
