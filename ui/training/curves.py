"""The learning curves: the error on the pictures that are learnt from, and the score on those held out."""

from collections.abc import Sequence
from functools import cached_property

import pyqtgraph
from PyQt5.QtCore import Qt
from PyQt5.QtGui import QFont
from PyQt5.QtWidgets import QStackedWidget, QWidget

from app.language import tr
from app.training.plan import EpochEnded
from ui.theme import ACCENT, GOOD_INK, LINE, MUTED, PANEL, px
from ui.widgets.basics import Line, column, label, row

MOST_DOTS, MOST_POINTS = 60, 300  # a night's epochs would take too long to paint


class Curve(QWidget):
    def __init__(self, heading: str, meaning: str, colour: str) -> None:
        super().__init__()
        self.points: list[tuple[float, float]] = []
        self.latest, self._colour, self._room = label(), colour, QStackedWidget()
        self._room.addWidget(waiting := label("Drawn as the model learns", "muted"))
        waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        (note := Line("note")).show_text(meaning)
        self.setLayout(column(row(label(heading, "heading"), None, self.latest), note, (self._room, 1), gap=4))

    def show_points(self, points: list[tuple[float, float]]) -> None:
        points = points[: -1 : 1 + len(points) // MOST_POINTS] + points[-1:]
        if points != self.points:
            self.points, values = points, [value for _, value in points]
            [line] = self._plot.listDataItems()
            line.setData([at for at, _ in points], values, symbol="o" if len(points) <= MOST_DOTS else None)
            self._plot.setYRange(0, max([1.0, *values]), padding=0.04)
            self._room.setCurrentIndex(bool(points))
            self.latest.setText(f"{values[-1]:.2f}" if values else "")

    @cached_property
    def _plot(self) -> pyqtgraph.PlotWidget:
        """Made when first needed, as it would double the time that the page takes to open."""
        plot, font = pyqtgraph.PlotWidget(background=PANEL, enableMenu=False), QFont()
        dots = {"symbolSize": px(6), "symbolPen": None, "symbolBrush": self._colour}
        plot.plot(pen=pyqtgraph.mkPen(self._colour, width=px(2)), antialias=True, **dots)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.showGrid(y=True, alpha=0.5)
        plot.setXRange(-0.04, 1.07, padding=0)
        font.setPixelSize(px(12))
        for axis in map(plot.getAxis, ("left", "bottom")):
            axis.setPen(LINE)
            axis.setTextPen(MUTED)
            axis.setStyle(tickFont=font, maxTickLevel=0)
        plot.getAxis("bottom").setTicks([[(quarter / 4, f"{quarter / 4:.0%}") for quarter in range(5)]])
        self._room.addWidget(plot)
        return plot


class Curves(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.error = Curve(tr("Error"), tr("On the pictures that it learns from. It should fall."), ACCENT)
        self.score = Curve(
            tr("Score (mAP50)"), tr("On pictures that are held back. It should rise; 1 is perfect."), GOOD_INK
        )
        self.setLayout(row((self.error, 1), (self.score, 1), gap=24))

    def show_epochs(self, epochs: Sequence[EpochEnded]) -> None:
        self.error.show_points([(epoch.progress, sum(epoch.losses.values())) for epoch in epochs])
        self.score.show_points([(epoch.progress, epoch.map50) for epoch in epochs if epoch.map50 is not None])
