"""Which cloth of each frame to inspect: what is new, and the whole view once a second."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace

import numpy as np

from app.detections import Array, Picture, Region, hull
from app.engine.detector import Detector
from app.engine.scale import resized
from app.engine.tiling import OVERLAP_SHARE, tile_lengths
from app.errors import SourceError
from app.events import Controls
from app.roll.motion import Motion, Place, Scanning
from app.roll.odometer import Odometer
from app.roll.registration import Texture
from app.sources.exposure import why_unusable
from app.sources.frames import Arrival, Failure, Frame, Item, ItemEnded, TriggerWait, has_proportions
from app.station import LEAST_REGION_PX, Station
from app.teach.detector import TaughtDetector
from app.tracking.frozen_video import FROZEN, FreezeDetector
from app.tracking.visibility import Visibility, VisibilityMonitor

WHOLE_VIEW_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 0.04  # of live cloth
MOST_WAITING_SHARE = 0.45  # of the view, in a file: a box still shows while its fault is in the middle
LEAST_NEW_PX = 2
STANDS = "the picture stands still, though the encoder says that the line runs. Check the camera and the wheel"

type EncoderReader = Callable[[float], float | None]  # the line's meters at a `time.monotonic()`


@dataclass(frozen=True, slots=True, kw_only=True)
class Sight(Frame):
    """A frame, placed on the cloth. Only the `region` of its picture is ever looked at."""

    region: Region
    scale: float
    mm_per_pixel: float | None
    place: Place | None  # None if nothing of it can be used. With a place, `unusable` says why it is not enough
    metres: float | None = None  # by the line's encoder
    reckoned: Array | None = None  # its origin, by that encoder
    band: Region | None = None  # to inspect now
    again: bool = False  # a frame that went by already, and that alone shows some cloth
    gap_reason: str | None = None  # why no frame shows the fabric between the previous frame and this one
    is_forward: bool | None = None  # whether fabric coordinates grow along the roll, if the station says so
    visibility: Visibility = Visibility()  # noqa: RUF009 - it is immutable

    def cut(self, part: Region) -> Picture:
        return self.read()[part[1] : part[3], part[0] : part[2]]

    @property
    def needs_work(self) -> bool:
        return self.band is not None

    @property
    def is_obscured(self) -> bool:
        """Whether it has a position, but is too blurred, dark or hidden to be inspected."""
        return bool(self.place and self.visibility.error)

    @property
    def origin(self) -> Array:
        assert self.place
        return self.place.origin

    @property
    def view(self) -> Array:
        """The region, in cloth coordinates."""
        return np.add(self.region, np.tile(self.origin, 2))


def follow(
    arrivals: Iterator[Arrival],
    detector: Detector,
    station: Station,
    controls: Controls,
    scheduler_type: type[Scheduler] | None = None,
) -> Generator[Arrival]:
    """Turns the frames of videos and cameras into sights. All else passes as it is."""
    schedule: Scheduler | None = None
    refused: Item | None = None
    for arrival in arrivals:
        if schedule and isinstance(arrival, TriggerWait):
            yield from schedule.wait(arrival, controls.encoder)
            continue
        if not isinstance(arrival, Frame) or arrival.item.kind == "picture":
            yield from schedule.catch_up() if schedule else ()
            schedule = None if isinstance(arrival, ItemEnded) else schedule
            yield arrival
            continue
        if schedule and not controls.next_rolls.empty():
            yield from schedule.catch_up()
            yield ItemEnded(arrival.item, controls.next_rolls.get())
            schedule = None
        try:
            if arrival.item is not refused:
                schedule = schedule or (scheduler_type or MotionScheduler)(arrival, detector, station)
                is_camera = arrival.item.kind == "live" and arrival.item.paced
                yield from schedule.add(arrival, controls.encoder if is_camera else None)
        except SourceError as error:
            refused = arrival.item
            yield Failure(refused.source, str(error))


class Scheduler(ABC):
    """Turns the frames of one roll into sights."""

    is_triggered = False

    def __init__(self, first: Frame, detector: Detector, station: Station) -> None:
        height, width = self._shape = first.read().shape[:2]
        station = Station(mm_per_pixel=first.item.mm_per_pixel) if first.item.mm_per_pixel else station
        self._station = station = station.for_view(width, height)
        x1, y1, x2, y2 = station.region or (0, 0, width, height)
        self._region = x1, y1, min(x2, width), min(y2, height)
        if station.region and min(self._region[2] - x1, self._region[3] - y1) < LEAST_REGION_PX:
            raise SourceError(f"the station's region lies outside its {width} × {height} pictures")
        self._scale = detector.scale_for_roll()
        self._first_index = first.index
        taught_sharpness = detector.cloth.sharpness if isinstance(detector, TaughtDetector) else ()
        self._visibility = VisibilityMonitor(self.is_triggered, taught_sharpness)

    @abstractmethod
    def add(self, frame: Frame, encoder: EncoderReader | None = None) -> Iterator[Sight]: ...

    def catch_up(self) -> Iterator[Sight]:
        """Yield the sights that inspect whatever fabric still waits."""
        yield from ()

    def wait(self, waiting: TriggerWait, encoder: EncoderReader | None) -> Iterator[Sight | TriggerWait]:
        yield from self.catch_up()
        yield waiting

    def _check_visibility(self, sight: Sight) -> Sight:
        if sight.place is None or sight.unusable:
            return sight
        visibility = self._visibility.check(sight.cut(sight.region), sight.place)
        return replace(sight, visibility=visibility, unusable=visibility.error)

    def _make_sight(self, frame: Frame, meters: float | None) -> Sight:
        """Return `frame` at the roll's image size, without a position."""
        image = frame.read()
        height, width = self._shape
        unusable = frame.unusable
        if image.shape[:2] != self._shape:  # a stream may come back at another size
            if not has_proportions(image, width, height):  # faults are still found, but is it all the cloth?
                unusable = unusable or f"the picture changed its shape, from {width} × {height}"
            image = resized(image, width, height)
        return Sight(
            item=frame.item,
            read=lambda: image,
            pixels=width * height,
            index=frame.index - self._first_index,
            seconds=frame.seconds,
            unusable=unusable,
            captured=frame.captured,
            blind=frame.blind,
            scan=frame.scan,
            metres=meters,
            region=self._region,
            scale=self._scale,
            mm_per_pixel=self._station.mm_per_pixel,
            place=None,
        )


