"""Rolls from a triggered camera: simulated fabric cut into frames, at 1 mm per pixel."""

import shutil
from dataclasses import replace
from functools import cache
from queue import Empty, SimpleQueue

import cv2
import numpy as np
import pytest
from PIL import Image

from app.events import Graded, Inspected
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.sources import cameras, watching
from app.sources.catalogue import File
from app.sources.feed import Grab
from app.sources.frames import TriggerWait
from app.sources.triggered import FrameFiles
from app.station import Station, load_station
from app.text import read_text
from app.tracking import triggered_scheduler, triggered_tracker
from app.tracking.frame_boundary import join_frames
from tests.cameras.line import inspecting
from tests.moving.films import events_of, write_video
from tests.support import BLUE_TWILL, SHARED, loomsight, needs_shared

WIDTH_PX = 320
FRAME_PX = 300
HOLE = Fault("hole", (130, 120, 180, 170), seed=4)
STRADDLING_HOLE = Fault("hole", (60, 280, 100, 320), seed=4)
RUNNING_WARP = Fault("warp", (240, 420, 252, 1400), seed=1)
STATION = Station(mm_per_pixel=1.0, direction="up", frame_pitch_mm=FRAME_PX)
ORIENTATIONS = {
    "up": lambda image: image,
    "down": lambda image: image[::-1],
    "left": lambda image: image.swapaxes(0, 1),
    "right": lambda image: image[::-1].swapaxes(0, 1),
}


@cache
def render_fabric(*defects):
    return Scene(BLUE_TWILL, defects, WIDTH_PX, 5 * FRAME_PX).picture()


def cut_frames(fabric, pitch_px=FRAME_PX):
    return [fabric[top : top + FRAME_PX] for top in range(0, len(fabric) - FRAME_PX + 1, pitch_px)]


def write_frames(directory, frames, first_number=8):
    """The numbers have no padding, so alphabetical order is wrong."""
    directory.mkdir(exist_ok=True)
    paths = [directory / f"frame{first_number + index}.bmp" for index in range(len(frames))]
    for path, frame in zip(paths, frames, strict=True):
        Image.fromarray(frame).save(path)
    return paths


@pytest.fixture
def detect(tmp_path):
    def run(*arguments, pitch_mm=FRAME_PX, direction="up"):
        options = "--mm-per-pixel", 1, "--frame-pitch-mm", pitch_mm, "--direction", direction
        result = loomsight("detect", *options, "--json", "--out", tmp_path / "out", "--save", "none", *arguments)
        (item,) = result.json["items"]
        return item, result

    return run


def get_extents(item):
    return [(defect["at_m"], defect["at_m"] + defect["size_mm"] / 1000) for defect in item["defects"]]


@pytest.mark.parametrize(
    ("direction", "pitch_px"), [("up", 300), ("down", 300), ("left", 300), ("right", 300), ("up", 240)]
)
def test_cut_fabric_gives_each_defect_once(detect, tmp_path, direction, pitch_px):
    frames = cut_frames(render_fabric(HOLE, STRADDLING_HOLE, RUNNING_WARP), pitch_px)
    paths = write_frames(tmp_path / "roll", [ORIENTATIONS[direction](frame) for frame in frames])
    item, _ = detect(*sorted(paths), direction=direction, pitch_mm=pitch_px)
    assert (item["length_m"], item["uninspected"]) == (1.5, [])
    assert [defect["class"] for defect in item["defects"]] == ["hole", "hole", "warp"]
    assert get_extents(item) == [
        pytest.approx((0.12, 0.17), abs=0.02),
        pytest.approx((0.28, 0.32), abs=0.02),
        pytest.approx((0.42, 1.4), abs=0.08),
    ]
    assert item["grade"]["points"] == 8


