"""A picture with boxes on it, which zooms with the wheel and pans by dragging."""

import math
from collections.abc import Sequence

from PyQt5.QtCore import QObject, QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen, QRegion, QTransform, QWheelEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from app.detections import Box, Detections, Region
from app.engine.heat import HeatMap
from app.records.drawing import caption, class_colour
from ui.pictures import Pyramid, heat_image, to_qimage
from ui.theme import CAUTION, DISABLED, MUTED, TEXT, WELL, icon, px

MOST_MAGNIFICATION = 16  # screen pixels for one of the picture's
MOST_CAPTIONS = 60


class Viewport(QObject):
    """Zoom and pan. Views that share one move together."""

    changed = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.zoom, self.centre = 1.0, QPointF(0.5, 0.5)  # 1 fits the picture; the centre is in shares of it

    def move(self, zoom: float, centre: QPointF) -> None:
        self.zoom, self.centre = max(zoom, 1.0), centre
        self.changed.emit()

    def fit(self) -> None:
        self.move(1.0, QPointF(0.5, 0.5))


class PictureView(QWidget):
    def __init__(self, viewport: Viewport, placeholder: str) -> None:
        super().__init__()
        self.viewport, self.placeholder = viewport, placeholder
        self.picture: Pyramid | None = None
        self.region: Region | None = None  # the rest of the picture is dimmed
        self.heat: HeatMap | None = None
        self.heat_class: int | None = None  # None is all of them
        self.note = ""  # a caution, along the lower edge
        self.found, self._labels = Detections.of(), tuple[str, ...]()
        self._grabbed_at: QPointF | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(200), px(120))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        viewport.changed.connect(self.update)

    def show_picture(
        self, picture: Pyramid | None, found: Detections | None = None, labels: Sequence[str] = ()
    ) -> None:
        self.picture, self.found, self._labels = picture, found or Detections.of(), tuple(labels)
        self.update()

    def zoom_to(self, box: Box) -> None:
        if self.picture:
            (x1, y1, x2, y2), (width, height) = box, self.picture.size
            wanted = min(self.width() / (2 * (x2 - x1) + 120), self.height() / (2 * (y2 - y1) + 120))
            self.viewport.move(wanted / self._fit(self.picture), QPointF((x1 + x2) / 2 / width, (y1 + y2) / 2 / height))

    def to_screen(self) -> QTransform:
        """From the picture's pixels. The picture never leaves more of the view empty than it must."""
        if self.picture is None:
            return QTransform()
        gain = self._fit(self.picture) * self.viewport.zoom
        centre = self.viewport.centre.x(), self.viewport.centre.y()
        left, top = (
            (room - gain * side) / 2
            if gain * side <= room
            else min(0, max(room / 2 - gain * side * at, room - gain * side))
            for room, side, at in zip((self.width(), self.height()), self.picture.size, centre, strict=True)
        )
        return QTransform(gain, 0, 0, gain, left, top)

    def in_picture(self, point: QPointF) -> QPointF:
        return self.to_screen().inverted()[0].map(point)

    def on_screen(self, box: Box) -> QRectF:
        return self.to_screen().mapRect(QRectF(QPointF(*box[:2]), QPointF(*box[2:])))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), QColor(WELL))
        if self.picture is None:
            middle = self.rect().center()
            icon("image-outline", DISABLED).paint(painter, middle.x() - px(24), middle.y() - px(48), px(48), px(48))
            painter.setPen(QColor(MUTED))
            painter.drawText(self.rect().adjusted(0, px(40), 0, 0), Qt.AlignmentFlag.AlignCenter, self.placeholder)
            return
        self._paint_picture(painter, self.picture)
        if self.heat:
            self._paint_heat(painter, self.picture, self.heat)
        if self.region:
            self._paint_region(painter, self.region)
        painter.save()
        (bold := QFont(self.font())).setBold(True)
        painter.setFont(bold)
        self._paint_boxes(painter)
        painter.restore()
        if self.note:
            self._paint_note(painter)

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        if event and self.picture:
            under_pointer = self.in_picture(event.posF())
            fit = self._fit(self.picture)
            zoom = max(1, min(self.viewport.zoom * 1.25 ** (event.angleDelta().y() / 120), MOST_MAGNIFICATION / fit))
            self._place(self.picture, under_pointer, event.posF(), zoom)

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        self._grabbed_at = self.in_picture(event.localPos()) if event else None

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        if event and self.picture and self._grabbed_at is not None:
            self._place(self.picture, self._grabbed_at, event.localPos(), self.viewport.zoom)

    def mouseDoubleClickEvent(self, event: QMouseEvent | None) -> None:
        self._grabbed_at = None
        self.viewport.fit()

    def _fit(self, picture: Pyramid) -> float:
        return min(self.width() / picture.size[0], self.height() / picture.size[1])

    def _place(self, picture: Pyramid, point: QPointF, on_screen: QPointF, zoom: float) -> None:
        centre = point + (QRectF(self.rect()).center() - on_screen) / (self._fit(picture) * zoom)
        self.viewport.move(zoom, QPointF(centre.x() / picture.size[0], centre.y() / picture.size[1]))

    def _paint_picture(self, painter: QPainter, picture: Pyramid) -> None:
        transform = self.to_screen()
        halvings = math.floor(-math.log2(transform.m11() * self.devicePixelRatioF()))
        level = picture.levels[max(0, min(halvings, len(picture.levels) - 1))]
        height, width = level.shape[:2]
        transform.scale(picture.size[0] / width, picture.size[1] / height)
        seen = transform.inverted()[0].mapRect(QRectF(self.rect())).intersected(QRectF(0, 0, width, height))
        part = seen.toAlignedRect()
        pixels = level[part.top() : part.bottom() + 1, part.left() : part.right() + 1]
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(transform.mapRect(QRectF(part)), to_qimage(pixels))

    def _paint_heat(self, painter: QPainter, picture: Pyramid, heat: HeatMap) -> None:
        transform = self.to_screen()
        shown = transform.mapRect(QRectF(0, 0, *picture.size)).intersected(QRectF(self.rect())).toRect()
        if not shown.isEmpty():
            seen = transform.inverted()[0].mapRect(QRectF(shown))
            window = seen.left(), seen.top(), seen.right(), seen.bottom()
            painter.drawImage(shown, heat_image(heat.shades(window, (shown.width(), shown.height()), self.heat_class)))

    def _paint_note(self, painter: QPainter) -> None:
        strip = self.rect().adjusted(0, self.height() - painter.fontMetrics().height() - px(6), 0, 0)
        painter.fillRect(strip, QColor(WELL))
        painter.setPen(QColor(CAUTION))
        painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, self.note)

    def _paint_region(self, painter: QPainter, region: Region) -> None:
        inside = self.on_screen(region).toRect()
        shade = QColor(WELL)
        shade.setAlpha(170)
        for part in QRegion(self.rect()).subtracted(QRegion(inside)).rects():
            painter.fillRect(part, shade)
        painter.setPen(QPen(QColor(TEXT), px(1), Qt.PenStyle.DashLine))
        painter.drawRect(inside)

    def _paint_boxes(self, painter: QPainter) -> None:
        captions = []
        for box, score, index in self.found:
            if (frame := self._frame(box)).intersects(QRectF(self.rect())):
                self._paint_frame(painter, frame, colour := QColor(*class_colour(index)))
                captions.append((frame, colour, caption(self._labels[index], score)))
        for each in reversed(captions[:MOST_CAPTIONS]):
            self._paint_caption(painter, *each)

    def _frame(self, box: Box) -> QRectF:
        """On the screen, just outside the fault."""
        return self.on_screen(box).adjusted(-px(2), -px(2), px(2), px(2))

    def _paint_frame(self, painter: QPainter, frame: QRectF, colour: QColor, dashed: bool = False) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        for pen in (QPen(QColor(WELL), px(2) + 2), QPen(colour, px(2), style)):
            painter.setPen(pen)
            painter.drawRect(frame)

    def _paint_caption(self, painter: QPainter, frame: QRectF, colour: QColor, text: str) -> None:
        metrics = painter.fontMetrics()
        tag = QRectF(0, 0, metrics.horizontalAdvance(text) + px(10), metrics.height() + px(2))
        tag.moveTo(max(0, min(frame.left() - 1, self.width() - tag.width())), max(0, frame.top() - tag.height()))
        painter.fillRect(tag, colour)
        painter.setPen(QColor(WELL))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
