"""The encoder's metres at places along the cloth, from which a roll takes its length."""

import bisect
import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

FIRST_SPACING_PX, MOST_MARKS = 256, 400
MOST_DISAGREEMENT = 4  # times the pictures' length: beyond it, the wheel has stuck or the counter was reset
MAX_LENGTH_ERROR, LENGTH_SLACK_M = 0.03, 0.05  # between the encoder and the images, over a whole pass

type Mark = tuple[float, float]  # a place along the travel, and the metres there


class Marks:
    def __init__(self) -> None:
        self._marks: list[Mark] = []  # by place; the first and the last move with the cloth's reach
        self._spacing = FIRST_SPACING_PX

    def add(self, px: float, reading: float | None) -> None:
        """Around a place without a reading, the pictures' length counts."""
        if reading is None and not self._marks:
            return
        marks, metres = self._marks, math.nan if reading is None else reading
        if not marks or px > marks[-1][0]:
            close = len(marks) > 1 and marks[-1][0] - marks[-2][0] < self._spacing > px - marks[-1][0]
            marks[len(marks) - close :] = [(px, metres)]
        elif px < marks[0][0]:
            close = len(marks) > 1 and marks[1][0] - marks[0][0] < self._spacing > marks[0][0] - px
            marks[: int(close)] = [(px, metres)]
        if len(marks) > MOST_MARKS:
            self._marks, self._spacing = [*marks[:-1:2], marks[-1]], 2 * self._spacing

    def measure_disagreement(self, mm_per_pixel: float) -> float | None:
        """Return the ratio of the encoder's length to the images', or None if they agree or cannot be compared."""
        stretches = [
            ((end - start) * mm_per_pixel / 1000, abs(after - before))
            for (start, before), (end, after) in pairwise(self._marks)
            if not math.isnan(after - before)
        ]
        if not stretches:
            return None
        usual_ratio = median(encoder_m / image_m for image_m, encoder_m in stretches)
        regular = [  # without the stretches in which the counter stuck or was reset
            (image_m, encoder_m)
            for image_m, encoder_m in stretches
            if usual_ratio / MOST_DISAGREEMENT <= encoder_m / image_m <= usual_ratio * MOST_DISAGREEMENT
        ]
        image_m, encoder_m = map(sum, zip(*regular or stretches, strict=True))
        has_agreed = abs(encoder_m - image_m) <= max(MAX_LENGTH_ERROR * image_m, LENGTH_SLACK_M)
        return None if has_agreed or image_m * 1000 < FIRST_SPACING_PX * mm_per_pixel else encoder_m / image_m

    def counted(self, mm_per_pixel: float) -> tuple[Mark, ...]:
        """From 0 m at the first, whichever way the encoder counts."""
        counted = [(px, 0.0) for px, _ in self._marks[:1]]
        for (start, before), (end, after) in pairwise(self._marks):
            seen, rolled = (end - start) * mm_per_pixel / 1000, abs(after - before)
            agrees = seen / MOST_DISAGREEMENT <= rolled <= seen * MOST_DISAGREEMENT
            counted.append((end, counted[-1][1] + (rolled if agrees else seen)))
        long_enough = len(counted) > 1 and counted[-1][0] - counted[0][0] >= FIRST_SPACING_PX
        return tuple(counted) if long_enough else ()


def metres_at(marks: Sequence[Mark], px: float) -> float:
    """Beyond the outer marks, the cloth is taken to go on as it does between them."""
    after = bisect.bisect(marks, px, key=lambda mark: mark[0])
    between = 0 < after < len(marks)
    (start, before), (end, behind) = (marks[after - 1], marks[after]) if between else (marks[0], marks[-1])
    return before + (px - start) * (behind - before) / (end - start)
