"""Live cameras as the frames of one item, which goes on through whatever befalls them."""

import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from app.events import Notice
from app.sources.feed import SILENT, Capture, Feed, running
from app.sources.frames import Arrival, Failure, Frame, Item, ItemEnded, TriggerWait
from app.sources.mosaic import Mosaic

AWAY_FRAME_SECONDS = 0.25
FIRST_TRIGGER_SECONDS = 3.0  # a caller that wants one picture gets it, if the line runs
PARTNER_WAIT_SECONDS, MOST_SKEW_SECONDS = 0.5, 0.25  # between the pictures of cameras side by side
_POLL_SECONDS = 0.05

type Moment = list[Capture | None]  # one for each camera


def live_frames(
    feeds: Sequence[Feed], news: threading.Condition, name: str, mosaic: Mosaic | None, stopped: threading.Event
) -> Iterator[Arrival]:
    """While no camera has a picture, black frames come that say why. They keep the roll open, and mark its gap."""
    film = _Film(Item(name, "live", paced=True), feeds, mosaic)
    with running(feeds):
        failures = _failures_to_start(feeds, news, stopped)
        while not (failures or stopped.is_set()):
            with news:
                if not (moment := _next_moment(feeds, film.until)):
                    news.wait(_POLL_SECONDS)
                    moment = _next_moment(feeds, film.until)
                # The pictures that a recording left are no outage.
                troubles = [None if f.ended and moment and moment[n] else f.trouble() for n, f in enumerate(feeds)]
                ended = [] if moment else [feed for feed in feeds if feed.ended and feed.heard_at <= film.until]
            if not (failures := [Failure(feed.camera, feed.problem or SILENT) for feed in ended]):
                yield from film.arrivals(moment, troubles)
    yield from failures or ([] if film.last else [Failure(name, "it was stopped before it sent a picture")])
    yield ItemEnded(film.item)


def _failures_to_start(feeds: Sequence[Feed], news: threading.Condition, stopped: threading.Event) -> list[Failure]:
    while (unheard := [feed for feed in feeds if not feed.heard_at]) and not stopped.is_set():
        if failures := [Failure(feed.camera, trouble) for feed in unheard if (trouble := feed.trouble())]:
            return failures
        with news:
            news.wait(_POLL_SECONDS)
    return []


def _next_moment(feeds: Sequence[Feed], after: float) -> Moment | None:
    """The next picture of the first camera that works, with what each of the others saw at that time."""
    now, first = time.monotonic(), None
    if not after:  # the cameras did not open at the same time
        after = max(feed.fresh[0].at if feed.fresh else now for feed in feeds) - 1e-7
    for feed in feeds:
        first = next((capture for capture in feed.fresh if capture.at > after), None)
        if first or now - feed.heard_at < PARTNER_WAIT_SECONDS:
            break
    if first is None or any(now - PARTNER_WAIT_SECONDS < feed.heard_at < first.at for feed in feeds):
        return None
    return [_nearest(feed, first.at) for feed in feeds]


def _nearest(feed: Feed, at: float) -> Capture | None:
    while len(feed.fresh) > 1 and feed.fresh[1].at <= at:
        feed.fresh.popleft()
    nearest = min(feed.fresh, key=lambda capture: abs(capture.at - at), default=None)
    return nearest if nearest and feed.heard_at >= at and abs(nearest.at - at) < MOST_SKEW_SECONDS else None


class _Film:
    def __init__(self, item: Item, feeds: Sequence[Feed], mosaic: Mosaic | None) -> None:
        self.item, self._names, self._mosaic = item, [feed.camera for feed in feeds], mosaic
        self.until = 0.0  # when the last picture was captured
        self.last: Frame | None = None
        self._numbers: list[int | None] = [None] * len(feeds)
        self._feeds = feeds
        self._sequence_ids = [0] * len(feeds)
        self._next_wait_at = time.monotonic() + FIRST_TRIGGER_SECONDS
        self._sizes: dict[int, tuple[int, ...]] = {}
        self._notices: dict[str, str | None] = {}

    def arrivals(self, moment: Moment | None, troubles: list[str | None]) -> Iterator[Frame | TriggerWait | Notice]:
        for place, (name, trouble) in enumerate(zip(self._names, troubles, strict=True)):
            text = trouble and f"{name}: {trouble}. Its cloth is not inspected. Trying to reach it again."
            yield from self._notice(f"camera {place}", text)
        last, now = self.last, time.monotonic()
        if moment and not (last or all(moment) or any(troubles)):  # the first frame settles each camera's place
            self.until = next(capture.at for capture in moment if capture)
        elif moment:
            yield from self._notices_of_size(moment)
            self.last = self._frame(moment, troubles)
            self._next_wait_at = now
            yield self.last
        elif last and all(troubles) and now - last.captured > AWAY_FRAME_SECONDS:
            black, seconds = np.zeros(last.read().shape, np.uint8), last.seconds + now - last.captured
            self.last = replace(Frame.decoded(self.item, black, last.index, seconds, troubles[0]), captured=now)
            yield self.last
        elif now > self._next_wait_at and not any(troubles) and all(feed.is_waiting for feed in self._feeds):
            self._next_wait_at = now + AWAY_FRAME_SECONDS
            yield TriggerWait(now)

    def _frame(self, moment: Moment, troubles: list[str | None]) -> Frame:
        if self._feeds[0].is_triggered and self._mosaic:  # a camera that missed this trigger offers its last frame
            moment = [
                capture if capture and capture.number != number else None
                for capture, number in zip(moment, self._numbers, strict=True)
            ]
        sequence_ids = [capture.sequence_id if capture else 0 for capture in moment]
        is_interrupted = not any(new and new == old for new, old in zip(sequence_ids, self._sequence_ids, strict=True))
        self._sequence_ids = sequence_ids
        first, before = next((c, number) for c, number in zip(moment, self._numbers, strict=True) if c)
        self._numbers, self.until = [capture.number if capture else None for capture in moment], first.at
        index, seconds = 0, 0.0
        if last := self.last:
            index = last.index + (1 if before is None else max(1, first.number - before))
            seconds = last.seconds + max(0, first.at - last.captured)
        if not self._mosaic:
            frame = replace(Frame.decoded(self.item, first.picture, index, seconds), scan=first.scan)
        else:
            picture, blind, why = self._mosaic.join(moment, troubles)
            frame = replace(Frame.decoded(self.item, picture, index, seconds, why), blind=blind)
        return replace(frame, captured=first.at, is_interrupted=is_interrupted)

    def _notices_of_size(self, moment: Moment) -> Iterator[Notice]:
        for place, capture in enumerate(moment):
            if capture:
                size = capture.picture.shape[1::-1]
                usual, name = self._sizes.setdefault(place, size), self._names[place]
                text = f"{name} sends {size[0]} × {size[1]} in place of {usual[0]} × {usual[1]}. Set its size back."
                yield from self._notice(f"camera {place} size", None if size == usual else text)

    def _notice(self, topic: str, text: str | None) -> Iterator[Notice]:
        if text != self._notices.get(topic):
            self._notices[topic] = text
            yield Notice(topic, text)
