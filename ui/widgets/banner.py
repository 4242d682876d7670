"""Tells the operator what went wrong, without blocking anything."""

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QFrame

from app.language import retold
from ui.theme import WELL, icon, px
from ui.widgets.basics import button, label, row

MOST_CHARACTERS = 600


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.message, symbol = label(wrap=True), label()
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setMinimumWidth(1)
        symbol.setPixmap(icon("alert", WELL).pixmap(px(24)))
        self.setLayout(row(symbol, (self.message, 1), button("Dismiss", "", self.hide), margin=6))
        self.hide()

    def tell(self, text: str) -> None:
        """In English, as the log has it. Empty text hides the banner."""
        text = retold(text)
        self.message.setText(text if len(text) <= MOST_CHARACTERS else f"{text[:200]} … {text[-380:]}")
        self.setVisible(bool(text))
