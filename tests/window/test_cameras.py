"""Choosing cameras and setting them up, and what the window says when one fails."""

import shutil
from contextlib import ExitStack

import pytest

from app.sources import feed, watching
from app.station import load_station, station_file
from tests.cameras.line import Eye, Line, streaming
from tests.cameras.test_side_by_side import OVERLAP, WIDE
from tests.moving.films import WIDTH
from tests.window.operator import Operator, open_page, recorded_changes, recorded_rolls
from ui.widgets import camera_field


@pytest.fixture
def eyes():
    line = Line(WIDE)
    with ExitStack() as servers:
        left = servers.enter_context(streaming(Eye(line), login="admin:s3cret"))
        yield left, servers.enter_context(streaming(Eye(line, WIDTH - OVERLAP, ahead=10)))


def cameras_tab(operator):
    return open_page(operator, "Line").cameras


def test_two_cameras_are_set_up_measured_saved_and_inspected(operator, eyes, home):
    tab, (left, right) = cameras_tab(operator), eyes
    tab.camera.typed.setText(left.url)
    operator.click(tab.view.toggle)
    operator.until(lambda: "password" in tab.view.problem.text())
    tab.camera.user.setText("admin")
    operator.type_in(tab.camera.password, "s3cret")
    operator.until(lambda: tab.view.exposure.state.text() == "Good")
    left.gain = 0.3
    operator.until(lambda: "Too dark" in tab.view.exposure.advice.text())
    left.gain = 1

    operator.click(tab.add)
    operator.type_in(tab.camera.typed, right.url)
    operator.until(lambda: tab.view.picture.picture and tab.view.picture.picture.size[0] == 2 * WIDTH)
    operator.click(tab.measure)
    operator.until(lambda: tab.view.picture.picture and tab.view.picture.picture.size[0] == 2 * WIDTH - OVERLAP)
    operator.click(tab.save)
    assert [(camera.overlap, camera.shift) for camera in load_station().cameras.across] == [(0, 0), (OVERLAP, 10)]

    operator.click(operator.window.pages.tabs["Inspect"])
    operator.settle()
    operator.start_roll()
    operator.stop()
    assert operator.results["items"][0]["source"] == f"{left.url} + {right.url}"
    assert any("overlap" in what for _, what in recorded_changes())
    assert [f.name for f in home.rglob("*") if f.is_file() and b"s3cret" in f.read_bytes()] == ["secrets.json"]


def test_a_usb_camera_is_chosen_by_its_name(operator, monkeypatch):
    monkeypatch.setattr(camera_field, "usb_cameras", lambda: {"0": "Built in", "2": "<b>Frame</b>"})

    def choose(dialog):
        operator.until(lambda: dialog.camera.typed.text() == "Built in (0)")
        dialog.camera.list.setCurrentIndex(1)
        dialog.accept()

    operator.in_dialog(operator.toolbar.sources["camera"], choose)
    assert (load_station().camera, operator.state.source.name) == ("2", "camera 2")
    tab = cameras_tab(operator)
    operator.type_in(tab.lines["exposure_ms"], "soon")
    operator.click(tab.save)
    assert "not a time" in tab.message.text()
    operator.type_in(tab.lines["exposure_ms"], "1,5")
    operator.click(tab.save)
    assert [(camera.address, camera.exposure_ms) for camera in load_station().cameras.across] == [("2", 1.5)]


def test_the_status_follows_a_camera_that_freezes_and_comes_back(open_window, qtbot, monkeypatch, eyes):
    eye = eyes[0]
    station_file().write_text(f"camera: {eye.url.replace('//', '//admin:s3cret@')}")
    operator = Operator(open_window(), qtbot, monkeypatch)
    assert "s3cret" not in station_file().read_text()
    operator.in_dialog(operator.toolbar.sources["camera"], lambda dialog: dialog.accept())
    operator.start_roll()
    operator.until(lambda: operator.status == "CLEAR")
    eye.state = "hung"
    operator.until(lambda: operator.status == "MISSED" and "very same picture" in operator.page.status.detail)
    eye.state = "on"
    operator.until(lambda: operator.status == "CLEAR")
    operator.stop()
    assert [roll.uninspected for roll in recorded_rolls()] == [()]


def test_the_window_closes_while_a_camera_is_silent(operator, eyes, monkeypatch):
    monkeypatch.setattr(feed, "FIRST_PICTURE_SECONDS", 600)
    eyes[1].state = "silent"
    operator.choose_camera(eyes[1].url)
    operator.click(operator.toolbar.start)
    operator.until(lambda: operator.state.run.folder)
    operator.window.close()
    operator.until(lambda: not operator.window.isVisible())
    assert operator.results["items"] == []


def test_a_watched_folder_shows_the_verdict_of_its_last_picture(operator, media, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr("ui.camera_dialog.QFileDialog.getExistingDirectory", lambda *_: str(tmp_path))
    operator.in_dialog(operator.toolbar.sources["camera"], lambda dialog: dialog.watch.click())
    operator.click(operator.toolbar.start)
    operator.until(lambda: operator.page.status.detail == "Waiting for a picture")
    shutil.copy(media.faulty, tmp_path)
    operator.until(lambda: operator.page.status.detail == "2 defects in the last picture")
    (tmp_path / "empty.png").touch()
    operator.until(lambda: operator.status == "MISSED")
    operator.stop()
    assert (len(operator.results["items"]), len(operator.results["failed"])) == (1, 1)
