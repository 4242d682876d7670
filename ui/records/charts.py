"""History's charts. They are painted as plain text and shapes, so no name can be taken for markup."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QPolygonF
from PyQt5.QtWidgets import QSizePolicy, QWidget

from app.language import tr
from app.reports.ticks import round_step
from ui.theme import ACCENT, CAUTION, LINE, MUTED, TEXT, px

Align = Qt.AlignmentFlag
MOST_BARS = 8


class _Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(200), px(110))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        painter, font = QPainter(self), QFont(self.font())
        font.setPixelSize(px(12))
        painter.setFont(font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not self._paint(painter):
            _write(painter, QRectF(self.rect()), tr("Nothing to show"))

    def _paint(self, painter: QPainter) -> bool:
        raise NotImplementedError


class ParetoChart(_Chart):
    """Counts as bars, the largest first, under their running share of the whole."""

    bars: Sequence[tuple[str, int]] = ()

    def show_counts(self, bars: Sequence[tuple[str, int]]) -> None:
        if len(bars) > MOST_BARS:
            bars = [*bars[: MOST_BARS - 1], (tr("others"), sum(count for _, count in bars[MOST_BARS - 1 :]))]
        self.bars = bars
        self.update()

    def _paint(self, painter: QPainter) -> bool:
        counts = [count for _, count in self.bars]
        if not sum(counts):
            return False
        line = px(16)
        plot = QRectF(self.rect()).adjusted(0, line + px(4), 0, -2 * line - px(2))
        pitch, points = plot.width() / max(len(counts), 4), []
        for place, ((name, count), running) in enumerate(zip(self.bars, itertools.accumulate(counts), strict=True)):
            left, height = plot.left() + place * pitch, max(1, plot.height() * count / sum(counts))
            painter.fillRect(QRectF(left + pitch * 0.14, plot.bottom() - height, pitch * 0.72, height), QColor(ACCENT))
            _write(painter, QRectF(left, plot.bottom() + px(2), pitch, line), name, TEXT)
            _write(painter, QRectF(left, plot.bottom() + px(2) + line, pitch, line), f"{count:,}")
            share = running / sum(counts)
            points.append(QPointF(left + pitch / 2, plot.bottom() - plot.height() * share))
            _write(painter, QRectF(left, points[-1].y() - line - px(4), pitch, line), f"{share:.0%}", CAUTION)
        _join(painter, points, CAUTION)
        return True


@dataclass(frozen=True)
class Series:
    name: str
    colour: str
    values: dict[date, float]


class TimeChart(_Chart):
    series: Sequence[Series] = ()

    def show_series(self, series: Sequence[Series]) -> None:
        self.series = [each for each in series if each.values]
        self.update()

    def _paint(self, painter: QPainter) -> bool:
        if not self.series:
            return False
        days = sorted({day for each in self.series for day in each.values})
        step = round_step(max(value for each in self.series for value in each.values.values()) / 3)
        line, span = px(16), (days[-1] - days[0]).days
        ticks = [f"{tick * step:,.10g}" for tick in range(4)]
        margin = max(map(painter.fontMetrics().horizontalAdvance, ticks)) + px(10)
        plot = QRectF(self.rect()).adjusted(margin, line + px(8), -px(6), -line - px(4))

        def place(day: date, value: float) -> QPointF:
            along = (day - days[0]).days / span if span else 0.5
            return QPointF(plot.left() + along * plot.width(), plot.bottom() - plot.height() * value / (3 * step))

        for tick, text in enumerate(ticks):
            y = round(place(days[0], tick * step).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(LINE))
            _write(painter, QRectF(0, y - line / 2, margin - px(6), line), text, align=Align.AlignRight)
        under = QRectF(plot.left(), plot.bottom() + px(4), plot.width(), line)
        ends = [(days[0], Align.AlignLeft), (days[-1], Align.AlignRight)] if span else [(days[0], Align.AlignHCenter)]
        for day, align in ends:
            _write(painter, under, day.isoformat(), align=align)
        left = plot.left()
        for each in self.series:
            _join(painter, [place(*point) for point in sorted(each.values.items())], each.colour)
            key = f"● {each.name}"
            _write(painter, QRectF(left, 0, plot.right() - left, line), key, each.colour, Align.AlignLeft)
            left += painter.fontMetrics().horizontalAdvance(key) + px(14)
        return True


def _write(
    painter: QPainter, room: QRectF, text: str, ink: str = MUTED, align: Qt.AlignmentFlag = Align.AlignHCenter
) -> None:
    painter.setPen(QColor(ink))
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, math.ceil(room.width()))
    painter.drawText(room, int(align | Align.AlignVCenter), fitting)


def _join(painter: QPainter, points: list[QPointF], colour: str) -> None:
    painter.setPen(QPen(QColor(colour), px(2)))
    painter.drawPolyline(QPolygonF(points))
    painter.setBrush(QColor(colour))
    radius = px(2 if len(points) < 20 else 1)
    for point in points:
        painter.drawEllipse(point, radius, radius)
