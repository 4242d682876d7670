"""Questions and retries that keep grades and result files right."""

import os
from pathlib import Path

from PyQt5.QtWidgets import QCheckBox

from app.records.exports import write_exports
from tests.app.grading.test_hole_classes import write_recipe
from tests.moving.films import cloth, on_bed, views, write_video
from tests.records.filing import filed, review
from tests.reports import conftest
from ui.records import refresher

mill = conftest.mill


def test_hole_class_is_asked_for_before_the_first_roll(operator, tmp_path):
    operator.pick(operator.toolbar.cfg, write_recipe(tmp_path, ["wz", "pd"]))
    operator.pick(
        operator.toolbar.sources["video"], write_video(tmp_path / "roll.mp4", on_bed(views(cloth(), [0, 20, 40])))
    )

    def answer(dialog):
        dialog.findChild(QCheckBox, "holes:pd").setChecked(True)
        dialog.accept()

    operator.in_dialog(operator.toolbar.start, answer)
    operator.settle()
    assert "pd" in operator.state.rolls.assessment.roll.rules.holes
    operator.run_to_end()  # without a question


def test_locked_file_is_retried_until_it_is_free(operator, mill, monkeypatch):
    roll = mill.loaded(filed(mill))
    write_exports(mill.connection, mill.run.run_id, mill.run.path)
    review(mill.connection, roll, roll.entries, "Li", "rejected")
    locked = [path := mill.run.path / "defects.csv"]

    def replace_unless_locked(source, target):
        if target in locked:
            raise PermissionError(13, "Access is denied", str(source), None, str(target))
        return os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    monkeypatch.setattr(refresher, "FIRST_RETRY_MS", 50)
    file_refresher = refresher.Refresher(operator.state.background)
    file_refresher.note_change(roll.id)
    operator.until(lambda: "defects.csv" in operator.alarm)
    locked.clear()
    operator.until(lambda: not operator.alarm)
    assert len(path.read_text("utf-8-sig").splitlines()) == 1
