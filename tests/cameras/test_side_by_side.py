"""Cameras side by side across the width."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.errors import SourceError
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.sources.feed import Capture
from app.sources.mosaic import Mosaic, measured_overlap
from app.sources.settings import CameraSettings, CameraSetup
from tests.cameras.line import CALIBRATED, Eye, Line, classes_of, inspecting, streaming
from tests.moving.films import VIEW, WIDTH
from tests.support import BLUE_TWILL

OVERLAP = 80
ON_THE_SEAM, ON_THE_LEFT = Fault("hole", (255, 420, 305, 470), seed=4), Fault("stain", (60, 950, 150, 1030), seed=2)
WIDE = Scene(BLUE_TWILL, (ON_THE_SEAM, ON_THE_LEFT), 2 * WIDTH, 1500).picture()


def pair(overlap, shift):
    return WIDE[100:][:VIEW, :WIDTH], WIDE[100 + shift :][:VIEW, WIDTH - overlap :][:, :WIDTH]


def joined(pictures, overlap, shift=0):
    mosaic = Mosaic([CameraSetup("0"), CameraSetup("1", overlap=overlap, shift=shift)])
    return mosaic.join([Capture(picture, None, 0, 0) for picture in pictures], [None, None])


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(64, 150), st.integers(-60, 60))
@example(81, 55)
@example(67, 60)
def test_the_overlap_and_the_shift_are_measured(overlap, shift):
    assert measured_overlap(*pair(overlap, shift)) == pytest.approx((overlap, shift), abs=1)


def test_cameras_in_the_wrong_order_have_no_overlap():
    assert measured_overlap(*reversed(pair(OVERLAP, 0))) is None


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(48, 150), st.integers(-40, 40), st.integers(-28, 28))
@example(48, 0, 25)  # the gain is estimated before the rows are aligned, so it is least exact here
def test_the_joined_picture_is_the_cloth_though_one_camera_is_late_and_darker(overlap, shift, late):
    left, right = pair(overlap, shift + late)
    picture = joined([left, (0.8 * right).round().astype(np.uint8)], overlap, shift).picture
    cloth = WIDE[100 + max(shift, 0) + VIEW // 10 :][: len(picture), : 2 * WIDTH - overlap]
    assert np.abs(picture.astype(int) - cloth).max() <= 6


def test_a_covered_lens_blinds_its_own_part():
    left, right = pair(OVERLAP, 0)
    picture, blind, why = joined([left, right // 20], OVERLAP)
    assert (blind, why[:28]) == (((280, 0, 560, len(picture)),), "camera 1: it is almost black")


def test_an_overlap_wider_than_the_picture_is_refused():
    with pytest.raises(SourceError, match="Measure them again"):
        joined(pair(OVERLAP, 0), 400)


@pytest.mark.parametrize("failing", [False, True])
def test_a_fault_in_the_overlap_is_one_defect_and_a_failed_cameras_cloth_is_not_good(tmp_path, failing):
    line = Line(WIDE, step=24)  # one camera may see a step before the other, and they slide by 32 at most
    with streaming(Eye(line)) as left, streaming(Eye(line, WIDTH - OVERLAP, ahead=10, gain=0.85)) as right:
        cameras = CameraSettings((CameraSetup(left.url), CameraSetup(right.url, overlap=OVERLAP, shift=10)))
        with inspecting("station:cameras", tmp_path, line, replace(CALIBRATED, cameras=cameras)) as run:
            assert run.frame().picture.shape[1] == 2 * WIDTH - OVERLAP
            run.wind_to(520)
            if failing:
                right.state = "down"
                assert right.url in run.frame(usable=False).unusable
            run.wind_to(1060)
            right.state = "on"
            run.frame()
            run.wind_to(1120)
            roll, _ = run.finish()
    assert classes_of(roll) == ["hole", "stain"]
    assert roll.length_m == pytest.approx(2 * (1120 + 246) / 1000, abs=0.05)
    gaps = [(gap.from_m, gap.to_m) for gap in roll.uninspected]
    assert gaps == [pytest.approx((2 * (520 + 246) / 1000, 2 * 1060 / 1000), abs=0.05)] * failing
