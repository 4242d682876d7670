"""A line whose cloth the test winds on, cameras over it that stream on loopback, and a run that inspects them."""

import base64
import threading
import time
from contextlib import closing, contextmanager

import cv2

from app.events import Controls, Graded, Inspected
from app.sources.catalogue import find_sources
from app.sources.frames import Frame
from app.station import Station
from tests.moving.films import VIEW, WIDTH, events_of
from tests.window.media import Mjpeg, on_loopback, with_noise

CALIBRATED = Station(mm_per_pixel=2.0)
FRAME_SECONDS, PATIENCE_SECONDS = 0.04, 60


class Line:
    def __init__(self, cloth, step=40):
        self.cloth, self.step, self.cameras, self._moves = cloth, step, [], [(0.0, 0)]

    @property
    def top(self):
        return self._moves[-1][1]

    @top.setter
    def top(self, top):
        self._moves.append((time.monotonic(), top))

    def metres(self, at):
        top = next(top for since, top in reversed(self._moves) if since <= at)
        return 1234.5 + top * CALIBRATED.mm_per_pixel / 1000


class Eye:
    """What one camera sees of a line. Its `state` is on, silent, hung or down."""

    def __init__(self, line, left=0, width=WIDTH, ahead=0, gain=1.0):
        self.line, self.left, self.width, self.ahead, self.gain = line, left, width, ahead, gain
        self.state, self.size, self.saw, self.off = "on", None, None, threading.Event()
        self.pictures, self._picture = 0, None
        line.cameras.append(self)

    def picture(self):
        self.pictures += 1
        if self.state != "hung" or self._picture is None:
            top = self.line.top
            view = self.line.cloth[top + self.ahead :][:VIEW, self.left : self.left + self.width]
            view = cv2.resize(view, self.size, interpolation=cv2.INTER_AREA) if self.size else view
            self._picture, self.saw = with_noise(cv2.convertScaleAbs(view, alpha=self.gain), self.pictures), top
        return self._picture


class _Stream(Mjpeg):
    def do_GET(self):
        eye, login = self.server.eye, self.server.login
        if login and self.headers["Authorization"] != f"Basic {base64.b64encode(login.encode()).decode()}":
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="camera"')
            self.end_headers()
        elif eye.state == "down":
            self.send_error(503)
        else:
            self.stream(self._pictures(eye))

    def _pictures(self, eye):
        while eye.state != "down" and not eye.off.wait(FRAME_SECONDS):
            if eye.state != "silent":
                yield eye.picture()


@contextmanager
def streaming(eye, login=None):
    with on_loopback(_Stream, eye.off) as server:
        server.eye, server.login, eye.url = eye, login, server.url
        yield eye


class Run:
    def __init__(self, events, controls, line, captured):
        self.events, self.controls, self.line, self.captured, self.seen = events, controls, line, captured, []

    def until(self, wanted):
        deadline = time.monotonic() + PATIENCE_SECONDS
        for event in self.events:
            self.seen.append(event)
            if wanted(event):
                return event
            assert time.monotonic() < deadline
        raise AssertionError(f"the run ended: {self.seen[-3:]}")

    def frame(self, usable=True):
        return self.until(lambda event: isinstance(event, Inspected) and usable != bool(event.unusable))

    def wind_to(self, end):
        """No faster than the cameras and the inspection, however busy the machine is."""
        line = self.line
        while line.top < end:
            line.top = min(line.top + line.step, end)
            self.until(lambda _: all(eye.saw == line.top for eye in line.cameras if eye.state == "on"))
            self.catch_up(0)
        self.catch_up()

    def catch_up(self, standing=0.4):
        """Until the inspection has seen a frame that reached the PC that long after now."""
        due = time.monotonic() + standing
        self.until(lambda event: isinstance(event, Inspected) and self.captured[event.seconds] > due)

    def finish(self):
        """The one roll, and how the run ended."""
        self.controls.stopped.set()
        self.seen += self.events
        (roll,) = (event.assessment for event in self.seen if isinstance(event, Graded) and event.ended)
        return roll, self.seen[-1]


class _Clocked:
    """Notes when each frame of a camera was captured, by its seconds."""

    def __init__(self, camera):
        self.camera, self.name, self.captured = camera, camera.name, {}

    def arrivals(self, stopped):
        for arrival in self.camera.arrivals(stopped):
            if isinstance(arrival, Frame):
                self.captured[arrival.seconds] = arrival.captured
            yield arrival


@contextmanager
def inspecting(address, out, line=None, station=CALIBRATED, encoder=None):
    controls = Controls(encoder=encoder)
    (source,) = find_sources([address], station)
    clocked = _Clocked(source)
    with closing(events_of(clocked if line else source, out, controls, station=station)) as events:
        yield Run(events, controls, line, clocked.captured)
        controls.stopped.set()
        list(events)


def classes_of(roll):
    return [placed.entry.class_name for placed in roll.counted]
