"""Each fault once, in cloth coordinates, with the real model."""

import threading

import cv2
import numpy as np
import pytest

from app.events import Controls, DefectEvent, Graded, Inspected
from app.roll.record import RollDetails
from app.simulator.faults import Fault
from app.station import Station
from tests.moving.films import (
    HOLE,
    STAIN,
    VIEW,
    WIDTH,
    Decoded,
    boxed,
    cloth,
    detect,
    events_of,
    on_bed,
    steady,
    views,
    write_video,
)
from tests.support import loomsight

CALIBRATED = Station(mm_per_pixel=2)


def last_grade(events):
    return [event for event in events if isinstance(event, Graded)][-1].assessment


@pytest.fixture
def video(tmp_path):
    return lambda frames, **options: write_video(tmp_path / "roll.mp4", frames, **options)


def test_a_fault_in_view_for_200_frames_counts_once_though_the_line_stops_and_reverses(video):
    tops = [*range(0, 420, 20), *[420] * 200, *range(420, 1180, 40), *range(1180, 300, -40), *range(300, 1181, 40)]
    item, ran = detect(video(views(cloth(HOLE, STAIN), tops)))
    assert [len(boxed(item, fault)) for fault in (HOLE, STAIN)] == [1, 1]
    assert (ran.status, ran.json["counts"], item["frames"]) == (0, {"hole": 1, "stain": 1}, len(tops))
    assert (item["axis"], item["travel_px"]) == ("y", pytest.approx(1180, rel=0.005))
    assert [defect["at_m"] for defect in item["defects"]] == pytest.approx([1.12, 2.0], abs=0.03)


@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize("backwards", [False, True])
def test_a_thread_fault_longer_than_the_view_is_one_warp_defect_whichever_way_the_roll_runs(video, sideways, backwards):
    frames = views(cloth(Fault("warp", (150, 400, 172, 1250), seed=3)), steady())
    frames = [frame[::-1] if backwards else frame for frame in frames]
    item, _ = detect(video([frame.swapaxes(0, 1) if sideways else frame for frame in frames]))
    (defect,) = item["defects"]
    assert (item["axis"], defect["class"]) == ("yx"[sideways], "warp")
    assert (defect["at_m"], defect["size_mm"]) == (pytest.approx(0.8, abs=0.08), pytest.approx(1700, abs=130))
    assert defect["points"] == 12
    assert (min(defect["box"]) < 0) == backwards


@pytest.mark.parametrize("kind", ["video", "live"])
def test_dirt_on_the_lens_is_no_defect_and_hides_none(tmp_path, kind):
    frames = views(cloth(HOLE), [*[0] * 35, *steady(), *[1180] * 35])
    for frame in frames:
        for place, radius in (((60, 70), 14), ((250, 290), 9), ((155, 160), 4)):
            cv2.circle(frame, place, radius, (25, 25, 30), cv2.FILLED, cv2.LINE_AA)
    events = list(events_of(Decoded(frames, kind), tmp_path))
    (placed,) = last_grade(events).counted
    assert placed.entry.box == pytest.approx(HOLE.box, abs=20)
    # Until the cloth moves, dirt cannot be told from a fault. After that it never alarms.
    opened = [e.defect.frame for e in events if isinstance(e, DefectEvent) and e.stage == "opened"]
    assert len([frame for frame in opened if frame > 38]) == 1


def test_a_fault_that_one_frame_alone_shows_is_not_taken_for_dirt_when_another_passes_its_place(tmp_path):
    first, later = Fault("hole", (130, 30, 180, 80), seed=4), Fault("warp", (140, 400, 168, 1450), seed=3)
    roll = last_grade(events_of(Decoded(views(cloth(first, later), steady(step=110))), tmp_path))
    assert [placed.entry.class_name for placed in roll.counted] == ["hole", "warp"]


def test_the_machine_bed_never_alarms_and_the_width_is_measured(video):
    item, ran = detect(video(on_bed(views(cloth(HOLE), steady()))))
    assert (ran.status, len(item["defects"]), len(boxed(item, HOLE))) == (0, 1, 1)
    assert item["cloth_width_mm"] == pytest.approx(2 * (WIDTH - 80), abs=8)
    assert (item["length_m"], item["uninspected"]) == (pytest.approx(3.0, rel=0.005), [])
    assert item["grade"]["points"] == 4
    assert item["grade"]["per_100_m2"] == pytest.approx(100 * 4 / (3.0 * 0.48), rel=0.02)
    assert (item["grade"]["verdict"], item["grade"]["provisional"]) == ("fail", True)


def test_a_clean_roll_passes_only_if_its_width_is_known(video):
    assert detect(video(on_bed(views(cloth(), steady()))))[0]["grade"]["verdict"] == "pass"
    item, _ = detect(video(views(cloth(), steady())))
    assert (item["grade"]["verdict"], item["cloth_width_mm"]) == ("incomplete", None)


def test_a_stripe_along_the_cloth_is_no_edge(video):
    striped = cloth().copy()
    striped[:, :60] //= 2
    assert detect(video(views(striped, steady())))[0]["least_width_mm"] is None


def test_the_least_width_is_the_narrowest_stretch(tmp_path):
    frames = views(cloth(), np.arange(0, 1180, 5))
    frames = [*on_bed(frames[:130]), *on_bed(frames[130:], bed=60)]
    roll = last_grade(events_of(Decoded(frames), tmp_path, station=CALIBRATED))
    assert (roll.width_mm, roll.least_width_mm) == (pytest.approx(480, abs=8), pytest.approx(400, abs=8))


