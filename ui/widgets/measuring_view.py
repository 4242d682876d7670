"""A picture on which the two ends of a ruler are clicked, or a region is dragged."""

import math
from typing import Literal

from PyQt5.QtCore import QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from app.station import LEAST_REGION_PX
from ui.theme import CAUTION, WELL, px
from ui.widgets.picture_view import PictureView, Viewport

type Tool = Literal["ruler", "region"]


class MeasuringView(PictureView):
    """The left button measures. The wheel zooms, and the right button pans."""

    measured = pyqtSignal()

    def __init__(self, viewport: Viewport, placeholder: str) -> None:
        super().__init__(viewport, placeholder)
        self.tool: Tool = "ruler"
        self.ends: list[QPointF] = []
        self._corner = QPointF()
        self.setCursor(Qt.CursorShape.CrossCursor)

    @property
    def ruler_px(self) -> float | None:
        return math.dist(*((end.x(), end.y()) for end in self.ends)) if len(self.ends) == 2 else None

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        if not event or event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        elif self.picture:
            self._corner = self._point_of(event)
            if self.tool == "ruler":
                self.ends = [*self.ends, self._corner] if len(self.ends) == 1 else [self._corner]
                self._tell()

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        if not event or not event.buttons() & Qt.MouseButton.LeftButton:
            super().mouseMoveEvent(event)
        elif self.picture and self.tool == "region":
            box = QRectF(self._corner, self._point_of(event)).normalized()
            x1, y1, x2, y2 = map(round, (box.left(), box.top(), box.right(), box.bottom()))
            if min(x2 - x1, y2 - y1) >= LEAST_REGION_PX:
                self.region = x1, y1, x2, y2
                self._tell()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        super().paintEvent(event)
        painter, ends = QPainter(self), [self.to_screen().map(end) for end in self.ends]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pen in (QPen(QColor(WELL), px(4)), QPen(QColor(CAUTION), px(2))):
            painter.setPen(pen)
            for end in ends:
                painter.drawEllipse(end, px(7), px(7))
                painter.drawLine(ends[0], end)

    def _point_of(self, event: QMouseEvent) -> QPointF:
        assert self.picture
        point, (width, height) = self.in_picture(event.localPos()), self.picture.size
        return QPointF(min(max(point.x(), 0), width), min(max(point.y(), 0), height))

    def _tell(self) -> None:
        self.update()
        self.measured.emit()
