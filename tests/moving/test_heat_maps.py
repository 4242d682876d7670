"""Heat travels with the cloth, though each stretch of it is inspected in only a few frames."""

from pathlib import Path

import numpy as np
import pytest

from app.events import Controls, Inspected
from tests.moving.films import HOLE, VIEW, Decoded, cloth, detect, events_of, shipped, steady, views, write_video
from tests.moving.test_video_files import frames_in
from tests.support import hot_share, peaks_on

TOPS = steady(length=1000)
TURNS = {"up": 0, "left": 1, "down": 2}


def results_of(frames, out, controls):
    return (event for event in events_of(Decoded(frames), out, controls) if isinstance(event, Inspected))


def hole_at(top):
    return np.subtract(HOLE.box, (0, top, 0, top))


@pytest.mark.parametrize("way", TURNS)
def test_the_peak_stays_on_a_hole_as_it_passes(tmp_path, way):
    frames = [np.rot90(frame, TURNS[way]).copy() for frame in views(cloth(HOLE), TOPS)]
    hole, checked = shipped().detector.classes.index("hole"), 0
    for top, result in zip(TOPS, results_of(frames, tmp_path, Controls(heat_maps=True)), strict=True):
        shades = np.rot90(result.heat.shades((0, 0, VIEW, VIEW), (VIEW, VIEW), hole), -TURNS[way])
        if 0 <= hole_at(top)[1] < VIEW / 3:
            assert peaks_on(shades, hole_at(top))
            checked += 1
    assert checked >= 5


def test_heat_maps_can_be_turned_on_and_off_during_a_roll(tmp_path):
    controls, warm = Controls(), []
    for result in results_of(views(cloth(HOLE), steady(step=10)), tmp_path, controls):
        warm.append(result.heat is not None)
        controls.heat_maps = 5 <= result.index < 50
    assert (any(warm[:5]), any(warm), warm[-1]) == (False, True, False)


def test_a_video_is_saved_with_its_heat(tmp_path):
    item, ran = detect(write_video(tmp_path / "roll.mp4", views(cloth(HOLE), TOPS)), "--heat-maps")
    assert item["heat_map"] == "heat/roll.mp4"
    frames = frames_in(Path(ran.json["run_dir"], item["heat_map"]))
    assert len(frames) == len(TOPS)
    assert hot_share(frames[TOPS.index(500)], hole_at(500)) > 0.5
    assert hot_share(frames[0]) == 0