def test_only_the_region_is_inspected_and_boxes_stay_in_the_frames_pixels(video, tmp_path):
    path = video(views(cloth(Fault("hole", (20, 300, 70, 350), seed=4), HOLE), steady()))
    (station := tmp_path / "station.yaml").write_text("region: [96, 20, 320, 300]\n")
    item, _ = detect(path, "--station", station)
    assert (len(item["defects"]), len(boxed(item, HOLE))) == (1, 1)


def test_a_defect_under_the_smallest_size_is_left_out(tmp_path):
    frames = Decoded(views(cloth(HOLE, STAIN), steady()))
    roll = last_grade(events_of(frames, tmp_path, recipe={"smallest_defect_mm": 140}, station=CALIBRATED))
    assert [placed.entry.class_name for placed in roll.counted] == ["stain"]


def test_unrelated_frames_say_that_the_motion_is_unknown(video):
    pictures = views(cloth(HOLE), [0, 1180, 430, 800])
    item, ran = detect(video([picture for picture in pictures for _ in range(5)]))
    assert (ran.status, item["travel_px"], item["grade"]["verdict"]) == (1, None, "incomplete")
    assert "motion could not be measured" in ran.json["failed"][0]["reason"]
    (defect,) = item["defects"]
    assert defect["box"] == pytest.approx([130, 130, 180, 180], abs=15)
    assert 10 <= defect["frame"] < 15


@pytest.mark.parametrize("missing", [None, "dark"])
def test_cloth_that_went_by_unseen_is_a_gap_and_the_roll_incomplete(tmp_path, missing):
    frames = on_bed(views(cloth(), steady()))
    frames[15:40] = [missing and np.zeros_like(frames[0])] * 25
    roll = last_grade(events_of(Decoded(frames, "live"), tmp_path, station=CALIBRATED))
    (gap,) = roll.uninspected
    assert (gap.from_m, gap.to_m) == pytest.approx((2 * (280 + VIEW) / 1000, 2 * 800 / 1000), abs=0.03)
    assert ("black" if missing else "slower than the camera") in gap.reason
    assert roll.grade.verdict == "incomplete"


def test_dropped_frames_that_still_overlap_leave_no_gap(tmp_path):
    frames = on_bed(views(cloth(), steady()))
    frames[15:19] = [None] * 4
    assert last_grade(events_of(Decoded(frames, "live"), tmp_path, station=CALIBRATED)).grade.verdict == "pass"


def test_a_defect_is_opened_then_closed(tmp_path):
    events = events_of(Decoded(views(cloth(HOLE), steady()), "live"), tmp_path)
    stages = [event.stage for event in events if isinstance(event, DefectEvent)]
    assert (stages[0], set(stages[1:-1]), stages[-1]) == ("opened", {"updated"}, "closed")


def test_next_roll_and_a_logged_fault_need_no_stop(tmp_path):
    controls, taken = Controls(), threading.Semaphore(0)

    class Operated(Decoded):
        def arrivals(self, stopped):
            for arrival in super().arrivals(stopped):
                if getattr(arrival, "index", 0) == 40:
                    controls.next_rolls.put(RollDetails("second"))
                yield arrival
                assert taken.acquire(timeout=60) if hasattr(arrival, "index") else True

    rolls = []
    source = Operated(views(cloth(HOLE), steady()), "live")
    for event in events_of(source, tmp_path, controls, details=RollDetails("first"), station=CALIBRATED):
        if isinstance(event, Inspected):
            if rolls and event.index == 5:
                controls.fault_seen.set()
            taken.release()
        rolls += [event.assessment] if isinstance(event, Graded) and event.ended else []
    assert [roll.roll.details.name for roll in rolls] == ["first", "second"]
    assert [[placed.entry.class_name for placed in roll.counted] for roll in rolls] == [["hole"], ["unknown"]]
    assert [roll.length_m for roll in rolls] == pytest.approx([2.2, 1.4], abs=0.01)


def test_a_simulated_roll_of_ten_metres_gets_the_grade_worked_out_by_hand(tmp_path):
    shape = "--width", 320, "--height", 320, "--bed", 24, "--step", 40, "--frames", 118
    loomsight("simulate", "--out", tmp_path / "roll.mp4", *shape, "--faults", 3, "--kinds", "hole")
    item, ran = detect(tmp_path / "roll.mp4")
    assert (ran.json["counts"], item["length_m"]) == ({"hole": 3}, pytest.approx(10, rel=0.005))
    assert item["grade"]["points"] == 12  # each is over 25 mm
    assert item["grade"]["per_100_m2"] == pytest.approx(100_000 * 12 / (544 * 10), rel=0.02)


def test_a_fast_roll_in_a_small_view_is_followed_past_every_hole(tmp_path):
    """An odd step halves into a blunt peak, and a hole in view makes the matches around it seem faint."""
    size = "--width", 320, "--height", 320, "--step", 109, "--bed", 24, "--frames", 227
    loomsight("simulate", "--out", tmp_path / "roll.mp4", *size, "--faults", 20, "--kinds", "hole")
    item, ran = detect(tmp_path / "roll.mp4")
    assert (ran.status, ran.json["counts"]) == (0, {"hole": 20})
    assert item["travel_px"] == pytest.approx(226 * 109, rel=0.002)
