"""The class `unknown`: which models have it, and how its evidence merges with the network's detections."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from app.detections import Array, Detections, area, grown, hull, shared_area, sides
from app.engine.stitching import is_long
from app.simulator.garments import is_sewing

UNKNOWN_CONFIDENCE = 0.5  # the default threshold of class-agnostic evidence
LEAST_SHARED, NEAR_PX = 0.25, 12
MIN_MEMBER_SCORE_RATIO = 0.4  # a faint guess does not widen a confident box
LONGER_RATIO, EVIDENCE_SLACK_PX = 2.0, 48  # a box of evidence is made of coarse cells


def is_fabric_model(classes: Sequence[str]) -> bool:
    """Return whether a network of these `classes` inspects fabric. A mill may add a class `seam` to such a model."""
    return not is_sewing(classes) or not {"warp", "weft"}.isdisjoint(classes)


def one_oddity(a: Array, b: Array) -> Array:
    """[len(a), len(b)]. An oddity's box is loose, and may hold only the strongest part of its fault."""
    a, b = grown(a, NEAR_PX), grown(b, NEAR_PX)
    return shared_area(a, b) > LEAST_SHARED * np.minimum(area(a)[:, None], area(b))


def with_unknown(named: Detections, unknown: Detections, sure: Array) -> Detections:
    """Merge class-agnostic evidence into `named`. A detection that is `sure` keeps its class.

    The stretches along one line of evidence become one detection of its length. Any other detection grows only if the
    evidence shows that the defect is far longer.
    """
    same, boxes = one_oddity(named.boxes, unknown.boxes) & sure[:, None], named.boxes.copy()
    is_kept = np.ones(len(named), bool)
    for index in np.flatnonzero(same.any(axis=0)):
        evidence, members = unknown.boxes[index], np.flatnonzero(same[:, index] & is_kept)
        members = members[named.scores[members] >= MIN_MEMBER_SCORE_RATIO * named.scores[members].max(initial=0)]
        axis = int(sides(evidence).argmax())
        stretches = members[is_long(boxes[members]) & (sides(boxes[members]).argmax(axis=1) == axis)]
        if len(stretches) and is_long(evidence):
            best = stretches[named.scores[stretches].argmax()]
            line = reduce(hull, boxes[stretches])
            if sides(evidence)[axis] > sides(line)[axis] + EVIDENCE_SLACK_PX:
                line = hull(line, evidence)
            is_kept[stretches] = stretches == best
            boxes[best] = line
        elif len(members):
            named_length = sides(boxes[members]).max(axis=1).sum()
            if sides(evidence)[axis] > LONGER_RATIO * named_length + EVIDENCE_SLACK_PX:
                boxes[members[0]] = hull(boxes[members[0]], evidence)
    return Detections.join([replace(named, boxes=boxes)[is_kept], unknown[~same.any(axis=0)]])
