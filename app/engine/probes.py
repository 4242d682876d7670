"""Filters, each matched to one shape of fault: specks, patches, threads, a changed weave, a changed hue.

A nep of three pixels is fainter than the weave around it. It shows only once the weave is averaged away.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from app.detections import Array
from app.engine.layers import Layers

CELL_PX = 8
SLANTS_DEGREES = 22.5, 45, 67.5, 112.5, 135, 157.5
LEAST_SPREAD, LEAST_HUE_SPREAD = 0.001, 0.002
_SPECK = np.exp(-(np.mgrid[-3:4, -3:4] ** 2).sum(axis=0) / (2 * 0.85**2))
FILTER_DAMPING = 0.3
THREAD_SPREADS = 7
HALO_LEVEL, HALO_SHARE, HALO_CELLS = 1.8, 0.45, 29
EVENING_RANGE = 0.7, 1.35
EDGE_TRUST = 0.7  # a filter that is mirrored at the picture's edge sees the same noise twice


@dataclass(frozen=True, slots=True)
class Answer:
    """One probe's answer at each cell. It is near 0 on good cloth, and may swing either way."""

    name: str
    cells: Array
    cell_px: int
    spread: float  # its standard deviation on this picture, whatever faults it shows
    caution: float = 1.0  # good cloth varies more in this respect than a few samples show

    def mark(self, levels: Array, low: float, high: float, least_level: float = 1.0) -> None:
        """Raises `levels`, a grid of 8 px, to this answer as a share of its limits, where that is worth noting."""
        least, most = cv2.minMaxLoc(self.cells)[:2]
        if (peak := max(-least / low, most / high)) < least_level:
            return
        own = cv2.max(self.cells * np.float32(1 / high), self.cells * np.float32(-1 / low))
        if peak > HALO_LEVEL:  # a filter draws a fainter ring around a strong fault
            own *= own > HALO_SHARE * cv2.dilate(own, np.ones((HALO_CELLS, HALO_CELLS), np.uint8))
        marked = np.flatnonzero(own >= least_level)
        places = np.array(np.divmod(marked, own.shape[1])) * self.cell_px // CELL_PX
        np.maximum.at(levels, tuple(np.minimum(places, np.array(levels.shape)[:, None] - 1)), own.ravel()[marked])


def speck_filters(samples: Sequence[Layers]) -> Array:
    """For specks and for spots."""
    return np.array([_filter_for(planes) for planes in zip(*map(_speck_planes, samples), strict=True)])


def _filter_for(planes: Sequence[Array], most_patches: int = 8000) -> Array:
    """Wiener's: it passes the most of a speck, and the least of this cloth."""
    covariance = FILTER_DAMPING / _SPECK.size * np.eye(_SPECK.size)
    for plane in planes:
        step = int(np.sqrt(plane.size / most_patches)) | 1
        patches = sliding_window_view(plane, _SPECK.shape)[::step, ::step].reshape(-1, _SPECK.size)
        # A sample with a stray fault varies more, and must not count more for that.
        covariance += (scatter := patches.T @ patches) / (len(planes) * np.trace(scatter) + 1e-12)
    weights = np.linalg.solve(covariance, _SPECK.ravel()).reshape(_SPECK.shape)
    return np.array(weights / (weights * _SPECK).sum(), np.float32)


def _speck_planes(layers: Layers) -> tuple[Array, Array]:
    return _unstreaked(layers.grey2, 17), _unstreaked(layers.grey4, 15)


