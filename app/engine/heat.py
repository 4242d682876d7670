"""Class heat maps: how strongly the network sees each class, at each place of a picture."""

import math
import threading
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from app.detections import Array, Box, clip, grown
from app.engine.cells import Cells
from app.engine.tiling import Tile

# Shades run by the root of the score, so that doubt shows. The scale is fixed: good cloth is cold in every picture.
UNSEEN, COLD, HOTTEST = 0, 1, 255
COLD_SCORE = 0.01
FINEST_CELL_PX = 4  # of the network
MOST_CELLS, MOST_SHADES, MOST_CELLS_A_SIDE = 1_000_000, 16_000_000, 16_000

_one_tile_at_a_time = threading.Lock()  # they overlap


@dataclass(frozen=True, slots=True, eq=False)
class HeatMap:
    planes: Array  # uint8 shades, [classes, rows, columns]
    corner: tuple[float, float]
    cell: float  # its side, in the picture's pixels

    @classmethod
    def for_picture(cls, width: int, height: int, scale: float, classes: int) -> Self:
        """Cold, and at most a few megabytes however large the picture is."""
        cells = min(MOST_CELLS, MOST_SHADES / classes)
        cell = max(FINEST_CELL_PX / scale, math.sqrt(width * height / cells), max(width, height) / MOST_CELLS_A_SIDE)
        return cls.over((0, 0, width, height), cell, classes)

    @classmethod
    def over(cls, window: Box | Array, cell: float, classes: int) -> Self:
        """Its corner is on a multiple of `cell`, so that one such map passes into the next unblurred."""
        left, top, right, bottom = _whole(np.divide(window, cell))
        return cls(np.full((classes, bottom - top, right - left), COLD, np.uint8), (left * cell, top * cell), cell)

    @property
    def window(self) -> Array:
        return np.tile(self.corner, 2) + self.cell * np.array([0, 0, *self.planes.shape[:0:-1]])

    def moved(self, shift: Array | tuple[float, float]) -> Self:
        return replace(self, corner=(self.corner[0] + shift[0], self.corner[1] + shift[1]))

    def renamed(self, turned: Array | None) -> Self:
        """With the classes that a quarter turn swaps."""
        return self if turned is None else replace(self, planes=self.planes[turned])

    def cut(self, window: Box | Array) -> Self:
        left, top, right, bottom = _cells_under(window, self.window, self.planes.shape[1:])
        return replace(self, planes=self.planes[:, top:bottom, left:right]).moved((left * self.cell, top * self.cell))

    def add(self, planes: Array, window: Box | Array, first_class: int = 0) -> None:
        """Keeps the hotter of the two at each place."""
        for own, plane in zip(self.planes[first_class:], planes, strict=False):
            if plane.max(initial=COLD) > COLD:
                _lay(plane, window, own, self.window)

    def add_tile(self, tile: Tile, cells: Cells) -> None:
        """Safe to call from several threads at once."""
        gain = np.subtract(tile.window[2:], tile.window[:2]) / tile.pixels.shape[1::-1]
        corner = tile.window[:2] - gain * cells.corner
        window, part = np.concatenate([corner, corner + gain * cells.size]), self.cut(tile.window)
        for scores in cells.levels():
            part.add_scores(scores, window)

    def add_scores(self, scores: Array, window: Box | Array, first_class: int = 0) -> None:
        """[classes, rows, columns], in 0..1."""
        warmth = np.sqrt(np.fmax((scores - COLD_SCORE) / (1 - COLD_SCORE), 0).clip(max=1))  # fmax drops NaN
        planes = (COLD + (HOTTEST - COLD) * warmth).astype(np.uint8, order="C")
        with _one_tile_at_a_time:
            self.add(planes, window, first_class)

    def shades(self, window: Box, size: tuple[int, int], class_index: int | None = None) -> Array:
        """A part of the picture at any size, for one class or the hottest of all. `UNSEEN` where the map ends."""
        shades = np.full(size[::-1], UNSEEN, np.uint8)
        part = self.cut(grown(np.array(window), 2 * self.cell))
        if part.planes.size:
            _lay(
                part.planes.max(axis=0) if class_index is None else part.planes[class_index],
                part.window,
                shades,
                window,
            )
        return shades


def _lay(source: Array, spans: Box | Array, target: Array, target_spans: Box | Array) -> None:
    """Resamples `source` onto the part of `target` that it covers. Shrinking loses no peak, however small."""
    left, top, right, bottom = _cells_under(spans, target_spans, target.shape)
    if not (part := target[top:bottom, left:right]).size:
        return
    own = np.subtract(spans[2:], spans[:2]) / source.shape[::-1]
    other = np.subtract(target_spans[2:], target_spans[:2]) / target.shape[::-1]
    step = other / own
    first = (target_spans[:2] + other * (left + 0.5, top + 0.5) - spans[:2]) / own - 0.5
    if step.max() > 1.1:
        source = cv2.dilate(source, np.ones(2 * np.ceil(step[::-1] / 2).astype(int) + 1, np.uint8))
    warp, flags = np.column_stack([np.diag(step), first]), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    laid = cv2.warpAffine(source, warp, (right - left, bottom - top), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    np.maximum(part, laid.clip(COLD), out=part)


def _cells_under(window: Box | Array, spans: Box | Array, shape: tuple[int, ...]) -> list[int]:
    """Of a grid of this shape over `spans`."""
    rows, columns = shape
    cell = np.subtract(spans[2:], spans[:2]) / (max(columns, 1), max(rows, 1))
    return _whole(clip((window - np.tile(spans[:2], 2)) / np.tile(np.maximum(cell, 1e-9), 2), (0, 0, columns, rows)))


def _whole(box: Array) -> list[int]:
    box = box.round(4)  # a rounding error is not another cell
    return [*map(math.floor, box[:2]), *map(math.ceil, box[2:])]
