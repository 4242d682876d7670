"""A disk fills, or the save folder goes, in the middle of a roll."""

import json
import shutil
import time

import av
import pytest
from PIL import Image

from app.config import load_recipe
from app.errors import RecordError
from app.events import Graded, Inspected, Judged, Notice
from app.inspection import Job, inspect
from app.records import schema
from app.records.database import opened
from app.records.recorder import STORE_EVERY_SECONDS
from app.records.recovery import recover
from app.roll.record import RollDetails
from app.setup import set_up
from app.simulator.demo import DemoSeams
from tests.records.filing import recorded
from tests.support import loomsight, scene_with
from tests.upkeep.line import holes_on_record, running


@pytest.fixture
def record_disk(disk, monkeypatch, graph_cache):
    (disk.path / "cache").symlink_to(graph_cache)
    monkeypatch.setenv("LOOMSIGHT_HOME", str(disk.path))
    return disk


def frames_in(video):
    with av.open(str(video)) as container:
        return sum(1 for _ in container.decode(video=0))


def test_a_full_save_folder_costs_some_video_and_no_defect_or_close_up(disk):
    with running(disk.path) as line:
        line.wind()
        disk.fill()
        line.wind()
        line.until(lambda: line.notices.get("media"))
        assert "No space left" in line.notices["media"]
        line.until(lambda: len(holes_on_record()) == 2)
        disk.clear()
        line.until(lambda: not line.notices["media"])
        line.wind()
        results = line.stop()
    (item,) = results["items"]
    assert (item["frames"], item["uninspected"], results["failed"]) == (51, [], [])
    assert "No space left" in results["unsaved_media"]
    assert [(line.folder / hole.evidence).is_file() for hole in holes_on_record()] == [True] * 3
    assert frames_in(line.folder / item["annotated_parts"][-1]) == 17
    assert "record" not in line.notices


def test_while_the_records_disk_is_full_rolls_go_on_and_are_stored_once_later(record_disk, tmp_path):
    with running(tmp_path / "out") as line:
        line.wind()
        record_disk.fill()
        line.until(lambda: line.notices.get("record"))
        assert "full" in line.notices["record"]
        line.wind()
        line.controls.next_rolls.put(RollDetails("second"))
        line.wind()
        (first,) = [event.assessment for event in line.seen if isinstance(event, Graded) and event.ended]
        assert len(first.counted) == 2
        record_disk.clear()
        line.until(lambda: not line.notices["record"])
        assert recorded(schema.rolls)[0].defects == 2
        results = line.stop()
    assert [(item["frames"], len(item["defects"])) for item in results["items"]] == [(34, 2), (17, 1)]
    assert [(line.folder / hole.evidence).is_file() for hole in holes_on_record()] == [True] * 3
    assert (results["failed"], "media" in line.notices) == ([], False)


def test_a_run_that_ends_on_a_full_disk_keeps_its_results(record_disk):
    with running(record_disk.path / "runs") as line:
        line.wind()
        record_disk.fill()
        line.wind()
        line.until(lambda: line.notices.get("record") and line.notices.get("media"))
        record_disk.fill()
        results = line.stop()
    assert results["counts"] == {"hole": 2}
    assert len(holes_on_record()) == 2
    assert recorded(schema.runs)[0].ended


def test_no_run_begins_without_a_record_until_the_budget_has_made_room(record_disk, tmp_path):
    for _ in range(2):
        with running(record_disk.path / "runs") as line:
            line.wind()
            line.stop()
    with next(iter(sorted(record_disk.path.glob("runs/*/annotated/*")))).open("ab") as video:
        video.write(bytes(8_000_000))
    Image.fromarray(scene_with("hole").picture()).save(picture := tmp_path / "a.png")
    (tmp_path / "station.yaml").write_text("upkeep:\n  keep_free_gb: 1\n")
    record_disk.fill()
    refused = loomsight("detect", picture, "--out", tmp_path / "out")
    assert (refused.status, "cannot be used" in refused.err, [*(tmp_path / "out").iterdir()]) == (1, True, [])
    assert loomsight("detect", picture, "--out", tmp_path / "out", "--station", tmp_path / "station.yaml").status == 0


def test_media_leave_the_last_of_a_disk_to_the_record(record_disk):
    with running(record_disk.path / "runs") as line:
        line.wind()
        line.until(line.is_stored)
        record_disk.fill(leaving=400_000)
        line.until(lambda: line.notices.get("media"))
        assert "kept for the record" in line.notices["media"]
        assert not line.notices.get("record")


def test_pieces_get_their_verdicts_on_a_full_disk(record_disk, tmp_path):
    events = []
    for event in inspect(Job([DemoSeams(seconds_apart=0)], set_up(load_recipe("sewing")), tmp_path)):
        events.append(event)
        if isinstance(event, Inspected) and event.item.source.endswith("1"):
            record_disk.fill()
            time.sleep(STORE_EVERY_SECONDS)
    assert any(isinstance(event, Notice) and event.topic == "record" for event in events)
    figures = [event.figures for event in events if isinstance(event, Judged)][-1]
    results = json.loads((event.folder / "results.json").read_bytes())
    assert results["figures"] == figures.as_keys()
    assert [piece["number"] for piece in results["pieces"]] == [*range(1, 9)]


@pytest.mark.parametrize("mishap", ["away", "deleted"])
def test_a_save_folder_that_goes_is_used_again_when_it_can_be(tmp_path, mishap):
    with running(tmp_path / "share") as line:
        line.wind()
        line.until(line.is_stored)  # or a close-up may be on its way into the folder as that is deleted
        if mishap == "away":
            (tmp_path / "share").rename(tmp_path / "away")
        else:
            shutil.rmtree(tmp_path / "share")
        line.wind()
        line.until(lambda: line.notices.get("media"))
        assert "is gone" in line.notices["media"]
        assert not (tmp_path / "share").exists()
        if mishap == "away":
            (tmp_path / "away").rename(tmp_path / "share")
        else:
            (tmp_path / "share").mkdir()
        line.until(lambda: not line.notices["media"])
        line.wind()
        results = line.stop()
    assert results["counts"] == {"hole": 3}
    assert (line.folder / holes_on_record()[-1].evidence).is_file()
    assert frames_in(line.folder / results["items"][0]["annotated_parts"][-1]) == 17


def test_result_files_that_found_no_room_are_written_at_the_next_start(disk):
    with running(disk.path, "none") as line:
        line.wind()
        disk.fill()
        with pytest.raises(RecordError, match="on record, but its result files are missing"):
            line.stop()
    disk.clear()
    with opened() as record:
        assert recover(record) is None
    results = json.loads((line.folder / "results.json").read_bytes())
    assert (results["counts"], results["failed"]) == ({"hole": 1}, [])


def test_detect_inspects_every_picture_and_says_that_their_copies_found_no_room(disk, tmp_path):
    Image.fromarray(scene_with("hole", width=1600, length=1200).picture()).save(picture := tmp_path / "a.bmp")
    disk.fill()
    assert "Nothing can be saved" in loomsight("detect", picture, "--out", disk.path).err
    assert [each.name for each in disk.path.iterdir()] == ["filler"]
    disk.clear()
    disk.fill(leaving=350_000)
    ran = loomsight("detect", picture, "--out", disk.path, "--json")
    assert (ran.status, ran.json["failed"], "annotated" in ran.json["items"][0]) == (1, [], False)
    assert "cannot be saved" in ran.err
    assert not list(disk.path.rglob("*.jpg"))
