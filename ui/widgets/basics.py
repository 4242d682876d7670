"""Labels, buttons and panels in the house style. Every label shows its text as text, never as markup.

The words that a label or a button is made with are translated, so users' text is set afterwards.
"""

import html
from collections.abc import Callable

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtGui import QKeySequence, QPainter, QPaintEvent
from PyQt5.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from app.language import tr
from ui.theme import icon, px

type Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # a number is a stretch; None is free space


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(tr(text))
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role and (style := widget.style()):
        widget.setProperty("role", role)
        style.polish(widget)


def say(widget: QLabel, text: str, role: str) -> None:
    widget.setText(text)
    set_role(widget, role)


def tooltip(text: str) -> str:
    return f"<p>{html.escape(text)}</p>" if text else ""


class Line(QLabel):
    """One line that gives up its middle when room is short, and never widens the window."""

    def __init__(self, role: str = "", align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setAlignment(Qt.Alignment(align) | Qt.AlignmentFlag.AlignVCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_text(self, text: str) -> None:
        if (text := " ".join(text.splitlines())) != self.text():
            self.setText(text)
            self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width())
        QPainter(self).drawText(self.rect(), int(self.alignment()), shown)


def button(
    text: str, symbol: str, action: Callable[[], object], *, keys: str = "", hint: str = "", role: str = ""
) -> QPushButton:
    text, hint = tr(text), tr(hint)
    made = QPushButton(icon(symbol), text) if symbol else QPushButton(text)
    made.setProperty("role", role)
    side = px(22 if role in ("big", "primary") else 16)
    made.setIconSize(QSize(side, side))
    made.setShortcut(QKeySequence(keys))
    made.setToolTip(f"{hint or text} ({keys})" if keys else hint)
    made.setAccessibleName(text or hint)
    made.setAutoDefault(False)  # in a dialog, Enter is for its main button alone
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def act() -> None:  # Qt would pass `checked` to an action that takes an argument
        action()

    made.clicked.connect(act)
    return made


def row(*parts: Part, gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


class Panel(QFrame):
    def __init__(self, *parts: Part, gap: int = 6) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        if parts:
            self.fill(*parts, gap=gap)

    def fill(self, *parts: Part, gap: int = 6) -> None:
        self.setLayout(column(*parts, gap=gap, margin=8))


class Scrolling(QScrollArea):
    """It scrolls when room is short, as under an alarm, where it would make the window too tall."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QScrollArea, .QWidget { background: transparent; }")

    def fill(self, layout: QLayout) -> None:
        (content := QWidget()).setLayout(layout)
        self.setWidget(content)


class Reading(QWidget):
    """A large figure over its name."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.value, self.name = label(role="brand"), label(name, "muted")
        self.setLayout(column(self.value, self.name, gap=0))


def _box(direction: QBoxLayout.Direction, parts: tuple[Part, ...], gap: int, margin: int) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(px(gap))
    box.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        content, stretch = part if isinstance(part, tuple) else (part, 0)
        if content is None:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content, stretch)
        else:
            box.addWidget(content, stretch)
    return box
