"""Defect tracking for triggered frames, where no second frame shows the same fabric."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from app.detections import Array, Detections, gaps, iou, sides
from app.engine.detector import Detector
from app.engine.stitching import LEAST_ELONGATION
from app.events import DefectEvent
from app.imaging.fabric_mask import FabricMask
from app.roll.course import Log
from app.roll.edges import Edges
from app.roll.identity import Track, Tracks
from app.roll.passage import Passage
from app.roll.regions import Sight
from app.roll.witnesses import Witnesses
from app.tracking.triggered_scheduler import BoundaryBand

BORDER_PX = 24  # network pixels: a box that ends this near a frame's border may continue beyond it
MIN_SHARED_WIDTH_FRACTION = 0.3  # of the narrower of two boxes that meet at a boundary
STATIC_FRAME_COUNT = 3
MIN_STATIC_IOU = 0.6
MAX_STATIC_LENGTH_FRACTION = 0.25  # of the view: a longer box may be part of a running defect
STATIC_OBJECT = "something stands still in the view. Clean the lens"


class TriggeredTracker(Passage):
    def __init__(self, first: Sight, log: Log, detector: Detector, smallest_mm: float, last_number: int) -> None:
        super().__init__(first, log, detector, smallest_mm, last_number)
        self._tracks = self._boundary_tracks = _BoundaryTracks(detector.classes)
        self._witnesses = _AcceptingVerifier(detector)
        self._began = -np.inf  # the first detections need not wait for motion
        self._recent_boxes = deque[tuple[Sight, Array]](maxlen=STATIC_FRAME_COUNT - 1)

    def _watch_edges(self, sight: Sight) -> Iterator[DefectEvent]:
        """No motion tells the fabric from the machine, so its edges are those of each frame's mask."""
        if sight.band and not (sight.unusable or isinstance(sight, BoundaryBand)):
            mask = FabricMask.from_image(sight.cut(sight.region))
            across = 1 - self._axis
            middle = sides(sight.view)[self._axis] / 2
            low, high = (
                float(sight.view[across] + mask.locate_edge(side, middle)) if mask.edges[side] else None
                for side in (across, across + 2)
            )
            self._edges = Edges(low, high)
            self.log.add_width(self._edges)
        yield from ()

    def _add_pieces(self, sight: Sight, found: Detections) -> Iterator[DefectEvent]:
        if isinstance(sight, BoundaryBand):
            found = found[_is_on_boundary(found.boxes, sight)]
        else:
            self._boundary_tracks.add_frame(sight)
            is_static = self._find_static(sight, found)
            yield from self._withdraw_static(sight, found[is_static])
            self._recent_boxes.append((sight, found.boxes))
            found = found[~is_static]
        yield from super()._add_pieces(sight, found)

    def _retire(self, sight: Sight | None) -> Iterator[DefectEvent]:
        """Only an inspected frame ends a track, so that a running defect continues after a gap."""
        if sight is None or sight.band:
            yield from super()._retire(sight)

    def _find_static(self, sight: Sight, found: Detections) -> Array:
        """Return which boxes lay on the same pixels in each of the last frames, over other fabric."""
        lengths = sides(found.boxes)[:, self._axis]
        is_static = lengths <= MAX_STATIC_LENGTH_FRACTION * sides(sight.view)[self._axis]
        is_static &= len(self._recent_boxes) == self._recent_boxes.maxlen
        for frame, boxes in self._recent_boxes:
            has_moved = np.abs(sight.origin - frame.origin).max() > lengths
            is_static &= has_moved & (iou(found.boxes, boxes) >= MIN_STATIC_IOU).any(axis=1)
        return is_static

    def _withdraw_static(self, sight: Sight, static: Detections) -> Iterator[DefectEvent]:
        """Dirt on the lens is no defect, but no frame shows the fabric behind it: that is uninspected."""
        for box in static.boxes[static.scores >= self._least[static.classes]]:
            for frame in (*(frame for frame, _ in self._recent_boxes), sight):
                fabric_box = box + np.tile(frame.origin, 2)
                from_px, to_px = fabric_box[self._axis :: 2].tolist()
                self.log.add_gap(from_px, to_px, frame.seconds, STATIC_OBJECT)
                for track in self._boundary_tracks.find_at(fabric_box, frame):
                    yield from self._withdraw(track)


class _AcceptingVerifier(Witnesses):
    def add(self, sight: Sight) -> None:
        pass

    def on_cloth(self, box: Array, found_at: Array, now: Sight, floor: float) -> bool:
        return True


class _BoundaryTracks(Tracks):
    """Also joins boxes that end and begin at the facing borders of consecutive inspected frames."""

    _previous_frame: Sight | None = None
    _frame: Sight | None = None

    def add_frame(self, sight: Sight) -> None:
        self._previous_frame = self._frame
        self._frame = sight

    def like(self, piece: Track, sight: Sight) -> list[Track]:
        joined = [track for track in super().like(piece, sight) if track.chain == piece.chain]
        if sight is self._frame:
            joined += [track for track in self.awake if track not in joined and self._continues(track, piece)]
        return sorted(joined, key=lambda track: track.number or np.inf)

    def find_at(self, box: Array, frame: Sight) -> list[Track]:
        """Return the tracks, active or not, that consist of `box` (fabric coordinates) alone."""
        assert frame.place
        self._wake(Track(box, 0.0, 0, box, frame.place.chain, frame.seconds, None, frame.origin, False, False))
        return [track for track in self.awake if iou(track.box[None], box[None])[0, 0] >= MIN_STATIC_IOU]

    def _continues(self, track: Track, piece: Track) -> bool:
        if not (self._previous_frame and self._frame and self._frame.place) or track.chain != piece.chain:
            return False
        axis = self._frame.place.axis or 0
        border_px = BORDER_PX / self._frame.scale
        first_view, second_view = sorted((self._previous_frame.view, self._frame.view), key=lambda view: view[axis])
        first_box, second_box = sorted((track.box, piece.box), key=lambda box: box[axis])
        borders = first_view[axis + 2], second_view[axis]
        ends = first_box[axis + 2], second_box[axis]
        if not all(min(borders) - border_px <= end <= max(borders) + border_px for end in ends):
            return False
        box_sizes = sides(np.array([first_box, second_box]))
        is_running = (box_sizes[:, axis] > LEAST_ELONGATION * box_sizes[:, 1 - axis]).all()
        is_adjacent = borders[1] - borders[0] <= border_px
        shared_width = -gaps(first_box, second_box)[1 - axis]
        is_aligned = shared_width >= MIN_SHARED_WIDTH_FRACTION * box_sizes[:, 1 - axis].min()
        return bool(is_aligned and (is_adjacent or is_running))


def _is_on_boundary(boxes: Array, band: BoundaryBand) -> Array:
    """Return which boxes the frames could not show whole, except a line that the boundary itself may have made."""
    assert band.place and band.place.axis is not None
    axis = band.place.axis
    boundary = band.region[axis + 2] / 2
    border_px = BORDER_PX / band.scale / 2
    is_near = (boxes[:, axis] < boundary + border_px) & (boxes[:, axis + 2] > boundary - border_px)
    box_sizes = sides(boxes)
    is_line = box_sizes[:, 1 - axis] > LEAST_ELONGATION * box_sizes[:, axis]
    return is_near & (band.is_continuous | ~is_line)
