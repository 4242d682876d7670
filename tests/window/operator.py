"""Works the window as a person does: by its buttons, its keys and its dialogs."""

import json

from PyQt5.QtCore import QEvent, QPointF, Qt, QTimer
from PyQt5.QtGui import QMouseEvent
from PyQt5.QtWidgets import QApplication, QFileDialog, QInputDialog

from app.records.database import opened
from app.records.rolls import load_roll
from app.records.schema import changes, rolls
from app.roll.assessment import assess

PATIENCE_MS = 90_000
LEFT = Qt.MouseButton.LeftButton


class Operator:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.page, self.state = window, window.page, window.controller
        self.toolbar, self.qtbot, self._monkeypatch = window.page.toolbar, qtbot, monkeypatch

    @property
    def status(self):
        return self.page.status.status.name

    @property
    def alarm(self):
        return self.window.banner.message.text() if self.window.banner.isVisible() else ""

    @property
    def totals(self):
        cells = self.page.statistics.cells
        return {name.text(): int(total.text()) for name, _, total in cells if total.text() not in "0–"}

    @property
    def results(self):
        return json.loads((self.state.run.folder / "results.json").read_text(encoding="utf-8"))

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        self.until(lambda: not self.window.background.busy)

    def click(self, button):
        assert button.isEnabled()
        assert button.isVisible()
        self.qtbot.mouseClick(button, LEFT)

    def press(self, key):
        focused = self.window.focusWidget()  # an empty list box is false
        self.qtbot.keyClick(self.window if focused is None else focused, key)

    def scan(self, text):
        for character in text:
            self.qtbot.keyClicks(self.window.focusWidget(), character)
        self.press(Qt.Key.Key_Return)

    def type_in(self, field, text):
        field.setFocus()
        field.selectAll()
        self.scan(text)

    def drag(self, widget, start, end):
        for kind, point in ((QEvent.Type.MouseButtonPress, start), (QEvent.Type.MouseMove, end)):
            QApplication.sendEvent(widget, QMouseEvent(kind, QPointF(point), LEFT, LEFT, Qt.KeyboardModifiers()))

    def pick(self, button, path):
        """Clicks a button, and chooses `path` in the system's file dialog."""
        answers = {
            "getOpenFileName": (str(path), ""),
            "getSaveFileName": (str(path), ""),
            "getOpenFileNames": ([str(path)], ""),
            "getExistingDirectory": str(path),
        }
        for name, answer in answers.items():
            self._monkeypatch.setattr(QFileDialog, name, lambda *_, answer=answer: answer)
        self.click(button)
        self.settle()

    def will_type(self, *texts):
        """The answers to the next one-line questions; any further one is cancelled. Returns those that are left."""
        left = list(texts)
        self._monkeypatch.setattr(
            QInputDialog, "getText", lambda *_, **__: (left.pop(0), True) if left else ("", False)
        )
        return left

    def in_dialog(self, button, work):
        """Clicks a button, and does `work` in the dialog that opens. Returns whether one did."""
        seen = []

        def enter():
            if dialog := QApplication.activeModalWidget():
                seen.append(dialog)
                try:
                    work(dialog)
                finally:
                    dialog.reject()

        QTimer.singleShot(0, enter)
        self.click(button)
        QApplication.processEvents()
        self.settle()
        return bool(seen)

    def choose_camera(self, address):
        def choose(dialog):
            dialog.camera.typed.setText(address)
            dialog.accept()

        self.in_dialog(self.toolbar.sources["camera"], choose)
        self.window.activateWindow()  # as a window manager would
        self.until(self.window.isActiveWindow)

    def inspect(self, kind, path):
        self.pick(self.toolbar.sources[kind], path)
        self.run_to_end()

    def run_to_end(self):
        self.click(self.toolbar.start)
        self.settle()

    def start_roll(self):
        self.click(self.toolbar.start)
        self.until(lambda: self.state.on_a_roll or not self.state.running)
        assert self.state.on_a_roll, self.alarm

    def stop(self):
        self.click(self.toolbar.stop)
        self.settle()


def open_page(operator, name):
    operator.click(operator.window.pages.tabs[name])
    operator.settle()
    return operator.window.pages.by_name[name]


def recorded_rolls():
    with opened() as connection:
        ids = [row.id for row in connection.execute(rolls.select().order_by(rolls.c.id))]
        return [assess(load_roll(connection, roll_id)) for roll_id in ids]


def recorded_changes():
    with opened() as connection:
        return [(row.who, row.what) for row in connection.execute(changes.select().order_by(changes.c.id))]
