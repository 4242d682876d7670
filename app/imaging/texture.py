"""Measures of brightness, texture and focus that need no model of the fabric."""

import math

import cv2
import numpy as np

from app.detections import Array, Picture

PATCH_PX = 16
MIN_CELLS_A_SIDE, MAX_CELLS_A_SIDE = 4, 32
TEXTURE_FLOOR = 0.4  # gray levels, below which a codec decides the texture
# Above the knee, contrast is compressed: a coarse weave varies threefold within one roll, and is still sharp.
CONTRAST_KNEE, CONTRAST_EXPONENT = 0.06, 0.4
SPECTRUM_PX = 64
SPECTRUM_LINE_COUNT = 48
MID_GRAY = 128
# Limits for the power at periods of 4 to 8 px (in gray levels squared, at mid-gray), and for the ratio to it of the
# power at 21 to 32 px. Smooth fabric in focus has little power at either period.
DEFOCUS_MAX_POWER, DEFOCUS_MIN_RATIO = 2.5, 2.5
STREAK_MAX_POWER, STREAK_MIN_RATIO = 10.0, 1.8
STREAK_MIN_ANISOTROPY = 10.0


def get_cell_size(image: Picture) -> int:
    short_side, long_side = sorted(image.shape[:2])
    return max(PATCH_PX, min(math.ceil(long_side / MAX_CELLS_A_SIDE), short_side // (2 * MIN_CELLS_A_SIDE)))


def can_measure_cells(image: Picture) -> bool:
    return min(image.shape[:2]) >= MIN_CELLS_A_SIDE * get_cell_size(image)


def measure_cells(image: Picture) -> Array:
    """Return float32 [3, rows, columns]: each cell's log brightness, and its log relative texture along x and y.

    Only a patch of each cell is read, so the cost does not grow with `image`.
    """
    cell_px = get_cell_size(image)
    row_count, column_count = (length // cell_px for length in image.shape[:2])
    margin = (cell_px - PATCH_PX) // 2
    patch = slice(margin, margin + PATCH_PX)
    cells = image[: row_count * cell_px, : column_count * cell_px].reshape(row_count, cell_px, column_count, -1)
    mosaic = cells[:, patch, :, 3 * patch.start : 3 * patch.stop].reshape(row_count * PATCH_PX, -1, 3)
    gray = cv2.cvtColor(mosaic, cv2.COLOR_RGB2GRAY).astype(np.float32)
    binned = cv2.resize(gray, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)  # halves the sensor noise
    grid_size = column_count, row_count
    brightness = cv2.resize(binned, grid_size, interpolation=cv2.INTER_AREA) + 1
    side = PATCH_PX // 2
    planes = [brightness]
    for x_order, y_order in ((2, 0), (0, 2)):
        curvature = np.abs(cv2.Sobel(binned, cv2.CV_32F, x_order, y_order, ksize=1))
        by_patch = curvature.reshape(row_count, side, column_count, side)
        by_patch[:, :: side - 1] *= not y_order  # these differences span two patches
        by_patch[..., :: side - 1] *= not x_order
        texture = cv2.resize(curvature, grid_size, interpolation=cv2.INTER_AREA)
        contrast = (texture + TEXTURE_FLOOR) / brightness
        planes.append(np.minimum(contrast, CONTRAST_KNEE * (contrast / CONTRAST_KNEE) ** CONTRAST_EXPONENT))
    return np.log(np.array(planes, np.float32))


def measure_sharpness(image: Picture) -> tuple[float, float]:
    """Return the log relative texture of the well-textured cells, along the weaker and the stronger image axis."""
    weaker, stronger = sorted(np.percentile(measure_cells(image)[1:], 75, axis=(1, 2)).tolist())
    return weaker, stronger


def is_blurred(image: Picture, may_be_streaked: bool) -> bool:
    """Return whether `image` has coarse detail but no fine detail, or (`may_be_streaked`) none along one axis."""
    if min(image.shape[:2]) < SPECTRUM_PX:
        return False
    gray = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    powers = np.array([_measure_band_powers(gray), _measure_band_powers(gray.T)])
    coarse, fine = powers.T * (MID_GRAY / max(gray.mean(), 1)) ** 2
    if ((fine < DEFOCUS_MAX_POWER) & (coarse > DEFOCUS_MIN_RATIO * fine)).all():
        return True
    is_weak = (fine < STREAK_MAX_POWER) & (coarse > STREAK_MIN_RATIO * fine)
    return may_be_streaked and bool((is_weak & (fine[::-1] > STREAK_MIN_ANISOTROPY * fine)).any())


def _measure_band_powers(gray: Array) -> tuple[float, float]:
    """Return the coarse and the fine power along the rows of `gray`. The median ignores edges and defects."""
    rows = gray[:: max(1, len(gray) // SPECTRUM_LINE_COUNT)]
    starts = np.linspace(0, gray.shape[1] - SPECTRUM_PX, 4).astype(int)
    segments = np.concatenate([rows[:, start : start + SPECTRUM_PX] for start in starts]).astype(np.float32)
    segments -= segments.mean(axis=1, keepdims=True)
    window = np.hanning(SPECTRUM_PX)
    spectrum = np.median(np.abs(np.fft.rfft(segments * window)) ** 2, axis=0) / np.square(window).sum()
    return float(spectrum[2:4].mean()), float(spectrum[8:17].max())
