"""Video files as they really come, and mishaps while one is inspected."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import av
import numpy as np
import pytest

from app.events import Controls, Inspected
from app.inspection import Job, inspect
from app.records import schema
from app.records.database import opened
from app.sources.catalogue import find_sources
from tests.moving.films import HOLE, STAIN, boxed, cloth, detect, on_bed, shipped, steady, views, write_video
from tests.support import ROOT, loomsight

SLOW_CAMERA = """
import sys, time
from pathlib import Path
from app.events import Inspected
from app.inspection import Job, inspect
from tests.moving.films import *

class Slow(Decoded):
    def arrivals(self, stopped):
        for arrival in super().arrivals(stopped):
            time.sleep(1 / 30)
            yield arrival

frames = on_bed(views(cloth(HOLE), steady(step=5)))
from app.station import Station
for event in inspect(Job([Slow(frames, "live")], shipped(), Path(sys.argv[1]), "all", Station(mm_per_pixel=2))):
    if isinstance(event, Inspected):
        print(event.index, time.time(), flush=True)
"""


@pytest.fixture(scope="module")
def frames():
    return on_bed(views(cloth(HOLE, STAIN), steady()))


def frames_in(path):
    with av.open(str(path)) as video:
        return [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]


def test_the_annotated_video_has_every_frame_with_its_boxes(frames, tmp_path):
    item, ran = detect(write_video(tmp_path / "卷 1.mp4", frames))
    saved = frames_in(Path(ran.json["run_dir"], item["annotated"]))
    changed = [np.abs(a.astype(int) - b).max(axis=2) > 90 for a, b in zip(saved, frames, strict=True)]
    assert (changed[0].sum(), changed[25].sum() > 500) == (0, True)
    assert len(list(Path(ran.json["run_dir"], "defects").iterdir())) == 2


def test_a_phone_video_with_a_rotation_tag_is_upright(frames, tmp_path):
    item, _ = detect(write_video(tmp_path / "phone.mp4", [np.rot90(frame[:, :300]) for frame in frames], rotation=-90))
    assert (item["width"], item["height"], item["axis"]) == (300, 320, "y")
    assert len(boxed(item, HOLE)) == 1


def test_a_variable_frame_rate_keeps_its_true_times(frames, tmp_path):
    times = np.cumsum([0, *np.resize([0.02, 0.1, 0.05], len(frames) - 1)]).tolist()
    sources = find_sources([str(write_video(tmp_path / "phone.mp4", frames, times))])
    events = list(inspect(Job(sources, shipped(), tmp_path, "none")))
    assert [event.seconds for event in events if isinstance(event, Inspected)] == pytest.approx(times, abs=0.001)
    assert events[-1].failures == 0


@pytest.mark.parametrize("name", ["roll.mkv", "roll.ts"])
def test_of_a_video_that_is_cut_off_the_start_is_inspected_and_the_rest_reported(frames, tmp_path, name):
    path = write_video(tmp_path / name, frames)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 8 // 10 | 1])
    item, ran = detect(path)
    assert (ran.status, len(boxed(item, HOLE)), len(item["uninspected"])) == (1, 1, 1)
    assert ran.json["failed"][0]["source"] == str(path)


def test_a_video_damaged_midway_is_inspected_on_both_sides(tmp_path):
    path = write_video(tmp_path / "roll.mp4", on_bed(views(cloth(), steady())), g="20")
    with av.open(str(path)) as video:
        start, size = [(packet.pos, packet.size) for packet in video.demux(video=0)][20]
    data = bytearray(path.read_bytes())
    data[start + size // 3 : start + size] = bytes(size - size // 3)
    path.write_bytes(data)
    item, ran = detect(path)
    assert (ran.status, item["grade"]["verdict"], item["defects"]) == (1, "incomplete", [])
    assert "damaged" in ran.json["failed"][0]["reason"]
    assert item["uninspected"] == [pytest.approx([1.4, 1.6], abs=0.05)]
    assert item["length_m"] == pytest.approx(3, abs=0.05)


def test_a_file_that_is_no_video_fails_by_name(tmp_path):
    (tmp_path / "roll.mp4").write_text("not a video")
    ran = loomsight("detect", tmp_path / "roll.mp4", "--json")
    assert (ran.status, ran.json["items"], len(ran.json["failed"])) == (1, [], 1)


def test_a_video_that_is_stopped_early_is_incomplete(tmp_path):
    path, controls = write_video(tmp_path / "roll.mp4", on_bed(views(cloth(), steady(step=10)))), Controls()
    for event in inspect(Job(find_sources([str(path)]), shipped(), tmp_path, "none"), controls):
        if isinstance(event, Inspected) and event.index == 10:
            controls.stopped.set()
    assert "stopped" in json.loads((event.folder / "results.json").read_bytes())["failed"][0]["reason"]
    with opened() as record:
        assert record.execute(schema.rolls.select()).one().verdict == "incomplete"


def test_after_a_kill_the_record_holds_all_but_the_last_second_and_the_video_plays(tmp_path):
    command = [sys.executable, "-c", SLOW_CAMERA, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT, env=os.environ) as station:
        shown = []
        for line in station.stdout:
            shown.append(float(line.split()[1]))
            if len(shown) == 150:
                station.kill()
                killed = time.time()
                break
    safe = sum(at < killed - 1 for at in shown)
    (folder,) = tmp_path.iterdir()
    assert loomsight("report", folder).status == 0
    results = json.loads((folder / "results.json").read_bytes())
    (item,) = results["items"]
    assert item["frames"] >= safe
    assert (len(boxed(item, HOLE)), len(item["uninspected"]), len(results["failed"])) == (1, 1, 1)
    assert len(frames_in(folder / item["annotated"])) >= 150 - 35
    assert list(folder.glob("*.pdf"))
