"""What the detector needs of a network, whatever runs it."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import Protocol

import numpy as np

from app.detections import Array, Detections, Picture
from app.engine.cells import Cells

MOST_CANDIDATES = 300


class Backend(Protocol):
    """Safe to call from several threads at once."""

    device: str  # in words, for the operator
    side: int  # that the network was trained at
    step: int  # a tile's sides are multiples of this; 1 for a network with a fixed input, which pads its tiles
    has_cells: bool  # a file that gives only finished boxes has none, and so no heat map

    def __call__(self, tile: Picture, floor: float) -> Detections:
        """The boxes that score at least `floor`, in the tile's pixels, before suppression."""
        ...

    def with_cells(self, tile: Picture, floor: float) -> tuple[Detections, Cells]:
        """The same, and from the same run the answer of every cell."""
        ...


class OwnNetwork(ABC):
    """A back end for one of our networks, which all give boxes [A, 4] and scores [A, classes]."""

    has_cells = True

    def __call__(self, tile: Picture, floor: float) -> Detections:
        with self._answers(tile) as (boxes, scores):
            return best_candidates(boxes[0], scores[0], floor)

    def with_cells(self, tile: Picture, floor: float) -> tuple[Detections, Cells]:
        with self._answers(tile) as (boxes, scores):
            cells = Cells(boxes[0].copy(), scores[0].copy(), (tile.shape[1], tile.shape[0]))
        return best_candidates(cells.boxes, cells.scores, floor), cells

    @abstractmethod
    def _answers(self, tile: Picture) -> AbstractContextManager[list[Array]]:
        """Boxes and scores for a batch of this one tile. They hold only within the `with` block."""


def best_candidates(boxes: Array, scores: Array, floor: float) -> Detections:
    """From boxes [A, 4] and scores [A, classes]: each pair of box and class that reaches `floor`, best first."""
    flat = scores.ravel()
    passing = np.flatnonzero(flat >= floor)
    best = passing[np.argsort(-flat[passing], kind="stable")[:MOST_CANDIDATES]]
    rows, classes = np.divmod(best, scores.shape[1])
    return Detections.of(boxes[rows], classes, flat[best])
