"""From a roll's record to what the buyer asks: where its faults are, what was not inspected, and its grade."""

import bisect
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from app.detections import Box
from app.roll.grading import Flaw, Grade, grade, points_of, total_points
from app.roll.marks import metres_at
from app.roll.record import Entry, Gap, Pass, Roll
from app.roll.rules import Limit
from app.tracking.coverage import merge_intervals, subtract_intervals

BROKE_OFF, SKIPPED = "the inspection broke off", "no pass covered it"
SAME_PLACE_M, SAME_LANE_MM = 0.25, 30  # a second pass starts where the operator wound the roll to, roughly
STATIC_REGION = "something stood still in the view"
WIDTH_TOLERANCE = 0.02
MIN_SEEN_WIDTH_FRACTION = 0.9  # of the rules' cloth width
MIN_STATIC_VIEWS = 1.5  # the length of a box that stayed in the view while the fabric moved
_SLACK_M = 1e-6


@dataclass(frozen=True, slots=True)
class Span:
    from_m: float
    to_m: float  # the same as `from_m` where nobody knows how much cloth went by
    reason: str = ""
    is_length_known: bool = True  # if not, `to_m` is a guess from the last speed


@dataclass(frozen=True, slots=True)
class Placed:
    entry: Entry
    flaw: Flaw | None  # None on a still picture
    across_mm: float = 0.0  # of its middle, from the cloth's edge or else the view's
    points: int = 0  # its own, before the cap on each metre; none if it is not counted
    repeat: bool = False  # an earlier pass has it already

    @property
    def counted(self) -> bool:
        return self.entry.state != "rejected" and not self.repeat


@dataclass(frozen=True)
class Assessment:
    """While `calibrated` is false, a pixel stands for a millimetre: good for a map, and for nothing else."""

    roll: Roll
    placed: tuple[Placed, ...]  # along the roll
    grade: Grade | None = None  # None for still pictures
    calibrated: bool = False
    length_m: float = 0.0
    view_width_mm: float = 0.0  # of the map: the cloth's width where that was seen
    width_mm: float | None = None
    least_width_mm: float | None = None
    uninspected: tuple[Span, ...] = ()

    @property
    def counted(self) -> list[Placed]:
        return [placed for placed in self.placed if placed.counted]

    @property
    def unreviewed(self) -> int:
        return sum(placed.entry.state == "new" for placed in self.counted)

    @property
    def travelled(self) -> bool:
        """Whether the cloth was seen to move. If not, its length and the places along it mean nothing."""
        return any(each.course.axis is not None and each.course.motion != "unknown" for each in self.roll.passes)

    @property
    def measured(self) -> bool:
        """Whether a place on it can be given in metres."""
        return self.calibrated and self.travelled

    @property
    def is_length_known(self) -> bool:
        """Whether all of the length was measured, and none of it guessed or disputed."""
        is_disputed = any(each.course.encoder_ratio is not None for each in self.roll.passes)
        return self.measured and not is_disputed and all(span.is_length_known for span in self.uninspected)

    @property
    def area_m2(self) -> float | None:
        return self.length_m * self.width_mm / 1000 if self.measured and self.width_mm else None

    @property
    def verdict(self) -> str:
        """In words, as every page and report shows it. Empty for still pictures."""
        return verdict_in_words(self.grade.verdict if self.grade else None, self.unreviewed)


def verdict_in_words(verdict: str | None, unreviewed: int) -> str:
    return f"{verdict}, provisional" if verdict and unreviewed else verdict or ""


def assess(roll: Roll, running: uuid.UUID | None = None) -> Assessment:
    """`running` is the pass that is under way, whose open end is no gap."""
    if not roll.passes:
        return Assessment(roll, tuple(Placed(entry, None) for entry in roll.entries))
    passes, rules = roll.passes, roll.rules
    calibrated = all(each.mm_per_pixel for each in passes)
    length_m = max(each.start_m + _length_m(each) for each in passes)
    uninspected = _joined(_uninspected([_hide_static_regions(each, roll) for each in passes], length_m, running))
    placed = _placed(roll, calibrated)

    seen = [each for each in passes if each.course.width_px]
    widths = [(each.course.width_px or 0) * _mm(each) for each in sorted(seen, key=_length_m)]
    least = min(((each.course.least_width_px or 0) * _mm(each) for each in seen), default=None)
    view_mm = min(each.course.view_width_px * _mm(each) for each in passes)
    width_mm = widths[-1] if widths else rules.cloth_width_mm
    ungraded = Assessment(
        roll, placed, None, calibrated, length_m, widths[-1] if widths else view_mm, width_mm, least, uninspected
    )

    doubts = [f"some cloth was not inspected: {reason}" for reason in dict.fromkeys(s.reason for s in uninspected)]
    if not calibrated:
        doubts.append("its length is unknown: mm per pixel is not set")
    elif not ungraded.travelled:
        doubts.append("its length is unknown: the cloth was not seen to move")
    elif width_mm is None:
        doubts.append("its width is unknown: the camera did not see both edges, and the rules give no cloth width")
    elif width_mm - 2 * rules.edge_margin_mm > view_mm * (1 + WIDTH_TOLERANCE):
        doubts.append(f"the camera sees only {view_mm:.0f} mm of its {width_mm:.0f} mm width")
    if ungraded.measured:
        doubts += _list_measurement_doubts(ungraded)
    narrowest = least or width_mm
    failings = []
    if calibrated and narrowest and rules.least_width_mm and narrowest < rules.least_width_mm:
        failings.append(f"at {narrowest:.0f} mm it is narrower than the least width of {rules.least_width_mm:g} mm")

    points = total_points((each.flaw for each in placed if each.flaw and each.counted), rules) if calibrated else 0
    return replace(ungraded, grade=grade(points, ungraded.area_m2, rules.limit, failings, doubts))


