"""Whether a frame shows the whole width of the fabric, lit and sharp, as the roll's earlier frames did.

A lane is a line of cells along the travel. What differs from a lane's reference is a defect if it entered the view
with the fabric, and an obstruction if it appeared on fabric that was already in view, or stays while the fabric moves.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import cv2
import numpy as np

from app.detections import Array, Picture
from app.imaging.fabric_mask import FabricMask
from app.imaging.texture import can_measure_cells, get_cell_size, is_blurred, measure_cells, measure_sharpness
from app.roll.motion import Place

BLURRED = "the picture is blurred. Check the focus and the exposure time"
OBSTRUCTED = "part of the cloth is hidden or unlit. Check the lamps, and clear the view"

# Tolerances of a cell's log features: brightness relative to its row, texture along x and y, and brightness.
TOLERANCES = np.log([1.6, 2.3, 2.3, 4.0])
GAIN_WEIGHTS = np.array([1, 0.5, 0.5, 1])  # more texture says less against a cell than less does
MIN_BLURRED_FRACTION = 0.7  # of the fabric's cells: no defect takes the texture from so many
SPREAD_TOLERANCE = 3.0  # standard deviations within a lane, for a pattern
MAX_CLEAR_DEVIATION = 0.5  # of the tolerance: such a cell clearly shows the fabric
MIN_FABRIC_TEXTURE_RATIO = 0.45  # of a lane's texture to that of the well-textured lanes
MIN_SHIFT_GAIN = 1.0  # in summed log features, to follow the fabric sideways by one lane
MAX_SUDDEN_FRACTION = 0.4  # of a lane, that may change beyond what the travel explains
KEY_FRAME_VIEWS = 0.25
STATIC_VIEWS = 1.5  # of travel, within which any defect has left a cell or filled its lane
NEW_FABRIC_VIEWS = 3.0  # of travel, after which a change that entered with the fabric becomes the reference
UNCOVERED_FRAME_COUNT = 3
_NEIGHBORS = np.ones((3, 3), np.uint8)


class Visibility(NamedTuple):
    error: str | None = None  # why this frame is no evidence
    revocation: str | None = None  # why the earlier frames were none either
    hidden_px: float = 0.0  # travel before this frame during which `error` already held


@dataclass(frozen=True, slots=True)
class _Reference:
    """Arrays are [feature, lane]. The bounds include the neighboring lanes, since the fabric wanders."""

    profile: Array
    low: Array
    high: Array
    tolerance: Array
    is_fabric: Array  # [lane]

    @classmethod
    def from_cells(cls, cells: Array, is_inside_edges: Array) -> Self:
        texture = np.median(cells[0] + cells[1:].max(axis=0), axis=0)
        is_inside = is_inside_edges.mean(axis=0) > 0.5
        is_inside |= not is_inside.any()
        min_texture = np.percentile(texture[is_inside], 75) + math.log(MIN_FABRIC_TEXTURE_RATIO)
        is_fabric = is_inside & (texture >= min_texture)
        features = _compute_features(cells, is_fabric)
        profile = np.median(features, axis=1)
        spread = 1.48 * np.median(np.abs(features - profile[:, None]), axis=1)
        neighbors = np.ones((1, 3), np.uint8)
        tolerance = np.maximum(TOLERANCES[:, None], SPREAD_TOLERANCE * cv2.dilate(spread, neighbors))
        return cls(profile, cv2.erode(profile, neighbors), cv2.dilate(profile, neighbors), tolerance, is_fabric)

    def shift(self, lane_count: int) -> Self:
        lanes = np.clip(np.arange(len(self.is_fabric)) - lane_count, 0, len(self.is_fabric) - 1)
        arrays = self.profile, self.low, self.high, self.tolerance, self.is_fabric
        return type(self)(*(array[..., lanes] for array in arrays))

    def compute_deviations(self, features: Array) -> Array:
        """Return [feature, row, lane], in tolerances."""
        gain = (features - self.high[:, None]) * GAIN_WEIGHTS[:, None, None]
        excess = np.maximum(self.low[:, None] - features, gain)
        return np.maximum(excess, 0) / self.tolerance[:, None]


class _History(NamedTuple):
    deviation: Array  # [row, lane]
    position: float  # in cells along the travel
    segment_id: int


class VisibilityMonitor:
    def __init__(self, is_triggered: bool, taught_sharpness: tuple[float, ...] = ()) -> None:
        self._taught_sharpness = taught_sharpness
        self._is_triggered = is_triggered
        self._first_view: Picture | None = None
        self._lanes: _LaneMonitor | None = None

    def check(self, view: Picture, place: Place) -> Visibility:
        """Judge `view`, the inspected region of the roll's next frame."""
        if not can_measure_cells(view):
            return Visibility()
        if self._first_view is None:
            if self._is_blurred_from_start(view):
                return Visibility(BLURRED)
            self._first_view = view
        axis = 1 if place.axis is None else place.axis
        if self._lanes is None or self._lanes.axis != axis:
            self._lanes = _LaneMonitor(self._first_view, axis)
        visibility = self._lanes.check(view, place)
        if self._lanes.is_outdated:
            self._first_view = None
            self._lanes = None
        return visibility

    def _is_blurred_from_start(self, view: Picture) -> bool:
        """Without earlier frames, the taught samples are the reference, and then what any sharp fabric shows."""
        if (
            self._taught_sharpness
            and (np.subtract(self._taught_sharpness, measure_sharpness(view)) > TOLERANCES[1]).any()
        ):
            return True
        return is_blurred(_crop_to_fabric(view), may_be_streaked=not self._is_triggered)


