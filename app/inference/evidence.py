"""Boxes from the screening map: class-agnostic detections, and tighter boxes for the detector's."""

from dataclasses import dataclass, replace
from functools import reduce

import cv2
import numpy as np

from app.detections import Array, Detections, hull, sides
from app.engine.stitching import LEAST_ELONGATION, in_line, is_long
from app.groups import connected

LOGITS_PER_SCORE_UNIT = 2.0  # score = sigmoid(logit / this)
EXTENT_LOGIT = -2.5  # a defect continues through the cells above it
CORE_DEPTH = 2.0  # its thickness is that of the cells within this of its peak
JOIN_KERNEL = np.ones((3, 3), np.uint8)
MIN_COVERED_FRACTION = 0.6  # of a box's length, for the map to set its thickness
MAX_DISCOUNTED_SCORE, CONTRADICTING_LOGIT = 0.48, -1.5
MIN_CONTEXT_CELLS = 32  # a narrower map has seen no more of the fabric than the detector
MAX_EVIDENCE_COUNT = 300


@dataclass(frozen=True, slots=True)
class LogitMap:
    logits: Array  # float32 [rows, columns], over the whole image; 0 is the threshold
    image_size: tuple[int, int]

    @property
    def cell_size(self) -> Array:
        """The (x, y, x, y) size of a cell, in image pixels."""
        return np.tile(np.divide(self.image_size, self.logits.shape[::-1]), 2)

    def crop_box(self, box: Array) -> tuple[Array, Array]:
        """Return the logits under `box`, which is in image pixels, and the (x, y) index of their first cell."""
        cells = box / self.cell_size
        first, (right, bottom) = np.floor(cells[:2]).astype(int), np.ceil(cells[2:]).astype(int)
        return self.logits[first[1] : bottom, first[0] : right], first

    def compute_scores(self) -> Array:
        return convert_to_scores(self.logits)


def convert_to_scores(logits: Array) -> Array:
    return 1 / (1 + np.exp(-logits / LOGITS_PER_SCORE_UNIT))


def find_components(is_set: Array, image_size: tuple[int, int]) -> Array:
    """Return the boxes [N, 4], in image pixels, of the connected cells of a boolean map over the whole image."""
    if not is_set.any():
        return np.zeros((0, 4))
    stats = cv2.connectedComponentsWithStats(is_set.view(np.uint8))[2][1:]
    boxes = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]])
    return boxes * np.tile(np.divide(image_size, is_set.shape[::-1]), 2)


def extract_evidence(logit_map: LogitMap, scale: float = 1.0) -> Detections:
    """Return one detection, of class 0, for each group of cells that are near each other or in line."""
    logits = logit_map.logits
    is_set = logits > EXTENT_LOGIT
    if not is_set.any():
        return Detections.of()
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(is_set.view(np.uint8), JOIN_KERNEL))
    boxes, peaks = [], []
    for label, (left, top, width, height, _) in enumerate(stats[1:].tolist(), 1):
        window = slice(top, top + height), slice(left, left + width)
        own_logits = np.where(labels[window] == label, logits[window], -np.inf)
        peaks.append(float(own_logits.max()))
        boxes.append(_enclose_cells(own_logits) + np.array([left, top, left, top]))
    evidence = Detections.of(
        np.array(boxes) * logit_map.cell_size, [0] * len(boxes), convert_to_scores(np.array(peaks))
    )
    return _join_lines(evidence[np.argsort(-evidence.scores, kind="stable")[:MAX_EVIDENCE_COUNT]], scale)


def refine_boxes(detections: Detections, logit_map: LogitMap) -> Detections:
    """Return `detections` with each elongated box narrowed to the thread that the map shows along it."""
    boxes, box_sides, cell_size = detections.boxes.copy(), sides(detections.boxes), logit_map.cell_size
    for index in np.flatnonzero(is_long(boxes)):
        logits, (left, top) = logit_map.crop_box(boxes[index])
        along = int(box_sides[index].argmax())  # 0 is x
        if not logits.size or (logits.max(axis=along) > EXTENT_LOGIT).mean() < MIN_COVERED_FRACTION:
            continue
        tight = (_enclose_cells(logits) + np.array([left, top, left, top])) * cell_size
        across = slice(1 - along, None, 2)
        boxes[index, across] = tight[across].clip(*boxes[index, across])
    return replace(detections, boxes=boxes)


def discount_unsupported_lines(detections: Detections, evidence_map: LogitMap) -> Detections:
    """Return `detections` with a halved score for each weak, elongated one that `evidence_map` contradicts.

    A detector's window is too small to show that a line is the edge of one woven band among many.
    """
    if min(evidence_map.logits.shape) < MIN_CONTEXT_CELLS:
        return detections
    scores = detections.scores.copy()
    for index in np.flatnonzero(is_long(detections.boxes) & (scores < MAX_DISCOUNTED_SCORE)):
        if evidence_map.crop_box(detections.boxes[index])[0].max(initial=-np.inf) < CONTRADICTING_LOGIT:
            scores[index] /= 2
    return replace(detections, scores=scores)


def _join_lines(pieces: Detections, scale: float) -> Detections:
    """Return `pieces` with the stretches of each line, which fades here and there, as one detection."""
    groups = connected(len(pieces), zip(*in_line(pieces, pieces, scale).nonzero(), strict=True))
    boxes = [reduce(hull, pieces.boxes[group]) for group in groups]
    return Detections.of(boxes, [0] * len(groups), [pieces.scores[group].max() for group in groups])


def _enclose_cells(logits: Array) -> Array:
    """Return the box, in cells, of those above `EXTENT_LOGIT`, less the weak fringe of a strong defect."""
    is_set = logits > EXTENT_LOGIT
    _, _, width, height = cv2.boundingRect(is_set.view(np.uint8))
    if max(width, height) > LEAST_ELONGATION * min(width, height):
        peaks = logits.max(axis=0 if width > height else 1, keepdims=True)  # at each position along the line
    else:
        peaks = logits.max()
    left, top, width, height = cv2.boundingRect((is_set & (logits > np.minimum(peaks - CORE_DEPTH, 0))).view(np.uint8))
    return np.array([left, top, left + width, top + height])
