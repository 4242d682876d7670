"""The Review or History page alone, over a real record."""

import pytest
from PyQt5.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PyQt5.QtGui import QMouseEvent
from PyQt5.QtWidgets import QApplication, QInputDialog

from app.station import Station
from tests.reports.conftest import mill
from tests.window.operator import LEFT, PATIENCE_MS
from ui.background import Background
from ui.records import refresher
from ui.supervisor import Supervisor

__all__ = ["bench", "mill"]


class Bench:
    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self._monkeypatch, self._owner = qtbot, monkeypatch, QObject()
        self.background = Background(self._owner)
        self.supervisor, self.problems = Supervisor(self.background), []
        self.background.problem.connect(self.problems.append)

    def show(self, kind):
        self.page = kind(self.background, self.supervisor)
        self.page.resize(1350, 640)
        self.page.show()
        self.page.activateWindow()
        self.settle()
        return self.page

    def settle(self):
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not self.background.busy, timeout=PATIENCE_MS)

    def press(self, *keys, held=Qt.KeyboardModifier.NoModifier):
        """With no pause in between."""
        for key in keys:
            self.qtbot.keyClick(self.page.focusWidget(), key, held)

    def click(self, button):
        assert button.isEnabled()
        self.qtbot.mouseClick(button, LEFT)
        self.settle()

    def drag(self, editor, start, end):
        """In the picture's pixels."""
        kinds = QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease
        for kind, point in zip(kinds, (start, end, end), strict=True):
            place = editor.to_screen().map(QPointF(*point))
            QApplication.sendEvent(editor, QMouseEvent(kind, place, LEFT, LEFT, Qt.KeyboardModifiers()))

    def in_next_dialog(self, work):
        def enter():
            dialog = QApplication.activeModalWidget()
            dialog.activateWindow()
            QApplication.processEvents()
            try:
                work(dialog)
            finally:
                if dialog.isVisible():
                    dialog.reject()

        QTimer.singleShot(0, enter)

    def guard_with_pin(self, typed):
        """The PIN is 1234; None cancels the question. Returns the questions as they are asked."""
        Station().with_pin("1234").save()
        asked = []
        self._monkeypatch.setattr(QInputDialog, "getText", lambda *of: (asked.append(of[2]) or typed, bool(typed)))
        return asked


@pytest.fixture
def bench(qtbot, themed, monkeypatch, mill):
    monkeypatch.setattr(refresher, "QUIET_SECONDS", 0)
    yield (made := Bench(qtbot, monkeypatch))
    made.settle()
    made.page.close()
    made.page.deleteLater()
    assert not any(made.problems)


def cells(table, heading):
    model = table.model()
    headings = [model.headerData(place, Qt.Orientation.Horizontal) for place in range(model.columnCount())]
    return [model.index(row, headings.index(heading)).data() for row in range(model.rowCount())]
