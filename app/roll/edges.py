"""Where the cloth ends and the machine begins. Cloth is what moves: a stripe in it is no edge."""

from dataclasses import dataclass

import cv2
import numpy as np

from app.detections import Array
from app.roll.regions import Sight
from app.roll.registration import overlap

MOST_LINES = 1024
LEAST_LIKENESS, LEAST_LIKENESS_SHARE = 0.25, 0.45  # of a line with itself a moment before; the share is of the best
LEAST_RUN = 5  # lines in a row that move
LEAST_STEP, LEAST_TEXTURE_RATIO = 8, 2.0  # in grey level or in texture: cloth that only fades out of focus has none


@dataclass(frozen=True, slots=True)
class Edges:
    """Across the travel, in cloth coordinates. None where the cloth runs out of the view."""

    low: float | None = None
    high: float | None = None


def find_edges(earlier: Sight, later: Sight, axis: int) -> Edges | None:
    """From two frames between which the cloth has moved along `axis`. None if they do not tell."""
    across, size = 1 - axis, np.subtract(later.region[2:], later.region[:2])
    shrink = np.maximum(2, -(-size // MOST_LINES))
    shift = np.round((later.origin - earlier.origin) / shrink).astype(int)
    (then, _), (now, grey) = (_lines(sight, size // shrink, shrink, axis) for sight in (earlier, later))
    a, b = overlap(then, now, shift[[across, axis]])
    if min(a.shape) < 4 * LEAST_RUN:
        return None
    likeness = (a * b).sum(axis=1) / (np.sqrt((a * a).sum(axis=1) * (b * b).sum(axis=1)) + 1e-6)
    if (best := np.percentile(likeness, 90)) < LEAST_LIKENESS:
        return None
    runs = np.flatnonzero(np.convolve(likeness > LEAST_LIKENESS_SHARE * best, np.ones(LEAST_RUN), "valid") == LEAST_RUN)
    if not runs.size:
        return None
    skipped, texture = max(-shift[across], 0), np.abs(now).mean(axis=1) + 0.05
    lines = (_edge_near(skipped + line, grey, texture) for line in (runs[0], runs[-1] + LEAST_RUN))
    return Edges(*(line and float(later.view[across] + line * shrink[across]) for line in lines))


def _lines(sight: Sight, size: Array, shrink: Array, axis: int) -> tuple[Array, Array]:
    """One row for each line along the travel: its detail, and its mean grey."""
    grey = cv2.cvtColor(sight.cut(sight.region)[: size[1] * shrink[1], : size[0] * shrink[0]], cv2.COLOR_RGB2GRAY)
    small = cv2.resize(grey, size.tolist(), interpolation=cv2.INTER_AREA)
    lines = np.ascontiguousarray(small.T if axis else small, np.float32)
    return cv2.blur(lines, (2, 1)) - cv2.blur(lines, (16, 1)), lines.mean(axis=1)


def _edge_near(line: int, grey: Array, texture: Array) -> int | None:
    if not 3 <= line <= len(grey) - 3:
        return None
    start = max(line - LEAST_RUN, 0)
    before, after = slice(start, line), slice(line, line + LEAST_RUN)
    if abs(np.median(grey[before]) - np.median(grey[after])) >= LEAST_STEP:
        return start + 1 + int(np.abs(np.diff(grey[start : line + LEAST_RUN])).argmax())
    return (
        line
        if abs(np.log(np.median(texture[before]) / np.median(texture[after]))) > np.log(LEAST_TEXTURE_RATIO)
        else None
    )