def test_light_falloff_makes_no_defect_at_a_boundary(detect, tmp_path):
    falloff = np.linspace(1.2, 0.7, FRAME_PX)[:, None, None] * np.linspace(1, 0.8, WIDTH_PX)[:, None]
    frames = [cv2.convertScaleAbs(frame * falloff) for frame in cut_frames(render_fabric(STRADDLING_HOLE))]
    write_frames(tmp_path / "roll", frames)
    assert get_extents(detect(tmp_path / "roll")[0]) == [pytest.approx((0.28, 0.32), abs=0.02)]
    joined = join_frames(frames[2], frames[3], 96)
    row_means = joined.image.reshape(12, -1).mean(axis=1)
    assert not joined.is_continuous
    assert np.ptp(row_means) < 0.04 * row_means.mean()


def test_continuous_frames_are_joined_unchanged():
    fabric = render_fabric(STRADDLING_HOLE)
    joined = join_frames(*cut_frames(fabric)[:2], 96)
    assert joined.is_continuous
    assert np.abs(joined.image.astype(int) - fabric[FRAME_PX - 96 : FRAME_PX + 96]).max() <= 4


def test_a_pitch_longer_than_the_view_leaves_gaps_within_one_running_defect(detect, tmp_path):
    write_frames(tmp_path / "roll", cut_frames(render_fabric(RUNNING_WARP), 400))
    item, result = detect(tmp_path / "roll", pitch_mm=400)
    assert (item["uninspected"], result.status) == ([[0.3, 0.4], [0.7, 0.8], [1.1, 1.2]], 1)
    assert get_extents(item) == [pytest.approx((0.42, 1.4), abs=0.08)]


@pytest.mark.parametrize(
    ("damage", "index"),
    [("missing", 2), ("empty", 0), ("empty", 2), ("truncated", 4), ("repeated", 2), ("repeated", 4), ("black", 0)],
)
def test_a_bad_frame_leaves_a_gap_of_one_pitch(detect, tmp_path, damage, index):
    paths = write_frames(tmp_path / "roll", cut_frames(render_fabric()))
    path = paths[index]
    match damage:
        case "missing":
            path.unlink()
        case "empty" | "truncated":
            path.write_bytes(path.read_bytes()[: 5000 * (damage == "truncated")])
        case "repeated":
            shutil.copy(paths[index - 1], path)
        case "black":
            Image.new("RGB", (WIDTH_PX, FRAME_PX)).save(path)
    item, result = detect(tmp_path / "roll")
    assert (item["length_m"], item["grade"]["verdict"], result.status) == (1.5, "incomplete", 1)
    assert item["uninspected"] == [pytest.approx([0.3 * index, 0.3 * (index + 1)])]
    if damage in ("empty", "truncated"):
        assert str(path) in [failure["source"] for failure in result.json["failed"]]


def test_a_video_with_a_repeated_frame_is_one_roll_with_media_and_a_report(detect, tmp_path):
    frames = cut_frames(render_fabric(STRADDLING_HOLE))
    frames[3] = frames[2]
    item, result = detect(write_video(tmp_path / "roll.mp4", frames), "--save", "all", "--heat-maps")
    assert (item["length_m"], item["uninspected"], len(item["defects"])) == (1.5, [[0.9, 1.2]], 1)
    run_directory = tmp_path / result.json["run_dir"]
    assert (run_directory / item["annotated"]).stat().st_size
    (crop_path,) = run_directory.glob("defects/*.jpg")
    crop = np.asarray(Image.open(crop_path).convert("L"))
    assert np.median(np.nonzero(crop < 60)[0]) == pytest.approx(len(crop) / 2, abs=10)  # both halves of the hole
    assert loomsight("report", run_directory).status == 0
    assert list(run_directory.rglob("*.pdf"))


