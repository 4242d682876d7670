"""`report`, for a run's folder and for a lot."""

import json
import os

import pytest

from app.records import schema
from app.records.database import opened
from app.roll.rules import Limit, Rules
from tests.pieces.table import Table, reported
from tests.support import loomsight


@pytest.fixture
def copied(mill, tmp_path, monkeypatch):
    """A run's folder on another PC, under another name."""
    mill.roll()
    reported(mill.run.path, "--out", tmp_path / "first")
    monkeypatch.setenv("LOOMSIGHT_HOME", str(tmp_path / "other home"))
    return mill.run.path.rename(tmp_path / "from the mill [1]")


def test_each_roll_of_a_run_is_reported_in_its_folder(mill):
    mill.roll(defects=())
    mill.roll("R2", defects=(), same_run=True)
    paths = reported(mill.run.path).paths
    assert sorted(paths) == sorted(map(str, mill.run.path.glob("roll-R[12]-*")))
    assert len(paths) == 10


def test_after_a_crash_the_results_are_written_and_the_roll_is_incomplete(mill):
    mill.roll(crashed=True)
    text = reported(mill.run.path).text()
    assert "INCOMPLETE" in text
    assert "at 100.00 m, length unknown the inspection broke off" in text
    assert json.loads((mill.run.path / "results.json").read_bytes())["counts"] == {"hole": 1, "stain": 2}


def test_a_copied_folder_reports_with_its_crops(copied, monkeypatch):
    monkeypatch.chdir(copied)
    report = reported(".")
    assert (report.file(".pdf").parent, len(report.crops())) == (copied, 3)


def test_a_read_only_folder_reports_elsewhere(copied, tmp_path):
    copied.chmod(0o555)
    try:
        if os.access(copied, os.W_OK):
            pytest.skip("this user may write anywhere")
        refused = loomsight("report", copied)
        assert (refused.status, "choose another folder" in refused.err) == (1, True)
        assert len(reported(copied, "--out", tmp_path / "out").crops()) == 3
    finally:
        copied.chmod(0o755)


def test_a_run_in_which_nothing_was_inspected_says_so(mill):
    mill.begin_run()
    ran = loomsight("report", mill.run.path)
    assert (ran.status, ran.out, "Nothing was inspected" in ran.err) == (1, "", True)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ([], "required"),
        (["."], "not a run's folder"),
        (["--lot", "L1"], "--out"),
        (["--lot", "L1", "--out", "out"], "No roll of the lot `L1`"),
    ],
)
def test_bad_usage_is_explained(arguments, advice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = loomsight("report", *arguments)
    assert (ran.status, advice in ran.err) == (2, True)


def test_a_lot_is_graded_by_its_average_and_counts_each_roll_once(mill, tmp_path):
    rules = Rules(lot_limit=Limit(3, "metre"))
    for name, facts in (("R1", {}), ("R1", {}), ("R2", {"defects": [("hole", 500)]}), ("demo", {"demo": True})):
        mill.roll(name, lot="=L/1", rules=rules, **facts)
    mill.roll("R3", lot="L2")
    report = reported("--lot", "=L/1", "--out", tmp_path / "lot")
    text = report.text()
    expected = [
        *("FAIL, PROVISIONAL", "12 points: 4.00 per 100 m², against a limit of 3 per 100 m²", "Length 200.00 m"),
        *("R2 100.00 m 1480 mm 1 4 2.67 per 100 m² Pass, provisional", "hole 2 50% 50% 8", "Shade, bow and skew"),
    ]
    assert [words for words in expected if words not in text] == []
    assert text.count("Defect map") == text.count("prc-test") == 2
    assert len(report.crops()) >= 3
    assert [row["roll"] for row in report.table("summary")] == ["R1", "R2"]
    assert len(report.table("defects")) == report.workbook()["Defects"].max_row - 1 == 4


def test_a_lot_with_an_uncalibrated_roll_is_incomplete(mill, tmp_path):
    mill.roll(lot="L1")
    mill.roll("R2", lot="L1", mm=None)
    text = reported("--lot", "L1", "--out", tmp_path).text()
    assert "INCOMPLETE" in text
    assert "Averaged 1 of 2" in text
    assert "R2 unknown unknown 3 unknown unknown" in text


def test_a_report_on_pieces_tells_of_a_crash(tmp_path):
    run = Table(tmp_path).detect("x.").json["run_dir"]
    with opened() as connection:
        connection.execute(schema.runs.update().values(ended=None))
        connection.commit()
    assert "the rest of the run the run did not end" in reported(run).text()
