"""Pieces on record: their figures by style, line and shift, after reviews too, and their reports."""

import json
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from app.records import history
from app.records.database import opened
from app.records.exports import refresh_exports
from app.records.history import Search
from app.records.piece_history import find_pieces
from app.records.reviews import Addition, Decision, store
from app.records.rolls import latest_roll, load_roll, stills_of
from app.reports.writing import refresh_reports
from tests.pieces.table import listed, reported
from tests.support import loomsight


@pytest.fixture
def factory(table):
    for marks, style, line, shift in (
        ("xx ..", "Oxford", "1", "day"),
        ("x. .. .. .. .. .. .. ..", "Oxford", "2", "night"),
        ("x. .x .. .. .. ?.", "=Polo <b>", "2", "day"),
    ):
        table.detect(marks, "--style", style, "--line", line, "--shift", shift, pieces="2")


def rates(groups):
    return [(name, each.pieces, round(each.dhu, 1), round(each.defective_percent, 1)) for name, each in groups.items()]


def test_history_ranks_styles_lines_and_shifts_and_keeps_pieces_apart_from_rolls(factory):
    with opened() as connection:
        groups = find_pieces(connection, Search()).summary.groups
        oxford = find_pieces(connection, Search("oxford")).summary.groups
        assert history.find(connection, Search()).listed == []
    assert rates(groups["style"]) == [("=Polo <b>", 5, 40, 40), ("Oxford", 10, 30, 20)]
    assert rates(groups["line"]) == [("1", 2, 100, 50), ("2", 13, 23.1, 23.1)]
    assert rates(groups["shift"]) == [("day", 7, 57.1, 42.9), ("night", 8, 12.5, 12.5)]
    assert rates(oxford["line"]) == [("1", 2, 100, 50), ("2", 8, 12.5, 12.5)]


def test_a_period_s_report_has_the_same_figures_in_every_file(factory, tmp_path):
    report = reported("--pieces", "--from", datetime.now().astimezone().date() - timedelta(1), "--out", tmp_path)
    text = report.text()
    assert "15 pieces, DHU 33.3, 26.7% defective" in text
    assert "=Polo <b> 5 3 2 0 1 2 40.0 40.0%" in text
    assert "Not fully inspected, and not counted: 1 piece." in text
    summary = {(row["by"], row["name"]): row["dhu"] for row in report.table("summary")}
    assert (summary["all", ""], summary["style", "'=Polo <b>"], summary["shift", "night"]) == ("33.33", "40.0", "12.5")
    assert len(report.table("pieces")) == 16
    by, name, pieces, dhu, *_ = report.workbook()["Figures"][3]
    assert (by.value, name.value, name.data_type, pieces.value, dhu.value) == ("style", "=Polo <b>", "s", 5, 40)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--pieces", "--search", "denim"), "No such piece"),
        (("--pieces", "--to", "2020-01-01"), "No such piece"),
        (("--pieces", "--from", "01/02/2027"), "is not a day such as"),
        (("--lot", "7", "--search", "Oxford"), "Use them with --pieces"),
    ],
)
def test_a_report_that_cannot_be_made_says_why(table, tmp_path, options, cause):
    table.detect(".", "--style", "Oxford")
    ran = loomsight("report", *options, "--out", tmp_path)
    assert (ran.status, cause in ran.err) == (2, True), ran.err


def test_a_copied_run_folder_reports_its_pieces(table, tmp_path, monkeypatch):
    folder = Path(table.detect("x. .. .?", "--piece", "A1", pieces="2").json["run_dir"])
    monkeypatch.setenv("LOOMSIGHT_HOME", str(tmp_path / "other home"))
    report = reported(folder.rename(tmp_path / "copy"))
    assert "2 pieces, DHU 50.0, 50.0% defective" in report.text()
    assert "Pieces that did not pass Piece Started Verdict Defects Views missed A1" in report.text()
    assert [row["verdict"] for row in report.table("pieces")] == ["rework", "pass", "incomplete"]


def test_a_run_in_which_no_view_could_be_read_reports_no_rate(table):
    text = reported(table.detect("??").json["run_dir"]).text()
    assert "DHU unknown" in text
    assert "1.jpg" in text


def test_a_review_changes_verdicts_figures_and_files_but_never_passes_a_missed_view(table):
    folder = Path(table.detect("x. x? .. x.", pieces="{views: 2, reject: [油污]}").json["run_dir"])
    report = reported(folder)
    with opened() as connection:
        batch = load_roll(connection, latest_roll(connection))
        false, also_false, oily = (entry.id for entry in batch.entries)
        missed = Addition(stills_of(connection, batch.id)[3].item_id, "qa", "tear", (1, 1, 9, 9))
        rejections = (Decision(each, "qa", "rejected") for each in (false, also_false))
        store(connection, batch.id, [*rejections, missed, Decision(oily, "qa", "confirmed", "油污")])
        refresh_exports(connection, batch.id)
        refresh_reports(connection, batch.id)
        assert find_pieces(connection, Search()).summary.pareto == {"tear": 1, "油污": 1}
    assert listed(json.loads((folder / "results.json").read_bytes())) == ["pass", "incomplete", "rework", "reject"]
    assert "3 pieces, DHU 66.7, 66.7% defective" in report.text()
    assert "Provisional" not in report.text()
