"""What a pass over a roll covered: its travel, its width, and the cloth that it did not inspect."""

import copy
import threading
from collections import Counter, defaultdict, deque
from dataclasses import replace
from statistics import median, median_low

import numpy as np

from app.core.locking import synchronized
from app.detections import Array, sides
from app.roll.edges import Edges
from app.roll.marks import Marks
from app.roll.motion import Place
from app.roll.record import Course, Gap
from app.roll.regions import Sight
from app.tracking.coverage import Coverage, Interruption, OriginRange, include_origin, merge_intervals

LOST = "the cloth's motion could not be measured"
DROPPED = "inspection was paused, or slower than the camera"
TORN = "some of the camera's pictures did not arrive"
WARM_UP_SECONDS = 1.0  # a camera's first pictures are often black


class Log:
    """Gathers the course, frame by frame. The recorder's thread may read it meanwhile."""

    def __init__(self, first: Sight) -> None:
        self.lock = threading.RLock()
        self._region = first.region
        self._is_forward = first.is_forward
        self._coverage = Coverage(first.region)
        self._extent = self._trusted_extent = OriginRange(np.zeros(2), np.zeros(2))
        self._axis: int | None = None
        self._frames = self._lost_frames = 0
        self.broke_off: str | None = None
        self._index, self._began, self._seconds = -1, first.seconds, first.seconds
        self._last_usable: Sight | None = None
        self._interruption: Interruption | None = None  # since that frame
        self._has_unknown_travel = False  # since the last frame with a trusted position
        self._segment_id = 0  # of that frame
        self._run_start: Sight | None = None  # the first of the usable frames in a row, in one segment
        self._obstructions: dict[str, list[Gap]] = defaultdict(list)  # by reason
        self._away_at: tuple[Array, float] | None = None  # the origin and the metres, while only the encoder knows
        self._marks, self._mm_per_pixel = Marks(), first.mm_per_pixel
        self._widths, self._last_widths, self._least_width = Counter[int](), deque[float](maxlen=3), np.inf

    @synchronized
    def add(self, sight: Sight) -> None:
        is_after_drop = sight.index > self._index + 1
        self._index = sight.index
        self._seconds = sight.seconds
        place = sight.place
        if place is None:
            self._add_unplaced(sight)
            return
        self._add_position(sight, place)
        self._add_visibility(sight)
        start = self._run_start
        if sight.unusable:
            self._run_start = None
        elif not (start and start.place and start.place.chain == place.chain):
            self._run_start = sight
        if place.trusted and not sight.unusable:
            self._add_usable(sight, sight.gap_reason or (DROPPED if is_after_drop else TORN))
        else:
            self._interrupt(sight.unusable or (DROPPED if is_after_drop else LOST))
        if place.trusted and sight.unusable:
            assert self._interruption
            origins = include_origin(self._interruption.origins, place.origin)
            self._interruption = replace(self._interruption, origins=origins)

    @synchronized
    def add_gap(self, from_px: float, to_px: float, seconds: float, reason: str) -> None:
        """Record fabric that was hidden in frames that are otherwise usable."""
        self._obstructions[reason].append(Gap(from_px, to_px, seconds, reason))

    def _add_visibility(self, sight: Sight) -> None:
        """Apply what this frame has revealed about earlier ones."""
        visibility = sight.visibility
        if visibility.revocation:
            self._coverage.revoke_runs(self._began, visibility.revocation)
            self._interrupt(visibility.revocation)
        if visibility.error and visibility.hidden_px:
            from_px, to_px = self._extent.get_interval(self._region, self._along)
            view_start, view_end = sight.view[self._along :: 2].tolist()
            from_px = max(from_px, view_start - visibility.hidden_px)
            self.add_gap(from_px, min(to_px, view_end + visibility.hidden_px), sight.seconds, visibility.error)

    def _add_unplaced(self, sight: Sight) -> None:
        if self._frames or sight.item.kind != "live" or sight.seconds - self._began > WARM_UP_SECONDS:
            self._interrupt(sight.unusable or LOST)
            self._has_unknown_travel = True
        if sight.reckoned is not None and sight.metres is not None:
            self._away_at = sight.reckoned, sight.metres

    def _add_position(self, sight: Sight, place: Place) -> None:
        if place.axis != self._axis and self._along != (1 if place.axis is None else place.axis):
            self._marks = Marks()
        if place.trusted and place.chain == self._segment_id and self._frames:
            self._extent = self._trusted_extent  # the fabric was found again, so the guesses since then were wrong
            self._has_unknown_travel = False
        self._frames, self._axis, self._away_at = self._frames + 1, place.axis, None
        self._marks.add(self._middle(place.origin), sight.metres)
        self._extent = self._extent.include(place.origin)
        if not place.trusted:
            self._lost_frames += 1
            self._has_unknown_travel = True
            return
        if self._has_unknown_travel and not self._last_usable and self._interruption:
            self._interruption = replace(self._interruption, is_located=False)
        self._trusted_extent = self._extent
        self._segment_id = place.chain
        self._has_unknown_travel = False

    def _add_usable(self, sight: Sight, reason: str) -> None:
        """`reason` explains a gap before `sight`, unless an interruption already does."""
        assert sight.place and self._run_start
        last = self._last_usable
        is_same_segment = last is None or (last.place is not None and last.place.chain == sight.place.chain)
        is_adjacent = last and (np.abs(sight.origin - last.origin) <= sides(sight.view)).all()
        interruption = self._interruption
        if is_same_segment and is_adjacent and not interruption:
            self._coverage.extend_run(sight.origin)
        else:
            start = sight if is_same_segment else self._run_start
            self._coverage.start_run(include_origin(None, start.origin).include(sight.origin))
            if last or interruption:
                self._end_interruption(interruption or Interruption(sight.seconds, reason), start, is_same_segment)
        self._last_usable = sight
        self._interruption = None

    def _end_interruption(self, interruption: Interruption, start: Sight, is_same_segment: bool) -> None:
        """`start` is the first usable frame after it."""
        last = self._last_usable
        if is_same_segment and interruption.is_located:
            origins = include_origin(interruption.origins, start.origin).include((last or start).origin)
            self._coverage.add_interruption(replace(interruption, origins=origins))
            return
        if interruption.origins and not last:  # no usable frame showed the first view
            self._coverage.add_interruption(replace(interruption, is_located=True))
        origins = include_origin(None, last.origin if last else np.zeros(2)).include(start.origin)
        is_length_known = last is not None and _is_distance_measured(last, start)
        self._coverage.add_interruption(
            replace(interruption, origins=origins, is_located=False, is_length_known=is_length_known)
        )

    def _interrupt(self, reason: str) -> None:
        self._interruption = self._interruption or Interruption(self._seconds, reason)

    @synchronized
    def add_width(self, edges: Edges) -> None:
        if edges.low is not None and edges.high is not None:
            self._widths[round(edges.high - edges.low)] += 1
            self._last_widths.append(edges.high - edges.low)
            if len(self._last_widths) == 3:  # one odd reading is no narrow place
                self._least_width = min(self._least_width, median(self._last_widths))

    @synchronized
    def break_off(self, reason: str) -> None:
        """The source ends before the roll may have."""
        self.broke_off = reason
        self._interrupt(reason)
        self._has_unknown_travel = True

    @property
    def _along(self) -> int:
        return 1 if self._axis is None else self._axis

    def _middle(self, origin: Array) -> float:
        return float(origin[self._along] + np.mean(self._region[self._along :: 2]))

    def _find_gaps(self, from_px: float, to_px: float, is_forward: bool) -> list[Gap]:
        """`from_px` and `to_px` bound all the fabric that passed."""
        current = self._interruption
        last = self._last_usable
        # Positions in a later segment cannot be compared with those of the usable frames.
        has_left_segment = last and last.place and last.place.chain != self._segment_id
        is_open_ended = self._has_unknown_travel or has_left_segment or (current and not current.is_located)
        if current and current.origins and last:
            current = replace(current, origins=current.origins.include(last.origin))
        gaps = list(self._coverage.find_gaps(self._along, None if is_open_ended else current))
        if current and is_open_ended:
            if last or not self._frames:
                view_start, view_end = include_origin(None, last.origin if last else np.zeros(2)).get_interval(
                    self._region, self._along
                )
                from_px, to_px = (view_end, to_px) if is_forward else (from_px, view_start)
            gaps.append(Gap(from_px, to_px, current.seconds, current.reason, self._away_at is not None))
        for reason, obstructions in self._obstructions.items():
            intervals = merge_intervals([(gap.from_px, gap.to_px) for gap in obstructions])
            gaps += [Gap(*interval, obstructions[0].seconds, reason) for interval in intervals]
        return gaps

    @synchronized
    def course(self) -> Course:
        along, marks, extent = self._along, self._marks, self._extent
        if self._away_at:
            (origin, metres), marks = self._away_at, copy.deepcopy(marks)
            extent = extent.include(origin)
            marks.add(self._middle(origin), metres)
        least, most = extent.low[along], extent.high[along]
        forward = bool(most >= -least) if self._is_forward is None else self._is_forward
        from_px, to_px = extent.get_interval(self._region, along)
        gaps = self._find_gaps(from_px, to_px, forward)
        unknown = 2 * self._lost_frames >= self._frames
        width = float(median_low(self._widths.elements())) if self._widths else None
        encoder_ratio = marks.measure_disagreement(self._mm_per_pixel) if self._mm_per_pixel else None
        return Course(
            motion="unknown" if unknown else "partly measured" if gaps and self._lost_frames else "measured",
            axis=self._axis,
            forward=forward,
            travel_px=float(max(most, -least)),
            from_px=from_px,
            to_px=to_px,
            view_width_px=float(np.ptp(self._region[1 - along :: 2])),
            width_px=width,
            least_width_px=width and float(min(self._least_width, width)),
            gaps=tuple(gaps),
            marks=marks.counted(self._mm_per_pixel) if self._mm_per_pixel and encoder_ratio is None else (),
            encoder_ratio=encoder_ratio,
        )


def _is_distance_measured(earlier: Sight, later: Sight) -> bool:
    """Return whether the encoder or a count of rows gives the travel between frames of different segments."""
    is_same_sweep = earlier.scan is not None and later.scan is not None and earlier.scan.sweep == later.scan.sweep
    return is_same_sweep or later.reckoned is not None
