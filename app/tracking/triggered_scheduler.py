"""Positions the frames of a triggered camera by their pitch or by the encoder, and schedules each one whole."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from app.detections import Array, Picture
from app.engine.detector import Detector
from app.errors import SourceError
from app.roll.motion import Place
from app.roll.odometer import FASTEST_M_PER_S, SLACK_M
from app.roll.regions import EncoderReader, Scheduler, Sight
from app.sources.exposure import why_unusable
from app.sources.frames import Frame, TriggerWait
from app.station import DIRECTIONS, Station
from app.tracking.frame_boundary import join_frames
from app.tracking.repeated_frames import RepeatDetector

PITCH_EXCEEDS_VIEW = "the frame pitch is longer than the view"
TRIGGER_MISSED = "a trigger was missed, or its frame was lost"
FRAME_REPEATED = "the camera repeated a frame"
SEQUENCE_INTERRUPTED = "the sequence of frames was interrupted"
NO_ENCODER_DISTANCE = "the encoder gave no distance between two frames"
NO_TRIGGER = "the line runs, but the camera sends no frames. Check its trigger"

ROUNDING_TOLERANCE_PX = 1.0  # of the pitch over the view, from a rounded mm per pixel
ENCODER_JITTER_FRACTION = 0.02  # of the view: a frame's arrival time is not exactly its exposure time
MAX_WAITING_PITCHES = 1.5
BOUNDARY_MARGIN_PX = 96  # network pixels of each frame that are inspected again, joined to the other
MIN_BOUNDARY_MARGIN_PX = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class BoundaryBand(Sight):
    """The ends of two consecutive frames, with their boundary along the middle."""

    is_continuous: bool


class TriggeredScheduler(Scheduler):
    """Positions are in pixels along the roll, from the first frame. They grow as the fabric advances."""

    is_triggered = True

    def __init__(self, first: Frame, detector: Detector, station: Station) -> None:
        super().__init__(first, detector, station)
        assert station.direction
        if not self._station.mm_per_pixel:
            height, width = self._shape
            raise SourceError(f"the station is not calibrated for frames of {width} × {height}. Set mm per pixel")
        self._mm_per_pixel = self._station.mm_per_pixel
        self._axis, self._sign = DIRECTIONS[station.direction]
        self._view_px = self._region[self._axis + 2] - self._region[self._axis]
        self._pitch_px = station.frame_pitch_mm and station.frame_pitch_mm / self._mm_per_pixel
        if self._pitch_px and 0 < self._pitch_px - self._view_px <= ROUNDING_TOLERANCE_PX:
            self._pitch_px = self._view_px
        self._repeats = RepeatDetector()
        self._previous: Sight | None = None  # the last frame that has a position
        self._position_px = 0.0
        self._segment_id = 0
        self._first_meters: float | None = None
        self._jitter_px = 0.0  # encoder distance that has not been added to the position yet

    def add(self, frame: Frame, encoder: EncoderReader | None = None) -> Iterator[Sight]:
        meters = encoder(frame.captured) if encoder else None
        sight = self._make_sight(frame, meters)
        previous = self._previous
        if previous and sight.index == previous.index:  # a placeholder during a camera outage
            yield self._locate_outage(sight)
            return
        view = sight.cut(sight.region)
        is_readable = bool(frame.blind) or not frame.unusable
        error = why_unusable(view) if is_readable else frame.unusable
        is_repeat = not error and self._repeats.is_repeat(view)
        step_px, gap_reason = self._advance(sight, frame.is_interrupted, is_repeat)
        if is_repeat and step_px != 0:
            error = FRAME_REPEATED
        sight = replace(
            sight,
            place=Place(self._to_origin(self._position_px), self._segment_id, True, self._axis),
            unusable=error or sight.unusable,
            gap_reason=gap_reason,
            is_forward=self._sign > 0,
        )
        sight = self._check_visibility(sight)
        if not (error or sight.is_obscured):
            sight = replace(sight, band=sight.region)
        self._previous = sight
        if previous and step_px and not (gap_reason or sight.unusable or previous.unusable):
            yield from self._make_boundary_band(previous, sight)
        yield sight

    def wait(self, waiting: TriggerWait, encoder: EncoderReader | None) -> Iterator[Sight | TriggerWait]:
        previous = self._previous
        if previous and encoder:
            seconds = previous.seconds + waiting.captured - previous.captured
            sight = replace(previous, seconds=seconds, captured=waiting.captured, metres=encoder(waiting.captured))
            distance_px = self._measure_encoder_distance(sight) or 0
            if abs(distance_px) > MAX_WAITING_PITCHES * max(self._pitch_px or 0, self._view_px):
                yield self._locate_outage(replace(sight, place=None, band=None, gap_reason=None, unusable=NO_TRIGGER))
                return
        yield waiting

    def _locate_outage(self, sight: Sight) -> Sight:
        distance_px = self._measure_encoder_distance(sight)
        if distance_px is None:
            return sight
        return replace(sight, reckoned=self._to_origin(self._position_px + distance_px))

    def _advance(self, sight: Sight, is_interrupted: bool, is_repeat: bool) -> tuple[float | None, str | None]:
        """Move the position to `sight`. Return the step, if known, and the reason for a gap before `sight`."""
        if self._first_meters is None:
            self._first_meters = sight.metres
        if self._previous is None:
            return None, None
        trigger_count = sight.index - self._previous.index
        if self._pitch_px:
            step_px = self._measure_by_pitch(sight, trigger_count, is_interrupted, is_repeat)
        else:
            step_px = self._measure_by_encoder(sight, is_repeat)
        if step_px is None:
            self._segment_id += 1
            self._position_px += self._view_px
            return None, SEQUENCE_INTERRUPTED if self._pitch_px else NO_ENCODER_DISTANCE
        self._position_px += step_px
        if abs(step_px) <= self._view_px:
            return step_px, None
        is_one_pitch = abs(step_px) == self._pitch_px if self._pitch_px else trigger_count == 1
        return step_px, PITCH_EXCEEDS_VIEW if is_one_pitch else TRIGGER_MISSED

    def _measure_by_pitch(
        self, sight: Sight, trigger_count: int, is_interrupted: bool, is_repeat: bool
    ) -> float | None:
        """The encoder reveals triggers that the camera did not count, reversals and a trigger that bounced."""
        assert self._pitch_px
        distance_px = self._measure_encoder_distance(sight)
        if distance_px is None:
            return None if is_interrupted else trigger_count * self._pitch_px
        pitch_count = round(distance_px / self._pitch_px)
        if pitch_count < 0 or (pitch_count == 0 and is_repeat):
            return pitch_count * self._pitch_px
        return max(pitch_count, trigger_count) * self._pitch_px

    def _measure_by_encoder(self, sight: Sight, is_repeat: bool) -> float | None:
        distance_px = self._measure_encoder_distance(sight)
        if distance_px is None or abs(distance_px) < 1:
            return 0 if is_repeat and distance_px is not None else None
        distance_px += self._jitter_px
        is_abutting = abs(distance_px - self._view_px) <= ENCODER_JITTER_FRACTION * self._view_px
        self._jitter_px = distance_px - self._view_px if is_abutting else 0
        return self._view_px if is_abutting else distance_px

    def _measure_encoder_distance(self, sight: Sight) -> float | None:
        """Return the travel in pixels since the previous frame. None without readings, or after a counter reset."""
        previous = self._previous
        if previous is None or previous.metres is None or sight.metres is None or self._first_meters is None:
            return None
        distance_m = sight.metres - previous.metres
        if abs(distance_m) > FASTEST_M_PER_S * (sight.seconds - previous.seconds) + SLACK_M:
            self._first_meters += distance_m
            return None
        is_counting_down = previous.metres + sight.metres < 2 * self._first_meters
        return (-distance_m if is_counting_down else distance_m) * 1000 / self._mm_per_pixel

    def _to_origin(self, position_px: float) -> Array:
        return self._sign * position_px * np.eye(2)[self._axis]

    def _make_boundary_band(self, previous: Sight, sight: Sight) -> Iterator[BoundaryBand]:
        """A defect that the boundary cuts in two may be too small or too short to detect in either frame."""
        assert sight.place
        axis = self._axis
        first, second = sorted((previous, sight), key=lambda frame: frame.origin[axis])
        overlap_px = round(self._view_px - second.origin[axis] + first.origin[axis])
        margin_px = min(round(BOUNDARY_MARGIN_PX / self._scale), self._view_px - overlap_px)
        if overlap_px >= margin_px or margin_px < MIN_BOUNDARY_MARGIN_PX:
            return
        first_rows = self._orient(first.cut(first.region))[: self._view_px - overlap_px // 2]
        second_rows = self._orient(second.cut(second.region))[(overlap_px + 1) // 2 :]
        joined = join_frames(first_rows, second_rows, margin_px)
        image = np.ascontiguousarray(self._orient(joined.image))
        origin = first.view[:2]
        origin[axis] += len(first_rows) - margin_px
        region = 0, 0, image.shape[1], image.shape[0]
        yield BoundaryBand(
            item=sight.item,
            read=lambda: image,
            pixels=region[2] * region[3],
            index=sight.index,
            seconds=sight.seconds,
            captured=sight.captured,
            region=region,
            scale=sight.scale,
            mm_per_pixel=sight.mm_per_pixel,
            place=replace(sight.place, origin=origin),
            band=region,
            again=True,
            is_continuous=joined.is_continuous,
        )

    def _orient(self, image: Picture) -> Picture:
        """Swap the axes so that the roll runs along axis 0, or swap them back."""
        return image if self._axis else image.swapaxes(0, 1)
