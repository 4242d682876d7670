"""The one type in which boxes cross every boundary, and the geometry of boxes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Array = NDArray[Any]
type Picture = NDArray[Any]  # uint8 RGB, [height, width, 3]
type Box = tuple[float, float, float, float]
type Region = tuple[int, int, int, int]  # a box of whole pixels

UNKNOWN = "unknown"  # the class of a fault that no network has named


@dataclass(frozen=True, slots=True)
class Detections:
    """Parallel arrays: boxes [N, (x1, y1, x2, y2)] in pixels, scores [N] and class indices [N]."""

    boxes: Array
    scores: Array
    classes: Array

    @classmethod
    def of(cls, boxes: ArrayLike = (), classes: ArrayLike = (), scores: ArrayLike | None = None) -> Self:
        """From plain lists. Labels have no scores, and get 1."""
        shaped = np.asarray(boxes, np.float64).reshape(-1, 4)
        certainty = np.ones(len(shaped)) if scores is None else np.asarray(scores, np.float64)
        return cls(shaped, certainty, np.asarray(classes, np.int64))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        if len(parts) < 2:
            return parts[0] if parts else cls.of()
        return cls(*map(np.concatenate, zip(*((p.boxes, p.scores, p.classes) for p in parts), strict=True)))

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, chosen: Array | slice | list[int]) -> Self:
        return type(self)(self.boxes[chosen], self.scores[chosen], self.classes[chosen])

    def __iter__(self) -> Iterator[tuple[Box, float, int]]:
        return zip(map(tuple, self.boxes.tolist()), self.scores.tolist(), self.classes.tolist(), strict=True)

    def mapped(self, gain: tuple[float, float] = (1, 1), shift: tuple[float, float] = (0, 0)) -> Self:
        """With each corner at `corner * gain + shift`."""
        return replace(self, boxes=self.boxes * (*gain, *gain) + (*shift, *shift))

    def clipped(self, window: Box) -> Self:
        return replace(self, boxes=clip(self.boxes, window))


def clip(boxes: Array, window: Box) -> Array:
    return np.minimum(np.maximum(boxes, window[:2] * 2), window[2:] * 2)


def hull(a: Array, b: Array) -> Array:
    return np.concatenate([np.minimum(a, b)[..., :2], np.maximum(a, b)[..., 2:]], axis=-1)


def sides(boxes: Array) -> Array:
    return boxes[..., 2:] - boxes[..., :2]


def area(boxes: Array) -> Array:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def grown(boxes: Array, margin: float) -> Array:
    return boxes + margin * np.array([-1, -1, 1, 1])


def gaps(a: Array, b: Array) -> Array:
    """[..., (x, y)] between two boxes; negative where they overlap."""
    return np.maximum(a, b)[..., :2] - np.minimum(a, b)[..., 2:]


def shared_area(a: Array, b: Array) -> Array:
    """[len(a), len(b)]"""
    width = np.minimum(a[:, None, 2], b[:, 2]) - np.maximum(a[:, None, 0], b[:, 0])
    height = np.minimum(a[:, None, 3], b[:, 3]) - np.maximum(a[:, None, 1], b[:, 1])
    return np.maximum(width, 0) * np.maximum(height, 0)


def iou(a: Array, b: Array) -> Array:
    """[len(a), len(b)]"""
    shared = shared_area(a, b)
    return shared / (area(a)[:, None] + area(b) - shared + 1e-9)