class _LaneMonitor:
    """Maps are [row, lane], with rows in the direction of growing fabric coordinates."""

    def __init__(self, reference_view: Picture, axis: int) -> None:
        self.axis = axis
        self.is_outdated = False
        self._cell_px = get_cell_size(reference_view)
        cells = self._measure(reference_view)
        self._initial_reference = self._reference = self._make_reference(reference_view, cells)
        self._lane_shift = 0
        self._previous: _History | None = None
        self._key: _History | None = None
        self._is_obstructed = np.zeros(cells.shape[1:], bool)
        self._static_since = np.full(cells.shape[1:], np.nan)  # position
        self._has_entered = np.zeros(cells.shape[2], bool)
        self._changed_since: float | None = None  # position
        self._uncovered_count = 0

    def check(self, view: Picture, place: Place) -> Visibility:
        features = _compute_features(self._measure(view), self._reference.is_fabric)
        profile = np.median(features, axis=1)
        if not self._is_obstructed.any():
            self._follow_sideways(profile)
        deviations = self._reference.compute_deviations(features)
        current = _History(deviations.max(axis=0), float(place.origin[self.axis]) / self._cell_px, place.chain)
        is_changed = _remove_specks(current.deviation > 1)
        has_clear_cell = (current.deviation < MAX_CLEAR_DEVIATION).any(axis=0)
        is_lane_changed = ~has_clear_cell & (is_changed.mean(axis=0) >= 0.5)
        self._update_entered(current, is_changed, has_clear_cell)
        is_sudden_lane = is_lane_changed & ~self._has_entered
        is_static = self._find_static(current, is_changed & has_clear_cell)
        seeds = is_sudden_lane | is_static | self._find_covered(current, is_changed) | self._is_obstructed
        was_obstructed = self._is_obstructed.any()
        is_fabric = self._reference.is_fabric
        is_lit = (deviations[[0, 3]] <= 1).all(axis=0)
        is_dull = is_lit & is_changed & (features[1:3] < self._reference.low[1:3, None]).any(axis=0)
        dull_fraction = is_dull[:, is_fabric].mean()
        seeds |= dull_fraction > MIN_BLURRED_FRACTION
        self._is_obstructed = _select_components(_remove_specks(is_changed & is_fabric), seeds)
        self._remember(current)

        revocation = self._find_revocation(profile, is_sudden_lane)
        if revocation:
            self.is_outdated = True
            return Visibility(revocation=revocation)
        if not self._is_obstructed.any():
            self._expire_reference(current, bool(is_lane_changed.any()))
            return Visibility()
        is_late = is_static[self._is_obstructed].any() and not was_obstructed
        hidden_px = float(np.nanmax(np.abs(current.position - self._static_since))) * self._cell_px if is_late else 0.0
        return Visibility(BLURRED if dull_fraction > MIN_BLURRED_FRACTION else OBSTRUCTED, hidden_px=hidden_px)

    def _measure(self, view: Picture) -> Array:
        cells = measure_cells(view)
        return cells if self.axis else cells.swapaxes(1, 2)

    def _make_reference(self, view: Picture, cells: Array) -> _Reference:
        grid_shape = cells.shape[1:] if self.axis else cells.shape[:0:-1]
        is_inside_edges = FabricMask.from_image(view).rasterize(*grid_shape)
        return _Reference.from_cells(cells, is_inside_edges if self.axis else is_inside_edges.T)

    def _follow_sideways(self, profile: Array) -> None:
        def compute_cost(lane_shift: int) -> float:
            expected = self._initial_reference.shift(lane_shift).profile
            return float(np.abs(profile - expected)[:3].sum()) + MIN_SHIFT_GAIN * (lane_shift != self._lane_shift)

        self._lane_shift = min(range(self._lane_shift - 1, self._lane_shift + 2), key=compute_cost)
        self._reference = self._initial_reference.shift(self._lane_shift)

    def _update_entered(self, current: _History, is_changed: Array, has_clear_cell: Array) -> None:
        """A change has entered a lane with the fabric if it filled the lane no faster than the fabric moved."""
        is_partial = has_clear_cell & (current.deviation > 1).any(axis=0)
        is_near_partial = cv2.dilate(is_partial[None].view(np.uint8), _NEIGHBORS)[0].view(bool)
        self._has_entered = np.where(has_clear_cell, is_partial, self._has_entered | is_near_partial)
        if previous := self._previous:
            growth = is_changed.mean(axis=0) - (previous.deviation >= MAX_CLEAR_DEVIATION).mean(axis=0)
            travel_fraction = abs(current.position - previous.position) / len(is_changed)
            self._has_entered &= growth <= travel_fraction + MAX_SUDDEN_FRACTION

    def _find_static(self, current: _History, is_changed: Array) -> Array:
        self._static_since = np.where(is_changed, np.nan_to_num(self._static_since, nan=current.position), np.nan)
        return np.abs(current.position - self._static_since) > STATIC_VIEWS * len(is_changed)

    def _find_covered(self, current: _History, is_changed: Array) -> Array:
        """Return the changed cells whose fabric was clearly visible in an earlier frame."""
        was_clear = np.zeros_like(is_changed)
        for earlier in filter(None, (self._previous, self._key)):
            rows = np.arange(len(is_changed)) + round(current.position - earlier.position)
            is_shared = (rows > 0) & (rows < len(rows) - 1) & (earlier.segment_id == current.segment_id)
            was_clear[is_shared] |= cv2.dilate(earlier.deviation, _NEIGHBORS)[rows[is_shared]] < MAX_CLEAR_DEVIATION
        return _remove_specks(is_changed & was_clear)

    def _remember(self, current: _History) -> None:
        if self._key is None or abs(current.position - self._key.position) > KEY_FRAME_VIEWS * len(current.deviation):
            self._key = current
        self._previous = current

    def _find_revocation(self, profile: Array, is_sudden_lane: Array) -> str | None:
        """Return why the reference itself was at fault, if fabric has suddenly appeared or become sharper."""
        reference = self._reference
        fabric_profile = np.median(reference.profile[:, reference.is_fabric], axis=1, keepdims=True)
        is_like_fabric = (np.abs(profile - fabric_profile) < TOLERANCES[:, None]).all(axis=0)
        is_uncovered = np.count_nonzero(is_sudden_lane & ~reference.is_fabric & is_like_fabric) >= 2
        gains = np.median((profile - reference.profile)[:, reference.is_fabric], axis=1)
        is_sharper = gains[1:3].max() > TOLERANCES[1] and abs(gains[3]) < TOLERANCES[0]
        is_sharper &= is_sudden_lane[reference.is_fabric].mean() > 0.8
        self._uncovered_count = self._uncovered_count + 1 if is_uncovered or is_sharper else 0
        if self._uncovered_count < UNCOVERED_FRAME_COUNT:
            return None
        return BLURRED if is_sharper else OBSTRUCTED

    def _expire_reference(self, current: _History, has_changed_lane: bool) -> None:
        if not has_changed_lane:
            self._changed_since = None
        elif self._changed_since is None:
            self._changed_since = current.position
        else:
            self.is_outdated = abs(current.position - self._changed_since) > NEW_FABRIC_VIEWS * len(current.deviation)


