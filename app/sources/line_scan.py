"""A line-scan camera's blocks of rows, as views that overlap like those of any other camera."""

import itertools
from collections.abc import Iterator

import numpy as np

from app.detections import Picture
from app.sources.feed import Grab
from app.sources.frames import Scan

VIEW_ROWS, STEP_ROWS = 512, 128
_sweeps = itertools.count()


class Tape:
    """One connection's rows. A view never spans a block that was lost."""

    def __init__(self) -> None:
        self._sweep, self._end, self._next_block = next(_sweeps), 0, -1
        self._kept: Picture | None = None
        self.last: Grab | None = None
        self.has_lost_rows = False  # since `last`

    def add(self, block: Picture, number: int) -> Iterator[Grab]:
        """`number` is the camera's own count of its blocks."""
        lost = 0 if self._kept is None else number - self._next_block
        if lost > 0:
            self._kept, self._end = None, self._end + lost * len(block)
        elif lost < 0 and number > 1:  # at 0 or 1 its counter has only run over; else nobody knows what is missing
            self._kept, self._sweep = None, next(_sweeps)
        self.has_lost_rows |= self._kept is None and lost != 0
        rows = block if self._kept is None else np.concatenate([self._kept, block])
        self._kept, self._end, self._next_block = rows[-VIEW_ROWS:], self._end + len(block), number + 1
        shown = len(rows) - len(block)
        first_end = VIEW_ROWS if shown < VIEW_ROWS else shown + STEP_ROWS
        for end in (*range(first_end, len(rows), STEP_ROWS), len(rows)) if len(rows) >= VIEW_ROWS else ():
            top = self._end - len(rows) + end - VIEW_ROWS
            self.last = Grab(rows[end - VIEW_ROWS : end], exposed=False, scan=Scan(self._sweep, top))
            self.has_lost_rows = False
            yield self.last