class MotionScheduler(Scheduler):
    """For frames that overlap, and for the views of a line-scan camera."""

    def __init__(self, first: Frame, detector: Detector, station: Station) -> None:
        super().__init__(first, detector, station)
        backend = detector.backend
        self._lengths = [round(length / self._scale) for length in tile_lengths(backend.side, backend.step)]
        self._overlap = OVERLAP_SHARE * backend.side / self._scale
        self._motion = Motion()
        self._freeze = FreezeDetector()
        self._scanning, self._odometer = Scanning(self._region[3] - self._region[1]), Odometer()
        self._last: Sight | None = None
        self._done = np.zeros(4)  # the hull of the views that are inspected, in this chain
        self._whole_at, self._waiting_since = -np.inf, np.inf

    def add(self, frame: Frame, encoder: EncoderReader | None = None) -> Iterator[Sight]:
        sight, last = self._placed(frame, encoder(frame.captured) if encoder else None), self._last
        follows = bool(last and last.place and sight.place and last.place.chain == sight.place.chain)
        # After a reversal, the fabric that waited for inspection leaves the view.
        has_reversed = bool(follows and last and max(self._new(sight)) < max(self._new(last)))
        if not follows or has_reversed or sight.is_obscured or self._band_length(sight) > self._view_length(sight):
            yield from self.catch_up()
        self._last = sight
        if sight.place is None or sight.is_obscured:
            yield sight
            return
        is_restart = sight.visibility.revocation or (last and (last.is_obscured or last.blind != sight.blind))
        if is_restart or not follows:
            self._done, self._whole_at = sight.view, -np.inf
        next_at = 2 * sight.seconds - last.seconds if last else sight.seconds
        new = max(self._new(sight))
        self._waiting_since = min(self._waiting_since, sight.seconds) if new >= LEAST_NEW_PX else np.inf
        late = sight.item.paced and next_at - self._waiting_since > LONGEST_WAIT_SECONDS
        most = min(MOST_WAITING_SHARE * self._view_length(sight), self._lengths[-1] - self._overlap)
        if next_at - self._whole_at > WHOLE_VIEW_SECONDS + 1e-6:
            yield self._inspected(sight, self._region)
        elif late or new >= most:
            yield self._inspected(sight, self._band(sight))
        else:
            yield sight

    def catch_up(self) -> Iterator[Sight]:
        """Inspects what still waits, on the last frame that showed it."""
        if (last := self._last) and last.place and not last.is_obscured and max(self._new(last)) >= LEAST_NEW_PX:
            yield replace(self._inspected(last, self._band(last)), again=True)

    def _placed(self, frame: Frame, metres: float | None) -> Sight:
        sight = self._make_sight(frame, metres)
        view = sight.cut(sight.region)
        error = (None if frame.blind else frame.unusable) or why_unusable(view)
        if not error and frame.item.kind == "video" and self._freeze.is_frozen(view, frame.seconds):
            error = FROZEN  # a camera's feed is checked as it is captured
        reckoned = self._odometer.reckon(metres, frame.seconds)
        place = None if error else self._place(frame, view, reckoned)
        if place is None:
            return replace(sight, reckoned=reckoned, unusable=frame.unusable or error or STANDS)
        self._odometer.learn(place, metres)
        if self._last and self._last.place:
            self._freeze.add_step(float(np.abs(place.origin - self._last.origin).max()), frame.seconds)
        return self._check_visibility(replace(sight, reckoned=reckoned, place=place))

    def _place(self, frame: Frame, view: Picture, reckoned: Array | None) -> Place | None:
        """None if the picture stands while the line runs."""
        if frame.scan:
            place = self._scanning.place(frame.scan, frame.seconds, reckoned)
        else:
            place = self._motion.place(Texture.of(view), frame.seconds, reckoned)
        if reckoned is None or (np.abs(reckoned - place.origin) < view.shape[1::-1]).all():
            return place
        if not self._odometer.has_moved(place):
            return None
        return place if frame.scan else self._motion.overrule(reckoned)

    def _inspected(self, sight: Sight, band: Region) -> Sight:
        self._done = hull(self._done, sight.view)
        self._waiting_since = np.inf
        self._whole_at = sight.seconds if band == self._region else self._whole_at
        return replace(sight, band=band)

    def _new(self, sight: Sight) -> tuple[float, float]:
        """How much cloth that is not inspected shows at the low and at the high end of the view."""
        if sight.place is None or (axis := sight.place.axis) is None:
            return 0, 0
        view = sight.view
        return self._done[axis] - view[axis], view[axis + 2] - self._done[axis + 2]

    def _view_length(self, sight: Sight) -> int:
        axis = (sight.place and sight.place.axis) or 0
        return self._region[axis + 2] - self._region[axis]

    def _band_length(self, sight: Sight) -> float:
        return max(self._new(sight)) + self._overlap

    def _band(self, sight: Sight) -> Region:
        """The new cloth and its overlap, lengthened to a tile's length."""
        assert sight.place and sight.place.axis is not None
        axis, (low, high), whole = sight.place.axis, self._new(sight), self._view_length(sight)
        needed, band = self._band_length(sight), list(self._region)
        stride = self._lengths[-1] - self._overlap  # fast cloth needs several of the longest tiles
        several = round(self._overlap + stride * math.ceil((needed - self._overlap) / stride))
        length = next((length for length in self._lengths if length >= needed), several)
        if length < 0.85 * whole:
            band[axis + 2 * (low > high)] = band[axis] + length if low > high else band[axis + 2] - length
        return band[0], band[1], band[2], band[3]
