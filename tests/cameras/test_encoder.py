"""A roll whose line has a length encoder."""

from dataclasses import dataclass, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.events import Controls, Graded
from app.roll.assessment import box_at
from app.roll.marks import MOST_MARKS, Marks, metres_at
from app.simulator.faults import Fault
from app.sources.frames import Frame
from tests.cameras.line import CALIBRATED, classes_of
from tests.moving.films import HOLE, STAIN, VIEW, Decoded, cloth, events_of, steady, views

TOPS = list(steady())


@dataclass(frozen=True, eq=False)
class Timed(Decoded):
    """A frame's capture time is its number, by which the encoder is read."""

    kind: str = "live"

    def arrivals(self, stopped):
        for arrival in super().arrivals(stopped):
            yield replace(arrival, captured=arrival.index) if isinstance(arrival, Frame) else arrival


def roll_of(frames, metres, out):
    events = events_of(Timed(frames), out, Controls(encoder=metres.__getitem__), station=CALIBRATED)
    return [event.assessment for event in events if isinstance(event, Graded)][-1]


@pytest.mark.parametrize(("counting", "backwards"), [(1, False), (-1, False), (1, True)])
def test_the_length_and_the_places_follow_the_encoder(tmp_path, counting, backwards):
    frames = [frame[::-1].copy() if backwards else frame for frame in views(cloth(HOLE, STAIN), TOPS)]
    roll = roll_of(frames, [500 + counting * 0.00205 * top for top in TOPS], tmp_path)
    assert roll.length_m == pytest.approx(0.00205 * 1500, abs=0.01)
    assert [placed.flaw.at_m for placed in roll.counted] == pytest.approx([0.00205 * 560, 0.00205 * 1000], abs=0.04)
    hole = roll.counted[0]
    assert box_at(roll.roll, hole.flaw.at_m, hole.flaw.along_mm, 10)[1][1::2] == pytest.approx(
        hole.entry.box[1::2], abs=2
    )


@pytest.mark.parametrize(
    "reading",
    [
        lambda top: 7.0,
        lambda top: (90 + top / 500) % 91,
        lambda top: None if 300 < top < 800 else (top - 400 * (top >= 800)) / 500,
    ],
)
def test_an_encoder_that_sticks_is_reset_or_drops_out_leaves_the_length_to_the_pictures(tmp_path, reading):
    roll = roll_of(views(cloth(), TOPS), list(map(reading, TOPS)), tmp_path)
    assert (roll.length_m, roll.uninspected) == (pytest.approx(3, abs=0.02), ())


@pytest.mark.parametrize("ratio", [0, 0.9, 1.1, 3.96, 10])
def test_an_encoder_that_disagrees_with_the_images_leaves_the_length_in_doubt(tmp_path, ratio):
    roll = roll_of(views(cloth(), TOPS), [ratio * top / 500 for top in TOPS], tmp_path)
    assert (roll.length_m, roll.is_length_known) == (pytest.approx(3, abs=0.02), False)
    assert f"the encoder counts {ratio:.0%}" in " ".join(roll.grade.doubts)


def test_a_gap_has_its_true_length_though_the_line_sped_up(tmp_path):
    tops = [*range(0, 200, 10), *range(200, 900, 100), *range(900, 1100, 10)]
    frames = [None if 200 <= top < 900 else frame for top, frame in zip(tops, views(cloth(STAIN), tops), strict=True)]
    roll = roll_of(frames, [top / 500 for top in tops], tmp_path)
    (gap,) = roll.uninspected
    assert (gap.from_m, gap.to_m) == pytest.approx(((190 + VIEW) / 500, 900 / 500), abs=0.01)
    assert roll.counted[0].flaw.at_m == pytest.approx(2, abs=0.04)


def test_an_encoder_with_coarse_steps_bridges_a_gap_too(tmp_path):
    tops = range(0, 1121, 40)
    frames = [None if 480 < top < 960 else frame for top, frame in zip(tops, views(cloth(), tops), strict=True)]
    (gap,) = roll_of(frames, [top // 80 * 80 / 500 for top in tops], tmp_path).uninspected
    assert (gap.from_m, gap.to_m) == pytest.approx(((480 + VIEW) / 500, 960 / 500), abs=0.02)


def test_a_picture_that_stands_while_the_line_runs_is_not_inspected_cloth(tmp_path):
    roll = roll_of(views(cloth(), [min(top, 200) for top in TOPS]), [top / 500 for top in TOPS], tmp_path)
    (gap,) = roll.uninspected
    assert ((gap.from_m, gap.to_m), "stands still" in gap.reason) == (pytest.approx((1.04, 3), abs=0.02), True)


def test_a_fault_that_shows_before_and_after_an_outage_is_one_defect(tmp_path):
    hole, tops = Fault("hole", (130, 465, 180, 515), seed=4), range(0, 800, 10)
    frames = [None if 200 < top < 460 else view for top, view in zip(tops, views(cloth(hole), tops), strict=True)]
    assert classes_of(roll_of(frames, [top / 500 for top in tops], tmp_path)) == ["hole"]


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.integers(20, 400), st.sampled_from([1, -1]))
def test_a_long_roll_keeps_few_marks_and_its_length(step, way):
    marks = Marks()
    for px in range(0, 400_000, step):
        marks.add(way * px, px / 1000 + (px / 100_000) ** 2)
    counted = marks.counted(1.0)
    assert len(counted) <= MOST_MARKS
    assert abs(metres_at(counted, way * 300_000) - metres_at(counted, 0)) == pytest.approx(309, abs=0.01)
