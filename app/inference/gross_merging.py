"""Gives gross defects their classes, and merges them with the network's detections."""

from collections.abc import Sequence

import numpy as np

from app.detections import UNKNOWN, Array, Detections, area, grown, iou, shared_area, sides
from app.inference.gross_defects import GrossDefect

CERTAIN_SCORE, PROBABLE_SCORE = 0.99, 0.96  # both above the sliders' highest threshold
OPENING_CLASS = "hole"
MARGIN_PX, MIN_CONTAINED_FRACTION = 12, 0.5
MIN_SAME_IOU, MAX_LOOSE_LENGTH_RATIO, MIN_LENGTH_FRACTION = 0.6, 2.0, 0.4


def to_detections(defects: Sequence[GrossDefect], classes: Sequence[str]) -> Detections:
    """An opening is a `hole` if `classes` has one. Everything else is `unknown`."""
    if not defects:
        return Detections.of()
    unknown_index = classes.index(UNKNOWN)
    opening_index = next((index for index, name in enumerate(classes) if name.lower() == OPENING_CLASS), unknown_index)
    return Detections.of(
        [defect.box for defect in defects],
        [opening_index if defect.is_opening else unknown_index for defect in defects],
        [CERTAIN_SCORE if defect.is_certain else PROBABLE_SCORE for defect in defects],
    )


def is_fragment(boxes: Array, gross_box: Array, min_fraction: float = MIN_CONTAINED_FRACTION) -> Array:
    """Return which `boxes` [N, 4] lie on the gross defect by `min_fraction` of their area, or enclose it loosely."""
    outline = grown(gross_box, MARGIN_PX)[None]
    is_contained = shared_area(boxes, outline)[:, 0] >= min_fraction * area(boxes)
    encloses = shared_area(boxes, gross_box[None])[:, 0] >= MIN_CONTAINED_FRACTION * area(gross_box)
    is_comparable = sides(boxes).max(axis=1) < MAX_LOOSE_LENGTH_RATIO * sides(gross_box).max()
    return np.asarray((is_contained | encloses) & is_comparable)


def merge_gross_defects(detections: Detections, gross: Detections, is_above_threshold: Array) -> Detections:
    """A gross defect replaces its fragments, unless one detection that `is_above_threshold` already describes it."""
    is_kept = np.ones(len(detections), bool)
    is_added = np.ones(len(gross), bool)
    for index, (corners, score, class_index) in enumerate(gross):
        box = np.array(corners)
        is_part = is_fragment(detections.boxes, box)
        if score >= CERTAIN_SCORE:
            describes = (detections.classes == class_index) & (iou(detections.boxes, box[None])[:, 0] >= MIN_SAME_IOU)
        else:
            axis = sides(box).argmax()
            describes = is_part & (sides(detections.boxes)[:, axis] >= MIN_LENGTH_FRACTION * sides(box)[axis])
        is_added[index] = not (describes & is_above_threshold).any()
        if is_added[index]:
            is_kept &= ~is_part
    return Detections.join([gross[is_added], detections[is_kept]])
