"""Finds the fabric's edges in one image: straight steps beyond which the image is plainly not this fabric."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from app.detections import Array
from app.imaging.thumbnail import Thumbnail, compute_median, is_colored

SLAB_COUNT = 8  # an edge is measured in this many segments of its length
MAX_SLOPE, MAX_SHIFT_CELLS = 0.14, 10
MAX_BED_FRACTION, STRONGEST_CANDIDATE_COUNT, MIN_STEP_COUNT = 0.75, 3, 3
MIN_SHARPNESS, MIN_STRAIGHT_FRACTION = 0.55, 0.85
# Differences of logarithms.
LEVEL_STEP, GRAIN_STEP = 0.22, 0.55
MIN_GRAIN_LOSS, MIN_WEAVE_LOSS, MAX_DYED_WEAVE_LOSS = 0.3, 0.5, 0.3
MIN_DARKENING, MIN_BRIGHTENING, MIN_PAIRED_CONTRAST, MIN_EDGE_CONTRAST = 0.7, 0.45, 0.3, 0.15
MIN_EDGE_GRAIN_STEP, MAX_BED_VARIATION = 0.45, 0.3
SELVEDGE_CURVATURE, MAX_SELVEDGE_CONTRAST = 0.05, 0.45
MAX_DARK_LEVEL, MAX_BED_GRAIN, SENSOR_NOISE_GRAIN = math.log(75), math.log(7.5), math.log(3.7)
MAX_RECURRENCE_FRACTION, RECURRENCE_CELLS = 0.25, 100  # of the region that far inside an edge
MAX_FABRIC_FRACTION = 0.12  # of the region outside an edge
# A selvedge with no visible lines is this fraction of the image's extent across it, up to PLAIN_SELVEDGE_PX.
PLAIN_SELVEDGE_FRACTION, PLAIN_SELVEDGE_PX, MAX_SELVEDGE_PX = 0.024, 72, 96


class Appearance(NamedTuple):
    """In the units of `Thumbnail`."""

    level: float
    grain: float

    def match_cells(self, level: Array | float, grain: Array | float) -> Array:
        """Return which cells have this appearance."""
        return np.asarray((np.abs(level - self.level) < LEVEL_STEP) & (np.abs(grain - self.grain) < GRAIN_STEP))

    def compute_weave_loss(self, fabric: Appearance) -> float:
        """Return the loss of grain relative to brightness. Dye and shadow scale both alike, and give about 0."""
        return (fabric.grain - self.grain) - (fabric.level - self.level)

    def lacks_weave(self, fabric: Appearance) -> bool:
        return fabric.grain - self.grain > MIN_GRAIN_LOSS and self.compute_weave_loss(fabric) > MIN_WEAVE_LOSS

    def is_black(self, fabric: Appearance) -> bool:
        return fabric.level - self.level > MIN_DARKENING and self.level < MAX_DARK_LEVEL

    def is_background(self, fabric: Appearance) -> bool:
        """Return whether this is too smooth, too dark or too bright to be `fabric`."""
        if self.lacks_weave(fabric):
            return True
        is_smoother = self.grain < min(MAX_BED_GRAIN, fabric.grain + 0.1)
        if self.is_black(fabric):
            return is_smoother or self.grain < SENSOR_NOISE_GRAIN
        return is_smoother and self.level - fabric.level > MIN_BRIGHTENING


@dataclass(frozen=True, slots=True)
class FabricEdge:
    """Depths are in pixels, inward from one side of the image, at the start and at the end of that side."""

    start_depth: float
    end_depth: float
    selvedge_px: float
    bed: Appearance
    is_certain: bool  # if False, it counts only with a similar bed on the opposite side

    @property
    def depth(self) -> float:
        return (self.start_depth + self.end_depth) / 2


type FabricEdges = tuple[FabricEdge | None, ...]  # left, top, right, bottom: the order of a box's coordinates
NO_EDGES: FabricEdges = (None,) * 4


def find_fabric_edges(thumbnail: Thumbnail, axes: tuple[int, ...] = (0, 1)) -> FabricEdges:
    """Search at both ends of each of `axes` (0 is x)."""
    (left, right), (top, bottom) = (
        _find_edge_pair(thumbnail, axis) if axis in axes else (None, None) for axis in (0, 1)
    )
    return left, top, right, bottom


def _find_edge_pair(thumbnail: Thumbnail, axis: int) -> tuple[FabricEdge | None, FabricEdge | None]:
    """Return the edges at the low and the high end of `axis` (0 is x)."""
    level, grain = (_average_slabs(plane, axis) for plane in (thumbnail.level, thumbnail.grain))
    may_have_low, may_have_high = _screen_borders(level, grain)
    if not (may_have_low or may_have_high):
        return None, None
    # Brightness locates an edge more exactly than grain, to which the edge itself adds.
    steps = np.maximum(_compute_steps(level) / MIN_EDGE_CONTRAST, np.sqrt(_compute_steps(grain) / MIN_EDGE_GRAIN_STEP))
    if np.count_nonzero(steps.max(axis=1) > 1) < SLAB_COUNT - 1:
        return None, None
    colors = thumbnail.sample_colors().swapaxes(0, axis)
    view = _SideView(thumbnail.level.swapaxes(0, axis), colors, level, grain, steps, thumbnail.cell_px)
    extent = thumbnail.image.shape[1 - axis]
    low = view.find_edge() if may_have_low else None
    high = view.mirror(extent % thumbnail.cell_px).find_edge() if may_have_high else None
    if low and high:
        has_fabric_between = low.depth + high.depth < MAX_BED_FRACTION * extent
        if has_fabric_between and low.bed.match_cells(*high.bed):
            return low, high
        if not has_fabric_between and low.is_certain and high.is_certain:  # each side takes the other for the bed
            return (low, None) if low.bed.grain < high.bed.grain else (None, high)
    return low if low and low.is_certain else None, high if high and high.is_certain else None


def _average_slabs(plane: Array, axis: int) -> Array:
    """Return [SLAB_COUNT, cells along `axis`]."""
    oriented = plane.T if axis else plane
    return _build_slab_weights(len(oriented)) @ oriented


@lru_cache(32)
def _build_slab_weights(length: int) -> Array:
    weights = cv2.resize(np.eye(length, dtype=np.float32), (length, SLAB_COUNT), interpolation=cv2.INTER_AREA)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _screen_borders(level: Array, grain: Array) -> list[bool]:
    """The early exit: return whether the first and the last column may be bed. Most images of fabric end here."""
    column_count = level.shape[1]
    columns = [0, -1, column_count // 4, column_count // 2, 3 * column_count // 4]
    levels, grains = (np.sort(plane[:, columns], axis=0).T.tolist() for plane in (level, grain))
    middle = SLAB_COUNT // 2
    results = []
    for border_levels, border_grains in zip(levels[:2], grains[:2], strict=True):
        border = Appearance(border_levels[middle], border_grains[middle])
        is_uniform = border_levels[-2] - border_levels[1] < MAX_BED_VARIATION
        is_plausible = border.grain < MAX_BED_GRAIN + GRAIN_STEP and (is_uniform or border.level < MAX_DARK_LEVEL)
        is_distinct = any(abs(border.level - inner[middle]) > MIN_PAIRED_CONTRAST for inner in levels[2:])
        is_smoother = any(inner[middle] - border.grain > MIN_GRAIN_LOSS for inner in grains[2:])
        results.append(is_plausible and (is_distinct or is_smoother))
    return results


def _compute_steps(profiles: Array) -> Array:
    """Return [SLAB_COUNT, columns + 1]: at each cell boundary, the change of the mean of two cells."""
    padded = cv2.copyMakeBorder(profiles, 0, 0, 2, 2, cv2.BORDER_REPLICATE)
    pair_sums = padded[:, 1:] + padded[:, :-1]
    return np.asarray(np.abs(pair_sums[:, 2:] - pair_sums[:, :-2]) / 2)


@lru_cache(32)
def _build_lines(row_count: int, column_count: int) -> tuple[Array, Array]:
    """Return each line's shift from end to end [lines], and its flat indices into `steps` [lines, slabs, depths]."""
    max_shift = min(math.ceil(MAX_SLOPE * row_count), MAX_SHIFT_CELLS, column_count // 6)
    shifts = np.array(sorted(range(-max_shift, max_shift + 1), key=abs))
    slabs = np.arange(SLAB_COUNT)
    offsets = np.rint(shifts[:, None] * ((slabs + 0.5) / SLAB_COUNT - 0.5)).astype(int)
    depths = np.arange(int(MAX_BED_FRACTION * column_count))
    boundaries = np.clip(offsets[..., None] + depths, 0, column_count)
    return shifts, boundaries + slabs[:, None] * (column_count + 1)


@dataclass(frozen=True, slots=True, eq=False)
class _SideView:
    """The thumbnail, oriented so that column 0 is at the side under test."""

    cell_level: Array  # [rows, columns]
    colors: Array  # [rows, columns, 3]
    level: Array  # [SLAB_COUNT, columns]
    grain: Array  # [SLAB_COUNT, columns]
    steps: Array  # [SLAB_COUNT, columns + 1]; 1 is the smallest step that counts
    cell_px: int
    offset_px: int = 0  # from the image's side to column 0

    def mirror(self, offset_px: int) -> _SideView:
        cell_level, colors, level, grain, steps = (
            array[:, ::-1] for array in (self.cell_level, self.colors, self.level, self.grain, self.steps)
        )
        return _SideView(cell_level, colors, level, grain, steps, self.cell_px, offset_px)

    def find_edge(self) -> FabricEdge | None:
        """Return the innermost edge with only bed outside it."""
        shifts, lines = _build_lines(*self.cell_level.shape)
        line_steps = self.steps.ravel()[lines]
        scores = np.sqrt(line_steps).sum(axis=1) * ((line_steps > 1).sum(axis=1) >= MIN_STEP_COUNT)
        best = scores.max(axis=0)
        peaks = np.flatnonzero((best[1:-1] >= best[:-2]) & (best[1:-1] > best[2:])) + 1
        strongest = peaks[np.argsort(-best[peaks])[:STRONGEST_CANDIDATE_COUNT]]
        uncertain_edge = None
        for depth in sorted({*peaks[:2].tolist(), *strongest.tolist()}, reverse=True):
            line = scores[:, depth].argmax()
            boundaries = lines[line, :, depth] % self.steps.shape[1]
            edge = self._verify_edge(boundaries, line_steps[line, :, depth] > 1, depth, int(shifts[line]))
            if edge and edge.is_certain:
                return edge
            uncertain_edge = uncertain_edge or edge
        return uncertain_edge

    def _verify_edge(self, boundaries: Array, has_step: Array, depth: int, shift: int) -> FabricEdge | None:
        """`boundaries` is the line's column in each slab, `depth` that at its middle."""
        column_count = self.level.shape[1]
        slabs = np.arange(SLAB_COUNT)[:, None]
        # Where there is no step, the bed must continue past the line into a bite. This is the cheapest test.
        inside_levels = self.level[slabs[:, 0], np.minimum(boundaries + 2, column_count - 1)]
        if np.count_nonzero(~has_step & (np.abs(inside_levels - self.level[:, 0]) > MAX_BED_VARIATION)) > 1:
            return None
        # Align the slabs on the line, which is then the boundary before column `depth`.
        columns = np.minimum(np.maximum(np.arange(column_count) + (boundaries - depth)[:, None], 0), column_count - 1)
        level, grain = self.level[slabs, columns], self.grain[slabs, columns]
        outer = np.s_[:, : max(depth - 1, 1)]
        inner = np.s_[has_step, depth + 1 : depth + 1 + min(max(column_count // 6, 8), 30)]
        bed = Appearance(compute_median(level[outer]), compute_median(grain[outer]))
        fabric = Appearance(compute_median(level[inner]), compute_median(grain[inner]))
        contrast = abs(bed.level - fabric.level)
        if bed.grain > MAX_BED_GRAIN or (contrast < MIN_PAIRED_CONTRAST and not bed.lacks_weave(fabric)):
            return None
        is_fabric = fabric.match_cells(level, grain)
        if _contains_fabric(is_fabric[outer]):
            return None
        is_bed_inside = (bed.match_cells(level, grain) & ~is_fabric)[:, depth + 1 : depth + RECURRENCE_CELLS]
        has_opening = is_bed_inside[:, 1] & ~has_step  # a bite out of the edge interrupts the step
        if np.count_nonzero(has_step | has_opening) < SLAB_COUNT - 1:
            return None
        # A band further in that looks like the bed is a slit, unless the bed may be a dyed stripe too.
        band_count = _count_bands(is_bed_inside)
        may_be_stripe = band_count > 0 and abs(bed.compute_weave_loss(fabric)) < MAX_DYED_WEAVE_LOSS
        if band_count > (1 if may_be_stripe else 2):
            return None
        is_sharp = self._is_straight_and_sharp(depth, shift, contrast, has_opening)
        if not is_sharp and bed.level > MAX_DARK_LEVEL:
            return None
        is_certain = bool(
            is_sharp
            and not may_be_stripe
            and bed.is_background(fabric)
            and (2 * depth < column_count or bed.is_black(fabric))
            and np.count_nonzero(is_bed_inside) < MAX_RECURRENCE_FRACTION * is_bed_inside.size
            and not is_colored(self.colors[::2, : max(depth - 1, 1)])
        )
        center_px = self.offset_px + self.cell_px * _locate_step(level[has_step], grain[has_step], depth)
        half_shift_px = shift * self.cell_px / 2
        selvedge_px = self._measure_selvedge(level[has_step, depth:])
        return FabricEdge(center_px - half_shift_px, center_px + half_shift_px, selvedge_px, bed, is_certain)

    def _is_straight_and_sharp(self, depth: int, shift: int, contrast: float, has_opening: Array) -> bool:
        """Return whether most of `contrast` occurs within 4 cells of the line, in nearly every row."""
        row_count, column_count = self.cell_level.shape
        rows = np.arange(row_count)
        boundaries = np.rint(depth + shift * (rows / row_count - 0.5)).astype(int)
        columns = np.minimum(np.maximum(boundaries + np.arange(-2, 2)[:, None], 0), column_count - 1)
        is_sharp = np.ptp(self.cell_level[rows, columns], axis=0) > max(MIN_EDGE_CONTRAST, MIN_SHARPNESS * contrast)
        return bool((is_sharp | has_opening[rows * SLAB_COUNT // row_count]).mean() > MIN_STRAIGHT_FRACTION)

    def _measure_selvedge(self, level: Array) -> float:
        """Return the width in pixels of the band with lines that the fabric lacks. `level` starts at the edge."""
        limit = min(MAX_SELVEDGE_PX // self.cell_px, level.shape[1] // 6)
        # The lower quartile of the slabs: a selvedge's lines run its whole length, and a defect beside it does not.
        curvature = np.sort(np.abs(np.diff(level[:, : 3 * limit + 4], 2)), axis=0)[len(level) // 4]
        threshold = max(SELVEDGE_CURVATURE, 2 * compute_median(np.sort(curvature[limit:])[-7:]))
        # A slit or a long hole near the edge has more contrast than a selvedge line, and ends the search.
        contrast = np.sort(np.abs(level[:, 2 : limit + 4] - level[:, 1:2]), axis=0)[len(level) // 2]
        if (contrast > MAX_SELVEDGE_CONTRAST).any():
            limit = 0
        width = 1
        for column in (np.flatnonzero(curvature[:limit] > threshold) + 1).tolist():
            width = column if column <= width + 3 else width
        min_width_px = min(PLAIN_SELVEDGE_FRACTION * self.level.shape[1] * self.cell_px, PLAIN_SELVEDGE_PX)
        return max((width + 0.5) * self.cell_px, min_width_px)


def _locate_step(level: Array, grain: Array, depth: int) -> float:
    """Return the step's position in cells, from the fraction of bed in the two cells that touch `depth`."""
    if depth < 2:
        return depth
    profile = np.exp(level[:, depth - 2 : depth + 2]).mean(axis=0)
    if abs(math.log(profile[0] / profile[3])) < LEVEL_STEP:
        profile = np.exp(grain[:, depth - 2 : depth + 2]).mean(axis=0)
    outside, first, second, inside = profile.tolist()
    return float(depth - 1 + min(max((2 * inside - first - second) / (inside - outside or 1), 0), 2))


def _count_bands(is_bed_inside: Array) -> int:
    bed_columns = is_bed_inside.sum(axis=0) >= SLAB_COUNT // 2
    return int(np.count_nonzero(bed_columns[:-1] & ~bed_columns[1:]))


def _contains_fabric(is_fabric: Array) -> bool:
    """`is_fabric` is [SLAB_COUNT, columns], outside a candidate edge."""
    fabric_columns = is_fabric.sum(axis=0) > SLAB_COUNT // 2
    has_band = (fabric_columns[:-2] & fabric_columns[1:-1] & fabric_columns[2:]).any()
    return bool(has_band or np.count_nonzero(is_fabric) > MAX_FABRIC_FRACTION * is_fabric.size)
