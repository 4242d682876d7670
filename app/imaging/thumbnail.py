"""Brightness and texture of an image on a coarse grid, for the fabric mask and the gross defect rule."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from app.detections import Array, Picture, Region

MIN_CELL_PX, MAX_CELL_COUNT, MIN_CELLS_PER_SIDE = 8, 20_000, 6
MAX_NEUTRAL_SATURATION, MAX_SATURATED_FRACTION = 0.2, 0.15
# The offsets keep sensor noise and rounding in black regions from becoming large ratios.
GRAY_OFFSET, GRAIN_OFFSET = 6, 0.7
_LOG_GRAY = np.log(np.arange(256) + GRAY_OFFSET).astype(np.float32)
_LOG_GRAIN = np.log(np.arange(256) + GRAIN_OFFSET).astype(np.float32)


@dataclass(frozen=True, slots=True, eq=False)
class Thumbnail:
    """Cell (row, column) starts at pixel (row, column) * `cell_px`. Incomplete cells at the far borders are omitted."""

    image: Picture
    cell_px: int
    level: Array  # float32 [rows, columns]: log of the mean gray value
    grain: Array  # float32 [rows, columns]: log of the mean absolute difference of nearby pixels

    @classmethod
    def from_image(cls, image: Picture) -> Self | None:
        """Return None if a side of `image` (uint8 RGB) is shorter than MIN_CELLS_PER_SIDE cells."""
        height, width = image.shape[:2]
        cell_px = MIN_CELL_PX
        while height * width > MAX_CELL_COUNT * cell_px**2 and min(height, width) >= 64 * cell_px:
            cell_px *= 2
        row_count, column_count = height // cell_px, width // cell_px
        if min(row_count, column_count) < MIN_CELLS_PER_SIDE:
            return None
        gray = cv2.cvtColor(image[: row_count * cell_px, : column_count * cell_px], cv2.COLOR_RGB2GRAY)
        differences = cv2.absdiff(gray[1::4, :-2], gray[2::4, 2:])
        differences = cv2.resize(differences, (gray.shape[1] // 4, len(differences)))
        smoothed = cv2.GaussianBlur(_halve_to(gray, 2 * row_count), (3, 3), 0)  # or a coarse weave aliases
        level = cv2.LUT(_halve_to(smoothed, row_count), _LOG_GRAY)
        grain = cv2.LUT(_halve_to(differences, row_count), _LOG_GRAIN)
        return cls(image, cell_px, level, grain)

    def sample_colors(self) -> Array:
        """Return a view of the RGB pixel at the center of each cell, [rows, columns, 3]."""
        row_count, column_count = self.level.shape
        center = self.cell_px // 2
        return self.image[center :: self.cell_px, center :: self.cell_px][:row_count, :column_count]


def compute_median(values: Array) -> float:
    """Return the upper median. On small arrays this is several times faster than `np.median`."""
    return float(np.sort(values, axis=None)[values.size // 2])


def is_colored(colors: Array) -> bool:
    """Return whether much of `colors` (uint8 RGB, [rows, columns, 3]) is saturated, as dye is and a machine is not."""
    red, green, blue = cv2.split(colors.astype(np.float32))
    brightest, darkest = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
    is_saturated = brightest - darkest > MAX_NEUTRAL_SATURATION * (brightest + 8 * GRAY_OFFSET)
    return bool(np.count_nonzero(is_saturated) > MAX_SATURATED_FRACTION * is_saturated.size)


def measure_pixels(
    image: Picture, is_near: Array, background: Array, min_contrast: float
) -> tuple[Region | None, float, float]:
    """Return the bounds of the pixels that differ from `background` by `min_contrast`, and their level and grain.

    `is_near` (uint8) and `background` (levels) are cells over `image`. Only cells that `is_near` marks count.
    """
    gray = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    half = cv2.blur(_halve_to(gray, len(gray) // 2), (2, 2), anchor=(0, 0))
    size = half.shape[::-1]
    deviation = cv2.absdiff(cv2.LUT(half, _LOG_GRAY), cv2.resize(background, size))
    is_near = cv2.resize(is_near, size, interpolation=cv2.INTER_NEAREST)
    is_deviating = is_near * (deviation > min_contrast)
    core = cv2.erode(is_deviating, np.ones((3, 3), np.uint8), borderValue=0)
    left, top, width, height = cv2.boundingRect(core)
    sampled = core if width else is_deviating
    differences = cv2.absdiff(gray[:-1:2, :-2], gray[1::2, 2:])[:, ::2]
    level = np.log(cv2.mean(half, sampled)[0] + GRAY_OFFSET)
    grain = np.log(cv2.mean(differences, sampled[:, :-1])[0] + GRAIN_OFFSET)
    bounds = 2 * left - 1, 2 * top - 1, 2 * (left + width) + 3, 2 * (top + height) + 3
    return bounds if width else None, float(level), float(grain)


def _halve_to(plane: Array, row_count: int) -> Array:
    """Repeated halving averages every pixel, and is faster than one area resize."""
    while len(plane) > row_count:
        plane = cv2.resize(plane, (plane.shape[1] // 2, len(plane) // 2))
    return plane
