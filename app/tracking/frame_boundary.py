"""The fabric on both sides of the boundary between two triggered frames, joined under one illumination.

Images here are uint8 RGB [length, width, 3], with the roll along axis 0.
"""

from typing import NamedTuple

import cv2
import numpy as np

from app.detections import Array, Picture

COMPARED_ROWS = 12  # on each side of the boundary
MAX_STEP_RATIO = 1.5  # of the difference across the boundary to that between other adjacent rows
STEP_CELL_PX = 64
GAIN_CELL_COUNT = 32  # across the width
GAIN_MEDIAN_CELLS = 9  # a defect narrower than half of these does not affect the gain
MAX_GAIN = 4.0


class JoinedBand(NamedTuple):
    image: Picture
    is_continuous: bool  # if not, the boundary itself may look like a thread defect


def join_frames(first: Picture, second: Picture, margin_px: int) -> JoinedBand:
    """Join the last `margin_px` rows of `first` to the first `margin_px` rows of `second`."""
    tail = _remove_falloff(first[::-1][:margin_px], second[::-1][:margin_px])
    head = _remove_falloff(second[:margin_px], first[:margin_px])
    is_continuous = _is_continuous(tail, head)
    if not is_continuous:
        gain = np.sqrt(_estimate_gain(tail, head))
        tail *= gain
        head /= gain
    band = np.concatenate([tail[::-1], head])
    return JoinedBand(cv2.convertScaleAbs(band), is_continuous)


def _remove_falloff(rows: Picture, reference_rows: Picture) -> Array:
    """Return `rows` (row 0 at the boundary) as float32, without the brightness slope that both frames show there."""
    slopes = _fit_log_slope(rows), _fit_log_slope(reference_rows)
    common_slope = np.median([*slopes, 0])  # the smaller one, or 0 if their signs differ
    gain = np.exp(-common_slope * np.arange(len(rows)), dtype=np.float32)
    return rows * gain[:, None, None]


def _fit_log_slope(rows: Picture) -> float:
    row_means = rows[:, ::4].mean(axis=(1, 2))
    return float(np.polyfit(np.arange(len(rows)), np.log1p(row_means), 1)[0])


def _is_continuous(tail: Array, head: Array) -> bool:
    """Return whether the rows at the boundary differ as little as their neighbors, by pixel and by local mean."""
    before = tail[:COMPARED_ROWS][::-1]
    steps = np.diff(np.concatenate([before, head[:COMPARED_ROWS]]).mean(axis=2), axis=0)
    for differences in (steps, cv2.blur(steps, (STEP_CELL_PX, 1))):
        magnitudes = np.abs(differences).mean(axis=1)
        if magnitudes[len(before) - 1] > MAX_STEP_RATIO * np.percentile(magnitudes, 75):
            return False
    return True


def _estimate_gain(tail: Array, head: Array) -> Array:
    """Return the brightness ratio of `head` to `tail` at the boundary, as [1, width, 3]."""
    size = GAIN_CELL_COUNT, 1
    tail_cells = cv2.resize(tail[:COMPARED_ROWS], size, interpolation=cv2.INTER_AREA)[0]
    head_cells = cv2.resize(head[:COMPARED_ROWS], size, interpolation=cv2.INTER_AREA)[0]
    ratios = (head_cells + 1) / (tail_cells + 1)
    padded = np.pad(ratios, ((GAIN_MEDIAN_CELLS // 2,) * 2, (0, 0)), "reflect")
    smoothed = np.median(np.lib.stride_tricks.sliding_window_view(padded, GAIN_MEDIAN_CELLS, axis=0), axis=-1)
    return cv2.resize(smoothed[None], (tail.shape[1], 1)).clip(1 / MAX_GAIN, MAX_GAIN)