def _list_measurement_doubts(assessment: Assessment) -> Iterator[str]:
    rules = assessment.roll.rules
    if not all(span.is_length_known for span in assessment.uninspected):
        yield "its length is an estimate: the length of a gap is unknown"
    for ratio in (each.course.encoder_ratio for each in assessment.roll.passes):
        if ratio is not None:
            yield f"its length is in doubt: the encoder counts {ratio:.0%} of the length that the pictures show"
    seen_mm = assessment.width_mm if assessment.least_width_mm else None
    if rules.least_width_mm and not seen_mm:
        yield "its least width was not checked: the camera did not see both edges"
    if seen_mm and rules.cloth_width_mm and seen_mm < MIN_SEEN_WIDTH_FRACTION * rules.cloth_width_mm:
        yield f"the camera sees only {seen_mm:.0f} mm of its {rules.cloth_width_mm:.0f} mm width"


def _hide_static_regions(each: Pass, roll: Roll) -> Pass:
    """Return `each` with a gap for each rejected slit or streak: if it is not in the fabric, it hid the fabric."""
    course = each.course
    view_px = course.to_px - course.from_px - course.travel_px
    gaps = []
    for entry in roll.entries:
        is_rejected_region = entry.state == "rejected" and entry.found_as not in ("warp", "weft")
        start, end = entry.box[course.along :: 2]
        if entry.item_id == each.id and is_rejected_region and end - start > MIN_STATIC_VIEWS * view_px > 0:
            gaps.append(Gap(start, end, 0.0, STATIC_REGION))
    return replace(each, course=replace(course, gaps=(*course.gaps, *gaps))) if gaps else each


def lot_limit(rolls: Sequence[Assessment]) -> Limit:
    rules = rolls[-1].roll.rules
    return rules.lot_limit or rules.limit


def grade_lot(rolls: Sequence[Assessment]) -> Grade:
    """By the rules of the last roll. One roll that fails does not fail the lot; its average does."""
    graded = [(roll, roll.grade) for roll in rolls if roll.grade]
    measured = [(roll.area_m2, result.points) for roll, result in graded if roll.area_m2]
    doubtful = sum(bool(result.doubts) for _, result in graded)
    return grade(
        sum(points for _, points in measured),
        sum(area for area, _ in measured),
        lot_limit(rolls),
        doubts=[f"rolls that are not fully inspected: {doubtful} of {len(graded)}"] if doubtful else [],
    )


def box_at(roll: Roll, at_m: float, along_mm: float, across_mm: float) -> tuple[Pass, Box]:
    """Where a fault that starts `at_m` along the roll would lie: in which pass, and in its cloth coordinates."""
    each = min(roll.passes, key=lambda p: max(p.start_m - at_m, at_m - p.start_m - _length_m(p), 0))
    course, into = each.course, 1000 * (at_m - each.start_m) / _mm(each)
    if course.marks:
        places = range(round(course.to_px - course.from_px) + 1)
        edge, way = (course.from_px, 1) if course.forward else (course.to_px, -1)
        into = bisect.bisect(places, at_m, key=lambda px: _span(each, edge + way * px, edge + way * px).from_m)
    start = course.from_px + into if course.forward else course.to_px - into - along_mm / _mm(each)
    middle, half = (course.width_px or course.view_width_px) / 2, across_mm / _mm(each) / 2
    (a1, a2), (b1, b2) = (start, start + along_mm / _mm(each)), (middle - half, middle + half)
    return each, (b1, a1, b2, a2) if course.along else (a1, b1, a2, b2)


def locate_box(roll_pass: Pass, box: Box) -> float:
    """Return the position on the roll, in meters, at which `box` (fabric coordinates of `roll_pass`) starts."""
    start_px, end_px = box[roll_pass.course.along :: 2]
    return _span(roll_pass, start_px, end_px).from_m


