"""The disk budget drops old media, in order, and nothing else."""

import shutil
import threading

import pytest
from PIL import Image

from app.errors import ConfigError
from app.records import reel, schema
from app.records.database import opened
from app.station import load_station, station_file
from app.upkeep.budget import SLACK, Sweeper, sweeping
from app.upkeep.settings import GB, UpkeepSettings, read_gigabytes
from tests.support import loomsight, scene_with
from tests.upkeep.line import holes_on_record, running


def filmed(out):
    with running(out) as line:
        line.controls.heat_maps = True
        line.wind()
        line.stop()
    return line.folder


def sweep(out, budget=None, free=None):
    limits = UpkeepSettings(media_budget_gb=budget and budget / GB, keep_free_gb=free and free / GB)
    return Sweeper(threading.Event()).sweep(limits, out)


def files_in(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def kinds_in(folder):
    return {place.split("/")[0] for place in files_in(folder) if "/" in place}


def test_the_oldest_copies_go_first_then_close_ups_and_reports_still_work(tmp_path):
    old, newer, last = (filmed(tmp_path) for _ in range(3))
    results = {place for place in files_in(old) if "/" not in place}
    everything = {"annotated", "heat", "defects"}
    used = sweep(tmp_path)
    assert used == sum(file.stat().st_size for file in tmp_path.glob("*/*/*"))
    assert sweep(tmp_path, budget=used + 1) == used
    budget = (used + 1 - sum(file.stat().st_size for file in old.glob("*/*.mp4"))) / (1 - SLACK)
    assert sweep(tmp_path, budget=budget) <= budget
    assert [kinds_in(folder) for folder in (old, newer, last)] == [{"defects"}, everything, everything]
    sweep(tmp_path, budget=1)
    assert [kinds_in(folder) for folder in (old, newer, last)] == [set(), set(), everything]
    assert (files_in(old), len(holes_on_record())) == (results, 3)
    assert loomsight("report", old).status == 0
    assert list(old.glob("*.pdf"))


def test_nothing_goes_that_loomsight_did_not_write(tmp_path):
    own, linked, replaced, _ = (filmed(tmp_path / "runs") for _ in range(4))
    for name in ("annotated/mine.mp4", "annotated/frames.partly.mp4", "defects/mine.jpg", "../outside.jpg"):
        (own / name).write_bytes(b"mine")
    with opened() as record:
        first = schema.defects.c.id == holes_on_record()[0].id
        record.execute(schema.defects.update().where(first), {"evidence": "defects/../../outside.jpg"})
        record.commit()
    (linked / "annotated").rename(tmp_path / "archive")
    (linked / "annotated").symlink_to(tmp_path / "archive")
    (shortcut := next((linked / "defects").iterdir())).unlink()
    shortcut.symlink_to(own / "defects/mine.jpg")
    shutil.copy(own / "loomsight-run.json", replaced)
    before = files_in(replaced)
    sweep(tmp_path, budget=1)
    assert {"annotated/mine.mp4", "annotated/frames.partly.mp4", "defects/mine.jpg"} <= files_in(own)
    assert "annotated/frames.mp4" not in files_in(own)
    assert (tmp_path / "runs" / "outside.jpg").exists()
    assert shortcut.is_symlink()
    assert (files_in(tmp_path / "archive"), files_in(replaced)) == ({"frames.mp4"}, before)


def test_of_a_roll_that_goes_on_only_the_closed_parts_of_its_video_go(tmp_path, monkeypatch):
    monkeypatch.setattr(reel, "LIVE_PART_BYTES", 30_000)
    with running(tmp_path) as line:
        line.wind()
        line.until(lambda: holes_on_record() and holes_on_record()[0].evidence)
        filmed(tmp_path)
        parts = list(reel.saved_parts(line.folder / "annotated" / "frames.mp4"))
        assert len(parts) > 2
        sweep(tmp_path, budget=1)
        assert [part for part in parts if part.exists()] == parts[-1:]
        line.wind()
        results = line.stop()
    assert (results["counts"], "unsaved_media" in results) == ({"hole": 2}, False)
    assert all((line.folder / hole.evidence).exists() for hole in holes_on_record()[:2])


def test_room_is_kept_free_on_the_disk_in_use_only(disk, tmp_path):
    elsewhere, old, _ = filmed(tmp_path / "elsewhere"), filmed(disk.path), filmed(disk.path)
    disk.fill()
    sweep(tmp_path / "elsewhere", free=50_000)
    assert "heat" in kinds_in(old)
    sweep(disk.path, free=50_000)
    assert shutil.disk_usage(disk.path).free >= 50_000
    assert ("heat" in kinds_in(old), "defects" in kinds_in(old)) == (False, True)
    assert "heat" in kinds_in(elsewhere)


def test_detect_keeps_the_stations_budget_and_leaves_its_sources(tmp_path):
    Image.fromarray(scene_with("hole").picture()).save(picture := tmp_path / "a.png")
    for _ in range(2):
        loomsight("detect", picture, "--out", tmp_path)
    old, last = sorted(tmp_path.glob("*/annotated/a.jpg"))
    with old.open("ab") as file:
        file.truncate(GB)
    loomsight("detect", picture, "--out", tmp_path, "--save", "none")
    assert old.exists()
    station_file().write_text("upkeep:\n  media budget GB: 500 MB\n")
    assert loomsight("detect", picture, "--out", tmp_path).status == 0
    assert (old.exists(), last.exists(), picture.exists()) == (False, True, True)


def test_a_run_begins_while_the_media_are_measured_and_its_end_waits_for_the_sweep(tmp_path, monkeypatch):
    old, _ = filmed(tmp_path), filmed(tmp_path)
    begun, at_once = threading.Event(), Sweeper.sweep
    monkeypatch.setattr(Sweeper, "sweep", lambda *given: begun.wait(30) and at_once(*given))
    with sweeping(UpkeepSettings(media_budget_gb=1 / GB), tmp_path):
        assert kinds_in(old)
        begun.set()
    assert not kinds_in(old)


@pytest.mark.parametrize(("typed", "meant"), [("200", 200), ("200GB", 200), ("1,5 TB", 1500), ("500 mb", 0.5)])
def test_sizes_are_read_as_typed_and_saved_as_meant(typed, meant):
    station_file().write_text(f"upkeep:\n  keep_free_gb: {typed}\n")
    load_station().save()
    assert load_station().upkeep == UpkeepSettings(keep_free_gb=meant)


@pytest.mark.parametrize("typed", ["1,500", "1.500 GB", "0", "-5", "20%", "lots", "GB", ["1"]])
def test_a_size_that_could_delete_too_much_is_refused(typed):
    with pytest.raises(ConfigError, match="the key"):
        read_gigabytes(typed, "the key")
