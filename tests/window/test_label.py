"""The Label page, by mouse and keyboard."""

import pytest
from PIL import Image
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QFileDialog, QInputDialog

from app.training.shelves import collection_folder
from tests.support import scene_with
from tests.training.sets import photo, write
from tests.training.test_collection import SPOT, decide, samples, taught
from tests.window.record_pages import bench, cells, mill
from ui.label_page import LabelPage

__all__ = ["bench", "mill"]

Key, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def name_class(bench, monkeypatch, name):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: (name, True))
    bench.press(Key.Key_C)


def saved(bench):
    bench.settle()
    return taught()


@pytest.fixture
def page(bench, tmp_path, monkeypatch):
    for name in "abc":
        write(tmp_path / f"photos/{name}.png", photo(name))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "photos"))
    page = bench.show(LabelPage)
    bench.click(page.add_folder)
    for name in ("hole", "<b>油 & co"):
        name_class(bench, monkeypatch, name)
    bench.press(Key.Key_1)
    bench.settle()
    return page


def test_a_picture_is_training_data_only_once_someone_has_judged_it(bench, page):
    bench.press(Key.Key_Return)
    assert (saved(bench), cells(page.pictures, "Label")) == ([], ["to label"] * 3)
    bench.press(Key.Key_G, Key.Key_G)  # the second comes before its picture is on the screen
    assert (saved(bench), cells(page.pictures, "Label")) == ([[]], ["good cloth", "to label", "to label"])
    bench.press(Key.Key_Z, held=CTRL)
    assert (saved(bench), page.stack.index) == ([], 0)


def test_a_box_is_drawn_moved_resized_classed_and_deleted_and_each_step_is_undone(bench, page):
    steps = [
        (lambda: bench.drag(page.easel.editor, (40, 60), (100, 120)), [("hole", (40, 60, 100, 120))]),
        (lambda: bench.drag(page.easel.editor, (70, 90), (90, 100)), [("hole", (60, 70, 120, 130))]),
        (lambda: bench.drag(page.easel.editor, (120, 130), (400, 150)), [("hole", (60, 70, 320, 150))]),
        (lambda: bench.press(Key.Key_2), [("<b>油 & co", (60, 70, 320, 150))]),
        (lambda: bench.click(page.delete), []),
    ]
    for step, faults in steps:
        step()
        assert saved(bench) == [faults]
    for _, faults in steps[-2::-1]:
        bench.click(page.undo)
        assert saved(bench) == [faults]


def test_the_keyboard_alone_is_enough_and_the_work_is_there_next_time(bench, page):
    bench.press(Key.Key_D)
    [[(_, first)]] = saved(bench)
    bench.press(Key.Key_Escape, Key.Key_N, Key.Key_Right)
    bench.press(Key.Key_Down, held=SHIFT)
    bench.press(Key.Key_Return)
    [[(_, box)]] = saved(bench)
    assert (box[0] > first[0], box[1] == first[1], box[3] > first[3], page.stack.index) == (True, True, True, 1)
    page.close()
    assert sorted(cells(bench.show(LabelPage).pictures, "Label")) == ["1 fault", "to label", "to label"]


def test_a_removed_picture_leaves_the_set_and_comes_back_with_its_boxes(bench, page):
    bench.drag(page.easel.editor, (40, 60), (100, 120))
    bench.click(page.remove)
    assert (saved(bench), cells(page.pictures, "Picture")) == ([], ["b.png", "c.png"])
    bench.click(page.undo)
    assert saved(bench) == [[("hole", (40, 60, 100, 120))]]


def test_known_and_damaged_files_are_told_and_the_rest_is_added(bench, page, tmp_path):
    write(tmp_path / "photos/more/a.png", photo("another a"))
    (tmp_path / "photos/cut.jpg").write_bytes(b"")
    bench.click(page.add_folder)
    assert page.news.text() == "1 picture added. 3 in the set already."
    assert bench.problems.pop() == "Not added: cut.jpg: the file is empty."


def test_a_label_file_spoilt_by_hand_is_shown_and_left_alone(bench, page):
    bench.press(Key.Key_G)
    bench.settle()
    (file,) = collection_folder().glob("labels/*")
    file.write_text("0 40 60 80 120")
    page.close()
    page = bench.show(LabelPage)
    bench.press(Key.Key_End)
    bench.settle()
    assert "line 1" in page.hint.text()
    bench.click(page.remove)
    bench.click(page.undo)
    assert file.read_text() == "0 40 60 80 120"


def test_one_click_brings_the_reviews(bench, mill):
    decide(mill, mill.roll(), 0)
    bench.click((page := bench.show(LabelPage)).from_review)
    assert (page.news.text(), saved(bench)) == ("1 picture added from Review.", [[("hole", SPOT)]])
    assert [mark.caption for mark in page.easel.editor.marks] == ["hole"]


def test_the_models_proposals_are_dashed_until_they_are_accepted(operator, window, tmp_path):
    write(tmp_path / "a.png", Image.fromarray(scene_with("hole").picture()))
    window.pages.open("Label")
    operator.settle()
    (page := window.pages.currentWidget()).add([str(tmp_path / "a.png")])
    operator.settle()
    proposed = page.easel.editor.marks
    assert proposed and all(mark.dashed for mark in proposed) and not samples()
    operator.press(Key.Key_Return)
    operator.settle()
    assert [box for _, box in taught()[0]] == [pytest.approx(mark.box, abs=1) for mark in proposed]
    assert not any(mark.dashed for mark in page.easel.editor.marks)
