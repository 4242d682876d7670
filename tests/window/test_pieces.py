"""Piece work as an operator does it: scan, lay down, press the key, read the verdict."""

import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QLineEdit

from app.station import Station
from tests.inputs.stills import MODEL, cloth, faulty, saved
from tests.pieces import conftest
from tests.pieces.table import listed, view
from tests.reports.mill import Report
from tests.window import test_history
from tests.window.media import jpeg, serving
from tests.window.record_pages import cells
from ui import piece_work

table, opened_files = conftest.table, test_history.opened_files
Key = Qt.Key
VIEW, RECHECK, END = Key.Key_F8, Key.Key_F10, Key.Key_F12


class Inspector:
    """An operator at a table under a camera."""

    def __init__(self, operator, table, camera):
        self.operator, self.table, self.camera = operator, table, camera
        self.fields = operator.page.piece_details.fields

    @property
    def says(self):
        return self.operator.status, self.operator.page.status.detail

    def begin(self, pieces):
        self.operator.pick(self.operator.toolbar.cfg, self.table.recipe(pieces))
        self.operator.choose_camera(self.camera.url)
        self.operator.click(self.operator.toolbar.start)
        self.operator.until(lambda: self.operator.status == "READY")

    def lay_down(self, mark):
        """Waits until the screen shows it, as a person does."""
        self.camera.pictures, self.camera.covered = [jpeg(view(mark == "x"))], mark == "#"

        def shown():
            picture = self.operator.page.input.picture.levels[0]
            return "#" if picture.max() < 20 else "x" if picture[130, 160].max() < 20 else "."

        self.operator.until(lambda: shown() == mark)

    def press(self, key):
        self.operator.press(key)
        self.operator.until(lambda: self.operator.status not in ("BUSY", "MISSED"))
        return self.says

    def views(self, marks, scanned=""):
        if scanned:
            self.operator.scan(scanned)
        for mark in marks:
            self.lay_down(mark)
            self.press(VIEW)
        return self.says


@pytest.fixture
def inspector(operator, table, monkeypatch):
    monkeypatch.setattr(piece_work, "BOUNCE_SECONDS", 0)
    with serving([view(False)]) as camera:
        yield Inspector(operator, table, camera)
        operator.state.stop()
        operator.settle()


def shown(readings, *names):
    return [readings.readings[name].value.text() for name in names]


def page(operator, name):
    operator.click(operator.window.pages.tabs[name])
    operator.until(lambda: operator.window.pages.currentWidget() is operator.window.pages.by_name.get(name))
    return operator.window.pages.by_name[name]


def test_a_shift_from_the_first_scan_to_its_report(inspector, operator, tmp_path, opened_files):
    inspector.begin("{views: 2, reject_from: 2}")
    for key, text in {"article": "Oxford", "loom": "3", "shift": "night"}.items():
        operator.type_in(inspector.fields[key], text)
    assert inspector.views(".", "A1") == ("READY", "Piece A1: no defect in 1 of 2 views")
    assert "2 of 2" in operator.page.piece_bar.take_view.text()
    assert inspector.views(".") == ("PASS", "Piece A1: no defect")
    assert inspector.views(".x", "A2") == ("REWORK", "Piece A2: 1 defect")
    assert inspector.views("..", "A2") == ("PASS", "Re-check A2: no defect")
    operator.press(RECHECK)
    assert inspector.views("x.") == ("REWORK", "Re-check #4: 1 defect")
    operator.type_in(inspector.fields["shift"], "day")
    assert inspector.views("xx") == ("REJECT", "Piece #5: 2 defects")
    assert inspector.views("..") == ("PASS", "Piece #6: no defect")
    figures = shown(operator.page.piece_bar.readings, "pieces", "DHU", "defective", "re-checks")
    assert figures == ["4", "75.0", "50.0%", "2"]
    operator.stop()
    assert (operator.alarm, inspector.says) == ("", ("IDLE", "4 pieces, DHU 75.0, 50.0% defective"))

    history = page(operator, "History")
    operator.settle()
    pieces = history.pieces
    assert (pieces.isVisible(), shown(pieces.totals, "pieces", "DHU")) == (True, ["4", "75.0"])
    assert (cells(pieces.groups["shift"], "Shift"), cells(pieces.groups["shift"], "DHU")) == (
        ["day", "night"],
        ["100.0", "50.0"],
    )
    operator.type_in(history.filters.text, "night")
    operator.settle()
    operator.pick(pieces.report, tmp_path / "reports")
    assert "2 pieces, DHU 50.0, 50.0% defective" in Report(opened_files).text()


