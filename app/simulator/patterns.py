"""What is dyed or printed on simulated cloth: one repeat of stripes, a check or a print."""

from functools import lru_cache
from typing import Literal, get_args

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array

type Pattern = Literal["stripes", "check", "print"]
PATTERNS: tuple[Pattern, ...] = get_args(Pattern.__value__)


def dyed(pattern: Pattern, seed: int, width: int, top: int, height: int) -> Array:
    """The share of each colour of light that the dye lets back, for rows `top` to `top + height`."""
    repeat = _repeat(pattern, seed)
    return repeat[np.arange(top, top + height) % len(repeat)][:, np.arange(width) % repeat.shape[1]]


@lru_cache(4)
def _repeat(pattern: Pattern, seed: int) -> Array:
    rng = np.random.default_rng([seed, 1])
    dyes = np.vstack([np.ones(3), rng.uniform(0.3, 1, (3, 1)) * rng.uniform(0.6, 1, (3, 3))]).astype(np.float32)
    if pattern == "print":
        return _print(dyes, rng)
    widths = rng.integers(6, 46, rng.integers(2, 5))
    bands = np.repeat(dyes[: len(widths)], widths, axis=0)
    if pattern == "check":
        return (bands[None] + bands[:, None]) / 2
    return bands[None] if rng.random() < 0.5 else bands[:, None]


def _print(dyes: Array, rng: Generator) -> Array:
    """Flowers and dots. Each is drawn on nine repeats, so that the middle one joins up with itself."""
    side = int(rng.integers(110, 260))
    sheet = np.full((3 * side, 3 * side, 3), 255, np.uint8)
    for _ in range(rng.integers(3, 8)):
        centre, radius, petals = rng.uniform(0, side, 2), rng.uniform(8, side / 5), int(rng.choice([0, 2, 4, 5, 6]))
        angles = np.linspace(0, 2 * np.pi, 90)[:, None]
        reach = radius * (1 + 0.4 * np.cos(petals * angles + rng.uniform(0, 6)))
        outline = centre + reach * np.hstack([np.cos(angles), np.sin(angles)])
        colour = (255 * dyes[rng.integers(1, len(dyes))]).tolist()
        for place in np.ndindex(3, 3):
            cv2.fillPoly(sheet, [(outline + np.multiply(place, side)).astype(np.int32)], colour, cv2.LINE_AA)
    return cv2.GaussianBlur(sheet, (0, 0), 0.9)[side:-side, side:-side].astype(np.float32) / 255
