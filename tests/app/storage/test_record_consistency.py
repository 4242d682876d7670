"""The record and its files stay right through power cuts, locked files, a wrong clock and concurrent reads."""

import json
import os
import threading
import time
import uuid
from dataclasses import replace
from pathlib import Path

import pytest

from app.inspection import Job, inspect
from app.paths import replacing
from app.plant.signaller import Signaller
from app.records import ids, schema
from app.records.database import opened
from app.records.exports import write_exports
from app.records.history import Search, find, rolls_of_lot
from app.records.locked_files import LockedFileError
from app.records.recovery import recover
from app.records.rolls import load_roll
from app.reports.refresh import list_pending_rolls, refresh_roll_files
from app.reports.writing import write_lot_reports
from app.roll import course
from app.roll.assessment import assess
from app.roll.record import Continuation, RollDetails
from app.station import Station
from tests.moving.films import HOLE, Decoded, cloth, on_bed, shipped, steady, views
from tests.plant.line import rules
from tests.records.filing import filed, filed_stills, recorded, review
from tests.reports.mill import Report

STATION = Station(mm_per_pixel=2)


def inspect_roll(output_directory, frames, setup=None, **job):
    list(inspect(Job([Decoded(frames)], setup or shipped(), output_directory, "none", STATION, **job)))
    return recorded(schema.items)[-1].roll_id


@pytest.fixture(scope="module")
def frames():
    return on_bed(views(cloth(HOLE), steady()))


def test_file_is_synced_before_it_takes_its_name(tmp_path, monkeypatch):
    synced = []
    target = tmp_path / "results.json"
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd).st_size, target.exists())))
    with replacing(target) as unfinished:
        unfinished.write_text("{}")
    assert synced == [(2, False)]


def test_empty_results_file_is_rewritten_at_the_next_start(mill):
    filed(mill)
    (mill.run.path / "results.json").touch()
    (leftover := mill.run.path / ".0123456789ab.part").touch()
    recover(mill.connection)
    assert (len(json.loads((mill.run.path / "results.json").read_bytes())["items"]), leftover.exists()) == (1, False)


@pytest.mark.parametrize("locked_pattern", ["defects.csv", "results.json", "record.sqlite", "*.xlsx", "*.csv"])
def test_locked_file_is_named_and_the_others_are_rewritten(mill, monkeypatch, locked_pattern):
    roll_id, directory = filed(mill), mill.run.path
    write_exports(mill.connection, mill.run.run_id, directory)
    paths = [*mill.report(roll_id, directory).paths, *map(directory.joinpath, ("defects.csv", "results.json"))]
    paths.append(directory / "record.sqlite")
    before = {path: path.read_bytes() for path in paths}
    roll = mill.loaded(roll_id)
    review(mill.connection, roll, roll.entries, "Li", "rejected")
    locked = set(directory.glob(locked_pattern))

    def replace_unless_locked(path, target):
        if target in locked:
            raise PermissionError(13, "Access is denied", str(path), None, str(target))
        return os.replace(path, target)  # noqa: PTH105

    with monkeypatch.context() as patch, pytest.raises(LockedFileError, match="close it") as raised:
        patch.setattr(Path, "replace", replace_unless_locked)
        refresh_roll_files(roll_id)
    assert set(raised.value.paths) == {path for path in paths if path.read_bytes() == before[path]} == locked
    assert list_pending_rolls() == [roll_id]
    refresh_roll_files(roll_id)
    assert ([path for path in paths if path.read_bytes() == before[path]], list_pending_rolls()) == ([], [])


def test_later_inspection_counts_after_the_clock_is_set_back(frames, tmp_path, monkeypatch):
    details = RollDetails("R1", lot="L1")
    monkeypatch.setattr(ids, "_latest_id", uuid.NIL)
    one_day = 86_400_000 << 80  # in a UUIDv7's timestamp
    uuid7 = uuid.uuid7
    with monkeypatch.context() as patch:
        patch.setattr(uuid, "uuid7", lambda: uuid.UUID(int=uuid7().int + one_day))
        inspect_roll(tmp_path, frames[:4], details=details)
    ids._latest_id = uuid.NIL  # as in a new process
    inspect_roll(tmp_path, frames[:6], details=details)
    with opened() as connection:
        (roll_id,) = rolls_of_lot(connection, "L1")
    assert [(item.frames, item.roll_id == roll_id) for item in recorded(schema.items)] == [(4, False), (6, True)]


def test_history_and_the_lot_report_count_the_same_defects(mill, tmp_path):
    filed_stills(mill, tmp_path, RollDetails(lot="L1"))
    assert find(mill.connection, Search("L1")).totals.figures.defects == 1
    filed(mill, lot="L1")
    findings = find(mill.connection, Search("L1"), "lot")
    report = Report(write_lot_reports(mill.connection, "L1", tmp_path / "out"))
    history_counts = (
        findings.totals.figures.defects,
        sum(findings.pareto.values()),
        findings.trends["L1"].overall.defects,
    )
    assert (history_counts, len(report.table("defects")), findings.totals.picture_runs) == ((3, 3, 3), 3, 1)


def test_posted_position_on_a_continued_roll_is_the_records(frames, tmp_path, monkeypatch):
    posted = {}
    monkeypatch.setattr(Signaller, "_post", lambda _, event_type, **fields: posted.setdefault(event_type, fields))
    setup = replace(shipped(), recipe=replace(shipped().recipe, signals=rules("{classes: hole}")))
    roll_id = inspect_roll(tmp_path, frames[:3])
    inspect_roll(tmp_path, frames, setup, continuation=Continuation(roll_id, 40.0))
    with opened() as connection:
        positions = {each.entry.number: each.flaw.at_m for each in assess(load_roll(connection, roll_id)).placed}
    event = posted["defect_closed"]
    assert 40 < event["at_m"] == pytest.approx(positions[event["number"]], abs=0.001)


def test_course_is_never_read_during_an_update(frames, tmp_path, monkeypatch):
    """The recorder's thread stores the course while the loop stalls, which may be in the middle of an update."""
    add_position, find_gaps = course.Log._add_position, course.Log._find_gaps
    is_updating, overlaps = threading.Event(), []

    def add_position_slowly(log, sight, place):
        is_updating.set()
        time.sleep(0.9 if sight.index == 2 else 0)
        add_position(log, sight, place)
        is_updating.clear()

    monkeypatch.setattr(course.Log, "_add_position", add_position_slowly)
    monkeypatch.setattr(
        course.Log, "_find_gaps", lambda *args: overlaps.append(is_updating.is_set()) or find_gaps(*args)
    )
    inspect_roll(tmp_path, frames[:5])
    assert set(overlaps) == {False}
