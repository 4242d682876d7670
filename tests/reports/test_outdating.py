"""A report outside its run's folder says so once the record has changed."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from app.errors import RecordError
from app.records.database import opened
from app.records.reviews import amend
from app.records.rolls import latest_roll, load_roll
from app.reports.outdating import OUTDATED
from app.reports.writing import refresh_reports, write_lot_reports
from tests.pieces.table import Table
from tests.records.filing import review
from tests.reports.mill import Report
from tests.support import loomsight


def reject_all(connection, roll_id):
    roll = load_roll(connection, roll_id)
    review(connection, roll, roll.entries, "Li", "rejected")
    refresh_reports(connection, roll_id)


def marks(folder):
    return {path.name.startswith(OUTDATED) for path in folder.iterdir()}


def test_a_review_marks_the_lots_report_and_writing_it_again_replaces_that(mill, tmp_path):
    ours, other = mill.roll(lot="L1"), mill.roll("R2", lot="L2")
    paths = write_lot_reports(mill.connection, "L1", out := tmp_path / "out")
    before = paths[0].read_bytes()
    reject_all(mill.connection, other)
    assert marks(out) == {False}
    reject_all(mill.connection, ours)
    assert (marks(out), (out / f"{OUTDATED}{paths[0].name}").read_bytes()) == ({True}, before)
    report = Report(write_lot_reports(mill.connection, "L1", out))
    refresh_reports(mill.connection, ours)  # late, for the review that the report has already
    assert (marks(out), report.table("summary")[0]["points"], "As of 20" in report.text()) == ({False}, "0", True)


@pytest.mark.parametrize(("was", "now"), [("L1", "L2"), ("L2", "L1")])
def test_so_does_a_roll_that_leaves_the_lot_or_joins_it(mill, tmp_path, was, now):
    mill.roll(lot="L1", defects=())
    roll = mill.loaded(mill.roll("R2", lot=was, defects=()))
    write_lot_reports(mill.connection, "L1", tmp_path / "out")
    amend(mill.connection, roll, "Li", replace(roll.details, lot=now), roll.rules)
    refresh_reports(mill.connection, roll.id)
    assert marks(tmp_path / "out") == {True}


def test_a_rolls_report_is_rewritten_in_its_runs_folder_and_marked_elsewhere(mill, tmp_path):
    roll_id = mill.roll()
    own = mill.report(roll_id, mill.run.path)
    for name in ("out", "deleted"):
        mill.report(roll_id, tmp_path / name)
    shutil.rmtree(tmp_path / "deleted")
    reject_all(mill.connection, roll_id)
    assert (marks(mill.run.path), own.table("summary")[0]["points"], marks(tmp_path / "out")) == ({False}, "0", {True})


def test_a_file_that_cannot_be_renamed_is_named(mill, tmp_path, monkeypatch):
    def as_on_windows(path, target):
        if path.suffix == ".xlsx":
            raise PermissionError(13, "Access is denied")
        return path.rename(target)

    roll_id = mill.roll(lot="L1")
    write_lot_reports(mill.connection, "L1", tmp_path / "out")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_on_windows)
        with pytest.raises(RecordError, match=r"\.xlsx cannot be replaced, and is out of date"):
            reject_all(mill.connection, roll_id)
    refresh_reports(mill.connection, roll_id)
    assert marks(tmp_path / "out") == {True}


def test_reports_on_pieces_are_marked_too(tmp_path):
    run = Table(tmp_path).detect("x.").json["run_dir"]
    for subject in (run, "--pieces"):
        assert loomsight("report", subject, "--out", tmp_path / "reports").status == 0
    with opened() as connection:
        reject_all(connection, latest_roll(connection))
    assert (marks(tmp_path / "reports"), len(list((tmp_path / "reports").iterdir()))) == ({True}, 8)