def test_dirt_on_the_lens_is_uninspected_fabric_and_no_defect(tmp_path):
    frames = [frame.copy() for frame in cut_frames(render_fabric())]
    for frame in frames:
        frame[115:175, 125:185] = render_fabric(HOLE)[115:175, 125:185]
    files = [File(path) for path in write_frames(tmp_path / "roll", frames)]
    events = events_of(FrameFiles(tmp_path / "roll", files), tmp_path / "out", station=STATION)
    roll = [event.assessment for event in events if isinstance(event, Graded)][-1]
    assert roll.counted == []
    assert [span.reason for span in roll.uninspected] == [triggered_tracker.STATIC_OBJECT] * 5


@pytest.mark.parametrize(
    ("options", "expected_text"),
    [
        (("--frame-pitch-mm", 300, "--mm-per-pixel", 1), "--direction"),
        (("--direction", "up", "--mm-per-pixel", 1), "--frame-pitch-mm"),
        (("--direction", "up", "--frame-pitch-mm", 300), "--mm-per-pixel"),
        (("--direction", "sideways", "--frame-pitch-mm", 300), "`sideways`"),
        (("--direction", "up", "--frame-pitch-mm", 0), "`0` is not a length"),
        (("--direction", "up", "--frame-pitch-mm", 300, "--cfg", "sewing"), "`pieces`"),
    ],
)
def test_incomplete_options_are_refused(tmp_path, options, expected_text):
    write_frames(tmp_path / "roll", cut_frames(render_fabric())[:2])
    result = loomsight("detect", tmp_path / "roll", "--out", tmp_path / "out", *options)
    assert (result.status, expected_text in result.err) == (2, True)
    assert not (tmp_path / "out").exists()


def test_station_keys_make_a_roll_of_several_files_but_not_of_one(tmp_path):
    (tmp_path / "station.yaml").write_text("mm_per_pixel: 1\nframe_pitch_mm: 30 cm\ndirection: Up\n")
    load_station(tmp_path / "station.yaml").save()
    paths = write_frames(tmp_path / "roll", cut_frames(render_fabric())[:2])

    def get_lengths(*arguments):
        items = loomsight("detect", *arguments, "--json", "--out", tmp_path / "out", "--save", "none").json["items"]
        return [item.get("length_m") for item in items]

    assert get_lengths(*paths) == [0.6]
    assert get_lengths(paths[0]) == [None]
    assert get_lengths(*paths, "--frame-pitch-mm", "off") == [None, None]


def test_a_service_keeps_the_options(tmp_path):
    options = "--mm-per-pixel", 1, "--frame-pitch-mm", 300, "--direction", "left"
    assert loomsight("service", f"watch:{tmp_path}", *options, "--to", tmp_path / "unit").status == 0
    unit = read_text(tmp_path / "unit")  # UTF-16 on Windows
    assert all(option in unit for option in ("--frame-pitch-mm=300", "--direction=left"))


def test_a_watched_directory_accepts_a_late_file_and_repeats_nothing_after_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "SETTLED_SECONDS", 0.05)
    monkeypatch.setattr(watching, "POLL_SECONDS", 0.02)
    frames = cut_frames(render_fabric())
    paths = write_frames(tmp_path / "roll", frames[:3])
    paths[1].rename(tmp_path / "late")
    with inspecting(f"watch:{tmp_path / 'roll'}", tmp_path / "out", station=STATION) as run:
        run.frame()
        run.frame()
        (tmp_path / "late").rename(paths[1])
        run.frame()
        roll, _ = run.finish()
    assert (roll.length_m, roll.uninspected) == (pytest.approx(0.9), ())
    write_frames(tmp_path / "roll", frames[3:4], first_number=11)
    with inspecting(f"watch:{tmp_path / 'roll'}", tmp_path / "out", station=STATION) as run:
        assert np.array_equal(run.frame().picture, frames[3])


