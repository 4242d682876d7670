"""Coverage as positive evidence: fabric is inspected only if a usable frame showed it at a known position."""

import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Self

import numpy as np

from app.detections import Array, Region
from app.roll.record import Gap

MIN_GAP_PX = 0.5

type Interval = tuple[float, float]


@dataclass(frozen=True, slots=True)
class OriginRange:
    """The bounding box of some frame origins, as (x, y) in fabric coordinates."""

    low: Array
    high: Array

    def include(self, origin: Array) -> Self:
        return replace(self, low=np.minimum(self.low, origin), high=np.maximum(self.high, origin))

    def get_interval(self, region: Region, axis: int) -> Interval:
        """Return the fabric along `axis` that frames at these origins show in their `region`."""
        return float(self.low[axis] + region[axis]), float(self.high[axis] + region[axis + 2])


def include_origin(origins: OriginRange | None, origin: Array) -> OriginRange:
    return origins.include(origin) if origins else OriginRange(origin, origin)


@dataclass(frozen=True, slots=True)
class Interruption:
    """Frames that gave no evidence, or that did not arrive."""

    seconds: float
    reason: str
    origins: OriginRange | None = None  # of those frames, and of the usable frames before and after them
    is_located: bool = True  # the travel during it is known from the images or from a count of triggers
    is_length_known: bool = True  # that, or the encoder or a count of rows measured the travel


class Coverage:
    """Collects runs of usable frames that overlap or abut, and the interruptions between them."""

    def __init__(self, region: Region) -> None:
        self._region = region
        self._runs: list[OriginRange] = []
        self._interruptions: list[Interruption] = []

    def start_run(self, origins: OriginRange) -> None:
        self._runs.append(origins)

    def add_interruption(self, interruption: Interruption) -> None:
        self._interruptions.append(interruption)

    def extend_run(self, origin: Array) -> None:
        self._runs[-1] = self._runs[-1].include(origin)

    def revoke_runs(self, seconds: float, reason: str) -> None:
        """Discard all evidence so far. Later runs may cover the same fabric again."""
        self._interruptions += [Interruption(seconds, reason, run) for run in self._runs]
        self._runs.clear()

    def find_gaps(self, axis: int, current: Interruption | None = None) -> Iterator[Gap]:
        """Yield what no run shows of each interruption, including the `current` one."""
        covered = merge_intervals([run.get_interval(self._region, axis) for run in self._runs])
        for interruption in filter(None, (*self._interruptions, current)):
            assert interruption.origins
            start, end = interruption.origins.get_interval(self._region, axis)
            if interruption.is_located:
                intervals = list(subtract_intervals((start, end), covered, MIN_GAP_PX))
            else:
                # No other run can cover it. If the two views seem to overlap, it is a point between their middles.
                view_px = self._region[axis + 2] - self._region[axis]
                middle = (start + end) / 2
                intervals = [(min(start + view_px, middle), max(end - view_px, middle))]
            for interval in intervals:
                yield Gap(*interval, interruption.seconds, interruption.reason, interruption.is_length_known)


def merge_intervals(intervals: Sequence[Interval]) -> list[Interval]:
    """Return the union of `intervals` as disjoint intervals, in ascending order."""
    merged: list[Interval] = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged


def subtract_intervals(interval: Interval, covered: Sequence[Interval], min_length: float) -> Iterator[Interval]:
    """Yield the parts of `interval` longer than `min_length` that lie outside `covered` (disjoint, ascending)."""
    start, end = interval
    for index in range(bisect.bisect(covered, start, key=itemgetter(1)), len(covered)):
        covered_start, covered_end = covered[index]
        if covered_start >= end:
            break
        if covered_start - start > min_length:
            yield start, covered_start
        start = covered_end
    if end - start > min_length:
        yield start, end
