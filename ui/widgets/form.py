"""Named fields, and a dialog of them that stays open until what was typed can be used."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QGridLayout, QLayout, QLineEdit, QWidget

from app.errors import LoomsightError
from app.language import retold, tr
from app.typed_yaml import Value
from ui.theme import px
from ui.widgets.basics import Part, button, column, label, row

TICKS_IN_A_ROW = 3


def field(name: str, text: str = "", example: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setObjectName(name)
    made.setPlaceholderText(tr(example))
    return made


def named_rows(rows: Mapping[str, QWidget | QLayout]) -> QFormLayout:
    form = QFormLayout()
    form.setHorizontalSpacing(px(16))
    form.setVerticalSpacing(px(6))
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
    for name, content in rows.items():
        form.addRow(caption := label(name, "muted"), content)
        caption.setMinimumHeight(px(30))
    return form


class Form[Answer](QDialog):
    """`read` gives the answer, or raises the error that tells what to correct."""

    def __init__(self, parent: QWidget, title: str, read: Callable[[], Answer]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr(title))
        self.complaint = label(role="caution", wrap=True)
        self._read = read
        self._answer: Answer | None = None

    def ask(self, *parts: Part) -> Answer | None:
        save, cancel = (
            button("Save", "check", self.accept, role="primary"),
            button("Cancel", "", self.reject, role="big"),
        )
        save.setDefault(True)
        for choice in (save, cancel):
            choice.setMinimumWidth(px(110))
        self.complaint.setMinimumWidth(px(340))
        self.setLayout(column(*parts, row((self.complaint, 1), cancel, save), gap=12, margin=16))
        self.exec()
        self.deleteLater()
        return self._answer

    def accept(self) -> None:
        try:
            self._answer = self._read()
        except LoomsightError as error:
            self.complaint.setText(retold(error))
        else:
            super().accept()


def tick(name: str, text: str, ticked: bool) -> QCheckBox:
    made = QCheckBox(text.replace("&", "&&"))
    made.setObjectName(name)
    made.setChecked(ticked)
    return made


def tick_grid(ticks: Iterable[QCheckBox]) -> QGridLayout:
    grid = QGridLayout()
    for place, box in enumerate(ticks):
        grid.addWidget(box, *divmod(place, TICKS_IN_A_ROW))
    return grid


def choice(*words: str) -> QComboBox:
    made = QComboBox()
    for word in words:
        made.addItem(tr(word), word)
    return made


def typed_in(fields: Mapping[str, QWidget]) -> dict[str, Value]:
    """As the station file would hold it."""
    typed: dict[str, Value] = {}
    for key, each in fields.items():
        if isinstance(each, QLineEdit):
            typed[key] = each.text().strip()
        elif isinstance(each, QComboBox):
            typed[key] = each.currentData()
        elif isinstance(each, QCheckBox):
            typed[key] = str(each.isChecked())
    return typed


def fill_in(fields: Mapping[str, QWidget], keys: Mapping[str, Any]) -> None:
    for key, each in fields.items():
        value = keys.get(key, "")
        if isinstance(each, QLineEdit):
            each.setText(f"{value:.12g}" if isinstance(value, float) else str(value))
        elif isinstance(each, QComboBox):
            each.setCurrentIndex(max(0, each.findData(value)))
        elif isinstance(each, QCheckBox):
            each.setChecked(bool(value))
