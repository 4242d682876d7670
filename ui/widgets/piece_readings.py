"""The figures of piece work, side by side."""

from collections.abc import Callable

from PyQt5.QtWidgets import QWidget

from app.pieces.record import PieceFigures
from ui.widgets.basics import Reading, row

WORDED: dict[str, Callable[[PieceFigures], str]] = {
    "pieces": lambda figures: f"{figures.pieces:,}",
    "DHU": lambda figures: f"{figures.dhu:,.1f}" if figures.pieces else "–",
    "defective": lambda figures: f"{figures.defective_percent:.1f}%" if figures.pieces else "–",
    "pass": lambda figures: f"{figures.passed:,}",
    "rework": lambda figures: f"{figures.rework:,}",
    "reject": lambda figures: f"{figures.rejected:,}",
    "incomplete": lambda figures: f"{figures.incomplete:,}",
    "re-checks": lambda figures: f"{figures.rechecks:,}",
}


class PieceReadings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.readings = {name: Reading(name) for name in WORDED}
        self.setLayout(row(*self.readings.values(), gap=20))

    def show_figures(self, figures: PieceFigures) -> None:
        for name, worded in WORDED.items():
            self.readings[name].value.setText(worded(figures))
