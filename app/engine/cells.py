"""A head's answer for every cell of its grids, before any threshold. Its scores are a class activation map."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from app.detections import Array

# No two of these give a tile the same number of rows, with one anchor a cell or with three.
STRIDE_SETS = (8, 16, 32), (4, 8, 16, 32), (8, 16, 32, 64), (16, 32)
ANCHOR_COUNTS = 1, 3


@dataclass(frozen=True, slots=True)
class Cells:
    """Ordered by level, row, column and anchor; or by level, anchor, row and column, if `anchor_first`."""

    boxes: Array  # [A, (x1, y1, x2, y2)]
    scores: Array  # [A, classes]
    size: tuple[int, int]  # of the network's input
    corner: tuple[int, int] = 0, 0  # of the tile in that input, which may be padded
    anchor_first: bool = False

    def levels(self) -> Iterator[Array]:
        """Each level's scores [classes, rows, columns], by the best anchor of each cell."""
        start = 0
        for rows, columns, anchors in grids_of(len(self.scores), self.size):
            level = self.scores[start : (start := start + rows * columns * anchors)].T
            if self.anchor_first:
                yield level.reshape(-1, anchors, rows, columns).max(axis=1)
            else:
                yield level.reshape(-1, rows, columns, anchors).max(axis=3)


def grids_of(count: int, size: tuple[int, int]) -> list[tuple[int, int, int]]:
    """Each level's rows, columns and anchors. Empty if `count` answers do not lie on any grids that are known."""
    width, height = size
    layouts = (
        [(math.ceil(height / stride), math.ceil(width / stride), anchors) for stride in strides]
        for strides in STRIDE_SETS
        for anchors in ANCHOR_COUNTS
    )
    return next((grids for grids in layouts if sum(map(math.prod, grids)) == count), [])
