import json
import threading

import pytest
import sqlalchemy as sa
from PyQt5.QtCore import QEvent, Qt
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWidgets import QApplication

from app.errors import RecordError
from tests.records.filing import crowded, filed, filed_stills
from tests.window import record_pages
from tests.window.operator import PATIENCE_MS
from tests.window.record_pages import cells
from ui.records import desk, refresher
from ui.review_page import ReviewPage

bench, mill = record_pages.bench, record_pages.mill
Key = Qt.Key
ENTER = Key.Key_Return
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def on_record(mill, roll_id):
    return [(entry.class_name, entry.state) for entry in mill.loaded(roll_id).entries]


def test_an_empty_record_says_so_and_keys_do_nothing(bench):
    page = bench.show(ReviewPage)
    bench.press(ENTER, *"x1abdz", Key.Key_Down, Key.Key_PageDown)
    assert page.evidence.editor.placeholder == "Nothing has been inspected yet"
    assert not page.confirm.isEnabled()


def test_the_latest_roll_opens_and_its_grade_follows_the_keys(bench, mill):
    filed(mill, "older")
    roll_id = filed(mill, "<b>R&2", demo=True)
    page = bench.show(ReviewPage)
    assert page.heading.title.text() == "Roll <b>R&2 (demo)"
    assert (page.heading.badge.words.text(), page.heading.points.value.text()) == ("PASS, provisional", "8")
    assert page.evidence.editor.selected.box == (40, 100, 60, 150)
    page.who.setFocus()
    bench.press(*"Xi 1", ENTER, "x", "1", ENTER)
    assert cells(page.lists.defects, "Review") == ["rejected", "confirmed", "confirmed"]
    bench.settle()
    assert on_record(mill, roll_id) == [("hole", "rejected"), ("hole", "confirmed"), ("stain", "confirmed")]
    assert (page.heading.badge.words.text(), page.heading.points.value.text()) == ("PASS", "6")
    assert "confirmed by Xi 1, 20" in page.about.text()


def test_buttons_do_what_the_keys_do(bench, mill):
    roll_id = filed(mill)
    page = bench.show(ReviewPage)
    for button in (page.next, page.reject, page.previous, page.previous, page.classes.buttons["stain"]):
        bench.click(button)
    bench.click(page.confirm_rest)
    assert on_record(mill, roll_id) == [("stain", "confirmed"), ("stain", "rejected"), ("stain", "confirmed")]


def test_quick_keys_all_land_in_order_and_off_the_windows_thread(bench, mill):
    roll_id, threads = crowded(mill, 2000), set()

    def note(*_):
        threads.add(threading.current_thread())

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        bench.show(ReviewPage)
        bench.press(*[ENTER, "x", "1"] * 10, Key.Key_Up, "x")
        bench.press(ENTER, held=CONTROL)
        bench.settle()
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    expected = [("stain", "confirmed"), ("stain", "rejected"), ("hole", "confirmed")] * 10
    assert on_record(mill, roll_id) == [*expected[:-1], ("hole", "rejected"), *[("stain", "confirmed")] * 1970]
    assert threads and threading.main_thread() not in threads


def test_a_held_key_judges_only_one_defect(bench, mill):
    filed(mill)
    page = bench.show(ReviewPage)
    for repeated in (False, True, True):
        QApplication.sendEvent(page, QKeyEvent(QEvent.Type.KeyPress, Key.Key_X, Qt.KeyboardModifiers(), "x", repeated))
    assert cells(page.lists.defects, "Review") == ["rejected", "to review", "to review"]


def test_keys_stay_with_their_roll_when_another_is_opened(bench, mill):
    other, first = filed(mill, "other"), filed(mill)
    page = bench.show(ReviewPage)
    bench.press("x", "x")
    page.open_roll(other)
    bench.press("x")
    bench.settle()
    assert [state for _, state in on_record(mill, first)] == ["rejected", "rejected", "new"]
    assert (page.heading.title.text(), cells(page.lists.defects, "Review")) == ("Roll other", ["to review"] * 3)


def test_without_the_pin_only_confirming_works(bench, mill):
    roll_id, asked = filed(mill), bench.guard_with_pin(None)
    bench.show(ReviewPage)
    bench.press("x", "2", "a", "b", Key.Key_Right, ENTER, Key.Key_Escape, "d", "1", Key.Key_Escape, ENTER)
    bench.settle()
    assert len(asked) == 5
    assert on_record(mill, roll_id) == [("hole", "confirmed"), ("stain", "new"), ("stain", "new")]


def test_the_pin_is_asked_once_for_several_changes(bench, mill):
    roll_id, asked = filed(mill), bench.guard_with_pin("1234")
    bench.show(ReviewPage)
    bench.press(*"xxx")
    bench.settle()
    assert (len(asked), {state for _, state in on_record(mill, roll_id)}) == (1, {"rejected"})


