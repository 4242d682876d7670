"""One camera, read on its own thread. It does not wait for us, so only fresh pictures are kept."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

import cv2

from app.detections import Picture
from app.errors import LoomsightError, SourceError
from app.sources.exposure import is_same_exposure, why_unusable
from app.sources.frames import Scan

KEPT_SECONDS = 1.0  # rides out a short stall, such as the first frame's compiling
KEPT_PIXELS = 30_000_000
SILENT_SECONDS = 1.2
GIVE_UP_SECONDS = 4.0  # on a connection that brings nothing new
FIRST_PICTURE_SECONDS = GIVE_UP_SECONDS + 0.5
RETRY_SECONDS = 0.3
LIVELY_PICTURES = 25
LAST_FRAME_IDS = 0, 2**16 - 1, 2**32 - 1  # after which a counter wraps; 0 is a camera that does not count
LEAST_CHANGE = 3  # grey levels, on average: more than a codec adds to a picture that stands
SILENT = "the camera sends no pictures. Check its cable and its power"
FROZEN = "the camera is frozen: it repeats the very same picture. Switch it off and on"


class PlayedOutError(SourceError):
    """The address is a recording. Opened again, it would show the same cloth twice."""


@dataclass(frozen=True, slots=True)
class Grab:
    picture: Picture
    exposed: bool = True  # it stands for itself; a picture that is built on earlier ones may rightly repeat them
    scan: Scan | None = None
    frame_id: int | None = None  # the camera's own count of its frames


# None: the camera is well, and waits for its trigger. A string: it is connected, but has this problem.
type Grabs = Generator[Grab | str | None]


@dataclass(frozen=True, slots=True)
class Capture:
    picture: Picture
    scan: Scan | None
    number: int
    at: float
    sequence_id: int = 0  # `number` counts triggers only within one sequence


class Feed(threading.Thread):
    """Once the camera has answered, it is opened again whenever it fails. Read its state while holding `news`."""

    def __init__(
        self,
        name: str,
        connect: Callable[[], Grabs],
        news: threading.Condition,
        may_repeat: bool,
        is_triggered: bool = False,
    ) -> None:
        super().__init__(name="capture", daemon=True)
        self.camera, self._connect, self._news = name, connect, news
        self.fresh = deque[Capture]()
        self.heard_at = 0.0  # never
        self.problem: str | None = None
        self._given_up = False
        self.unwanted = threading.Event()
        self._due_at = time.monotonic() + FIRST_PICTURE_SECONDS
        self._count, self._repeats = 0, _Repeats(may_repeat)
        self.is_triggered = is_triggered  # every frame counts, so a repeated one is passed on too
        self.is_waiting = False  # for its trigger
        self._frame_id: int | None = None
        self._sequence_id = 0

    @property
    def ended(self) -> bool:
        return self._given_up or not self.is_alive()

    def trouble(self) -> str | None:
        if self.problem or time.monotonic() < self._due_at:
            return self.problem
        return FROZEN if self._repeats.frozen else SILENT

    def run(self) -> None:
        while not self.unwanted.is_set():
            try:
                self._read()
            except LoomsightError as error:
                with self._news:
                    self.problem, self._given_up = str(error), isinstance(error, PlayedOutError) or not self.heard_at
                if self._given_up:
                    return
            self.unwanted.wait(RETRY_SECONDS)

    def _read(self) -> None:
        began = time.monotonic()
        self._frame_id = None
        self._sequence_id += 1
        with closing(self._connect()) as grabs:
            for grab in grabs:
                if self.unwanted.is_set():
                    return
                if isinstance(grab, str):
                    with self._news:
                        self.problem = grab
                    continue
                if grab is None or self.is_triggered or not self._repeats.shows(grab):
                    self._keep(grab)
                    continue
                self._due_at = min(self._due_at, self._repeats.changed_at + SILENT_SECONDS)
                if time.monotonic() - max(self.heard_at, began) > GIVE_UP_SECONDS:
                    raise SourceError(FROZEN)

    def _keep(self, grab: Grab | None) -> None:
        with self._news:
            self.heard_at, self.problem = max(time.monotonic(), self.heard_at + 1e-6), None
            self._due_at = self.heard_at + (FIRST_PICTURE_SECONDS if self.is_triggered else SILENT_SECONDS)
            self.is_waiting = grab is None
            if grab:
                self._count_lost_frames(grab.frame_id)
                self.fresh.append(Capture(grab.picture, grab.scan, self._count, self.heard_at, self._sequence_id))
                self._count += 1
                most = KEPT_PIXELS * 3 // grab.picture.size
                while len(self.fresh) > max(most, 2) or self.heard_at - self.fresh[0].at > KEPT_SECONDS:
                    self.fresh.popleft()
            self._news.notify()

    def _count_lost_frames(self, frame_id: int | None) -> None:
        if frame_id is not None and self._frame_id is not None:
            if frame_id > self._frame_id:
                self._count += frame_id - self._frame_id - 1
            elif not (frame_id <= 1 and self._frame_id in LAST_FRAME_IDS):  # a reset, or frames lost as it wrapped
                self._sequence_id += 1
        self._frame_id = frame_id


@contextmanager
def running(feeds: Sequence[Feed]) -> Iterator[None]:
    for feed in feeds:
        feed.start()
    try:
        yield
    finally:
        for feed in feeds:
            feed.unwanted.set()
        for feed in feeds:
            feed.join(0.5 / len(feeds))  # frees the camera for the next run, unless its driver hangs


class _Repeats:
    """Tells a hung camera from a line that stands: no sensor gives the same noise twice."""

    def __init__(self, allowed: bool) -> None:
        self.frozen, self._allowed = False, allowed  # until the camera has shown that its pictures do differ
        self._last: Picture | None = None
        self._differing, self.changed_at = 0, 0.0

    def shows(self, grab: Grab) -> bool:
        last, picture = self._last, grab.picture
        if last is None or last.shape != picture.shape:
            self.frozen, self.changed_at = False, time.monotonic()
        elif grab.exposed:
            same = is_same_exposure(last, picture)
            self._differing = 0 if same else self._differing + 1
            self.changed_at = self.changed_at if same else time.monotonic()
            self._allowed &= self._differing < LIVELY_PICTURES
            self.frozen = same and not self._allowed and not why_unusable(picture)  # a covered lens has its own words
        elif self.frozen:
            self.frozen = cv2.norm(last, picture, cv2.NORM_L1) < LEAST_CHANGE * picture.size
        self._last = picture if grab.exposed else last
        return self.frozen
