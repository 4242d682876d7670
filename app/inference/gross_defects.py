"""A rule, with no training, for defects too large for a network: regions that are plainly not this fabric."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from app.detections import Array, Box, Region, shared_area
from app.imaging.fabric_edges import LEVEL_STEP, MAX_DARK_LEVEL, MAX_DYED_WEAVE_LOSS, Appearance
from app.imaging.fabric_mask import FabricMask
from app.imaging.illumination import fit_illumination
from app.imaging.thumbnail import MIN_CELLS_PER_SIDE, Thumbnail, compute_median, is_colored, measure_pixels

# Contrasts are differences of logarithms; areas and lengths are in thumbnail cells.
MIN_GRADIENT, MIN_GRADIENT_CELLS, MAX_GRADIENT_FRACTION = 0.17, 14, 0.33
MIN_CONTRAST, MIN_PATCH_CONTRAST, NOISE_FACTOR, MAX_PLAIN_NOISE = 0.12, 0.25, 4.5, 0.055
MIN_SHARPNESS, MIN_SHARP_FRACTION = 0.5, 0.75
MIN_COMPONENT_AREA, MIN_OPENING_AREA, MIN_PATCH_AREA = 8, 24, 110
MIN_LINE_LENGTH, MIN_SPAN_FRACTION, MIN_CUT_FRACTION, MAX_CONTACT_FRACTION = 12, 0.9, 0.35, 0.35
MAX_COMPONENT_COUNT, MAX_CLUTTER_RATIO = 5, 0.25
MIN_SMOOTH_WEAVE_LOSS, MIN_SMOOTH_CONTRAST, MAX_SMOOTH_COUNT = 0.6, 0.4, 2
MIN_REFERENCE_FRACTION, MIN_SOLIDITY = 0.15, 0.7
MAX_THREAD_WIDTH = 3
MIN_BACKLIGHT_LEVEL = math.log(240)
_KERNEL = np.ones((3, 3), np.uint8)


class GrossDefect(NamedTuple):
    box: Box  # image pixels
    is_opening: bool  # the bed shows through it
    is_certain: bool = False  # of an opening: it cannot be a dark stain


@dataclass(frozen=True, slots=True)
class RollContext:
    """What earlier frames of the roll have shown."""

    axis: int  # of travel; 0 is x
    fabric: Appearance | None = None
    is_patterned: bool = False
    has_open_bite: bool = False  # an opening has grown to fill one side of the view, where no bed was visible
    # `Thumbnail.level` of the previous frame, if it shows other fabric: no later frame will show a cut defect whole.
    previous_level: Array | None = None


class _Component(NamedTuple):
    cells: Array  # bool [rows, columns]
    bounds: Region
    area: int


class GrossAnalysis:
    """The rule on one image. Each step is computed only if the previous ones leave a doubt."""

    def __init__(self, thumbnail: Thumbnail, mask: FabricMask, context: RollContext | None = None) -> None:
        self._thumbnail, self._mask, self._context = thumbnail, mask, context
        self._bed = next((edge.bed for edge in mask.edges if edge), None)
        row_count, column_count = thumbnail.level.shape
        is_inside = np.ones((row_count, column_count), bool)
        if not mask.is_full:
            x, y = (thumbnail.cell_px * (np.arange(count) + 0.5) for count in (column_count, row_count))
            is_inside = mask.contains(x, y[:, None])
        left, top, width, height = cv2.boundingRect(is_inside.view(np.uint8))
        self._corner = left, top
        self._window = np.s_[top : top + height, left : left + width]
        self._is_inside = is_inside[self._window]
        self._level, self._grain = thumbnail.level[self._window], thumbnail.grain[self._window]
        self.is_patterned = False  # set by `find_defects`

    @property
    def has_fabric(self) -> bool:
        return min(self._level.shape) >= MIN_CELLS_PER_SIDE

    def find_defects(self) -> list[GrossDefect]:
        if not self.has_fabric:
            return []
        defects = self._find_by_contrast()
        if self._context or sum(map(bool, self._mask.edges)) > 1:
            boxes = np.reshape([defect.box for defect in defects], (-1, 4))
            defects += [each for each in self._find_by_texture() if not shared_area(boxes, np.array([each.box])).any()]
        return defects

    @cached_property
    def fabric(self) -> Appearance:
        """The fabric's appearance, even where an opening fills most of the image."""
        level, grain = self._level[::2, ::2], self._grain[::2, ::2]
        is_fabric = self._is_inside[::2, ::2]
        reference = self._context and self._context.fabric
        if reference and (like_reference := reference.match_cells(level, grain)).mean() > MIN_REFERENCE_FRACTION:
            is_fabric = like_reference
        elif self._bed:
            is_fabric = is_fabric & ~self._match_bed(level, grain)
            if is_fabric.mean() < MIN_REFERENCE_FRACTION:
                return reference or self._bed
        else:  # a defect is surrounded by fabric
            is_fabric = is_fabric.copy()
            is_fabric[1:-1, 1:-1] = False
        return Appearance(compute_median(level[is_fabric]), compute_median(grain[is_fabric]))

    @cached_property
    def _gradient(self) -> Array:
        return np.asarray(cv2.morphologyEx(self._level, cv2.MORPH_GRADIENT, _KERNEL) * self._is_inside)

    @cached_property
    def _illumination(self) -> Array:
        is_valid = self._is_inside & (self._gradient < MIN_PATCH_CONTRAST)
        if self._bed and abs(self._bed.level - self.fabric.level) > MIN_PATCH_CONTRAST:
            is_valid &= ~self._match_bed(self._level, self._grain)
        return fit_illumination(self._level, is_valid, self.fabric.level)

    def _match_bed(self, level: Array, grain: Array) -> Array:
        """A video codec smooths a wide opening more than the narrow bed beside the fabric, so less grain matches."""
        assert self._bed
        return self._bed.match_cells(level, np.maximum(grain, self._bed.grain))

    def _find_by_contrast(self) -> list[GrossDefect]:
        """Return the few regions that stand out from plain fabric. Many such regions are a pattern."""
        gradient_count = np.count_nonzero(self._gradient > MIN_GRADIENT)
        self.is_patterned = bool(gradient_count > MAX_GRADIENT_FRACTION * self._level.size)
        if self.is_patterned or gradient_count < MIN_GRADIENT_CELLS:
            return []
        deviation = np.abs(self._level - self._illumination) * self._is_inside
        samples = deviation[::2, ::2]
        samples = samples[(samples < MIN_PATCH_CONTRAST) & self._is_inside[::2, ::2]]
        noise = 1.48 * compute_median(samples) if samples.size else 1.0
        self.is_patterned = noise > MAX_PLAIN_NOISE
        if self.is_patterned:
            return []
        is_deviating = deviation > max(MIN_CONTRAST, NOISE_FACTOR * noise)
        components = _label_components(is_deviating, cv2.MORPH_CLOSE, MIN_COMPONENT_AREA, MAX_COMPONENT_COUNT)
        self.is_patterned = components is None
        return self._select_defects(components or [], deviation)

    def _select_defects(self, components: list[_Component], deviation: Array) -> list[GrossDefect]:
        """Certain openings always count. Any other region counts only alone, for a pattern has several."""
        is_sharp = self._gradient > MIN_GRADIENT  # shading is no pattern
        sharp_counts = [np.count_nonzero(is_sharp & each.cells) for each in components]
        clutter_count = np.count_nonzero(is_sharp & (deviation > 2 * MIN_CONTRAST))
        defects, doubtful = [], []
        for component, sharp_count in zip(components, sharp_counts, strict=True):
            is_dominant = (1 + MAX_CLUTTER_RATIO) * sharp_count >= sum(sharp_counts)
            if is_dominant or self._bed or self._context or self._may_be_opening(component):
                defect = self._describe(component, deviation)
                own_count = np.count_nonzero(is_sharp & component.cells & (deviation > 2 * MIN_CONTRAST))
                if defect and defect.is_certain:
                    defects.append(defect)
                    clutter_count -= own_count
                elif defect:
                    doubtful.append((defect, own_count, sharp_count))
        for defect, own_count, sharp_count in doubtful:
            if len(doubtful) > 1 or clutter_count - own_count > MAX_CLUTTER_RATIO * sharp_count:
                self.is_patterned = True
            elif not (self._context and self._context.is_patterned):
                defects.append(defect)
        return defects

    def _may_be_opening(self, component: _Component) -> bool:
        level = compute_median(self._level[component.cells])
        return level < min(MAX_DARK_LEVEL, self.fabric.level) or level > MIN_BACKLIGHT_LEVEL

    def _describe(self, component: _Component, deviation: Array) -> GrossDefect | None:
        """Return None if `component` is small, is soft like a shadow, or may be the machine or a print."""
        cells = component.cells
        contrast = float(np.sort(deviation[cells])[3 * component.area // 4])
        line_axis = _find_line_axis(component)
        if line_axis is None:
            line_axis = self._find_cut_line_axis(component, contrast)
        is_line = line_axis is not None
        if not is_line and component.area < MIN_OPENING_AREA:
            return None
        if not self._is_sharp(component, contrast, line_axis):
            return None
        is_dyed = is_colored(self._thumbnail.sample_colors()[self._window][cells][None])
        if not (self._bed or self._context) and (is_dyed or not _is_compact(component)):
            return None
        box, appearance = self._measure(component, contrast, line_axis)
        background = compute_median(self._illumination[cells])
        fabric = Appearance(background, self.fabric.grain + min(background - self.fabric.level, 0))
        is_bed = self._is_bed(appearance, fabric)
        is_opening = is_bed or (appearance.is_background(fabric) and not is_dyed)
        if not (is_bed or appearance.is_black(fabric)) and self._may_be_thread(component, line_axis):
            is_opening = False
        if not (is_line or self._is_on_fabric(component, is_opening, is_bed)):
            return None
        if is_opening:
            is_unlike_dye = abs(appearance.compute_weave_loss(fabric)) > MAX_DYED_WEAVE_LOSS
            is_backlit = appearance.level > MIN_BACKLIGHT_LEVEL and not is_line
            return GrossDefect(box, True, is_unlike_dye and (is_bed or is_backlit or appearance.is_black(fabric)))
        if 2 * component.area > cells.size:  # it is the fabric, between two beds that the mask has missed
            return None
        is_patch = component.area >= MIN_PATCH_AREA and contrast > MIN_PATCH_CONTRAST
        return GrossDefect(box, False) if is_line or is_patch else None

    def _may_be_thread(self, component: _Component, line_axis: int | None) -> bool:
        """A loose thread has no weave either. What is thin counts as an opening only if it runs along the roll."""
        left, top, right, bottom = component.bounds
        is_thin = component.area < MAX_THREAD_WIDTH * (right - left + bottom - top)
        return is_thin and not (self._context and line_axis == self._context.axis)

    def _is_bed(self, appearance: Appearance, fabric: Appearance) -> bool:
        """Return whether `appearance` is the bed's. Dyed `fabric` may be as dark, but has its weave."""
        if not self._bed or abs(appearance.level - self._bed.level) > LEVEL_STEP:
            return False
        bed_loss, loss = self._bed.compute_weave_loss(fabric), appearance.compute_weave_loss(fabric)
        return abs(loss - bed_loss) < max(abs(loss), MAX_DYED_WEAVE_LOSS / 2)

    def _is_sharp(self, component: _Component, contrast: float, line_axis: int | None) -> bool:
        is_steep = self._gradient > max(MIN_SHARPNESS * contrast, MIN_GRADIENT)
        if line_axis is not None:  # a crease has soft sides and a steep middle
            steep_length = np.count_nonzero((is_steep & component.cells).any(axis=line_axis))
            may_be_cut = self._context and self._context.previous_level is not None
            min_fraction = MIN_CUT_FRACTION if may_be_cut else MIN_SHARP_FRACTION
            return bool(steep_length > min_fraction * np.count_nonzero(component.cells.any(axis=line_axis)))
        is_covered = component.cells | ~self._is_inside
        is_border = component.cells & ~cv2.erode(is_covered.view(np.uint8), _KERNEL).view(bool)
        return bool(np.count_nonzero(is_steep & is_border) > MIN_SHARP_FRACTION * np.count_nonzero(is_border))

    def _is_on_fabric(self, component: _Component, is_opening: bool, is_bed: bool) -> bool:
        """Return whether `component` cannot be a part of the machine, or of a print, that reaches into the view."""
        cells = component.cells
        contacts = [float(border.mean()) for border in (cells[:, 0], cells[0], cells[:, -1], cells[-1])]
        if is_opening:  # beside a known edge it is a bite
            contacts = [0.0 if edge else contact for contact, edge in zip(contacts, self._mask.edges, strict=True)]
        if self._context:  # it may come in at either end of the view, but a whole side is the bed
            lateral_contact = max(contacts[1 - self._context.axis :: 2])
            end_contact = max(contacts[self._context.axis :: 2])
            is_bed_side = lateral_contact > MIN_SPAN_FRACTION and not self._context.has_open_bite
            return not is_bed_side and (is_opening or end_contact < MIN_SPAN_FRACTION)
        if is_bed:
            return max(contacts) < MIN_SPAN_FRACTION
        touched_count = np.count_nonzero(contacts)
        return not touched_count or (is_opening and touched_count == 1 and max(contacts) < 2 * MAX_CONTACT_FRACTION)

    def _find_cut_line_axis(self, component: _Component, contrast: float) -> int | None:
        """Return the axis of a seam or crease that the end of a triggered frame cuts. Fixed shading does not count."""
        if not self._context or self._context.previous_level is None:
            return None
        cross_axis = 1 - self._context.axis
        cells = component.cells if cross_axis else component.cells.T  # one row for each position across the roll
        length = component.bounds[cross_axis + 2] - component.bounds[cross_axis]
        is_cut = cells[:, [0, -1]].any() and cells[[0, -1]].any()
        if not is_cut or length < max(MIN_LINE_LENGTH, MIN_CUT_FRACTION * len(cells)) or component.area > length**2 / 2:
            return None
        change = self._level - self._context.previous_level[self._window]
        local_change = np.abs(change[component.cells] - compute_median(change))
        return cross_axis if compute_median(local_change) > MIN_SHARPNESS * contrast else None

    def _measure(self, component: _Component, contrast: float, line_axis: int | None) -> tuple[Box, Appearance]:
        """Return the tight box of `component` and the appearance of its core, from the full-resolution pixels."""
        row_count, column_count = self._level.shape
        left, top, right, bottom = component.bounds
        left, top, right, bottom = (
            max(left - 1, 0),
            max(top - 1, 0),
            min(right + 1, column_count),
            min(bottom + 1, row_count),
        )
        window = np.s_[top:bottom, left:right]
        is_near = cv2.dilate(component.cells.view(np.uint8), _KERNEL)[window]
        x1, y1, x2, y2 = self._to_pixels((left, top, right, bottom))
        pixels = self._thumbnail.image[y1:y2, x1:x2]
        min_contrast = max(MIN_SHARPNESS * contrast, MIN_CONTRAST)
        bounds, level, grain = measure_pixels(pixels, is_near, self._illumination[window], min_contrast)
        coarse = np.array(self._to_pixels(component.bounds))
        tight = np.add(bounds, (x1, y1, x1, y1)) if bounds else coarse
        if line_axis is not None and 3 * component.area < is_near.shape[1 - line_axis] ** 2:  # a crease fades out
            tight[line_axis::2] = coarse[line_axis::2]
        return self._extend_to_edges(component, tight), Appearance(level, grain)

    def _find_by_texture(self) -> list[GrossDefect]:
        """Return the openings that show by their lack of weave: in a print, or in fabric as dark as the bed."""
        level, grain = cv2.blur(self._level, (3, 3)), cv2.blur(self._grain, (3, 3))
        weave_loss = (level - grain) + (self.fabric.grain - self.fabric.level)
        is_smooth = (weave_loss > MIN_SMOOTH_WEAVE_LOSS) & self._is_inside
        if np.count_nonzero(is_smooth) < MIN_OPENING_AREA:
            return []
        if self._bed:
            is_smooth &= self._match_bed(level, grain)
        else:
            is_smooth &= np.abs(level - self.fabric.level) > MIN_SMOOTH_CONTRAST
        defects = []
        for component in _label_components(is_smooth, cv2.MORPH_OPEN, MIN_OPENING_AREA, MAX_SMOOTH_COUNT) or ():
            appearance = Appearance(compute_median(level[component.cells]), compute_median(grain[component.cells]))
            if appearance.lacks_weave(self.fabric) and self._is_on_fabric(component, True, self._bed is not None):
                # The blur has moved the border inward by about one cell.
                box = np.add(self._to_pixels(component.bounds), self._thumbnail.cell_px * np.array([-1, -1, 1, 1]))
                defects.append(GrossDefect(self._extend_to_edges(component, box), True, True))
        return defects

    def _to_pixels(self, bounds: Region) -> Region:
        left, top, right, bottom = (np.add(bounds, self._corner * 2) * self._thumbnail.cell_px).tolist()
        return left, top, right, bottom

    def _extend_to_edges(self, component: _Component, box: Array) -> Box:
        """Return `box`, continued across the selvedge or the last pixels wherever `component` reaches those."""
        is_rim = self._is_inside & ~cv2.erode(self._is_inside.view(np.uint8), _KERNEL, borderValue=0).view(bool)
        reaches_rim = (component.cells & is_rim).any()
        center, extended = (box[:2] + box[2:]) / 2, box.astype(float)
        for side, edge in enumerate(self._mask.edges):
            limit = float(self._mask.locate_edge(side, center[1 - side % 2]))
            inset = box[side] - limit if side < 2 else limit - box[side]
            reach = edge.selvedge_px + 0.75 * self._thumbnail.cell_px if edge else self._thumbnail.cell_px
            if inset < 0 or (reaches_rim and inset < reach):
                extended[side] = limit
        x1, y1, x2, y2 = extended.tolist()
        return x1, y1, x2, y2


def _find_line_axis(component: _Component) -> int | None:
    """Return the axis along which `component` crosses all the fabric in view, with fabric on both of its sides."""
    for axis, cells in enumerate((component.cells, component.cells.T)):
        length = component.bounds[axis + 2] - component.bounds[axis]
        contact_count = max(np.count_nonzero(cells[0]), np.count_nonzero(cells[-1]))
        spans = length >= max(MIN_SPAN_FRACTION * cells.shape[1], MIN_LINE_LENGTH)
        if spans and contact_count < MAX_CONTACT_FRACTION * length:
            return axis
    return None


def _is_compact(component: _Component) -> bool:
    """Return whether `component` fills most of its convex hull, as a printed motif seldom does."""
    hull_area = cv2.contourArea(cv2.convexHull(cv2.findNonZero(component.cells.view(np.uint8))))
    return component.area > MIN_SOLIDITY * hull_area


def _label_components(cells: Array, operation: int, min_area: int, max_count: int) -> list[_Component] | None:
    """Return the components of `cells` after the morphological `operation`. None if there are over `max_count`."""
    cleaned = cv2.morphologyEx(cells.view(np.uint8), operation, _KERNEL)
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(cleaned)
    large = np.flatnonzero(statistics[1:, cv2.CC_STAT_AREA] >= min_area) + 1
    if len(large) > max_count:
        return None
    return [
        _Component(labels == label, (left, top, left + width, top + height), area)
        for label, (left, top, width, height, area) in zip(large, statistics[large].tolist(), strict=True)
    ]
