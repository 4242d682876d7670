"""The Label page: a person marks the faults on the mill's own pictures, over the model's proposals."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QShowEvent
from PyQt5.QtWidgets import QFileDialog, QInputDialog, QWidget

from app.errors import ConfigError
from app.language import counted, retold, tr
from app.sources.pictures import PICTURE_SUFFIXES
from app.training.collection import Collected, collect_reviews
from app.training.shelves import Added, class_name, shown_name
from ui.background import RECORD, Background
from ui.choosers import file_filter
from ui.controller import Controller
from ui.drops import local_files
from ui.labelling.easel import Easel
from ui.labelling.stack import Sheet, Stack
from ui.records.box_editor import ARROWS, ENTER
from ui.records.class_buttons import DIGITS, ClassButtons
from ui.records.table import Column, Table
from ui.records.wording import figure
from ui.supervisor import Supervisor
from ui.theme import BAD_INK, CAUTION, GOOD_INK, TEXT, px
from ui.widgets.basics import Line, Panel, Reading, button, column, label, row, say

Key = Qt.Key


class LabelPage(QWidget):
    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__()
        self._background = background
        self.stack = stack = Stack(background, self)
        self.easel = easel = Easel(stack, background, self)
        self.classes, self.about, self.hint = ClassButtons(), Line(), label(role="muted", wrap=True)
        self.news = label("The mill's own pictures, for the Train page. Every change is saved at once.", "muted", True)
        self.waiting, self.faulty, self.good = map(Reading, ("to label", "with faults", "good cloth"))
        name = Column[Sheet]("Picture", lambda sheet: shown_name(sheet.name))
        self.pictures = Table([name, Column("Label", lambda s: _state(s)[0], 96, True, lambda s: _state(s)[1])], "")
        self.pictures.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the page takes every key
        self.hint.setFixedHeight(px(36))  # two lines, so that the picture does not jump under a drag
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(True)

        self._keys: dict[int, Callable[[], object]] = {
            **dict.fromkeys(ENTER, self._accept),
            **dict.fromkeys((Key.Key_X, Key.Key_Delete, Key.Key_Backspace), easel.delete),
            **{ord(digit): partial(self.classes.press, digit) for digit in DIGITS},
            Key.Key_G: self._mark_good,
            Key.Key_D: easel.begin_box,
            Key.Key_N: easel.select_next,
            Key.Key_C: self._name_class,
            Key.Key_Z: easel.editor.toggle_zoom,
            Key.Key_Escape: partial(easel.select, None),
            Key.Key_Home: partial(stack.choose, 0),
            Key.Key_End: lambda: stack.choose(len(stack.sheets)),
        }
        self.add_pictures = button("Add pictures", "image-plus", self._choose_pictures, role="big")
        self.add_folder = button("Add a folder", "folder-plus-outline", self._choose_folder, role="big")
        hint = tr("Take in what was confirmed, rejected or added in Review")
        self.from_review = button("From Review", "clipboard-check-outline", self._collect, hint=hint, role="big")
        self.new_class = button("New class  (C)", "plus", self._name_class)
        self.remove = button("Remove", "image-remove", stack.remove, hint="Take this picture out (Ctrl+Delete)")
        self.previous = button("Previous", "arrow-up", partial(stack.step, -1), role="big")
        self.next = button("Next", "arrow-down", partial(stack.step, 1), role="big")
        self.accept = button("Accept  (Enter)", "check", self._accept, role="primary")
        self.mark_good = button("Good cloth  (G)", "check-decagram-outline", self._mark_good, role="big")
        self.draw = button("New box  (D)", "vector-square-plus", easel.begin_box, role="big")
        self.delete = button("Delete box  (X)", "close", easel.delete, role="big")
        self.undo = button("Undo  (Ctrl+Z)", "undo", stack.undo, role="big")
        self._lay_out()

        stack.changed.connect(self._show_stack)
        easel.changed.connect(self._show_choice)
        background.changed.connect(self._show_work)
        self.classes.chosen.connect(easel.classify)
        self.pictures.chosen.connect(lambda sheet: stack.choose(stack.sheets.index(sheet)))
        stack.changed.emit()

    def attach(self, controller: Controller) -> None:
        def follow() -> None:
            if controller.recipes.setup:
                self.easel.use(controller.recipes.setup)

        controller.recipes.loaded.connect(follow)
        follow()

    def add(self, places: Sequence[str]) -> None:
        def tell(added: Added) -> None:
            self.news.setText(retold(added.summary))
            self.stack.reload(next(iter(added.names), None))
            if added.failures:
                self._background.problem.emit(f"Not added: {'; '.join(added.failures)}.")

        if places and not self._adding:
            self.news.setText(tr("Adding pictures…"))
            work = partial(self.stack.shelves.add_pictures, list(map(Path, places)), self._background.closed.is_set)
            self._background.run(self, work, tell, self._not_added)

    def showEvent(self, event: QShowEvent | None) -> None:
        self.stack.reload()
        self.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent | None) -> None:
        if event and local_files(event) and not self._adding:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent | None) -> None:
        if event:
            self.add(local_files(event))

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        assert event
        key, held, again = event.key(), event.modifiers(), event.isAutoRepeat()
        if held & Qt.KeyboardModifier.ControlModifier and key in (Key.Key_Z, Key.Key_Delete) and not again:
            self.stack.undo() if key == Key.Key_Z else self.stack.remove()
        elif held & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            event.ignore()
        elif key in ARROWS and self.easel.selected is not None:
            self.easel.nudge(*ARROWS[key], bool(held & Qt.KeyboardModifier.ShiftModifier), again)
        elif key in ARROWS:
            self.stack.step(sum(ARROWS[key]))
        elif key in (Key.Key_PageUp, Key.Key_PageDown):
            self.stack.step(1 if key == Key.Key_PageDown else -1)
        elif key in self._keys and not again:  # a key held down would vouch for pictures unseen
            self._keys[key]()
        else:
            event.ignore()

    @property
    def _adding(self) -> bool:
        return self._background.working_on(self)

    def _accept(self) -> None:
        """Where the model proposes nothing, only G says that it missed nothing."""
        if self.easel.faults:
            self.stack.label(self.easel.faults)
        if self.easel.ready and not self.easel.proposing:
            self.stack.go_on()

    def _mark_good(self) -> None:
        if self.easel.ready:
            self.stack.label(())
            self.stack.go_on()

    def _name_class(self) -> None:
        typed, agreed = QInputDialog.getText(self, tr("New class"), tr("What is this kind of fault called?"))
        if agreed:
            try:
                name = class_name(typed, self.stack.labels)
            except ConfigError as error:
                self._background.report(error)
            else:
                self.stack.add_class(name)
                self.easel.classify(name)

    def _choose_pictures(self) -> None:
        kinds = file_filter(tr("Pictures"), PICTURE_SUFFIXES)
        self.add(QFileDialog.getOpenFileNames(self, tr("Add pictures"), "", kinds)[0])

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Add a folder of pictures")):
            self.add([folder])

    def _collect(self) -> None:
        def tell(collected: Collected) -> None:
            self.news.setText(retold(collected.summary))
            self.stack.reload()

        self.news.setText(tr("Collecting from Review…"))
        self._background.queue(self, collect_reviews, tell, self._not_added, after=RECORD)

    def _not_added(self) -> None:
        self.news.setText(tr("Not all could be added."))
        self.stack.reload()

    def _lay_out(self) -> None:
        zoom = button("Zoom", "magnify", self.easel.editor.toggle_zoom, hint="The box, or the whole picture (Z)")
        title = column(label("Label", "brand"), self.news, gap=0)
        sources = row(self.add_pictures, self.add_folder, self.from_review)
        top = Panel(row((title, 1), self.waiting, self.faulty, self.good, sources, gap=22))
        picture = column(row((self.about, 1), self.remove, zoom), (self.easel.editor, 1), gap=6)
        side = column(label("Class", "heading"), (self.classes, 1), self.new_class, gap=6)
        left, right = Panel((self.pictures, 1)), Panel((row((picture, 1), side, gap=10), 1), self.hint)
        actions = self.previous, self.next, self.accept, self.mark_good, self.draw, self.delete, self.undo
        self.setLayout(column(top, (row((left, 1), (right, 3)), 1), row(*actions)))

    def _show_stack(self) -> None:
        stack = self.stack
        counts = Counter((sheet.shelf, bool(sheet.faults)) for sheet in stack.sheets if not sheet.problem)
        self.waiting.value.setText(figure(counts["unlabelled", False]))
        self.faulty.value.setText(figure(counts["images", True]))
        self.good.value.setText(figure(counts["images", False]))
        self.pictures.show_rows(stack.sheets, stack.index)
        self.classes.show_labels(stack.labels)
        self.undo.setEnabled(stack.can_undo)
        for each in (self.previous, self.next, self.remove):
            each.setEnabled(bool(stack.sheets))
        if not stack.sheets:
            self.easel.editor.placeholder = tr("Add pictures of your cloth, drop them here, or take them from Review")

    def _show_work(self) -> None:
        for each in (self.add_pictures, self.add_folder, self.from_review):
            each.setEnabled(not self._adding)

    def _show_choice(self) -> None:
        easel, sheet = self.easel, self.stack.current
        self.about.show_text(f"{shown_name(sheet.name)}  ·  {_state(sheet)[0]}" if sheet else "")
        hint, urgent = self._hint()
        say(self.hint, hint, "caution" if urgent else "muted")
        self.accept.setEnabled(easel.ready and (bool(easel.faults) or not easel.proposing))
        self.mark_good.setEnabled(easel.ready)
        self.draw.setEnabled(easel.ready and bool(easel.pen))
        self.delete.setEnabled(easel.selected is not None)

    def _hint(self) -> tuple[str, bool]:
        easel, sheet = self.easel, self.stack.current
        if not (sheet and easel.ready):
            return "", False
        if sheet.problem:
            return tr(t"{retold(sheet.problem)} Mend that file, or label the picture afresh."), True
        if not easel.pen:
            return tr("There is no class yet. Press C to name one."), True
        if easel.selected is not None:
            return tr("Drag the box or its edges, or press a class. Arrows move it, Shift + arrows resize it."), False
        drawing = tr(t"Drag to mark a fault as {self.stack.labels[easel.pen]}")
        if easel.proposing and easel.faults:
            return tr(t"Dashed boxes are the model's: accept or correct them (N chooses one). {drawing}."), True
        if easel.proposing:
            return tr(t"{drawing}, or press G if the cloth is good. Until then this is not training data."), True
        return tr(t"{drawing}. Click a box, or press N, to change it. Every fault in the picture needs a box."), False


def _state(sheet: Sheet) -> tuple[str, str]:
    if sheet.problem:
        return tr("bad label"), BAD_INK
    if sheet.shelf == "unlabelled":
        return tr("to label"), CAUTION
    return (counted(len(sheet.faults), "fault"), TEXT) if sheet.faults else (tr("good cloth"), GOOD_INK)
