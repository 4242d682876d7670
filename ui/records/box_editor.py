"""A picture on which boxes are drawn, chosen, moved and resized. It only reports: its owner keeps the boxes."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from PyQt5.QtCore import QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QMouseEvent, QPainter

from app.detections import Box
from ui.theme import TEXT, WELL, px
from ui.widgets.picture_view import PictureView, Viewport

GRIP_PX, LEAST_DRAG_PX = 10, 6  # on the screen
LEAST_SIDE_PX = 2  # in the picture
ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}

type Edges = tuple[int, ...]  # the places in a box that a drag moves
WHOLE: Edges = 0, 1, 2, 3
FAR_CORNER: Edges = 2, 3
_CURSORS: dict[Edges, Qt.CursorShape] = {
    (): Qt.CursorShape.CrossCursor,
    WHOLE: Qt.CursorShape.SizeAllCursor,
    **dict.fromkeys([(0,), (2,)], Qt.CursorShape.SizeHorCursor),
    **dict.fromkeys([(1,), (3,)], Qt.CursorShape.SizeVerCursor),
    **dict.fromkeys([(0, 1), (2, 3)], Qt.CursorShape.SizeFDiagCursor),
    **dict.fromkeys([(0, 3), (2, 1)], Qt.CursorShape.SizeBDiagCursor),
}


@dataclass(frozen=True, slots=True)
class Mark:
    key: Hashable
    box: Box  # in the picture's pixels
    caption: str
    colour: QColor
    dashed: bool = False


@dataclass
class _Drag:
    start: QPointF  # in the picture
    mark: Mark | None  # None draws a new box
    edges: Edges
    box: Box | None = None  # once the pointer has really moved


class BoxEditor(PictureView):
    """The left button edits. The wheel zooms, and any other button pans."""

    drawn = pyqtSignal(tuple)  # Box
    reshaped = pyqtSignal(object, tuple)  # the selected mark's key, and its new Box
    picked = pyqtSignal(object)  # a mark's key

    def __init__(self, viewport: Viewport, placeholder: str) -> None:
        super().__init__(viewport, placeholder)
        self.marks: Sequence[Mark] = ()
        self.selected: Mark | None = None
        self._drag: _Drag | None = None
        self.setMouseTracking(True)

    def show_marks(self, marks: Sequence[Mark], selected: Hashable = None) -> None:
        before, self.selected = self.selected, next((mark for mark in marks if mark.key == selected), None)
        if (before and before.key) != (self.selected and self.selected.key):
            self._drag = None
        self.marks = marks
        self.update()

    def toggle_zoom(self) -> None:
        if self.viewport.zoom == 1 and self.selected:
            self.zoom_to(self.selected.box)
        else:
            self.viewport.fit()

    def middle_box(self) -> Box:
        """A box to start from, for someone without a mouse."""
        middle, half = self.in_picture(QRectF(self.rect()).center()), px(30) / self.to_screen().m11()
        return self._spanned(middle - QPointF(half, half), middle + QPointF(half, half))

    def nudged(self, box: Box, right: int, down: int, resize: bool) -> Box:
        """Moved or resized by one key press, which is the same distance on the screen at any zoom."""
        step = QPointF(right, down) * px(LEAST_DRAG_PX) / self.to_screen().m11()
        moved = self._shifted(box, FAR_CORNER if resize else WHOLE, step)
        return moved if _has_area(moved) else box

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        if event and self.picture and event.button() == Qt.MouseButton.LeftButton:
            edges = self._edges_at(event.localPos())
            self._drag = _Drag(self.in_picture(event.localPos()), self.selected if edges else None, edges or FAR_CORNER)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        if event and self._drag:
            self._follow(self._drag, event.localPos())
        elif event and event.buttons():
            super().mouseMoveEvent(event)
        elif event:
            self.setCursor(_CURSORS[self._edges_at(event.localPos())] if self.picture else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        drag, self._drag, self._grabbed_at = self._drag, None, None
        if not (event and drag):
            return
        self._follow(drag, event.localPos())
        if drag.box is None:
            under = [mark for mark in self.marks if self._frame(mark.box).contains(event.localPos())]
            if under:
                self.picked.emit(min(under, key=lambda mark: _girth(mark.box)).key)
        elif _has_area(drag.box) and drag.mark:
            self.reshaped.emit(drag.mark.key, drag.box)
        elif _has_area(drag.box):
            self.drawn.emit(drag.box)

    def _follow(self, drag: _Drag, pointer: QPointF) -> None:
        shift = self.in_picture(pointer) - drag.start
        if drag.box or shift.manhattanLength() * self.to_screen().m11() >= px(LEAST_DRAG_PX):
            if drag.mark:
                drag.box = self._shifted(drag.mark.box, drag.edges, shift)
            else:
                drag.box = self._spanned(drag.start, drag.start + shift)
        self.update()

    def _spanned(self, one: QPointF, other: QPointF) -> Box:
        part = QRectF(one, other).normalized().intersected(QRectF(0, 0, *self._size()))
        return part.left(), part.top(), part.right(), part.bottom()

    def _shifted(self, box: Box, edges: Edges, shift: QPointF) -> Box:
        """No edge leaves the picture. One that is outside already, as on a long fault, goes no further out."""
        moved = list(box)
        for axis, (wanted, side) in enumerate(zip((shift.x(), shift.y()), self._size(), strict=True)):
            moving = [edge for edge in edges if edge % 2 == axis]
            for edge in moving:
                wanted = max(min(0, -box[edge]), min(wanted, max(0, side - box[edge])))
            for edge in moving:
                moved[edge] += wanted
        (x1, x2), (y1, y2) = sorted(moved[::2]), sorted(moved[1::2])
        return x1, y1, x2, y2

    def _size(self) -> tuple[int, int]:
        return self.picture.size if self.picture else (0, 0)

    def _edges_at(self, point: QPointF) -> Edges:
        if self.selected is None:
            return ()
        frame, grip = self._frame(self.selected.box), px(GRIP_PX)
        if not frame.adjusted(-grip, -grip, grip, grip).contains(point):
            return ()
        edges = []
        sides = (point.x(), frame.left(), frame.right()), (point.y(), frame.top(), frame.bottom())
        for axis, (at, low, high) in enumerate(sides):
            inside = min(grip, (high - low) / 4)  # a small box keeps a middle to move it by
            edges += [axis] if at < low + inside else [axis + 2] if at > high - inside else []
        return tuple(edges) or WHOLE

    def _paint_boxes(self, painter: QPainter) -> None:
        drag = self._drag
        for mark in sorted(self.marks, key=lambda mark: mark is self.selected):
            chosen = mark is self.selected
            frame = self._frame(drag.box if chosen and drag and drag.mark and drag.box else mark.box)
            if frame.intersects(QRectF(self.rect())):
                painter.setOpacity(1 if chosen else 0.65)
                self._paint_mark(painter, frame, mark, chosen)
        if drag and drag.box and not drag.mark:
            painter.setOpacity(1)
            self._paint_mark(painter, self._frame(drag.box), Mark(None, drag.box, "", QColor(TEXT), True), False)

    def _paint_mark(self, painter: QPainter, frame: QRectF, mark: Mark, with_grips: bool) -> None:
        self._paint_frame(painter, frame, mark.colour, mark.dashed)
        if mark.caption:
            self._paint_caption(painter, frame.translated(0, -px(5)), mark.colour, mark.caption)  # clear of the grips
        painter.setPen(QColor(WELL))
        for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()) * with_grips:
            grip = QRectF(0, 0, px(8), px(8))
            grip.moveCenter(corner)
            painter.fillRect(grip, QColor(TEXT))
            painter.drawRect(grip)


def _has_area(box: Box) -> bool:
    return min(box[2] - box[0], box[3] - box[1]) >= LEAST_SIDE_PX


def _girth(box: Box) -> float:
    return box[2] - box[0] + box[3] - box[1]
