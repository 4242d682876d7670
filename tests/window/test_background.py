"""Work off the window's thread keeps its order, however long each piece takes."""

import threading
from dataclasses import replace
from functools import partial

import pytest
from PyQt5.QtCore import QObject, Qt

from app.config import load_recipe
from app.errors import RecordError
from app.plant.plant import Plant
from app.plant.settings import Modbus, PlantSettings
from tests.servers import HOST
from tests.window.operator import PATIENCE_MS, open_page
from ui.background import Background
from ui.records import desk


class Jobs:
    """The first job is held up until `finish`."""

    def __init__(self, qtbot):
        self._qtbot, self._owner, self._go = qtbot, QObject(), threading.Event()
        self.background, self.done, self.used = Background(self._owner), [], []

    def work(self, what):
        if what in ("first", ["first"]):
            self._go.wait()
        self.done.append(what)
        return what

    def ask(self, how, purpose, what, **more):
        how(purpose, partial(self.work, what), self.used.append, **more)

    def finish(self):
        self._go.set()
        self._qtbot.waitUntil(lambda: not self.background.busy, timeout=PATIENCE_MS)


@pytest.fixture
def jobs(qtbot):
    return Jobs(qtbot)


def test_queued_jobs_keep_their_order_past_one_that_fails_and_a_reader_waits_for_them(jobs):
    def full():
        raise RecordError("The disk is full.")

    jobs.background.problem.connect(jobs.used.append)
    jobs.ask(jobs.background.queue, "file", "first")
    jobs.ask(jobs.background.run, "list", "read", after="file")
    jobs.background.queue("file", full)
    jobs.ask(jobs.background.queue, "file", "last")
    jobs.finish()
    assert (jobs.done, jobs.used) == (["first", "last", "read"], ["first", "The disk is full.", "last", "read"])


def test_only_the_last_of_several_runs_counts_and_it_never_overtakes_the_first(jobs):
    for what in ("first", "second", "last"):
        jobs.ask(jobs.background.run, "switch", what)
    jobs.finish()
    assert (jobs.done, jobs.used) == (["first", "last"], ["last"])


def test_a_read_that_a_write_overtakes_is_done_again(jobs):
    jobs.ask(jobs.background.run, "list", "first", after="file")
    jobs.ask(jobs.background.queue, "file", "write")
    jobs.finish()
    assert (len(jobs.done), jobs.used) == (3, ["write", "first"])


def test_items_that_pile_up_are_done_in_one_go(jobs):
    for item in ("first", "a", "b"):
        jobs.background.gather("file", jobs.work, item, jobs.used.append, list)
    jobs.finish()
    assert jobs.used == [["first"], ["a", "b"]]


def held_up(monkeypatch, owner, name):
    """That function waits for the event that is returned."""
    go, real = threading.Event(), getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: go.wait(PATIENCE_MS / 1000) and real(*given))
    return go


def test_inspect_shows_a_review_that_was_still_being_stored(operator, media, monkeypatch):
    operator.inspect("video", media.video)
    before = len(operator.state.rolls.assessment.counted)
    open_page(operator, "Review")
    go = held_up(monkeypatch, desk, "store")
    operator.press(Qt.Key.Key_X)
    operator.click(operator.window.pages.tabs["Inspect"])
    operator.qtbot.wait(200)  # time for a read that would not wait
    go.set()
    operator.settle()
    assert len(operator.page.roll.map.assessment.counted) == before - 1


def test_a_link_that_is_turned_off_while_it_is_being_set_up_stays_off(operator, monkeypatch):
    used, go, keeper = [], threading.Event(), operator.state.keeper
    monkeypatch.setattr(Plant, "set_up", lambda _, settings: go.wait() and used.append(settings.modbus))
    for modbus in (Modbus(host=HOST), None):
        keeper.change(replace(keeper.station, plant=PlantSettings(modbus=modbus)))
    go.set()
    operator.settle()
    assert used == [Modbus(host=HOST), None]


def test_the_config_that_was_saved_last_is_the_one_in_use(operator, tmp_path):
    recipes = operator.state.recipes
    for name, iou in (("a", 60), ("b", 70), ("b", 80)):
        operator.page.sliders.iou.setValue(iou)
        recipes.save(tmp_path / f"{name}.yaml")
    operator.settle()
    assert (recipes.setup.recipe.path.name, load_recipe(tmp_path / "b.yaml").iou) == ("b.yaml", 0.8)
