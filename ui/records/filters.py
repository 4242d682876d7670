"""History's search box and filters."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

from PyQt5.QtCore import QDate, pyqtSignal
from PyQt5.QtWidgets import QComboBox, QDateEdit, QLineEdit, QWidget

from app.language import tr
from app.records.history import PROVISIONAL, Search
from ui.theme import MUTED, icon, px
from ui.widgets.basics import button, row

_PERIODS = {"Any time": 0, "Today": 1, "Last 7 days": 7, "Last 30 days": 30, "Last 365 days": 365, "From … to …": -1}
_VERDICTS = "pass", "fail", "incomplete", PROVISIONAL


class Filters(QWidget):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.text, self.period, self.verdict, self.kind = QLineEdit(), QComboBox(), QComboBox(), QComboBox()
        self.text.addAction(icon("magnify", MUTED), QLineEdit.ActionPosition.LeadingPosition)
        self.text.setMaxLength(100)
        for name, days in _PERIODS.items():
            self.period.addItem(tr(name), days)
        for word in ("", *_VERDICTS):
            self.verdict.addItem(tr(word).title() or tr("Any verdict"), word)
        self.kind.addItem(tr("Any class"), "")
        self.station = QComboBox()
        self.station.addItem(tr("This station"), None)
        self.station.addItem(tr("Whole plant"), "")
        self.station.setFixedWidth(px(150))
        self.station.hide()
        self.station.currentIndexChanged.connect(self.changed)
        self.first, self.last = QDateEdit(QDate.currentDate().addMonths(-1)), QDateEdit(QDate.currentDate())
        for day in (self.first, self.last):
            day.setDateRange(QDate(2000, 1, 1), QDate(2999, 1, 1))
            day.setDisplayFormat("yyyy-MM-dd")
            day.setCalendarPopup(True)
            day.hide()
            day.dateChanged.connect(self.changed)
        self._choices = self.period, self.verdict, self.kind
        for choice in self._choices:
            choice.setFixedWidth(px(160))
            choice.currentIndexChanged.connect(self._chosen)
        fields = {tr("Search"): self.text, tr("Period"): self.period, tr("From"): self.first, tr("To"): self.last}
        for name, field in (
            fields | {tr("Verdict"): self.verdict, tr("Class"): self.kind, tr("Station"): self.station}
        ).items():
            field.setAccessibleName(name)
        self.text.textChanged.connect(self.changed)
        clear = button("Clear", "filter-off-outline", self.clear)
        self.rolls = button("Rolls", "", lambda: self.choose(pieces=False))
        self.pieces = button("Pieces", "", lambda: self.choose(pieces=True))
        subjects = row(self.rolls, self.pieces, gap=4)
        choices = self.period, self.first, self.last, self.verdict, self.kind
        self.setLayout(row(subjects, self.station, (self.text, 1), *choices, clear))
        self.choose(pieces=False)

    def choose(self, pieces: bool) -> None:
        for each, chosen in ((self.rolls, not pieces), (self.pieces, pieces)):
            each.setCheckable(True)
            each.setChecked(chosen)
        for of_rolls in (self.verdict, self.kind):
            of_rolls.setVisible(not pieces)
        self.text.setPlaceholderText(
            tr("Style, line, shift or operator") if pieces else tr("Roll id, article, lot, loom, shift or operator")
        )
        self.changed.emit()

    def search(self) -> Search:
        days, today = self.period.currentData(), QDate.currentDate().toPyDate()
        span: list[date | None] = [today - timedelta(days - 1) if days else None, None]
        if days < 0:
            span = [*sorted(day.date().toPyDate() for day in (self.first, self.last))]
        search = Search(self.text.text(), span[0], span[1], station=self.station.currentData())
        if self.pieces.isChecked():
            return search
        return replace(search, verdict=self.verdict.currentData(), class_name=self.kind.currentData())

    def offer_plant(self, offered: bool) -> None:
        self.station.setVisible(offered)
        if not offered:
            self.station.setCurrentIndex(0)

    def offer_stations(self, names: Sequence[str]) -> None:
        for name in names:
            if self.station.findData(name) < 0:
                self.station.addItem(name, name)

    def offer_classes(self, labels: Mapping[str, str]) -> None:
        for name, text in labels.items():
            if (place := self.kind.findData(name)) < 0:
                self.kind.addItem(text, name)
            else:
                self.kind.setItemText(place, text)

    def clear(self) -> None:
        self.text.clear()
        for choice in self._choices:
            choice.setCurrentIndex(0)

    def _chosen(self) -> None:
        for day in (self.first, self.last):
            day.setVisible(self.period.currentData() < 0)
        self.changed.emit()
