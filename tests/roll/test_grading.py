"""The four-point system, against examples that were worked out by hand."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.roll.grading import Flaw, grade, points_of, total_points
from app.roll.rules import Limit, Rules

INCH_MM, YARD_M = 25.4, 0.9144
METRES, YARDS, USUAL = Rules(), Rules(unit="yard"), Limit(40, "yard")
quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)

flaws = st.builds(
    Flaw, st.sampled_from(["hole", "stain"]), st.floats(0, 20), st.floats(0.1, 3000), st.floats(0.1, 2000)
)
any_rules = st.builds(Rules, unit=st.sampled_from(["metre", "yard"]), every_hole_four=st.booleans())


def points(size_mm, rules=METRES, kind="stain", inset_mm=None):
    return total_points([Flaw(kind, 0.1, 5, size_mm, inset_mm)], rules)


def spread_out(counts):
    """So many defects of 1, 2, 3 and 4 points and one large hole, none in a stretch with another."""
    sizes = [size for size, count in zip((50, 100, 200, 400), counts, strict=True) for _ in range(count)]
    return [Flaw("hole", 0.1, 40, 40), *(Flaw("stain", 2 * at, 5, size) for at, size in enumerate(sizes, 1))]


@pytest.mark.parametrize(
    ("yards", "inches", "counts", "total", "rate"),
    [(150, 56, (6, 4, 2, 1), 28, 12.00), (130, 45, (6, 5, 2, 1), 30, 18.46), (120, 46, (4, 3, 2, 1), 24, 15.65)],
)
def test_rolls_in_yards(yards, inches, counts, total, rate):
    result = grade(total_points(spread_out(counts), YARDS), yards * YARD_M * inches * INCH_MM / 1000, USUAL)
    assert (result.points, round(result.per_100_yd2, 2), result.verdict) == (total, rate, "pass")


def test_a_roll_in_metres():
    result = grade(total_points(spread_out((7, 4, 2, 1)), METRES), 100 * 1.5, USUAL)
    assert (result.points, round(result.per_100_m2, 2)) == (29, 19.33)


def test_a_long_roll_with_150_points():
    assert round(grade(150, 540 * YARD_M * 45 * INCH_MM / 1000, USUAL).per_100_yd2, 2) == 22.22


def test_no_metre_takes_more_than_four():
    assert total_points([Flaw("stain", at, 100, 5) for at in (3.1, 3.4, 3.7)], METRES) == 4


def test_a_short_defect_across_a_metre_mark_scores_once_where_it_starts():
    assert points_of(Flaw("stain", 4.99, 20, 5), METRES) == {4: 1}


def test_a_running_defect_takes_four_in_each_metre_that_it_touches():
    assert total_points([Flaw("warp", 10.2, 3300, 5)], METRES) == 16


@pytest.mark.parametrize(
    ("flaw", "rules", "expected"),
    [
        (Flaw("warp", 10, 2000, 5), METRES, {10: 4, 11: 4}),
        (Flaw("warp", 0.9, 230, 5), METRES, {0: 3}),
        (Flaw("warp", 0.9, 231, 5), METRES, {0: 4, 1: 4}),
        (Flaw("weft", 0.99, 20, 1500), METRES, {0: 4}),
        (Flaw("warp", 0.1, 850, 5), YARDS, {0: 4, 1: 4}),
        (Flaw("warp", 3 * YARD_M, 914.4, 5), YARDS, {3: 4}),
        (Flaw("hole", 0.9, 300, 30), METRES, {0: 4, 1: 4}),
    ],
)
def test_which_stretches_a_defect_touches(flaw, rules, expected):
    assert points_of(flaw, rules) == expected


@pytest.mark.parametrize(
    ("rules", "edges_mm"), [(METRES, (75, 150, 230)), (YARDS, (3 * INCH_MM, 6 * INCH_MM, 9 * INCH_MM))]
)
def test_a_band_includes_its_upper_edge(rules, edges_mm):
    assert [points(edge, rules) for edge in edges_mm] == [1, 2, 3]
    assert [points(edge + 0.01, rules) for edge in edges_mm] == [2, 3, 4]


@pytest.mark.parametrize(("rules", "edge_mm"), [(METRES, 25), (YARDS, INCH_MM)])
def test_a_small_hole_takes_two_and_a_larger_four(rules, edge_mm):
    assert [points(size, rules, "hole") for size in (1, edge_mm, edge_mm + 0.01)] == [2, 2, 4]


def test_a_buyer_may_give_every_hole_four():
    assert [points(6, Rules(every_hole_four=True), kind) for kind in ("hole", "stain")] == [4, 1]


def test_a_buyer_says_which_classes_are_holes():
    assert [points(30, Rules(holes=("tear",)), kind) for kind in ("tear", "hole")] == [4, 1]


def test_a_buyer_may_leave_a_class_unscored():
    assert [points(100, Rules(unscored=("stain",)), kind) for kind in ("stain", "weft")] == [0, 2]


def test_only_what_lies_wholly_in_the_margin_goes_unscored():
    assert [points(10, inset_mm=inset) for inset in (10, 25, 26, None)] == [0, 0, 1, 1]
    assert points(10, Rules(edge_margin_mm=0), inset_mm=10) == 1


def test_the_usual_limit_in_square_metres():
    assert round(USUAL.per_100_m2, 1) == 47.8


def test_a_roll_at_its_limit_passes():
    assert [grade(total, 100 * YARD_M**2, USUAL).verdict for total in (0, 40, 41)] == ["pass", "pass", "fail"]


@pytest.mark.parametrize(
    ("total", "area_m2", "failings", "doubts", "verdict"),
    [
        (0, None, [], [], "incomplete"),
        (0, 100, [], ["a gap"], "incomplete"),
        (99, 100, [], ["a gap"], "fail"),
        (0, 100, ["too narrow"], [], "fail"),
        (0, None, ["too narrow"], ["a gap"], "fail"),
    ],
)
def test_a_doubt_keeps_a_roll_from_passing_but_not_from_failing(total, area_m2, failings, doubts, verdict):
    result = grade(total, area_m2, USUAL, failings, doubts)
    assert result.verdict == verdict
    assert {*failings, *doubts} <= set(result.reasons)


@quick
@given(st.lists(flaws, max_size=8), flaws, any_rules)
def test_one_more_defect_adds_at_most_its_own_points_in_any_order(found, another, rules):
    before, after = total_points(found, rules), total_points([*found, another], rules)
    assert before <= after <= before + sum(points_of(another, rules).values())
    assert after == total_points([another, *reversed(found)], rules)


@quick
@given(flaws, st.floats(0, 500), st.floats(0, 500), any_rules)
def test_a_larger_defect_never_scores_less(flaw, longer, wider, rules):
    larger = Flaw(flaw.class_name, flaw.at_m, flaw.along_mm + longer, flaw.across_mm + wider)
    assert 1 <= total_points([flaw], rules) <= total_points([larger], rules)


@quick
@given(st.integers(0, 500), st.integers(1, 999), st.integers(20, 130))
def test_rates_follow_the_trades_formulas(total, yards, inches):
    result = grade(total, yards * YARD_M * inches * INCH_MM / 1000, USUAL)
    assert result.per_100_yd2 == pytest.approx(3600 * total / (inches * yards))
    assert result.per_100_m2 == pytest.approx(100_000 * total / (inches * INCH_MM * yards * YARD_M))