def test_a_dragged_box_is_added_in_cloth_coordinates_and_the_next_key_lands_on_it(bench, mill):
    roll_id = filed(mill)
    bench.drag(bench.show(ReviewPage).evidence.editor, (250, 50), (150, 20))
    bench.press("2", "1")
    bench.settle()
    added = mill.loaded(roll_id).entries[-1]
    assert (added.number, added.found_as, added.class_name) == (4, "stain", "hole")
    assert added.box == pytest.approx((410, 920, 460, 950))


def test_a_box_is_resized_by_its_corner_and_moved_no_further_than_the_picture(bench, mill):
    roll_id = filed(mill)
    editor = bench.show(ReviewPage).evidence.editor
    bench.drag(editor, (60, 150), (100, 160))
    bench.drag(editor, (70, 130), (-50, 130))
    bench.settle()
    assert mill.loaded(roll_id).entries[0].box == pytest.approx((260, 1000, 320, 1060))


def test_a_logged_fault_gets_its_box_and_its_class(bench, mill):
    roll_id = filed(mill, "R1", [("unknown", 1000)])
    page = bench.show(ReviewPage)
    assert "logged" in page.hint.text()
    bench.press("b")
    bench.drag(page.evidence.editor, (120, 20), (130, 30))
    bench.press("1")
    bench.settle()
    (entry,) = mill.loaded(roll_id).entries
    assert (entry.class_name, entry.box) == ("hole", pytest.approx((380, 920, 390, 930)))
    assert page.heading.points.value.text() == "2"


def test_the_form_adds_a_defect_by_place_and_size(bench, mill):
    filed(mill, "R1", ())
    page = bench.show(ReviewPage)

    def fill(form):
        for key in (Key.Key_Down, Key.Key_Tab, *"70", Key.Key_Tab, *"200", ENTER):
            bench.qtbot.keyClick(form.focusWidget(), key)

    bench.in_next_dialog(fill)
    bench.press("a")
    bench.settle()
    shown = [cells(page.lists.defects, heading) for heading in ("Class", "At m", "mm", "Points")]
    assert shown == [["oil stain"], ["70.00"], ["200"], ["3"]]
    assert page.evidence.editor.placeholder == "No picture was saved of this defect"


def test_a_clean_still_gets_a_defect_by_keyboard_alone(bench, mill, tmp_path):
    roll_id = filed_stills(mill, tmp_path)
    page = bench.show(ReviewPage)
    assert not (page.map.isVisible() or page.heading.badge.isVisible())
    bench.press(Key.Key_PageDown)
    bench.settle()
    bench.press("a", Key.Key_Left)
    bench.press(Key.Key_Down, held=SHIFT)
    bench.press("2")
    bench.settle()
    added = mill.loaded(roll_id).entries[-1]
    (x1, y1, x2, y2) = added.box
    assert (added.picture.name, added.class_name) == ("b.png", "stain")
    assert x1 + x2 < 200 and y2 - y1 > x2 - x1
    assert cells(page.lists.pictures, "Defects") == ["1", "1"]


def test_a_defect_whose_picture_is_gone_can_still_be_reviewed(bench, mill):
    roll_id = filed(mill)
    mill.loaded(roll_id).entries[0].picture.unlink()
    page = bench.show(ReviewPage)
    assert page.evidence.editor.placeholder.startswith("The picture is gone")
    bench.press(ENTER)
    bench.settle()
    assert on_record(mill, roll_id)[0] == ("hole", "confirmed")


def test_a_review_that_cannot_be_stored_is_told_and_not_shown_as_done(bench, mill, monkeypatch):
    def full(*_):
        raise RecordError("The disk is full.")

    filed(mill)
    page = bench.show(ReviewPage)
    monkeypatch.setattr(desk, "store", full)
    bench.press("x")
    bench.settle()
    assert bench.problems.pop() == "The disk is full."
    assert cells(page.lists.defects, "Review") == ["to review"] * 3


def test_closing_the_window_at_once_still_refreshes_results_and_reports(window, qtbot, mill, monkeypatch):
    monkeypatch.setattr(refresher, "QUIET_SECONDS", 0.3)
    roll_id = filed(mill)
    report = mill.report(roll_id)
    window.pages.open("Review")
    qtbot.waitUntil(lambda: not window.background.busy, timeout=PATIENCE_MS)
    qtbot.keyClicks(window.focusWidget(), "xcc")
    window.close()
    qtbot.waitUntil(lambda: not window.isVisible(), timeout=PATIENCE_MS)
    assert json.loads((mill.run.path / "results.json").read_bytes())["counts"] == {"stain": 2}
    assert "provisional" not in report.text().lower()
