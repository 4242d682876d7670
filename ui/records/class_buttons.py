"""One button for each class, with its digit key."""

from collections.abc import Mapping
from functools import partial

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtGui import QColor, QIcon, QPixmap
from PyQt5.QtWidgets import QPushButton

from app.language import class_labels
from app.records.drawing import class_colour
from app.roll.record import Roll
from ui.theme import px, scaled
from ui.widgets.basics import Scrolling, button, column, tooltip

DIGITS = "1234567890"


class ClassButtons(Scrolling):
    chosen = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self._labels: list[tuple[str, str]] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(px(170))
        self.setStyleSheet(self.styleSheet() + scaled("QPushButton { text-align: left; min-height: 36px; }"))

    def show_classes(self, roll: Roll | None) -> None:
        self.show_labels(class_labels(roll.labels) if roll else {})

    def show_labels(self, by_class: Mapping[str, str]) -> None:
        if (labels := list(by_class.items())) == self._labels:
            return
        self._labels, self.buttons = labels, {}
        for index, (name, text) in enumerate(labels):
            short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, px(96)).replace("&", "&&")
            made = button(f" {DIGITS[index : index + 1] or ' '}   {short}", "", partial(self.chosen.emit, name))
            swatch = QPixmap(px(14), px(14))
            swatch.fill(QColor(*class_colour(index)))
            made.setIcon(QIcon(swatch))
            made.setToolTip(tooltip(text))
            self.buttons[name] = made
        self.fill(column(*self.buttons.values(), None, gap=6))

    def press(self, digit: str) -> None:
        if name := dict(zip(DIGITS, self.buttons, strict=False)).get(digit):
            self.chosen.emit(name)
