"""On any roll, a planted hole is reported or lies in an uninspected span.

Set COVERAGE_CASE_COUNT to run more seeds.
"""

import os
from functools import cache

import cv2
import numpy as np
import pytest

from app.events import Controls
from app.roll.course import LOST, Log
from app.roll.passage import WEAK_SHARE, Passage
from app.roll.regions import Sight, follow
from app.simulator.scenes import Scene
from app.station import Station
from tests.moving.films import Decoded, shipped
from tests.support import BLUE_TWILL

CASE_COUNT = int(os.environ.get("COVERAGE_CASE_COUNT", "30"))
# A print matches at another repeat after an outage, a short freeze and motion blur; a roll ends under an obstruction.
REGRESSION_SEEDS = 277, 301, 402, 730
VIEW_PX = 160
ROLL_PX = 800
HOLE_RADIUS_PX = 13
MISHAPS = "obstruction", "dimming", "defocus", "motion_blur", "outage", "drop", "freeze", "stop"


@cache
def render_plain_fabric():
    return cv2.cvtColor(Scene(BLUE_TWILL, (), 3 * VIEW_PX, ROLL_PX).picture(), cv2.COLOR_RGB2GRAY).astype(np.float32)


def make_fabric(rng):
    """Return the fabric, plain or with an exactly repeating print, and the (x, y) of its hole."""
    left = rng.integers(2 * VIEW_PX)
    fabric = render_plain_fabric()[:, left : left + VIEW_PX] * rng.uniform(0.7, 1.1)
    if rng.random() < 0.5:
        repeat_px = int(rng.integers(40, 110))
        noise = np.tile(rng.normal(0, 1, (repeat_px, VIEW_PX)), (3, 1))
        pattern = np.sign(cv2.GaussianBlur(noise, (0, 0), 3)[repeat_px : 2 * repeat_px])
        fabric *= 1 + 0.2 * pattern[np.arange(ROLL_PX) % repeat_px]
    center = int(rng.integers(35, VIEW_PX - 35)), int(rng.integers(VIEW_PX + 60, ROLL_PX - VIEW_PX - 60))
    cv2.circle(fabric, center, HOLE_RADIUS_PX, 15, -1, cv2.LINE_AA)
    return fabric, center


def make_frame_filter(mishap, rng):
    """Return a function of a frame and of the mishap's strength, from 0 to 1."""
    top, bottom = (0, VIEW_PX) if rng.random() < 0.5 else sorted(rng.choice(range(0, VIEW_PX + 1, 53), 2, False))
    width = int(rng.integers(60, 120))
    left = int(rng.integers(VIEW_PX - width + 1))
    shade = rng.choice([4, 60, 130, 200, 255])
    sigma = rng.uniform(2, 8)

    def filter_frame(frame, strength):
        match mishap:
            case "obstruction":
                frame[top:bottom, left : left + width] = shade
            case "dimming":
                frame[:, left : left + width] *= 1 - strength
            case "defocus":
                frame = cv2.GaussianBlur(frame, (0, 0), sigma * strength)
            case "motion_blur":
                frame = cv2.blur(frame, (1, 1 + round(5 * sigma * strength)))
            case "outage":
                frame *= 0
        return frame

    return filter_frame


def film_roll(fabric, rng):
    """Return the frames (None where one is dropped) of the whole fabric under up to two mishaps, and their names."""
    step_px = rng.uniform(20, 65)
    tops = list(np.linspace(0, ROLL_PX - VIEW_PX, round((ROLL_PX - VIEW_PX) / step_px) + 1).round().astype(int))
    mishaps = [str(name) for name in rng.choice(MISHAPS, rng.choice([0, 1, 1, 1, 2]), replace=False)]
    if "stop" in mishaps:
        index = rng.integers(1, len(tops))
        tops[index:index] = [tops[index]] * rng.integers(2, 8)
    frames = [fabric[top : top + VIEW_PX].copy() for top in tops]
    intervals = {}
    for mishap in mishaps:
        start = int(rng.integers(2, len(frames) - 2))
        intervals[mishap] = range(start, min(start + int(rng.integers(1, len(frames))), len(frames)))
        ramp_frame_count = rng.choice([1, 6])
        filter_frame = make_frame_filter(mishap, rng)
        for index in intervals[mishap]:
            frames[index] = filter_frame(frames[index], min((index - start + 1) / ramp_frame_count, 1))
    noisy = (frame + 1.5 * rng.standard_normal(frame.shape, np.float32) for frame in frames)
    frames = [cv2.cvtColor(frame.clip(0, 255).astype(np.uint8), cv2.COLOR_GRAY2RGB) for frame in noisy]
    if frozen := intervals.get("freeze"):
        extra_count = 35 * (frozen.stop == len(frames))  # a recording goes on while its camera is frozen
        frames[frozen.start : frozen.stop] = [frames[frozen.start - 1]] * (len(frozen) + extra_count)
    for index in intervals.get("drop", ()):
        frames[index] = frames[index] if index == len(frames) - 1 else None
    return frames, mishaps


def inspect_frames(frames):
    """Return the course and the defects' boxes. No record is written, which would take longer than the inspection."""
    setup = shipped()
    min_score = WEAK_SHARE * min(setup.thresholds.confidence)
    tracker = None
    events = []
    for sight in follow(Decoded(frames).arrivals(None), setup.detector, Station(), Controls()):
        if isinstance(sight, Sight):
            tracker = tracker or Passage(sight, Log(sight), setup.detector, 0, 0)
            candidates = sight.band and setup.detector.look(sight.cut(sight.band), min_score, sight.scale)
            events += tracker.add(sight, candidates, setup.thresholds)
    last_events = {event.defect.number: event for event in (*events, *tracker.end())}
    return tracker.log.course(), [event.defect.box for event in last_events.values() if event.stage != "withdrawn"]


def check_case(seed):
    """Return what became of the hole in the roll of `seed`, the roll's mishaps and its gaps."""
    rng = np.random.default_rng(seed)
    fabric, (hole_x, hole_y) = make_fabric(rng)
    frames, mishaps = film_roll(fabric, rng)
    course, boxes = inspect_frames(frames)
    slack_px = HOLE_RADIUS_PX
    if any(
        x1 - slack_px <= hole_x <= x2 + slack_px and y1 - slack_px <= hole_y <= y2 + slack_px
        for x1, y1, x2, y2 in boxes
    ):
        outcome = "reported"
    elif any(gap.from_px - slack_px <= hole_y <= gap.to_px + slack_px for gap in course.gaps):
        outcome = "in a gap"
    elif any(not gap.is_length_known and hole_y >= gap.from_px - VIEW_PX / 2 for gap in course.gaps):
        outcome = "beyond the start of a gap of unknown length"
    else:
        outcome = "missed"
    return outcome, mishaps, course.gaps


@pytest.mark.parametrize("seed", sorted({*range(CASE_COUNT), *REGRESSION_SEEDS}))
def test_a_hole_is_reported_or_lies_in_an_uninspected_span(seed):
    outcome, mishaps, gaps = check_case(seed)
    assert outcome != "missed", (mishaps, gaps)
    assert set(mishaps) - {"stop"} or {gap.reason for gap in gaps} <= {LOST}  # a view this small can lose a fast weave
