"""Which fabric of a moving roll counts as inspected. No network runs here."""

import cv2
import numpy as np
import pytest

from app.events import Controls
from app.imaging.texture import measure_sharpness
from app.roll.course import Log
from app.roll.motion import Place
from app.roll.regions import Sight, follow
from app.station import Station
from app.tracking.frozen_video import FROZEN
from app.tracking.triggered_scheduler import TriggeredScheduler
from app.tracking.visibility import BLURRED, OBSTRUCTED, VisibilityMonitor
from tests.moving.films import VIEW, WIDTH, Decoded, cloth, shipped

TOPS = range(0, 1121, 70)


def film(fabric, tops=TOPS, filter_frame=lambda index, frame: frame):
    frames = (
        filter_frame(index, fabric[top : top + VIEW, :WIDTH].astype(np.float32)) for index, top in enumerate(tops)
    )
    rng = np.random.default_rng(0)
    noisy_frames = (frame + 1.5 * rng.standard_normal((VIEW, WIDTH, 1), np.float32) for frame in frames)
    return [frame.clip(0, 255).astype(np.uint8) for frame in noisy_frames]


def measure_course(frames, station=None):
    scheduler_type = TriggeredScheduler if station else None
    sights = follow(
        Decoded(frames).arrivals(None), shipped().detector, station or Station(), Controls(), scheduler_type
    )
    sights = [sight for sight in sights if isinstance(sight, Sight) and not sight.again]
    log = Log(sights[0])
    for sight in sights:
        log.add(sight)
    return log.course()


def list_gaps(course):
    return [(round(gap.from_px, -1), round(gap.to_px, -1), gap.reason) for gap in course.gaps]


def cover(region, level, indices):
    def filter_frame(index, frame):
        if index in indices:
            frame[region] = level
        return frame

    return filter_frame


def print_pattern(repeat_px):
    noise = np.tile(np.random.default_rng(1).normal(0, 1, (repeat_px, cloth().shape[1])), (3, 1))
    pattern = np.sign(cv2.GaussianBlur(noise, (0, 0), 3)[repeat_px : 2 * repeat_px])
    return cloth() * (1 + 0.25 * pattern[np.arange(len(cloth())) % repeat_px, :, None])


@pytest.mark.parametrize(
    ("filter_frame", "expected_gaps"),
    [
        (cover(np.s_[:, 160:], 4, range(5, 99)), [(600, 1440, OBSTRUCTED)]),
        (cover(np.s_[:, :160], 140, range(3, 12)), [(460, 840, OBSTRUCTED)]),
        (cover(np.s_[150:, 100:220], 220, range(3, 12)), [(460, 840, OBSTRUCTED)]),
        (cover(np.s_[:, 160:], 4, range(5, 7)), []),
        (cover(np.s_[200:, 100:220], 10, range(99)), [(0, 1440, OBSTRUCTED)]),
        (lambda index, frame: cv2.blur(frame, (1, 30)) if index > 4 else frame, [(600, 1440, BLURRED)]),
        (lambda index, frame: frame * (0.4 + 0.04 * index), []),
    ],
    ids=["lamp", "rag", "short rag", "passing hand", "static patch", "motion blur", "dim light"],
)
def test_hidden_or_blurred_fabric_is_a_gap(filter_frame, expected_gaps):
    gaps = list_gaps(measure_course(film(cloth(), filter_frame=filter_frame)))
    assert [gap[2] for gap in gaps[:1]] == [gap[2] for gap in expected_gaps]
    if gaps:
        assert (min(gap[0] for gap in gaps), max(gap[1] for gap in gaps)) == pytest.approx(expected_gaps[0][:2], abs=15)


def test_a_lamp_that_comes_on_late_revokes_the_earlier_frames():
    course = measure_course(film(cloth(), filter_frame=cover(np.s_[:, 160:], 4, range(8))))
    obstructed = [gap for gap in course.gaps if gap.reason == OBSTRUCTED]
    assert min(gap.from_px for gap in obstructed) == 0
    assert max(gap.to_px for gap in obstructed) <= course.to_px - VIEW


@pytest.mark.parametrize("first_sigma", [0.1, 5])
def test_gradual_blur_and_blur_from_the_first_frame_are_gaps(first_sigma):
    frames = film(cloth(), filter_frame=lambda index, frame: cv2.GaussianBlur(frame, (0, 0), first_sigma + index / 4))
    course = measure_course(frames)
    assert min(gap.from_px for gap in course.gaps) <= (1000 if first_sigma < 1 else 0)
    assert max(gap.to_px for gap in course.gaps) == course.to_px


def test_slight_blur_from_the_first_frame_is_judged_against_the_taught_samples():
    sharp = cloth()[:VIEW]
    monitor = VisibilityMonitor(is_triggered=False, taught_sharpness=measure_sharpness(sharp))
    place = Place(np.zeros(2), 0, True, None)
    assert monitor.check(cv2.GaussianBlur(sharp, (0, 0), 1.8), place).error == BLURRED
    assert monitor.check(cloth()[VIEW : 2 * VIEW], place).error is None


def test_a_bite_that_is_longer_than_the_view_is_no_obstruction():
    fabric = cloth().copy()
    fabric[450:1000, :100] = 30
    assert measure_course(film(fabric)).gaps == ()


def test_a_lamp_that_fails_over_a_triggered_camera_leaves_a_gap():
    station = Station(mm_per_pixel=1.0, direction="up", frame_pitch_mm=VIEW)
    frames = film(cloth(), range(0, 4 * VIEW, VIEW), cover(np.s_[:, 160:], 4, [2]))
    assert list_gaps(measure_course(frames, station)) == [(640, 960, OBSTRUCTED)]


def test_a_recording_that_ends_frozen_has_a_gap_of_unknown_length():
    frames = film(cloth(), TOPS[:5])
    (gap,) = measure_course(frames + frames[-1:] * 35).gaps
    assert (gap.reason, gap.is_length_known) == (FROZEN, False)
    assert measure_course(film(cloth(), [*TOPS[:5], *[TOPS[4]] * 35])).gaps == ()


def test_an_outage_that_begins_in_a_stop_has_an_unknown_length():
    frames = film(cloth(), [0, 70, *[140] * 25, 0, 0, 900, 970], lambda index, frame: frame * (index not in (27, 28)))
    assert [gap.is_length_known for gap in measure_course(frames).gaps] == [False]


def test_an_outage_on_a_print_is_not_bridged_by_another_repeat():
    frames = film(print_pattern(90), filter_frame=lambda index, frame: frame * (not 4 < index < 12))
    assert [gap.is_length_known for gap in measure_course(frames).gaps] == [False]


def test_a_print_that_moves_more_than_a_repeat_a_frame_has_its_true_length():
    course = measure_course(film(print_pattern(90), range(0, 1101, 100)))
    assert (course.travel_px, course.gaps) == (pytest.approx(1100, abs=3), ())
