"""The four-point system, as mills' and buyers' manuals describe ASTM D5430."""

import bisect
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from app.roll.rules import METRES_IN, Limit, Rules, Unit

type Verdict = Literal["pass", "fail", "incomplete"]

MOST_POINTS = 4  # for one defect, and for one metre or yard
# The longest defect of 1, 2 and 3 points, and the largest hole of 2.
BANDS_MM: dict[Unit, tuple[float, float, float]] = {"metre": (75, 150, 230), "yard": (76.2, 152.4, 228.6)}
SMALL_HOLE_MM: dict[Unit, float] = {"metre": 25, "yard": 25.4}
_ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class Flaw:
    """A defect, as far as grading cares."""

    class_name: str
    at_m: float  # where it starts
    along_mm: float
    across_mm: float
    inset_mm: float | None = None  # how far in from the nearer edge it reaches, where an edge was seen

    @property
    def size_mm(self) -> float:
        return max(self.along_mm, self.across_mm)


@dataclass(frozen=True)
class Grade:
    points: int
    per_100_m2: float | None  # None while the area is unknown
    verdict: Verdict
    reasons: tuple[str, ...]  # why it does not pass
    doubts: tuple[str, ...] = ()  # those of the reasons that would make it incomplete, had it not failed

    @property
    def per_100_yd2(self) -> float | None:
        return self.per_100("yard")

    def per_100(self, unit: Unit) -> float | None:
        return self.per_100_m2 and self.per_100_m2 * METRES_IN[unit] ** 2


def points_of(flaw: Flaw, rules: Rules) -> dict[int, int]:
    """Its points in each metre or yard of the roll, counted from 0."""
    in_margin = flaw.inset_mm is not None and flaw.inset_mm <= rules.edge_margin_mm
    if in_margin or flaw.class_name in rules.unscored:
        return {}
    unit_m, size_mm = METRES_IN[rules.unit], flaw.size_mm - _ROUNDING
    first = math.floor(flaw.at_m / unit_m + _ROUNDING)
    if flaw.along_mm - _ROUNDING > BANDS_MM[rules.unit][-1]:
        beyond = math.ceil((flaw.at_m + flaw.along_mm / 1000) / unit_m - _ROUNDING)
        return dict.fromkeys(range(first, beyond), MOST_POINTS)
    if flaw.class_name in rules.holes:
        return {first: MOST_POINTS if rules.every_hole_four or size_mm > SMALL_HOLE_MM[rules.unit] else 2}
    return {first: 1 + bisect.bisect_left(BANDS_MM[rules.unit], size_mm)}


def total_points(flaws: Iterable[Flaw], rules: Rules) -> int:
    by_stretch = Counter[int]()
    for flaw in flaws:
        by_stretch.update(points_of(flaw, rules))
    return sum(min(points, MOST_POINTS) for points in by_stretch.values())


def grade(
    points: int, area_m2: float | None, limit: Limit, failings: Sequence[str] = (), doubts: Sequence[str] = ()
) -> Grade:
    """Of a roll or a lot. `failings` fail it whatever its points; `doubts` keep it from passing."""
    rate = 100 * points / area_m2 if area_m2 else None
    if rate is not None and rate > limit.per_100_m2 + _ROUNDING:
        failings = [f"it has more points than the limit of {limit}", *failings]
    verdict: Verdict = "fail" if failings else "incomplete" if doubts or rate is None else "pass"
    return Grade(points, rate, verdict, (*failings, *doubts), tuple(doubts))
