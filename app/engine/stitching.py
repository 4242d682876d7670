"""Joins the pieces of a fault that several tiles, or several passes, have each seen."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from app.detections import Array, Box, Detections, area, clip, gaps, shared_area, sides
from app.groups import connected

LEAST_IOU = 0.3  # of two pieces, within the cloth that both tiles saw
LEAST_CONTAINED = 0.5  # the same for pieces of one class, as a share of the smaller
LEAST_SCORE_RATIO = 0.25  # a faint guess may not stretch a sure box
MOST_RUNNER_UP_SCORE = 0.1  # of another reading of a fault; no threshold that training picks is lower
LEAST_ELONGATION, MOST_SKEW = 2.5, 0.05
MOST_GAP_PX = 400  # of the network's, and never more than the longer stretch, or the shorter if their classes differ
CUT_OFF_SHARE, LOOSE_SHARE, LEAST_FRAGMENT_SHARE = 0.01, 0.03, 0.8
MAX_LINE_WIDTH_PX = 48  # network pixels: a wider box around a thread is loose, or the thread is slanted
MIN_SAME_STRETCH_FRACTION = 0.7  # of the longer of two boxes around a thread
_OUTWARD = np.array([-1, -1, 1, 1])


def stitch(windows: Sequence[Box], parts: Sequence[Detections], scale: float = 1.0) -> Detections:
    """`parts[i]` was found in `windows[i]`. A joined fault takes the class and the score of its surest piece."""
    occupied = [index for index, part in enumerate(parts) if len(part)]
    if len(occupied) < 2:
        return Detections.join([parts[index] for index in occupied])
    frames, parts = np.array([windows[index] for index in occupied]), [parts[index] for index in occupied]
    pieces = Detections.join(parts)
    groups = connected(len(pieces), chain(_seen_twice(frames, parts, pieces), _lined_up(pieces, scale)))
    whole = pieces[[max(group, key=lambda piece: pieces.scores[piece]) for group in groups]]
    piece_frames = np.repeat(frames, [len(part) for part in parts], axis=0)
    for box, group in zip(whole.boxes, groups, strict=True):
        box[:] = _enclose_pieces(pieces[group], piece_frames[group], scale)
    return whole[np.argsort(-whole.scores, kind="stable")]


def _enclose_pieces(pieces: Detections, frames: Array, scale: float) -> Array:
    """Return the hull of one fault's `pieces`, found in `frames`. A loose box does not widen a line seen sharply."""
    box = _enclose_boxes(pieces.boxes)
    along = int(sides(box).argmax())
    across = slice(1 - along, None, 2)
    if len(pieces) < 2 or sides(box).min() * scale <= MAX_LINE_WIDTH_PX:
        return box
    best = pieces.scores.argmax()
    is_inside = (np.abs(pieces.boxes - frames)[:, across] > CUT_OFF_SHARE * sides(frames).max()).all(axis=1)
    is_comparable = (pieces.classes == pieces.classes[best]) & (pieces.scores >= pieces.scores[best] / 2)
    is_thin = _runs_along(pieces.boxes)[:, along] & (2 * sides(pieces.boxes).min(axis=1) < sides(box).min())
    if (is_sharp := is_inside & is_comparable & is_thin).any():
        line = _enclose_boxes(pieces.boxes[is_sharp])
        if sides(line)[along] >= MIN_SAME_STRETCH_FRACTION * sides(box)[along]:
            box[across] = line[across]
    return box


def _enclose_boxes(boxes: Array) -> Array:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _seen_twice(frames: Array, parts: Sequence[Detections], pieces: Detections) -> Iterator[tuple[int, int]]:
    """Pairs of `pieces`, which are the `parts` joined: one fault in two windows, or a fault and a fragment of it."""
    first_row, reach = np.cumsum([0, *map(len, parts)]), _loosely(pieces.boxes)
    for a, frame in enumerate(frames):
        near = np.flatnonzero(shared_area(frame[None], reach)[0])
        near = near[(near < first_row[a]) | (near >= first_row[a + 1])]
        wholes = _fragments(parts[a], frame, pieces[near]) * pieces.scores[near]
        for i in np.flatnonzero(wholes.any(axis=1)):
            yield first_row[a] + i, near[wholes[i].argmax()]
        for b in np.flatnonzero(shared_area(frame[None], frames[:a])[0]).tolist():
            both_saw = tuple(clip(frames[b], tuple(frame)))
            for i, j in np.argwhere(same_fault(parts[a].clipped(both_saw), parts[b].clipped(both_saw))):
                yield first_row[a] + i, first_row[b] + j


def _lined_up(pieces: Detections, scale: float) -> Iterator[tuple[int, int]]:
    stretches = np.flatnonzero(is_long(pieces.boxes) & (pieces.scores >= MOST_RUNNER_UP_SCORE))
    for count, piece in enumerate(stretches.tolist()):
        for other in stretches[:count][in_line(pieces[[piece]], pieces[stretches[:count]], scale)[0]]:
            yield piece, other


def _fragments(part: Detections, frame: Array, others: Detections) -> Array:
    """[len(part), len(others)]: a tile cannot name a fault of which it sees only a corner, or has only a hint."""
    slack = CUT_OFF_SHARE * sides(frame).max()
    cut_off, goes_on = (part.boxes - frame) * _OUTWARD > -slack, (others.boxes - frame) * _OUTWARD > slack
    within = shared_area(part.boxes, _loosely(others.boxes)) > LEAST_FRAGMENT_SHARE * area(part.boxes)[:, None]
    weaker = part.scores[:, None] < np.where(cut_off @ goes_on.T, 1, LEAST_SCORE_RATIO) * others.scores
    return within & weaker


def _loosely(boxes: Array) -> Array:
    """The larger a fault, the coarser the pass that boxed it."""
    return boxes + LOOSE_SHARE * np.tile(sides(boxes), 2) * _OUTWARD


def same_fault(a: Detections, b: Detections) -> Array:
    """[len(a), len(b)], for two looks at the same cloth."""
    shared, area_a, area_b = shared_area(a.boxes, b.boxes), area(a.boxes)[:, None], area(b.boxes)
    alike = shared > LEAST_IOU * (area_a + area_b - shared)
    nested = (shared > LEAST_CONTAINED * np.minimum(area_a, area_b)) & (a.classes[:, None] == b.classes)
    scores = a.scores[:, None], b.scores
    return (alike | nested) & (np.minimum(*scores) >= LEAST_SCORE_RATIO * np.maximum(*scores))


def in_line(a: Detections, b: Detections, scale: float) -> Array:
    """[len(a), len(b)]: stretches of one thread fault, which fades here and there and may run a little askew."""
    first, second = a.boxes[:, None], b.boxes[None]
    apart = gaps(first, second)
    least, most = np.minimum(sides(first), sides(second)), np.maximum(sides(first), sides(second))
    across, end_to_end = apart[..., ::-1], apart > -0.5 * least
    same_threads = across < np.where(end_to_end, MOST_SKEW * np.maximum(apart, 0), -0.5 * least[..., ::-1])
    near = apart < np.minimum(np.where((a.classes[:, None] == b.classes)[..., None], most, least), MOST_GAP_PX / scale)
    return (_runs_along(first) & _runs_along(second) & same_threads & near).any(axis=-1)


def is_long(boxes: Array) -> Array:
    return _runs_along(boxes).any(axis=-1)


def _runs_along(boxes: Array) -> Array:
    """[..., (x, y)]"""
    return sides(boxes) > LEAST_ELONGATION * sides(boxes)[..., ::-1]
