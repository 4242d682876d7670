"""The one large status. Word, symbol and colour each say it alone."""

from enum import Enum

from PyQt5.QtCore import QRect, QSize, Qt
from PyQt5.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PyQt5.QtWidgets import QWidget

from app.language import tr
from ui.theme import ACCENT, BAD, CAUTION, GOOD, RAISED, TEXT, WELL, icon, px

ORANGE = "#b8530b"


class Status(Enum):
    CLEAR = "CLEAR", "check-circle", GOOD, "white"
    DEFECT = "DEFECT", "close-octagon", BAD, "white"
    IDLE = "NOT INSPECTING", "pause-circle", RAISED, TEXT
    MISSED = "NOT INSPECTED", "alert", CAUTION, WELL
    PASS = "PASS", "check-circle", GOOD, "white"
    REWORK = "REWORK", "wrench", ORANGE, "white"
    REJECT = "REJECT", "close-octagon", BAD, "white"
    INCOMPLETE = "INCOMPLETE", "alert", CAUTION, WELL
    READY = "TAKE VIEW", "camera-iris", ACCENT, "white"
    BUSY = "INSPECTING", "timer-sand", RAISED, TEXT


class StatusLight(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.status, self.detail = Status.IDLE, ""
        self.setFixedHeight(px(116))

    def show_status(self, status: Status, detail: str) -> None:
        if (status, detail) != (self.status, self.detail):
            self.status, self.detail = status, detail
            self.setAccessibleName(f"{tr(status.value[0])}: {detail}")
            self.update()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        word, symbol, _, ink = self.status.value
        painter, room = QPainter(self), self.rect().adjusted(px(12), px(6), -px(12), -px(34))
        self._paint_ground(painter)
        detail = self.fontMetrics().elidedText(self.detail, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(QRect(room.left(), room.bottom(), room.width(), px(26)), Qt.AlignmentFlag.AlignCenter, detail)

        lines, side, font = tr(word).split(), px(60), QFont(self.font())
        font.setBold(True)
        font.setPixelSize(100)
        widest = max(map(QFontMetrics(font).horizontalAdvance, lines))
        font.setPixelSize(min(px(60 / len(lines)), 100 * (room.width() - side - px(10)) // widest))
        left = room.center().x() - (side + px(8) + widest * font.pixelSize() // 100) // 2
        icon(symbol, ink).paint(painter, QRect(left, room.center().y() - side // 2, side, side))
        painter.setFont(font)
        words = QRect(left + side + px(8), room.top(), room.width(), room.height())
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, "\n".join(lines))

    def _paint_ground(self, painter: QPainter) -> None:
        *_, fill, ink = self.status.value
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(self.rect(), px(8), px(8))
        painter.setPen(QColor(ink))


class StatusChip(StatusLight):
    """The same in one line, for the header."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(36))
        self.setMinimumWidth(px(220))

    def sizeHint(self) -> QSize:
        return QSize(px(380), px(36))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        word, symbol, _, ink = self.status.value
        painter, room, bold = QPainter(self), self.rect().adjusted(px(40), 0, -px(10), 0), QFont(self.font())
        self._paint_ground(painter)
        icon(symbol, ink).paint(painter, QRect(px(10), px(6), px(24), px(24)))
        bold.setBold(True)
        rest = room.adjusted(QFontMetrics(bold).horizontalAdvance(tr(word)) + px(10), 0, 0, 0)
        detail = self.fontMetrics().elidedText(self.detail, Qt.TextElideMode.ElideRight, rest.width())
        painter.drawText(rest, Qt.AlignmentFlag.AlignVCenter, detail)
        painter.setFont(bold)
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, tr(word))
