"""Seams and their faults, as strokes of thread. Lengths along and across a seam count in stitches."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from app.detections import Array, Picture

PAPER_KINDS = ("broken", "uneven", "loose", "stray")  # like the four classes of YOLOv8-FPCA
ROW_GAP, FOLD_GAP, BOX_MARGIN = 1.8, 0.9, 0.5
_SUBPIXEL_BITS = 4


@dataclass(frozen=True)
class Seam:
    middle: tuple[float, float]
    angle: float
    bend: float  # 1 / the radius, in pixels
    stitch_px: float
    thread: tuple[float, float, float]  # RGB
    rows: int = 1  # of stitches; faults are on the first

    def place(self, along: ArrayLike, across: ArrayLike) -> Array:
        """[..., (x, y)] in pixels."""
        x, y = (self.stitch_px * each for each in np.broadcast_arrays(along, across))
        turned = (x + 1j * (y + self.bend * x**2 / 2)) * np.exp(1j * self.angle)
        return np.stack([turned.real, turned.imag], axis=-1) + self.middle

    def sew(self, picture: Picture, faults: Sequence[SeamFault]) -> None:
        reach = int(np.hypot(*picture.shape[:2]) / self.stitch_px)
        needle = np.arange(-reach, reach)
        # The fold's shadow is the cloth beside it, darkened.
        cloth = picture[:: len(picture) // 16, :: picture.shape[1] // 16].mean(axis=(0, 1))
        self._stroke(picture, [self.place(needle, -FOLD_GAP)], 0.68 * cloth, 0.16)
        sound = np.ones(len(needle), bool)
        for fault in faults:
            sound &= (needle < fault.start) | (needle >= fault.start + fault.shape.missing)
        threads = [*_stitches(needle[sound], 0), *(s for row in range(1, self.rows) for s in _stitches(needle, row))]
        for fault in faults:
            threads += [stroke + np.array([fault.start, 0]) for stroke in fault.shape.threads]
            if (gap := fault.shape.gap) is not None:
                outline = self.place(gap[:, 0] + fault.start, gap[:, 1])
                cv2.fillPoly(picture, [_fine(outline)], (0.15 * cloth).tolist(), cv2.LINE_AA, _SUBPIXEL_BITS)
        placed = [self.place(*stroke.T) for stroke in threads]
        self._stroke(picture, [stroke + 0.07 * self.stitch_px for stroke in placed], 0.55 * cloth, 0.2)
        self._stroke(picture, placed, cloth + min(0.25 * self.stitch_px, 1) * (self.thread - cloth), 0.17)

    def _stroke(self, picture: Picture, strokes: list[Array], colour: Array, width: float) -> None:
        thickness, lines = max(1, round(width * self.stitch_px)), [_fine(stroke) for stroke in strokes]
        cv2.polylines(picture, lines, False, colour.tolist(), thickness, cv2.LINE_AA, _SUBPIXEL_BITS)


@dataclass(frozen=True)
class Shape:
    """Points are [N, (along, across)], from the fault's first stitch."""

    missing: int  # stitches that it takes the place of
    threads: list[Array]
    gap: Array | None = None  # the outline of an opening


@dataclass(frozen=True)
class SeamFault:
    kind: str
    seam: Seam
    start: int
    length: int  # in stitches
    seed: int

    @cached_property
    def shape(self) -> Shape:
        return _KINDS[self.kind][0](self.length, np.random.default_rng(self.seed))

    @cached_property
    def box(self) -> tuple[int, int, int, int]:
        shape = self.shape
        points = np.vstack([[[0, 0], [shape.missing, 0]], *shape.threads, *([] if shape.gap is None else [shape.gap])])
        placed, margin = self.seam.place(points[:, 0] + self.start, points[:, 1]), BOX_MARGIN * self.seam.stitch_px
        (x1, y1), (x2, y2) = (placed.min(axis=0) - margin).round().tolist(), (placed.max(axis=0) + margin).round()
        return int(x1), int(y1), int(x2), int(y2)


def usual_length(kind: str, rng: Generator) -> int:
    return int(rng.integers(*_KINDS[kind][1], endpoint=True))


def _fine(points: Array) -> Array:
    return (points * 2**_SUBPIXEL_BITS).round().astype(np.int32)


def _stitches(needle: Array, row: int) -> Array:
    """[N, 2, (along, across)]. Between two stitches the thread dips into the cloth."""
    along = needle[:, None] + np.array([0.17, 0.83])
    return np.stack([along, np.full(along.shape, row * ROW_GAP)], axis=-1)


def _sewn(holes: Array) -> Iterator[Array]:
    steps = np.diff(holes, axis=0)
    dip = 0.17 * steps / np.linalg.norm(steps, axis=1, keepdims=True).clip(min=0.8)
    return map(np.array, zip(holes[:-1] + dip, holes[1:] - dip, strict=True))


def _curl(start: ArrayLike, heading: float, length: float, rng: Generator) -> Array:
    headings = heading + np.cumsum(rng.normal(rng.uniform(-0.09, 0.09), 0.14, 24))
    steps = length / 24 * np.column_stack([np.cos(headings), np.sin(headings)])
    return np.cumsum([np.asarray(start, float), *steps], axis=0)


def _broken(length: int, rng: Generator) -> Shape:
    """Stitches are missing, and the thread's two ends stick out a little."""
    ends = ((0, 0.0), (length, np.pi))
    return Shape(length, [_curl((at, 0), heading + rng.normal(0, 0.8), 0.35, rng) for at, heading in ends])


def _uneven(length: int, rng: Generator) -> Shape:
    """Stitches of any length, which wander from side to side."""
    along = np.cumsum([0, *rng.uniform(0.45, 1.7, length)])
    across = [0, *rng.uniform(0.2, 0.6, length - 1) * rng.choice([-1, 1]) * (-1) ** np.arange(length - 1), 0]
    return Shape(length, list(_sewn(np.column_stack([along * length / along[-1], across]))))


def _loose(length: int, rng: Generator) -> Shape:
    """An end that nobody trimmed."""
    return Shape(0, [_curl((0, 0), rng.choice([-1, 1]) * rng.uniform(0.7, 2.4), length, rng)])


def _stray(length: int, rng: Generator) -> Shape:
    """A line of stitches that leaves the seam."""
    heading = rng.choice([-1, 1]) * rng.uniform(0.35, 1.1) + rng.choice([0, np.pi])
    return Shape(0, list(_sewn(np.arange(length + 1)[:, None] * np.array([np.cos(heading), np.sin(heading)]))))


def _open(length: int, rng: Generator) -> Shape:
    """The seam has come apart."""
    share = np.linspace(0, 1, 40)
    edges = [np.sin(np.pi * share) ** 0.8 * length * rng.uniform(0.03, 0.11) * rng.normal(1, 0.03, 40) for _ in "ab"]
    return Shape(length, [], np.column_stack([length * np.r_[share, share[::-1]], np.r_[edges[0], -edges[1]]]))


# How each kind is shaped, and the range of its length in stitches.
_KINDS: dict[str, tuple[Callable[[int, Generator], Shape], tuple[int, int]]] = {
    "broken": (_broken, (1, 4)),
    "uneven": (_uneven, (3, 6)),
    "loose": (_loose, (2, 5)),
    "stray": (_stray, (3, 6)),
    "open": (_open, (6, 24)),
}
SEAM_KINDS = tuple(_KINDS)