def answers(layers: Layers, filters: Array) -> Iterator[Answer]:
    """`filters` is the result of `speck_filters`."""
    planes = _speck_planes(layers)
    specks, spots = (cv2.filter2D(plane, -1, each) for plane, each in zip(planes, filters, strict=True))
    grey4, grey8, grain = layers.grey4, layers.grey8, layers.grain8
    yield _answer("speck", _evened(specks, 64), 2, (2, 2))
    yield _answer("spot", _evened(spots, 32), 4, (1, 1))
    yield _answer("patch", _soft(grey8, 0.7) - _mean(grey8, 11, 11), 8, (2, 2), 1.15)
    yield _answer("stain", _soft(grey8, 1.8) - _mean(grey8, 27, 27), 8, (4, 4), 1.3)
    yield _answer("warp", _thread(grey4, (9, 1), (1, 17)), 4, (2, 8), 1.15)
    yield _answer("weft", _thread(grey4, (1, 9), (25, 1)), 4, (12, 2), 1.15)
    yield _answer("long weft", _thread(grey8, (1, 11), (65, 1)), 8, (32, 1), 1.3)
    yield _answer("long warp", _thread(grey8, (11, 1), (1, 33)), 8, (1, 16), 1.3)
    for degrees in SLANTS_DEGREES:
        yield _answer(f"slant {degrees}", cv2.filter2D(grey8, -1, _line(degrees)), 8, (3, 3), 1.15)
    yield _answer("weave", _soft(grain, 0.7) - _mean(grain, 17, 17), 8, (2, 2), 1.6)
    yield _answer("warp weave", _thread(grain, (9, 1), (1, 13)), 8, (1, 6), 1.5)
    yield _answer("weft weave", _thread(grain, (1, 9), (25, 1)), 8, (12, 1), 1.8)
    red, green, blue = cv2.split(cv2.pyrDown(layers.colour4))
    for name, hue in (("red", red - green), ("blue", blue - (red + green) / 2)):
        yield _answer(name, _soft(hue, 0.7) - _mean(hue, 21, 21), 8, (2, 2), 1.3, LEAST_HUE_SPREAD)


def _answer(
    name: str, cells: Array, cell_px: int, reach: tuple[int, int], caution: float = 1.0, least: float = LEAST_SPREAD
) -> Answer:
    spread = _spread(cells)
    for edge in (cells[:, : reach[0]], cells[:, -reach[0] :], cells[: reach[1]], cells[-reach[1] :]):
        edge *= EDGE_TRUST
    return Answer(name, cells, cell_px, max(spread, least), caution)


def _spread(cells: Array) -> float:
    step = int(np.sqrt(cells.size / 2000)) | 1
    sizes = np.abs(cells[::step, ::step]).ravel()
    return 1.48 * float(np.partition(sizes, len(sizes) // 2)[len(sizes) // 2])


def _thread(plane: Array, beside: tuple[int, int], along: tuple[int, int]) -> Array:
    """What differs a little from the cloth beside it, for a long way. One strong spot may not make up for length."""
    ridge = plane - _mean(plane, *beside)
    most = THREAD_SPREADS * max(_spread(ridge), LEAST_SPREAD)
    return _mean(ridge.clip(-most, most, out=ridge), *along)


def _unstreaked(plane: Array, length: int) -> Array:
    """Yarn runs thick and thin for a long way, in both directions. Without that, a speck stands out further."""
    plane = plane - _mean(plane, length, 1)
    plane -= _mean(plane, 1, length)
    return plane


def _evened(plane: Array, block: int) -> Array:
    """A lens is sharpest in the middle, where the same cloth then looks rougher."""
    rows, columns = plane.shape
    blocks = max(1, columns // block), max(1, rows // block)
    roughness = cv2.blur(cv2.resize(np.abs(plane[::2, ::2]), blocks, interpolation=cv2.INTER_AREA), (3, 3)) + 1e-6
    plane *= cv2.resize(
        np.clip(np.sort(roughness, None)[roughness.size // 2] / roughness, *EVENING_RANGE), (columns, rows)
    )
    return plane


def _mean(plane: Array, across: int, down: int) -> Array:
    return cv2.blur(plane, (across, down))


def _soft(plane: Array, sigma: float) -> Array:
    side = 2 * round(2.4 * sigma) + 1
    return cv2.GaussianBlur(plane, (side, side), sigma)


@cache
def _line(degrees: float) -> Array:
    """A ridge of 9 cells, less the cloth on either side of it."""
    y, x = np.mgrid[-4:5, -4:5]
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    along, off = np.exp(-(((x * cos + y * sin) / 4) ** 4)), y * cos - x * sin
    ridge, sides = (along * np.exp(-((off / width) ** 2)) for width in (0.7, 2.4))
    return np.array(ridge / ridge.sum() - sides / sides.sum(), np.float32)