def _compute_features(cells: Array, is_fabric: Array) -> Array:
    """Return [feature, row, lane]. Relative brightness is free of exposure and of falloff along the travel."""
    row_brightness = np.median(cells[0][:, is_fabric], axis=1, keepdims=True)
    return np.concatenate([(cells[0] - row_brightness)[None], cells[1:], cells[:1]])


def _remove_specks(mask: Array) -> Array:
    """Return the cells of `mask` that belong to a full block of 2 × 2."""
    is_block = mask[:-1, :-1] & mask[1:, :-1] & mask[:-1, 1:] & mask[1:, 1:]
    kept = np.zeros_like(mask)
    for rows in (slice(None, -1), slice(1, None)):
        kept[rows, :-1] |= is_block
        kept[rows, 1:] |= is_block
    return kept


def _select_components(mask: Array, seeds: Array) -> Array:
    labels = cv2.connectedComponents(np.ascontiguousarray(mask).view(np.uint8))[1]
    return np.isin(labels, labels[mask & seeds])


def _crop_to_fabric(view: Picture) -> Picture:
    mask = FabricMask.from_image(view)
    height, width = view.shape[:2]
    middles = np.array([height, width, height, width]) / 2
    left, top, right, bottom = (round(float(mask.locate_edge(side, middles[side]))) for side in range(4))
    return view[top:bottom, left:right]
