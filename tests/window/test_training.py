"""The Train page in the real window."""

import shutil
import subprocess
import sys

import psutil
import pytest

from app.config import load_recipe
from app.station import Station
from tests.support import ROOT
from tests.training import conftest
from tests.training.made_runs import BLIND, TINY, finished_run
from tests.window.operator import Operator, open_page, recorded_changes
from tests.window.record_pages import cells
from tests.window.training import answering, choose_budget

tiny_set = conftest.tiny_set


@pytest.fixture
def reopen(open_window, qtbot, monkeypatch):
    def next_day(operator):
        operator.window.close()
        operator.until(lambda: not operator.window.isVisible())
        return Operator(open_window(), qtbot, monkeypatch)

    return next_day


def weights_in_use(operator):
    return operator.state.recipes.setup.recipe.weights


def test_the_page_needs_no_torch():
    script = "import sys, ui.train_page; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_training_waits_for_healthy_data_and_each_bad_label_is_named(operator, tiny_set, tmp_path):
    page = open_page(operator, "Train")
    health = page.choices.health
    assert "has no labelled picture" in health.summary.text()
    assert not any(each.isEnabled() for each in (page.start, page.adopt, page.roll_back))
    operator.click(page.choices.collect)
    operator.settle()
    assert "nothing new" in page.choices.collected.text()

    data = shutil.copytree(tiny_set, tmp_path / "set")
    spoilt = sorted(data.glob("labels/train/*.txt"))[:2]
    for file in spoilt:
        file.write_text("77 0.5 0.5 0.2 0.2\n", encoding="utf-8")
    operator.pick(page.choices.folder, data)
    assert health.summary.text() == "2 problems to mend before training."
    assert all(f"{file.name}, line 1" in health.remarks.toPlainText() for file in spoilt)
    assert not page.start.isEnabled()

    shutil.copytree(tiny_set, data, dirs_exist_ok=True)
    operator.pick(page.choices.folder, data)
    assert health.summary.text().startswith("10 pictures")
    assert {"hole", "stain"} <= set(cells(health.classes, "Faults"))
    assert "Pictures: 128 × 96 pixels." in health.remarks.toPlainText()
    assert page.start.isEnabled()

    operator.pick(page.choices.config, tmp_path / "gone.yaml")
    operator.click(page.start)
    operator.settle()
    assert "There is no config" in operator.alarm
    assert (page.work.run, page.start.isEnabled()) == (None, True)


def test_inspection_goes_on_beside_a_training_that_outlasts_the_window(operator, reopen, tiny_set, camera):
    operator.choose_camera(camera.url)
    page = open_page(operator, "Train")
    operator.pick(page.choices.file, tiny_set / "data.yaml")
    choose_budget(page, **TINY)
    operator.click(page.start)
    operator.until(lambda: page.curves.score.points or operator.alarm)
    assert page.headline.text().startswith("Learning: "), operator.alarm
    assert not page.start.isEnabled()

    operator.click(operator.window.pages.tabs["Inspect"])
    operator.start_roll()
    operator.until(lambda: operator.state.run.frames > 3)
    assert page.work.process.sharing
    operator.click(operator.toolbar.stop)
    operator.until(lambda: not page.work.process.sharing)

    operator.click(operator.window.pages.tabs["Train"])
    operator.click(page.pause)
    assert page.headline.text() == "Paused"
    operator.click(page.resume)
    assert not page.work.process.paused
    drawn, pid = page.curves.error.points, page.work.process.pid
    operator = reopen(operator)
    assert not psutil.pid_exists(pid)

    page = open_page(operator, "Train")
    assert page.headline.text() == "Stopped"
    assert page.curves.error.points[: len(drawn)] == drawn
    run = page.work.run
    operator.pick(page.choices.folder, tiny_set)
    assert "not finished" in answering(operator, page.start, "Not now")
    operator.click(page.resume)
    operator.until(lambda: page.work.process and page.work.process.pid)
    assert page.work.process.run == run
    operator.click(page.cancel)
    operator.settle()
    assert (operator.alarm, page.headline.text(), page.resume.isVisible()) == ("", "Stopped", True)


def test_a_worse_model_needs_the_pin_and_a_yes_and_is_rolled_back_the_next_day(operator, reopen, tiny_set):
    run, shipped = finished_run(tiny_set, BLIND), load_recipe().weights
    Station().with_pin("1234").save()
    page = open_page(operator, "Train")
    assert page.versus.isVisible()
    assert "worse" in page.versus.verdict.text()
    assert page.versus.old.picture is page.versus.new.picture is not None
    assert len(page.versus.new.found) == 0 < len(page.versus.old.found)
    operator.click(page.versus.next)
    operator.settle()
    assert page.versus.place.text().startswith("Picture 2 of 2")

    operator.will_type("0000")
    assert answering(operator, page.adopt, "Adopt anyway") is None
    operator.will_type("1234")
    assert "Faults found got worse" in answering(operator, page.adopt, "Not now")
    assert weights_in_use(operator) == shipped
    answering(operator, page.adopt, "Adopt anyway")
    assert weights_in_use(operator).parent == run.folder
    assert not page.adopt.isEnabled()

    operator = reopen(operator)
    page = open_page(operator, "Train")
    assert page.model.text() == f"Model in use: trained {run.folder.name}"
    for typed, expected in (((), run.folder), (("1234",), shipped.parent)):
        operator.will_type(*typed)
        operator.click(page.roll_back)
        operator.settle()
        assert weights_in_use(operator).parent == expected
    assert (page.adopt.isEnabled(), page.roll_back.isEnabled()) == (True, False)
    assert [what.split(":")[0] for _, what in recorded_changes()] == ["model adopted", "model rolled back"]
    assert weights_in_use(reopen(operator)) == shipped


def test_no_model_is_swapped_during_a_roll_nor_on_a_stale_comparison(operator, tiny_set, camera):
    finished_run(tiny_set, 0.4)
    page, before = open_page(operator, "Train"), operator.state.recipes.setup
    open_page(operator, "Inspect")
    operator.choose_camera(camera.url)
    operator.start_roll()
    operator.click(operator.window.pages.tabs["Train"])
    operator.click(page.adopt)
    assert operator.alarm == "Stop the inspection first, then change the model."
    operator.click(operator.window.pages.tabs["Inspect"])
    operator.stop()
    assert operator.state.recipes.setup is before

    moved = before.with_thresholds(0.9, None).thresholds
    operator.state.recipes.set_thresholds(moved)
    assert page.work.adoptable is None
    open_page(operator, "Train")
    assert page.work.adoptable.old.thresholds == moved


def test_a_model_whose_pictures_are_gone_cannot_be_adopted_until_they_are_back(operator, tiny_set, tmp_path):
    finished_run(tmp_path / "stick", 0.4)
    page = open_page(operator, "Train")
    assert "stick" in operator.alarm
    assert (page.headline.text(), page.adopt.isEnabled()) == ("Not compared", False)
    shutil.copytree(tiny_set, tmp_path / "stick")
    operator.click(page.again)
    operator.settle()
    assert page.adopt.isEnabled()
