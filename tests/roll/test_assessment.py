"""From passes and their defects to places, gaps and verdicts. A pixel is 2 mm."""

import uuid
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from app.roll.assessment import BROKE_OFF, SKIPPED, assess, box_at, grade_lot
from app.roll.record import Course, Entry, Gap, Pass, Roll, RollDetails
from app.roll.rules import Limit, Rules

PX_IN_M = 500


def passing(from_m=0, to_m=100, *gaps, closed=True, mm_per_pixel=2, **course):
    """Over cloth that is 1500 mm wide. Gaps are in metres along the roll."""
    length = (to_m - from_m) * PX_IN_M
    missed = tuple(Gap((start - from_m) * PX_IN_M, (end - from_m) * PX_IN_M, 0, "dark") for start, end in gaps)
    usual = Course("measured", 1, True, length, 0, length, 800, 750, 750, missed)
    return Pass(uuid.uuid4(), uuid.uuid4(), "video", replace(usual, **course), mm_per_pixel, from_m, closed)


def found(each, at_m, size_mm=50, across_mm=700, **facts):
    x, y, half = across_mm / 2, (at_m - each.start_m) * PX_IN_M, size_mm / 4
    box = x - half, y, x + half, y + 5
    usual = Entry(uuid.uuid4(), each.id, 1, "stain", "stain", 0.9, box, "new", False, *[None] * 6, (0, 0))
    return replace(usual, **facts)


def roll_of(passes, entries=(), **rules):
    return Roll(uuid.uuid4(), datetime.now(UTC), RollDetails(), Rules(**rules), {}, False, (*passes,), (*entries,))


def assessed(passes, entries=(), **rules):
    return assess(roll_of(passes, entries, **rules))


def with_points(points, each=None, **rules):
    each = each or passing()
    return assessed([each], [found(each, metre + 0.5) for metre in range(points)], **rules)


def spans(assessment):
    return [(round(span.from_m, 3), round(span.to_m, 3), span.reason) for span in assessment.uninspected]


def test_a_whole_roll_is_measured_and_graded():
    roll = with_points(29)
    assert (roll.length_m, roll.width_mm, roll.grade.points) == (100, 1500, 29)
    assert (round(roll.grade.per_100_m2, 2), roll.grade.verdict) == (19.33, "pass")
    assert [(each.flaw.at_m, each.across_mm) for each in roll.placed[:2]] == [(0.5, 700), (1.5, 700)]


def test_the_verdict_is_provisional_until_every_defect_is_reviewed():
    each = passing()
    verdicts = [assessed([each], [found(each, 1, state=state)]).verdict for state in ("new", "confirmed", "rejected")]
    assert verdicts == ["pass, provisional", "pass", "pass"]


@pytest.mark.parametrize(("found_as", "expected_verdict"), [("hole", "incomplete"), ("warp", "pass")])
def test_rejecting_a_region_that_stood_in_the_view_does_not_make_the_roll_pass(found_as, expected_verdict):
    each = passing(travel_px=99 * PX_IN_M)
    region = found(each, 0, box=(300, 10 * PX_IN_M, 340, 90 * PX_IN_M), found_as=found_as, state="rejected")
    assert assessed([each], [region]).grade.verdict == expected_verdict


def test_a_rejected_defect_and_one_in_the_margin_score_nothing():
    each = passing()
    roll = assessed(
        [each], [found(each, 1, state="rejected"), found(each, 2, inset_px=12), found(each, 3, inset_px=13)]
    )
    assert ([placed.points for placed in roll.placed], roll.grade.points, len(roll.counted)) == ([0, 0, 1], 1, 2)


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("forward", [True, False])
def test_a_place_on_the_roll_is_found_again_whichever_way_the_cloth_runs(axis, forward):
    each = passing(10, 20, axis=axis, forward=forward, from_px=-3000, to_px=2000)
    _, box = box_at(roll_of([each]), 12.5, along_mm=100, across_mm=20)
    flaw = assessed([each], [found(each, 0, box=box)]).placed[0].flaw
    assert (flaw.at_m, flaw.along_mm, flaw.across_mm) == pytest.approx((12.5, 100, 20))


@pytest.mark.parametrize(
    ("each", "rules", "verdict", "reason"),
    [
        (passing(mm_per_pixel=None), {}, "incomplete", "mm per pixel is not set"),
        (
            passing(width_px=None, least_width_px=None),
            {"cloth_width_mm": 1500, "least_width_mm": 1400},
            "incomplete",
            "least width was not checked",
        ),
        (passing(), {"cloth_width_mm": 3000}, "incomplete", "sees only 1500 mm of its 3000"),
        (passing(axis=None), {}, "incomplete", "not seen to move"),
        (passing(motion="unknown"), {}, "incomplete", "not seen to move"),
        (passing(width_px=None), {}, "incomplete", "width is unknown"),
        (passing(width_px=None), {"cloth_width_mm": 1600}, "pass", ""),
        (passing(width_px=None), {"cloth_width_mm": 2000}, "incomplete", "only 1600 mm of its 2000"),
        (passing(0, 100, (5, 6)), {}, "incomplete", "not inspected: dark"),
        (passing(closed=False), {}, "incomplete", BROKE_OFF),
        (passing(least_width_px=700), {"least_width_mm": 1450}, "fail", "at 1400 mm it is narrower"),
        (passing(least_width_px=725), {"least_width_mm": 1450}, "pass", ""),
        (passing(mm_per_pixel=None), {"least_width_mm": 1450}, "incomplete", "mm per pixel"),
    ],
)
def test_verdicts_of_a_roll_without_defects(each, rules, verdict, reason):
    result = assessed([each], **rules).grade
    assert result.verdict == verdict
    assert reason in "".join(result.reasons)


