"""Travel from the picture alone, and the choice of cloth to inspect."""

import cv2
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.events import Controls
from app.roll.motion import Motion
from app.roll.regions import Sight, follow
from app.roll.registration import Texture
from app.simulator.cloth import STRUCTURES, Cloth
from app.simulator.scenes import Scene
from app.station import Station
from tests.moving.films import VIEW, WIDTH, Decoded, cloth, on_bed, shipped, steady, views
from tests.support import loomsight

STOP_AND_REVERSE = [*np.arange(0, 400, 13.7), *[400] * 15, *np.arange(400, 250, -21.3), *np.arange(250, 1100, 47.1)]
TURNS = {
    "down": (lambda view: view, 1, 1),
    "up": (lambda view: view[::-1], 1, -1),
    "right": (lambda view: view.swapaxes(0, 1), 0, 1),
    "left": (lambda view: view[::-1].swapaxes(0, 1), 0, -1),
}
steps = st.lists(st.floats(-60, 150), min_size=3, max_size=25)


def places(frames):
    motion = Motion()
    return [motion.place(Texture.of(np.ascontiguousarray(f)), index / 30) for index, f in enumerate(frames)]


def sights(frames, kind="video", station=None):
    arrivals = follow(Decoded(frames, kind).arrivals(None), shipped().detector, station or Station(), Controls())
    return [sight for sight in arrivals if isinstance(sight, Sight)]


def path_of(moves):
    tops = [0.0]
    for move in moves:
        tops.append(min(max(tops[-1] + move, 0), 1500 - VIEW))
    return tops


@pytest.mark.parametrize("way", TURNS)
def test_travel_through_stops_reversals_and_drift(way):
    turn, axis, sign = TURNS[way]
    found = places([turn(view) for view in views(cloth(), STOP_AND_REVERSE, drift=7)])
    assert found[-1].axis == axis
    assert [sign * place.origin[axis] for place in found] == pytest.approx(STOP_AND_REVERSE, abs=1.5)
    assert found[-1].origin[1 - axis] == pytest.approx(7 * (1 - np.cos(STOP_AND_REVERSE[-1] / 200)), abs=1.5)


@pytest.mark.parametrize("structure", STRUCTURES)
@pytest.mark.parametrize("step", [0.4, 160])
def test_from_a_creep_to_half_a_view_a_frame(structure, step):
    picture = Scene(Cloth.random(np.random.default_rng(5), structure), (), WIDTH, 1300).picture()
    tops = np.arange(0, min(980, 100 * step), step)
    assert places(views(picture, tops))[-1].origin[1] == pytest.approx(tops[-1], abs=max(0.5, 0.002 * tops[-1]))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(steps)
def test_any_path_is_followed(moves):
    tops = path_of(moves)
    assert [place.origin[1] for place in places(views(cloth(), tops))] == pytest.approx(tops, abs=1.5)


def test_a_bed_that_fills_most_of_the_view_does_not_hold_the_cloth_still():
    assert places(on_bed(views(cloth(), steady()), bed=105))[-1].origin[1] == pytest.approx(steady()[-1], abs=3)


def test_a_long_stop_adds_no_travel():
    rng, (view,) = np.random.default_rng(0), views(cloth(), [0])
    found = places([cv2.add(view, rng.integers(0, 9, view.shape, np.uint8)) for _ in range(100)])
    assert max(np.abs(place.origin).max() for place in found) < 0.3
    assert found[-1].axis is None


def test_unrelated_views_of_one_weave_are_not_matched():
    found = places(views(cloth(), [0, 400, 800, 1180]))
    assert [place.trusted for place in found] == [True, False, False, False]


def test_the_cloth_is_found_again_after_something_covered_it():
    frames, hand = (
        views(cloth(), [0, 30, 60, 60, 90]),
        np.random.default_rng(0).integers(60, 200, (VIEW, WIDTH, 3), np.uint8),
    )
    found = places([*frames[:3], hand, hand, *frames[3:]])
    assert [place.trusted for place in found] == [True] * 3 + [False] * 2 + [True] * 2
    assert (found[-1].chain, found[-1].origin[1]) == (0, pytest.approx(90, abs=1))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(steps, st.sampled_from(["video", "live"]))
@example([0.0, 21.0, -19.0], "video")
def test_all_cloth_that_showed_is_inspected_with_overlap(moves, kind):
    tops, whole = path_of(moves), np.zeros(1500, bool)
    for sight in sights(views(cloth(), tops), kind):
        if sight.band:  # where a 40 px fault could start, and be seen whole
            top, bottom = (round(tops[sight.index]) + sight.band[end] for end in (1, 3))
            whole[top : bottom - 40] = True
    assert whole[: int(max(tops)) + VIEW - 40 - 20].all()


def test_cloth_that_was_seen_is_not_inspected_in_every_frame():
    found = sights(views(cloth(), steady(step=10)))
    inspected = sum(sight.band[3] - sight.band[1] for sight in found if sight.band)
    assert inspected < 0.1 * len(found) * VIEW


def test_the_whole_view_is_inspected_once_a_second_while_the_cloth_stands():
    found = sights(views(cloth(), [0] * 95))
    assert [sight.index for sight in found if sight.band == (0, 0, WIDTH, VIEW)] == [0, 30, 60, 90]


def test_live_cloth_waits_at_most_40_ms():
    looks = [sight.seconds for sight in sights(views(cloth(), steady(600, 5)), "live")[4:] if sight.band]
    first_shown = np.array(looks[:-1]) + 1 / 30
    assert len(looks) > 20
    assert (looks[1:] - first_shown).max() <= 0.04


def test_a_row_of_bolts_on_the_bed_does_not_hide_fast_cloth(tmp_path):
    size = "--height", 448, "--step", 97, "--frames", 8, "--bed", 40
    loomsight("simulate", "--out", tmp_path / "roll.mp4", *size, "--faults", 0)
    ran = loomsight("detect", tmp_path / "roll.mp4", "--save", "none", "--json")
    assert (ran.status, ran.json["items"][0]["travel_px"]) == (0, pytest.approx(7 * 97, abs=3))
