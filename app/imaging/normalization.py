"""Flat-field correction and contrast normalization: each pixel's deviation from the fabric, in units of its noise."""

import cv2
import numpy as np

from app.detections import Array

ZERO_LEVEL, LEVELS_PER_SIGMA = 128, 10  # the uint8 encoding of a normalized image
FIELD_CELL_PX = 20
BLACK_LEVEL = 6  # added to the flat field, so that the noise of dark areas is not amplified
MIN_NOISE = 0.002  # as a fraction of the flat field; below it, the deviations are quantization steps
NOISE_SAMPLE_COUNT = 4000
MAD_TO_SIGMA = 1.48


def normalize_contrast(gray: Array, mask: Array | None = None, min_noise: float = MIN_NOISE) -> tuple[Array, float]:
    """Return `gray` [H, W] as uint8 deviations from its flat field, and its noise as a fraction of that field.

    `mask` is uint8 [H, W], nonzero on fabric. Other pixels affect neither estimate, and become `ZERO_LEVEL`.
    """
    ratio = _compute_inverse_field(gray, mask)
    ratio *= np.add(gray, BLACK_LEVEL, dtype=np.uint16)  # in place: a new float array costs more than its arithmetic
    noise = max(_estimate_noise(ratio, mask), min_noise)
    gain = LEVELS_PER_SIGMA / noise
    normalized = cv2.addWeighted(ratio, gain, ratio, 0, ZERO_LEVEL - gain, dtype=cv2.CV_8U)
    if mask is not None:
        normalized[mask == 0] = ZERO_LEVEL
    return normalized, noise


def _compute_inverse_field(gray: Array, mask: Array | None) -> Array:
    """Return 1 / (low-pass of `gray` + `BLACK_LEVEL`) as float32 [H, W]."""
    height, width = gray.shape
    cell_px = min(FIELD_CELL_PX, height, width)
    grid_size = width // cell_px, height // cell_px

    def average_cells(plane: Array) -> Array:
        covered = plane[: grid_size[1] * cell_px, : grid_size[0] * cell_px]
        return cv2.resize(covered, grid_size, interpolation=cv2.INTER_AREA).astype(np.float32)

    if mask is None:
        cells = average_cells(gray)
    else:
        weights = average_cells((mask > 0).astype(np.float32))
        cells = _fill_cells(average_cells(cv2.copyTo(gray, mask)), weights)
    # Odd reflection continues a light gradient past the border, where replication would draw a false band.
    padded = np.pad(cells, 3, "reflect", reflect_type="odd")
    field = cv2.GaussianBlur(padded, (5, 5), 0.9)[2:-1, 2:-1].clip(0) + BLACK_LEVEL
    inverse = cv2.resize(1 / field, None, fx=cell_px, fy=cell_px, interpolation=cv2.INTER_LINEAR)
    return inverse[cell_px : cell_px + height, cell_px : cell_px + width]


def _fill_cells(weighted_cells: Array, weights: Array) -> Array:
    """Return the cell means; a cell with little fabric takes the mean of the fabric near it."""
    nearby = cv2.blur(weighted_cells, (3, 3)) / np.maximum(cv2.blur(weights, (3, 3)), 1e-3)
    overall = weighted_cells.sum() / max(float(weights.sum()), 1e-3)
    nearby = np.where(cv2.blur(weights, (3, 3)) > 0.03, nearby, overall)
    return np.where(weights > 0.5, weighted_cells / np.maximum(weights, 0.5), nearby).astype(np.float32)


def _estimate_noise(ratio: Array, mask: Array | None) -> float:
    """Return the robust standard deviation of `ratio` around 1."""
    stride = int(np.sqrt(ratio.size / NOISE_SAMPLE_COUNT)) | 1
    samples = ratio[::stride, ::stride]
    deviations = np.abs((samples.ravel() if mask is None else samples[mask[::stride, ::stride] > 0]) - 1)
    if not deviations.size:
        return 0.0
    middle = deviations.size // 2
    return MAD_TO_SIGMA * float(np.partition(deviations, middle)[middle])