def test_a_roll_with_a_gap_still_fails_on_its_points():
    assert with_points(80, passing(0, 100, (90, 95))).grade.verdict == "fail"


def test_a_pass_that_is_under_way_has_not_broken_off():
    each = passing(closed=False)
    assert assess(roll_of([each]), running=each.id).grade.verdict == "pass"


def test_still_pictures_have_no_grade():
    roll = assessed([], [found(passing(), 1)])
    assert (roll.grade, roll.verdict, len(roll.counted)) == (None, "", 1)


@pytest.mark.parametrize(
    ("passes", "expected"),
    [
        pytest.param([passing(0, 40, closed=False)], [(40, 40, BROKE_OFF)], id="crash"),
        pytest.param([passing(0, 40, closed=False), passing(39, 100)], [], id="resumed with overlap"),
        pytest.param(
            [passing(0, 40, closed=False), passing(40, 100)], [(40, 40, BROKE_OFF)], id="resumed without a metre mark"
        ),
        pytest.param(
            [passing(0, 40, closed=False), passing(42, 100)],
            [(40, 40, BROKE_OFF), (40, 42, SKIPPED)],
            id="resumed too late",
        ),
        pytest.param([passing(0, 40, closed=False), passing(10, 20)], [(40, 40, BROKE_OFF)], id="never resumed"),
        pytest.param([passing(5, 100)], [(0, 5, SKIPPED)], id="begun late"),
        pytest.param([passing(0, 100, (10, 20)), passing(9, 21)], [], id="gap run again"),
        pytest.param([passing(0, 100, (10, 20)), passing(9, 21, closed=False)], [], id="crash beyond the gap"),
        pytest.param(
            [passing(0, 100, (10, 20)), passing(12, 15)], [(10, 12, "dark"), (15, 20, "dark")], id="part run again"
        ),
        pytest.param([passing(0, 100, (10, 20)), passing(9, 21, (12, 13))], [(12, 13, "dark")], id="missed twice"),
        pytest.param([passing(0, 100, (10, 10))], [(10, 10, "dark")], id="gap of no known length"),
        pytest.param([passing(0, 100, (0, 0))], [(0, 0, "dark")], id="the same at the start"),
        pytest.param([passing(0, 100, (10, 10)), passing(9, 11)], [], id="the same, run again"),
        pytest.param([passing(0, 100, (10, 10)), passing(5, 10)], [(10, 10, "dark")], id="the same, only reached"),
        pytest.param([passing(0, 100, (98, 103))], [(98, 100, "dark")], id="gap beyond the end"),
    ],
)
def test_what_no_pass_inspected(passes, expected):
    roll = assessed(passes)
    assert spans(roll) == expected
    assert roll.grade.verdict == ("incomplete" if expected else "pass")


@pytest.mark.parametrize(
    ("before", "again", "counted"),
    [
        pytest.param({}, [{"at_m": 10.1}], 1, id="the same fault"),
        pytest.param({}, [{"at_m": 10.5}], 2, id="further along"),
        pytest.param({}, [{"at_m": 10, "across_mm": 900}], 2, id="further across"),
        pytest.param({}, [{"at_m": 10}, {"at_m": 10.1}], 2, id="and its neighbour"),
        pytest.param({}, [{"at_m": 10, "by_operator": True}], 2, id="added by a person"),
        pytest.param({"state": "rejected"}, [{"at_m": 10}], 0, id="the same false alarm"),
        pytest.param({"state": "rejected"}, [{"at_m": 10, "state": "confirmed"}], 1, id="confirmed at last"),
    ],
)
def test_a_fault_that_two_passes_saw_counts_once(before, again, counted):
    first, second = passing(), passing(9, 12)
    roll = assessed([first, second], [found(first, 10, **before), *(found(second, **facts) for facts in again)])
    assert (len(roll.counted), roll.grade.points, roll.length_m) == (counted, counted, 100)


def test_a_lot_is_judged_by_its_points_over_its_area():
    rolls = [with_points(10, passing(0, 10)), with_points(20, passing(0, 90))]
    result = grade_lot(rolls)
    assert [roll.grade.verdict for roll in rolls] == ["fail", "pass"]
    assert (result.points, result.per_100_m2, result.verdict) == (30, pytest.approx(20), "pass")


def test_a_lot_of_rolls_that_pass_can_fail_its_lower_limit():
    rolls = [with_points(45, lot_limit=Limit(28, "metre"))] * 2
    assert (rolls[0].grade.verdict, grade_lot(rolls).verdict) == ("pass", "fail")


@pytest.mark.parametrize("doubtful", [passing(mm_per_pixel=None), passing(0, 1, axis=None)])
def test_a_roll_of_unknown_length_stays_out_of_the_average_and_leaves_the_lot_incomplete(doubtful):
    result = grade_lot([with_points(15), with_points(1, doubtful)])
    assert (result.points, result.per_100_m2, result.verdict) == (15, pytest.approx(10), "incomplete")


def test_a_roll_that_fails_and_was_seen_in_part_leaves_the_lot_incomplete():
    half_seen = with_points(9, passing(0, 9, width_px=None), cloth_width_mm=2000)
    assert (half_seen.grade.verdict, grade_lot([with_points(0), half_seen]).verdict) == ("fail", "incomplete")
