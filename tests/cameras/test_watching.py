"""A folder that another program drops pictures into."""

import shutil
import threading
import time
from pathlib import Path

import pytest

from app.events import Inspected, Notice
from app.sources import watching
from app.sources.catalogue import find_sources
from app.sources.frames import Failure, Frame
from app.upkeep.backup import back_up
from app.upkeep.restore import restore
from tests.cameras.line import inspecting
from tests.support import loomsight, scene_with
from tests.window.media import jpeg

HOLED, STAINED = (jpeg(scene_with(kind, width=320, length=256).picture()) for kind in ("hole", "stain"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "SETTLED_SECONDS", 0.05)
    monkeypatch.setattr(watching, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(watching, "PATIENCE_SECONDS", 600)
    (tmp_path / "布 100%").mkdir()
    return tmp_path / "布 100%"


def names_in(run):
    run.controls.stopped.set()
    events = [*run.seen, *run.events]
    sources = (
        e.item.source if isinstance(e, Inspected) else e.source for e in events if isinstance(e, Inspected | Failure)
    )
    return [Path(source).name for source in sources]


def test_a_file_is_inspected_once_it_is_whole_and_the_output_never(folder):
    (folder / "slow.jpg").write_bytes(HOLED[: len(HOLED) // 2])
    (folder / "a.jpg").write_bytes(HOLED)
    with inspecting(f"watch:{folder}", folder) as run:
        run.frame()
        shutil.copy(folder / "a.jpg", next(folder.glob("*/loomsight-run.json")).with_name("annotated.jpg"))
        (folder / "b.jpg.part").write_bytes(STAINED)
        (folder / "b.jpg.part").rename(folder / "b.jpg")
        run.frame()
        with (folder / "slow.jpg").open("ab") as file:
            file.write(HOLED[len(HOLED) // 2 :])
        assert len(run.frame().found) == 1
        assert names_in(run) == ["a.jpg", "b.jpg", "slow.jpg"]


def test_a_restart_repeats_nothing_but_what_was_written_anew_or_never_reached_the_record(folder, tmp_path, home):
    for name in ("a.jpg", "b.jpg"):
        (folder / name).write_bytes(HOLED)
    with inspecting(f"watch:{folder}", tmp_path / "out") as run:
        run.frame()
        run.frame()
        assert names_in(run) == ["a.jpg", "b.jpg"]
    (folder / "b.jpg").write_bytes(STAINED)
    assert isinstance(next(find_sources([f"watch:{folder}"])[0].arrivals(threading.Event())), Frame)  # then a crash
    backup = back_up(tmp_path)
    shutil.rmtree(home / "watched")  # as on a new PC
    restore(backup)
    (folder / "c.jpg").write_bytes(HOLED)
    with inspecting(f"watch:{folder}", tmp_path / "out") as run:
        run.until(lambda event: isinstance(event, Inspected) and event.item.source.endswith("c.jpg"))
        assert names_in(run) == ["b.jpg", "c.jpg"]


def test_a_file_that_never_becomes_whole_fails_by_name(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "PATIENCE_SECONDS", 0.2)
    (folder / "torn.jpg").write_bytes(HOLED[:2000])
    with inspecting(f"watch:{folder}", tmp_path / "out") as run:
        assert "ends early" in run.until(lambda event: isinstance(event, Failure)).reason
        time.sleep(0.3)
        assert names_in(run) == ["torn.jpg"]


def test_a_share_that_goes_and_comes_back(folder, tmp_path):
    (folder / "a.jpg").write_bytes(HOLED)
    arrivals = find_sources([f"watch:{folder}"])[0].arrivals(threading.Event())
    next(arrivals)
    folder.rename(tmp_path / "away")
    assert "cannot be opened" in (notice := next(arrivals)).text
    (tmp_path / "away" / "b.jpg").write_bytes(HOLED)
    (tmp_path / "away").rename(folder)
    assert (next(arrivals), Path(next(arrivals).item.source).name) == (Notice(notice.topic, None), "b.jpg")


def test_a_folder_that_is_not_there_is_named(tmp_path):
    ran = loomsight("detect", f"watch:{tmp_path / 'none'}")
    assert (ran.status, "no such folder" in ran.err) == (1, True)