def inspect_camera(monkeypatch, tmp_path, triggers, station=STATION, final_meters=None):
    """Inspect a camera that delivers `triggers`, each (frame, frame id, encoder meters), and then waits."""
    monkeypatch.setattr(triggered_scheduler, "SLACK_M", 5.0)  # the frames arrive faster than any line runs
    released = SimpleQueue()
    meters = [None]

    def generate_grabs(setup, driver):
        while True:
            try:
                yield released.get(timeout=0.02)
            except Empty:
                yield None

    monkeypatch.setattr(cameras, "genicam_grabs", generate_grabs)
    with inspecting("genicam:1", tmp_path, station=station, encoder=lambda _: meters[0]) as run:
        for frame, frame_id, meters[0] in triggers:
            released.put(Grab(frame, frame_id=frame_id))
            run.until(lambda event: isinstance(event, Inspected))
        meters[0] = final_meters or meters[0]
        run.until(lambda event: isinstance(event, Inspected if final_meters else TriggerWait))
        roll, _ = run.finish()
    return roll


@pytest.mark.parametrize(
    ("indices", "frame_ids", "meters", "expected_length_m", "expected_gaps"),
    [
        ((0, 1, 2), (65535, 1, 2), None, 0.9, []),
        ((0, 1, 3), (1, 2, 4), None, 1.2, [(0.6, 0.9)]),
        ((0, 1, 1, 3), (1, 2, 3, 4), None, 1.2, [(0.6, 0.9)]),
        ((0, 1, 3), (7, 8, 1), None, 0.9, [(0.6, 0.6)]),
        ((0, 1, 3), (1, 2, 3), (5.0, 5.3, 5.9), 1.2, [(0.6, 0.9)]),
        ((0, 1, 3), (1, 2, 3), (5.0, 4.7, 4.1), 1.2, [(0.6, 0.9)]),
        ((0, 1, 1, 2), (1, 2, 3, 4), (5.0, 5.3, 5.3, 5.6), 0.9, []),
    ],
)
def test_camera_frame_ids_and_the_encoder_reveal_missed_triggers(
    monkeypatch, tmp_path, indices, frame_ids, meters, expected_length_m, expected_gaps
):
    frames = [cut_frames(render_fabric())[index] for index in indices]
    roll = inspect_camera(monkeypatch, tmp_path, zip(frames, frame_ids, meters or [None] * len(frames), strict=True))
    assert roll.length_m == pytest.approx(expected_length_m)
    assert [(span.from_m, span.to_m) for span in roll.uninspected] == [pytest.approx(gap) for gap in expected_gaps]


def test_the_encoder_supplies_the_pitch(monkeypatch, tmp_path):
    fabric = render_fabric(HOLE)
    tops = 0, 300, 550, 1000
    triggers = [(fabric[top : top + FRAME_PX], None, (top + 3 * (top == 300)) / 1000) for top in tops]
    roll = inspect_camera(monkeypatch, tmp_path, triggers, replace(STATION, frame_pitch_mm=None))
    assert (roll.length_m, len(roll.counted)) == (pytest.approx(1.3, abs=0.01), 1)
    assert [(span.from_m, span.to_m) for span in roll.uninspected] == [pytest.approx((0.85, 1.0), abs=0.01)]


def test_a_line_that_runs_without_triggers_is_uninspected(monkeypatch, tmp_path):
    frames = cut_frames(render_fabric())
    roll = inspect_camera(monkeypatch, tmp_path, [(frames[0], 1, 1.0), (frames[1], 2, 1.3)], final_meters=2.3)
    (span,) = roll.uninspected
    assert (span.from_m, span.to_m, span.reason) == (
        pytest.approx(0.6),
        pytest.approx(1.6),
        triggered_scheduler.NO_TRIGGER,
    )


@needs_shared
def test_a_burst_from_a_mill_is_one_roll_without_defects(detect):
    paths = (SHARED / "data/mill/good").glob("good_000043_*")
    item, _ = detect(*paths, "--mm-per-pixel", 0.25)
    assert (item["length_m"], item["defects"], item["uninspected"]) == (2.4, [], [])
