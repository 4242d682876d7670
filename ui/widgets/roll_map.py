"""A roll seen from above, lengthwise: where its defects lie, and what was not inspected."""

import uuid

import numpy as np
from PyQt5.QtCore import QPointF, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QBrush, QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen
from PyQt5.QtWidgets import QSizePolicy, QWidget

from app.detections import Array
from app.language import class_label, retold, tr
from app.records.drawing import class_colour
from app.reports.ticks import round_step
from app.roll.assessment import Assessment, Placed, Span
from ui.theme import CAUTION, MUTED, RAISED, TEXT, WELL, px
from ui.widgets.basics import tooltip

MARK, LEAST_GAP, REACH, RULER, TICK_ROOM = 7, 8, 8, 18, 64  # in pixels, before the screen's zoom
CROWD = 500  # with more defects than this, the marks are smaller


class RollMap(QWidget):
    chosen = pyqtSignal(Placed)
    gap_chosen = pyqtSignal(Span)

    def __init__(self) -> None:
        super().__init__()
        self.assessment: Assessment | None = None
        self.placeholder = tr("The map of a video's or a camera's roll appears here")
        self._placed: list[Placed] = []
        self._table: Array = np.zeros((0, 6))  # from and to in m, near and far in mm, class, rejected
        self._selected: uuid.UUID | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(px(58))
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Defect map"))

    def sizeHint(self) -> QSize:
        return QSize(px(400), px(64))

    def show_assessment(self, assessment: Assessment | None) -> None:
        if assessment is self.assessment:
            return
        self.assessment, self._placed, rows = assessment, [], []
        index_of = {name: index for index, name in enumerate(assessment.roll.labels)} if assessment else {}
        for placed in assessment.placed if assessment else ():
            if (flaw := placed.flaw) and not placed.repeat:
                near, entry = placed.across_mm - flaw.across_mm / 2, placed.entry
                kind = index_of.get(entry.class_name, len(index_of)), entry.state == "rejected"
                rows.append((flaw.at_m, flaw.at_m + flaw.along_mm / 1000, near, near + flaw.across_mm, *kind))
                self._placed.append(placed)
        self._table = np.array(rows, float).reshape(-1, 6)
        self.update()

    def select(self, entry_id: uuid.UUID | None) -> None:
        self._selected = entry_id
        self.update()

    def place_of(self, at_m: float, across_mm: float = 0.0) -> QPointF:
        cloth, (along, across) = self._cloth(), self._gains()
        return QPointF(cloth.left() + at_m * along, cloth.top() + across_mm * across)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        painter, roll = QPainter(self), self.assessment
        if roll is None or not roll.length_m:
            painter.fillRect(self.rect(), QColor(WELL))
            painter.setPen(QColor(MUTED))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.placeholder)
            return
        painter.fillRect(self._cloth(), QColor(RAISED))
        self._paint_ruler(painter, roll)
        painter.setPen(QColor(CAUTION))
        painter.setBrush(QBrush(QColor(CAUTION), Qt.BrushStyle.BDiagPattern))
        for span in roll.uninspected:
            painter.drawRect(self._gap(span))
        self._paint_defects(painter)

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        match event and self._under(event.localPos()):
            case Placed() as placed:
                self.chosen.emit(placed)
            case Span() as span:
                self.gap_chosen.emit(span)

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        under, roll, text = event and self._under(event.localPos()), self.assessment, ""
        if isinstance(under, Span):
            text = tr(t"Not inspected: {retold(under.reason)}")
        elif isinstance(under, Placed) and roll and under.flaw:
            text = f"{under.entry.number}: {class_label(roll.roll.labels, under.entry.class_name)}"
            text += tr(t" at {under.flaw.at_m:.2f} m, {under.flaw.size_mm:.0f} mm") * roll.calibrated
        self.setToolTip(tooltip(text))
        self.setCursor(Qt.CursorShape.PointingHandCursor if text else Qt.CursorShape.ArrowCursor)

    def _cloth(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(MARK), px(4), -px(MARK), -px(RULER))

    def _gains(self) -> tuple[float, float]:
        """Screen pixels for a metre along the roll, and for a millimetre across it."""
        cloth, roll = self._cloth(), self.assessment
        length_m, width_mm = (roll.length_m, roll.view_width_mm) if roll else (0, 0)
        return cloth.width() / (length_m or 1), cloth.height() / (width_mm or 1)

    def _gap(self, span: Span) -> QRectF:
        cloth, left, right = self._cloth(), self.place_of(span.from_m).x(), self.place_of(span.to_m).x()
        width = max(right - left, px(LEAST_GAP))
        return QRectF((left + right - width) / 2, cloth.top(), width, cloth.height())

    def _marks(self) -> Array:
        """[defects, (left, top, width, height)] on the screen."""
        cloth, gains = self._cloth(), self._gains()
        low, high = (
            np.clip(self._table[:, columns] * gains, 0, (cloth.width(), cloth.height())) for columns in ([0, 2], [1, 3])
        )
        size = np.maximum(high - low, px(MARK if len(low) < CROWD else MARK / 2))
        return np.hstack([(low + high - size) / 2 + (cloth.left(), cloth.top()), size]).round()

    def _under(self, point: QPointF) -> Placed | Span | None:
        marks, reach = self._marks(), px(REACH)
        half = marks[:, 2:] / 2
        away = np.maximum(abs(marks[:, :2] + half - (point.x(), point.y())) - half, 0).max(axis=1)
        spans = self.assessment.uninspected if self.assessment else ()
        gap = next((span for span in spans if self._gap(span).adjusted(-3, 0, 3, 0).contains(point)), None)
        if len(away) and away.min() <= (0 if gap else reach):
            return self._placed[int(np.lexsort((half.prod(axis=1), away))[0])]  # a dot may lie on a bar
        return gap

    def _paint_defects(self, painter: QPainter) -> None:
        marks, kinds = self._marks(), self._table[:, 4:].astype(int)
        for index, rejected in sorted(set(map(tuple, kinds.tolist()))):
            colour = QColor(*class_colour(index))
            painter.setPen(QPen(colour, px(1)) if rejected else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QBrush() if rejected else QBrush(colour))
            for mark in marks[(kinds == (index, rejected)).all(axis=1)].astype(int).tolist():
                painter.drawRect(*mark)
        if self._selected:
            painter.setPen(QPen(QColor(TEXT), px(2)))
            painter.setBrush(QBrush())
            for row in (row for row, placed in enumerate(self._placed) if placed.entry.id == self._selected):
                painter.drawRect(QRectF(*marks[row]).adjusted(-px(3), -px(3), px(3), px(3)))

    def _paint_ruler(self, painter: QPainter, roll: Assessment) -> None:
        cloth, font = self._cloth(), QFont(self.font())
        font.setPixelSize(px(11))
        painter.setFont(font)
        painter.setPen(QColor(MUTED))
        baseline = self.height() - px(3)
        if not roll.calibrated:
            painter.drawText(QPointF(cloth.left(), baseline), tr("No metres: the camera is not calibrated"))
            return
        step = round_step(px(TICK_ROOM) / self._gains()[0])
        for tick in range(int(roll.length_m / step) + 1):
            x, text = self.place_of(tick * step).x(), f"{tick * step:g} m"
            painter.drawLine(QPointF(x, cloth.bottom()), QPointF(x, cloth.bottom() + px(5)))
            if x + px(4) + painter.fontMetrics().horizontalAdvance(text) < self.width():
                painter.drawText(QPointF(x + px(4), baseline), text)
