"""Applies the gross defect rule to a roll's frames, with what earlier frames showed of its fabric and edges."""

from collections import deque
from collections.abc import Sequence

from app.detections import Array, Detections, Region, sides
from app.imaging.fabric_edges import NO_EDGES, Appearance, FabricEdge, FabricEdges, find_fabric_edges
from app.imaging.fabric_mask import FabricMask
from app.imaging.thumbnail import Thumbnail
from app.inference.gross_defects import GrossAnalysis, RollContext
from app.inference.gross_merging import to_detections
from app.roll.regions import Sight

MAX_DRIFT_CELLS = 3  # an edge that moves further inward between two frames has a bite out of it
MAX_HELD_VIEWS = 8  # after this travel, a narrower fabric is the new width
PATTERN_FRAME_COUNT = 6
MIN_TRIGGERED_STEP_FRACTION = 0.6  # of the view


class GrossMonitor:
    def __init__(self, classes: Sequence[str], region: Region) -> None:
        self._classes, self._region = classes, region
        self._edges: FabricEdges = NO_EDGES
        self._fabric: Appearance | None = None
        self._had_opening = self._has_open_bite = False
        self._previous: tuple[Array, Array] | None = None  # the origin and the `Thumbnail.level` of the last frame
        self._edges_position_px = 0.0  # along the roll, where no edge was held last
        self._was_patterned = deque[bool](maxlen=PATTERN_FRAME_COUNT)

    @property
    def has_edges(self) -> bool:
        return any(self._edges)

    def detect(self, sight: Sight, axis: int | None) -> Detections:
        """Return the gross defects in the pixels of `sight`. `axis` is that of travel, or None before any motion."""
        if sight.region != self._region or (sight.unusable and not sight.blind):
            return Detections.of()
        image = sight.cut(sight.region)
        if not (thumbnail := Thumbnail.from_image(image)):
            return Detections.of()
        self._update_edges(thumbnail, sight, axis)
        context = None if axis is None else self._create_context(sight, axis)
        self._previous = sight.origin, thumbnail.level
        analysis = GrossAnalysis(thumbnail, FabricMask(image.shape[1], image.shape[0], self._edges), context)
        defects = analysis.find_defects()
        self._had_opening = any(defect.is_opening for defect in defects)
        self._was_patterned.append(analysis.is_patterned)
        if analysis.has_fabric and not (self._had_opening and self._fabric):
            self._fabric = analysis.fabric
        return to_detections(defects, self._classes).mapped(shift=sight.region[:2])

    def _create_context(self, sight: Sight, axis: int) -> RollContext:
        is_patterned = 2 * sum(self._was_patterned) > len(self._was_patterned)
        previous_level = None
        if self._previous:
            origin, level = self._previous
            if abs(sight.origin[axis] - origin[axis]) > MIN_TRIGGERED_STEP_FRACTION * sides(sight.view)[axis]:
                previous_level = level
        return RollContext(axis, self._fabric, is_patterned, self._has_open_bite, previous_level)

    def _update_edges(self, thumbnail: Thumbnail, sight: Sight, axis: int | None) -> None:
        """A bite longer than the view looks like a straight edge, so the edge from before it is held."""
        if axis is None:
            self._edges = find_fabric_edges(thumbnail)
            return
        measured = find_fabric_edges(thumbnail, axes=(1 - axis,))
        edges = list(measured)
        position_px = float(sight.origin[axis])
        may_hold = abs(position_px - self._edges_position_px) < MAX_HELD_VIEWS * sides(sight.view)[axis]
        for side in (1 - axis, 3 - axis):
            previous, opposite = self._edges[side], (side + 2) % 4
            narrowing_px = _measure_inward_shift(previous, measured[side])
            narrowing_px += min(_measure_inward_shift(self._edges[opposite], measured[opposite]), 0)  # sideways drift
            max_drift_cells = MAX_DRIFT_CELLS / 2 if self._had_opening else MAX_DRIFT_CELLS
            is_bitten = narrowing_px > max_drift_cells * thumbnail.cell_px
            if may_hold and (self._had_opening if previous is None else is_bitten or measured[side] is None):
                edges[side] = previous
        self._edges = tuple(edges)
        self._has_open_bite = any(found and not held for found, held in zip(measured, edges, strict=True))
        if self._edges == measured:
            self._edges_position_px = position_px


def _measure_inward_shift(previous: FabricEdge | None, current: FabricEdge | None) -> float:
    if not (previous and current):
        return 0.0
    low, high = sorted((current.start_depth - previous.start_depth, current.end_depth - previous.end_depth))
    return high if high < 0 else max(high, -low)  # a bite at one end tilts the measured edge