def _mm(each: Pass) -> float:
    return each.mm_per_pixel or 1.0


def _length_m(each: Pass) -> float:
    return _metres_between(each, each.course.from_px, each.course.to_px)


def _metres_between(each: Pass, low_px: float, high_px: float) -> float:
    if marks := each.course.marks:
        return metres_at(marks, high_px) - metres_at(marks, low_px)
    return (high_px - low_px) * _mm(each) / 1000


def _span(each: Pass, low_px: float, high_px: float, reason: str = "") -> Span:
    course = each.course
    into = ((course.from_px, px) if course.forward else (px, course.to_px) for px in (low_px, high_px))
    start, end = sorted(each.start_m + max(_metres_between(each, *ends), 0) for ends in into)
    return Span(start, end, reason)


def _uninspected(passes: Sequence[Pass], length_m: float, running: uuid.UUID | None) -> Iterator[Span]:
    """Each pass's gaps, and the cloth between passes, less all that any pass did inspect."""
    gaps, inspected, reached = [], [], 0.0
    for each in sorted(passes, key=lambda each: each.start_m):
        start, end = each.start_m, each.start_m + _length_m(each)
        own = [
            replace(_span(each, gap.from_px, gap.to_px, gap.reason), is_length_known=gap.is_length_known)
            for gap in each.course.gaps
        ]
        own += [Span(end, end, BROKE_OFF, is_length_known=False)] if not each.closed and each.id != running else []
        gaps += [Span(reached, start, SKIPPED), *own] if start > reached + _SLACK_M else own
        reached = max(reached, end)
        for gap in [*sorted(own, key=lambda gap: gap.from_m), Span(end, end)]:
            inspected += [Span(start, gap.from_m)] if gap.from_m > start else []
            start = max(start, gap.to_m)
    covered = merge_intervals([(span.from_m, span.to_m) for span in inspected])
    for gap in sorted(gaps, key=lambda gap: gap.from_m):
        if gap.to_m - gap.from_m < _SLACK_M:
            if not any(done.from_m + _SLACK_M < gap.from_m < done.to_m - _SLACK_M for done in inspected):
                yield gap
            continue
        for from_m, to_m in subtract_intervals((gap.from_m, gap.to_m), covered, _SLACK_M):
            yield replace(gap, from_m=from_m, to_m=max(from_m, min(to_m, length_m)))


def _joined(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Cloth that two passes missed for one reason is named once."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: span.from_m):
        if joined and (last := joined[-1]).reason == span.reason and span.from_m < last.to_m + _SLACK_M:
            is_length_known = last.is_length_known and span.is_length_known
            joined[-1] = replace(last, to_m=max(last.to_m, span.to_m), is_length_known=is_length_known)
        else:
            joined.append(span)
    return tuple(joined)


def _placed(roll: Roll, calibrated: bool) -> tuple[Placed, ...]:
    by_pass: dict[uuid.UUID, list[Entry]] = {each.id: [] for each in roll.passes}
    for entry in roll.entries:
        by_pass[entry.item_id].append(entry)
    placed: list[Placed] = []
    for each in roll.passes:
        earlier, along, mm = placed.copy(), each.course.along, _mm(each)
        for entry in by_pass[each.id]:
            (start, end), (near, far) = entry.box[along::2], entry.box[1 - along :: 2]
            inset_mm = None if entry.inset_px is None else entry.inset_px * mm
            at_m = locate_box(each, entry.box)
            flaw = Flaw(entry.class_name, at_m, (end - start) * mm, (far - near) * mm, inset_mm)
            across_mm = ((near + far) / 2 - (entry.left_px or 0)) * mm
            repeat = not entry.by_operator and _take_twin(earlier, flaw, across_mm, entry.state == "confirmed")
            scores = calibrated and not repeat and entry.state != "rejected"
            placed.append(Placed(entry, flaw, across_mm, scores * sum(points_of(flaw, roll.rules).values()), repeat))
        placed.sort(key=_at_m)
    return tuple(placed)


def _at_m(placed: Placed) -> float:
    return placed.flaw.at_m if placed.flaw else 0.0


def _take_twin(earlier: list[Placed], flaw: Flaw, across_mm: float, confirmed: bool) -> bool:
    """Whether an earlier pass found this fault. Each of its finds answers for one, but a rejected for no confirmed."""
    first, last = (bisect.bisect(earlier, flaw.at_m + side * SAME_PLACE_M, key=_at_m) for side in (-1, 1))
    for index in range(first, last):
        twin = earlier[index]
        whole = twin.flaw and flaw.size_mm < 2 * twin.flaw.size_mm + SAME_LANE_MM
        stands = not twin.repeat and not (confirmed and twin.entry.state == "rejected")
        if whole and stands and abs(twin.across_mm - across_mm) < SAME_LANE_MM + flaw.across_mm / 2:
            del earlier[index]
            return True
    return False
