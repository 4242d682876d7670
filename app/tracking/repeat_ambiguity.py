"""Decides between the repeats of a pattern: only at the true shift do the fibers agree as well."""

from typing import NamedTuple

import cv2
import numpy as np

from app.detections import Array

TEMPLATE_LENGTH_PX, TEMPLATE_WIDTH_PX = 64, 160
SIDEWAYS_SLACK_PX = 6
MIN_PEAK_DISTANCE_PX = 12
MAX_WEAVE_REPEAT_PX = 22
# Gaussian sigma and high-pass size in pixels. The fiber band omits detail that depends on the fraction of a pixel.
PATTERN_BAND, FIBER_BAND = (2.5, 25), (0.8, 9)
MIN_PATTERN_CONTRAST_RATIO = 0.5  # to the fiber band; a weave has less
MIN_REPEAT_CORRELATION = 0.7  # in the pattern band: a weaker second peak is no repeat
MAX_RESIDUAL_RATIO, MAX_CLEAR_RESIDUAL_RATIO = 0.5, 0.3  # in the fiber band, between the best peak and the next


class Resolution(NamedTuple):
    is_patterned: bool
    has_repeats: bool  # within the view
    shift: Array | None  # (x, y) of the best peak; None if another fits nearly as well
    residual: float  # 1 - correlation, at that peak
    is_clear: bool = False  # whether the peak leads by a wide margin


def resolve_repeats(earlier: Array, later: Array, shift: Array, axis: int) -> Resolution | None:
    """Compare every shift along `axis` between two gray images, near the sideways part of `shift` (x, y).

    Return None if the images are too small to tell.
    """
    if not axis:
        earlier, later = earlier.T, later.T
    across = round(shift[1 - axis])
    height, width = earlier.shape
    length = min(TEMPLATE_LENGTH_PX, height // 4)
    span = min(TEMPLATE_WIDTH_PX, width // 2)
    left = (width - across - span) // 2
    search_left = left + across - SIDEWAYS_SLACK_PX
    if min(left, search_left) < 0 or length < MIN_PEAK_DISTANCE_PX:
        return None
    later_strip = np.ascontiguousarray(later[:, left : left + span], np.float32)
    earlier_strip = np.ascontiguousarray(earlier[:, search_left:][:, : span + 2 * SIDEWAYS_SLACK_PX], np.float32)

    def correlate(band: tuple[float, int]) -> Array:
        """Return [shift along + height - length, shift across]. Each end of `later` finds one direction."""
        searched = _filter_band(earlier_strip, *band)
        filtered = _filter_band(later_strip, *band)
        backward = cv2.matchTemplate(searched, filtered[-length:], cv2.TM_CCOEFF_NORMED)
        forward = cv2.matchTemplate(searched, filtered[:length], cv2.TM_CCOEFF_NORMED)
        return np.concatenate([backward[:-1], [(backward[-1] + forward[0]) / 2], forward[1:]])

    pattern_contrast = _filter_band(later_strip, *PATTERN_BAND).std()
    is_patterned = bool(pattern_contrast >= MIN_PATTERN_CONTRAST_RATIO * _filter_band(later_strip, *FIBER_BAND).std())
    has_repeats = is_patterned and _has_long_repeat(correlate(PATTERN_BAND).max(axis=1))
    (row, column), best, rival = _find_peaks(correlate(FIBER_BAND))
    residual = max(1 - best, 0.0)
    if residual >= MAX_RESIDUAL_RATIO * (1 - rival):
        return Resolution(is_patterned, has_repeats, None, residual)
    best_shift = np.array([across + column - SIDEWAYS_SLACK_PX, row - height + length])
    is_clear = residual < MAX_CLEAR_RESIDUAL_RATIO * (1 - rival)
    return Resolution(is_patterned, has_repeats, best_shift if axis else best_shift[::-1], residual, is_clear)


def _has_long_repeat(correlations: Array) -> bool:
    """A weave repeats within a few pixels. It fills few frequencies, so phase correlation is not misled by it."""
    distances = np.abs(np.arange(len(correlations)) - correlations.argmax())
    repeat_distances = distances[(correlations >= MIN_REPEAT_CORRELATION) & (distances >= MIN_PEAK_DISTANCE_PX)]
    return bool(repeat_distances.size and repeat_distances.min() > MAX_WEAVE_REPEAT_PX)


def _filter_band(values: Array, sigma: float, high_pass_px: int) -> Array:
    """Stripes and edges along the travel are removed too, since they fit at every shift."""
    band = cv2.GaussianBlur(values, (0, 0), sigma) - cv2.blur(values, (high_pass_px, high_pass_px))
    return band - band.mean(axis=0)


def _find_peaks(surface: Array) -> tuple[tuple[float, float], float, float]:
    """Return the best peak's (row, column), its height, and the height of the best peak in other rows."""
    raised, column_offsets = _fit_parabolas(surface.T)
    peaks, row_offsets = _fit_parabolas(raised.max(axis=0))
    row = int(peaks.argmax())
    column = int(raised[:, row].argmax())
    is_rival = np.abs(np.arange(len(peaks)) - row) >= MIN_PEAK_DISTANCE_PX
    position = row + float(row_offsets[row]), column + float(column_offsets[column, row])
    return position, float(peaks[row]), float(peaks[is_rival].max(initial=0))


def _fit_parabolas(values: Array) -> tuple[Array, Array]:
    """Return `values` with each local maximum along axis 0 raised to the top of its parabola, and the tops' offsets."""
    before, center, after = values[:-2], values[1:-1], values[2:]
    curvature = np.maximum(2 * center - before - after, 1e-6)
    offsets = np.zeros_like(values)
    offsets[1:-1] = (center >= np.maximum(before, after)) * (after - before) / (2 * curvature)
    raised = values.copy()
    raised[1:-1] += offsets[1:-1] * (after - before) / 4
    return raised, offsets