def test_a_piece_with_a_view_that_was_not_inspected_never_passes(inspector, operator):
    inspector.begin("2")
    assert inspector.views("#.") == ("INCOMPLETE", "Piece #1: no defect, 1 view missed")
    operator.until(lambda: "almost black" in operator.alarm)
    inspector.views(".")
    assert inspector.press(END) == ("INCOMPLETE", "Piece #2: no defect, 1 view missed")
    inspector.views(".", "A3")
    assert inspector.views(".", "A4") == ("READY", "Piece A4: no defect in 1 of 2 views")
    operator.stop()
    assert listed(operator.results) == ["incomplete"] * 4


def test_pass_does_not_outlast_the_camera(inspector, operator):
    inspector.begin("1")
    assert inspector.views(".")[0] == "PASS"
    inspector.camera.off.set()
    operator.until(lambda: inspector.says == ("MISSED", "No pictures are arriving"))
    assert operator.state.running


def test_a_key_that_bounces_takes_one_view_and_a_pause_none(inspector, operator, monkeypatch):
    inspector.begin("2")
    operator.click(operator.toolbar.pause)
    operator.press(VIEW)
    operator.click(operator.toolbar.pause)
    monkeypatch.setattr(piece_work, "BOUNCE_SECONDS", 600)
    operator.press(VIEW)
    assert inspector.press(VIEW) == ("READY", "Piece #1: no defect in 1 of 2 views")


def test_a_view_is_of_the_station_s_region(inspector, operator):
    operator.state.keeper.change(Station(region=(0, 180, 320, 320), view=(320, 320)))
    inspector.begin("1")
    assert inspector.views("x")[0] == "PASS"
    operator.until(lambda: operator.page.result.picture)
    assert operator.page.result.picture.size == (320, 140)


def test_a_false_alarm_is_reviewed_away_while_the_camera_runs(inspector, operator):
    inspector.begin("1")
    assert inspector.views("x")[0] == "REWORK"
    operator.until(operator.page.review.isEnabled)
    operator.click(operator.page.review)
    pages = operator.window.pages.by_name
    operator.until(lambda: "Review" in pages and pages["Review"].evidence.editor.picture)
    review = pages["Review"]
    operator.press(Key.Key_X)
    operator.until(lambda: cells(review.lists.pictures, "Verdict") == ["pass"])
    page(operator, "Inspect")
    operator.until(lambda: operator.status == "PASS")

    page(operator, "Review")
    operator.until(lambda: not operator.window.background.working_on(review.desk))
    for key in (Key.Key_D, Key.Key_1):
        operator.press(key)
    operator.until(lambda: cells(review.lists.pictures, "Verdict") == ["rework"])
    page(operator, "Inspect")
    inspector.views("x")
    page(operator, "Review")
    operator.until(lambda: len(review.desk.rows) == 3)
    assert [each.entry.number for each in review.desk.rows] == [1, 2, 3]


def test_pictures_with_the_shipped_model(operator, tmp_path, media):
    (recipe := tmp_path / "panel.yaml").write_text(f"weights: {MODEL}\npieces: {{reject: [hole]}}", encoding="utf-8")
    operator.pick(operator.toolbar.cfg, recipe)
    operator.scan("A1")
    operator.inspect("image", saved(faulty(), tmp_path / "views" / "1.png"))
    assert (operator.status, listed(operator.results, "id")) == ("REJECT", [("A1",)])
    operator.inspect("image", saved(cloth(), tmp_path / "views" / "2.png"))
    assert (operator.status, listed(operator.results, "id")) == ("PASS", [("",)])
    operator.inspect("folder", tmp_path / "views")
    assert (operator.status, listed(operator.results)) == ("DEFECT", ["reject", "pass"])

    operator.inspect("video", media.video)
    assert (operator.page.piece_bar.isVisible(), operator.page.details.isVisible()) == (False, True)
    assert operator.results["items"][0]["frames"] == len(media.frames)


def test_a_batch_that_was_filed_under_the_wrong_line_is_corrected(operator, table):
    table.detect("x.", "--line", "3")
    history = page(operator, "History")
    operator.click(history.filters.pieces)
    operator.settle()

    def correct(dialog):
        dialog.findChild(QLineEdit, "loom").setText("4")
        dialog.accept()

    assert operator.in_dialog(history.pieces.details, correct)
    assert cells(history.pieces.groups["line"], "Line") == ["4"]


def test_operator_says_that_a_reused_id_is_a_new_piece(operator, table):
    operator.pick(operator.toolbar.cfg, table.recipe("{id_from: name}"))
    for _ in range(2):
        operator.inspect("image", table.folder({"A17": "x"}) / "A17.jpg")
    bar = operator.page.piece_bar
    assert (bar.are_new.isVisible(), "A17" in bar.question.text()) == (True, True)
    operator.click(bar.are_new)
    operator.settle()
    assert (bar.are_new.isVisible(), operator.state.pieces.judged.figures.pieces) == (False, 1)
    assert listed(operator.results, "recheck") == [(False,)]
