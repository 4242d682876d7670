"""Turns the pages of a list that is too long for one."""

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QWidget

from app.language import tr
from app.records.history import PAGE_ROWS
from ui.widgets.basics import button, label, row


class Pager(QWidget):
    turned = pyqtSignal(int)  # to this page

    def __init__(self, things: str) -> None:
        super().__init__()
        self.place, self._page = label(role="muted"), 0
        self.newer = button(
            "", "chevron-left", lambda: self.turned.emit(self._page - 1), hint=tr(t"Newer {tr(things)}")
        )
        self.older = button(
            "", "chevron-right", lambda: self.turned.emit(self._page + 1), hint=tr(t"Older {tr(things)}")
        )
        self.setLayout(row(self.place, self.newer, self.older, gap=6))
        self.hide()

    def show_page(self, page: int, rows: int, matches: int) -> None:
        self._page, first, last = page, page * PAGE_ROWS + 1, page * PAGE_ROWS + rows
        self.place.setText(tr(t"{first:,}–{last:,} of {matches:,}"))
        self.setVisible(matches > PAGE_ROWS)
        self.newer.setEnabled(page > 0)
        self.older.setEnabled(last < matches)
