"""The paper's page, from each button to its results."""

import shutil
from collections import Counter

import numpy as np
from PyQt5.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PyQt5.QtGui import QDropEvent, QWheelEvent
from PyQt5.QtWidgets import QApplication, QLabel

from app.detections import shared_area
from app.simulator.demo import demo_pieces, demo_scene
from tests.support import ROOT
from tests.window.operator import LEFT, recorded_rolls

NO_KEYS = Qt.KeyboardModifier.NoModifier


def write_recipe(path, *lines):
    path.write_text("\n".join([f"weights: {ROOT / 'weights/prc-light-fabric'}", *lines]), encoding="utf-8")
    return path


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS))


def test_a_good_config_loads_and_a_bad_one_leaves_it_in_use(operator, tmp_path, media):
    facts = operator.page.statistics
    assert (facts.loaded.text(), operator.status) == ("Load yaml success", "IDLE")
    good = write_recipe(tmp_path / "good.yaml", "classes: ['<b>a', b&c, d, e, f, g]", "iou: 0.6")
    operator.pick(operator.toolbar.cfg, good)
    assert (facts.config.text(), facts.loaded.text()) == (str(good), "Load yaml success")
    assert [cells[0].text() for cells in facts.cells[:2]] == ["<b>a", "b&c"]
    assert operator.page.sliders.iou.value() == 60

    operator.pick(operator.toolbar.cfg, write_recipe(tmp_path / "bad.yaml", "confidense: 0.3"))
    assert "confidense" in operator.alarm
    assert (facts.config.text(), facts.loaded.text()) == (str(good), "Load yaml failed; this one stays in use")
    operator.inspect("image", media.faulty)
    assert operator.results["config"] == str(good)
    assert {each.textFormat() for each in operator.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_picture_is_boxed_counted_saved_and_redrawn_by_the_sliders(operator, tmp_path, media):
    page = operator.page
    operator.pick(operator.toolbar.save_path, tmp_path)
    operator.inspect("image", media.faulty)
    found = len(page.result.found)
    assert (operator.status, operator.totals) == ("DEFECT", operator.results["counts"])
    assert found == len(page.gallery.sightings) == sum(operator.totals.values()) > 0
    assert [file.name for file in tmp_path.glob("*/annotated/*")] == ["a.jpg"]

    page.sliders.confidence.setValue(95)
    assert len(page.result.found) < found
    assert "not saved" in page.result.note
    operator.click(page.reset)
    assert (len(page.result.found), page.result.note) == (found, "")


def test_a_folder_names_its_damaged_file_and_a_close_up_leads_to_its_picture(operator, tmp_path, media):
    folder = shutil.copytree(media.folder, tmp_path / "cloth")
    (folder / "cut.jpg").write_bytes(b"")
    operator.inspect("folder", folder)
    assert "cut.jpg" in operator.alarm
    assert "1 not inspected" in operator.page.status.detail
    assert operator.totals == operator.results["counts"]

    gallery = operator.page.gallery
    gallery.activated.emit(gallery.model().index(len(gallery.sightings) - 1))
    operator.settle()
    assert operator.page.input_name.text().startswith("a.png")


def test_a_video_counts_each_defect_once_and_its_last_frame_answers_the_sliders(operator, media, monkeypatch):
    operator.inspect("video", media.video)
    defects = operator.results["items"][0]["defects"]
    assert operator.totals == Counter(defect["class"] for defect in defects)
    assert len(operator.page.gallery.sightings) == len(defects) > 0
    assert "mm per pixel is not set" in operator.page.roll.reasons.text()
    roll_map = operator.page.roll.map
    placed = roll_map.assessment.placed[0]
    with operator.qtbot.waitSignal(roll_map.chosen) as chosen:
        operator.qtbot.mouseClick(roll_map, LEFT, pos=roll_map.place_of(placed.flaw.at_m, placed.across_mm).toPoint())
    assert chosen.args == [placed]

    operator.page.sliders.confidence.setValue(5)
    operator.settle()
    assert 0 in operator.page.result.found.classes
    monkeypatch.setattr("ui.widgets.sliders.MOST_CONFIDENCE", 1.0)  # the hole's score may exceed the slider's range
    operator.page.sliders.confidence.setMaximum(100)
    operator.page.sliders.confidence.setValue(100)
    assert 0 not in operator.page.result.found.classes


def test_the_demo_finds_its_planted_faults(operator):
    operator.page.saving.setCurrentText("Save results only")
    operator.click(operator.toolbar.sources["demo"])
    operator.settle()
    found = np.array([defect["box"] for defect in operator.results["items"][0]["defects"]])
    planted = np.array([fault.box for fault in demo_scene().faults])
    assert (shared_area(planted, found) > 0).any(axis=1).all()
    assert len(found) == len(planted) == sum(operator.totals.values())
    assert "points" in operator.page.roll.figures.text()


def test_under_the_sewing_config_the_demo_is_of_seams_and_each_piece_is_judged(operator):
    operator.pick(operator.toolbar.cfg, ROOT / "configs/sewing.yaml")
    assert "seams" in operator.state.source.name
    operator.run_to_end()
    verdicts = [piece["verdict"] for piece in operator.results["pieces"]]
    assert verdicts == ["rework" if piece.faults else "pass" for piece in demo_pieces()]


def test_pause_holds_the_cloth_and_stop_keeps_the_results(operator):
    operator.start_roll()
    operator.press(Qt.Key.Key_F6)
    operator.until(lambda: (operator.status, operator.page.status.detail) == ("IDLE", "Paused"))
    frames = operator.state.run.frames
    operator.press(Qt.Key.Key_F6)
    operator.until(lambda: operator.state.run.frames > frames + 5)
    operator.press(Qt.Key.Key_Escape)
    operator.settle()
    assert "stopped" in operator.results["failed"][0]["reason"]
    assert operator.status != "CLEAR"


def test_a_second_start_another_config_and_closing_do_a_run_no_harm(operator, tmp_path):
    setup = operator.state.recipes.setup
    operator.start_roll()
    operator.state.start()
    drop(operator.window, write_recipe(tmp_path / "other.yaml"))
    assert "Stop the inspection first" in operator.alarm
    operator.window.close()
    operator.until(lambda: not operator.window.isVisible())
    assert operator.state.recipes.setup is setup
    assert [roll.roll.passes[0].closed for roll in recorded_rolls()] == [True]
    assert operator.results["items"][0]["frames"] > 0


def test_dropped_files_are_taken_and_both_views_zoom_together(operator, tmp_path, media):
    page = operator.page
    drop(operator.window, media.faulty, recipe := write_recipe(tmp_path / "dropped.yaml"))
    operator.run_to_end()
    assert (operator.results["config"], operator.results["items"][0]["source"]) == (str(recipe), str(media.faulty))

    fitted, spot = page.result.to_screen().m11(), QPointF(200, 100)
    turn = QWheelEvent(spot, spot, QPoint(), QPoint(0, 600), LEFT, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(page.input, turn)
    assert page.result.to_screen().m11() > 3 * fitted
    left = page.result.to_screen().dx()
    operator.drag(page.input, spot, spot + QPointF(30, 0))
    assert round(page.result.to_screen().dx() - left) == 30
    operator.qtbot.mouseDClick(page.input, LEFT)
    assert page.result.to_screen().m11() == fitted


def test_settings_are_remembered_but_not_the_roll_id(operator, open_window, tmp_path):
    operator.pick(operator.toolbar.cfg, recipe := write_recipe(tmp_path / "mine.yaml"))
    operator.pick(operator.toolbar.save_path, tmp_path)
    operator.page.saving.setCurrentText("Save results only")
    for key, text in (("name", "R1"), ("lot", "L,7"), ("operator", "Ayse")):
        operator.type_in(operator.page.details.fields[key], text)
    operator.window.close()

    again = open_window()
    facts, fields = again.page.statistics, again.page.details.fields
    assert (facts.config.text(), facts.save_path.text()) == (str(recipe), str(tmp_path))
    assert (again.controller.saving, again.supervisor.who) == ("none", "Ayse")
    assert (fields["name"].text(), fields["lot"].text()) == ("", "L,7")


def test_a_save_folder_that_is_unusable_or_goes_raises_an_alarm(operator, tmp_path):
    (tmp_path / "file").touch()
    operator.pick(operator.toolbar.save_path, tmp_path / "file" / "runs")
    operator.run_to_end()
    assert "Nothing can be saved" in operator.alarm
    assert operator.status == "MISSED"

    operator.pick(operator.toolbar.save_path, tmp_path / "share")
    operator.start_roll()
    assert not operator.alarm
    (tmp_path / "share").rename(tmp_path / "gone")
    operator.until(lambda: "cannot be saved" in operator.window.notices.text())
    assert operator.state.running
    (tmp_path / "gone").rename(tmp_path / "share")
    operator.until(operator.window.notices.isHidden)
    operator.stop()
    assert operator.results["unsaved_media"] == "the folder is gone"
