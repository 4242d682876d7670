"""From the network's many boxes to one box for each fault."""

import numpy as np

from app.detections import Array, Detections, area, iou, shared_area
from app.engine.stitching import LEAST_SCORE_RATIO, MOST_RUNNER_UP_SCORE, in_line

LEAST_SIZE_RATIO = 0.1  # a small hole inside a large stain is a fault of its own, unless it is a faint guess
LEAST_STRETCH_RATIO = 0.7  # of the scores: a faint stretch of thread does not lengthen a sure one


def suppress(candidates: Detections, overlap: float, scale: float = 1.0) -> Detections:
    """Other readings of a fault (another class, a part of it) stay, below any working threshold, for ranking."""
    if len(candidates) < 2:
        return candidates
    found = candidates[np.argsort(-candidates.scores, kind="stable")]
    alike = (iou(found.boxes, found.boxes) > overlap) & (found.classes[:, None] == found.classes)
    kept = _leaders(alike) == np.arange(len(found))
    votes = (alike | np.eye(len(found), dtype=bool))[kept] * found.scores**2
    found = Detections(votes @ found.boxes / votes.sum(axis=1, keepdims=True), found.scores[kept], found.classes[kept])
    if len(found) < 2:
        return found

    areas, lined_up = area(found.boxes), in_line(found, found, scale)
    smaller, larger = np.minimum(areas[:, None], areas), np.maximum(areas[:, None], areas)
    faint = found.scores < LEAST_SCORE_RATIO * found.scores[:, None]
    comparable = (found.classes[:, None] == found.classes) | (smaller > LEAST_SIZE_RATIO * larger) | faint
    shared = shared_area(found.boxes, found.boxes)
    leaders = _leaders(((shared > overlap * smaller) & comparable) | (lined_up & (shared <= overlap * smaller)))
    places, boxes = np.arange(len(found)), found.boxes.copy()
    stretches = lined_up[leaders, places] & (found.scores >= LEAST_STRETCH_RATIO * found.scores[leaders])
    np.minimum.at(boxes[:, :2], leaders[stretches], found.boxes[stretches, :2])
    np.maximum.at(boxes[:, 2:], leaders[stretches], found.boxes[stretches, 2:])
    demoted = found.scores / (1 + found.scores / MOST_RUNNER_UP_SCORE)
    return Detections(boxes, np.where(leaders == places, found.scores, demoted), found.classes)


def _leaders(same: Array) -> Array:
    """For boxes in order of score: the index of the surest box that each belongs to."""
    leaders = np.full(len(same), -1)
    for box in range(len(same)):
        if leaders[box] < 0:
            leaders[box] = box
            leaders[(leaders < 0) & same[box]] = box
    return leaders
