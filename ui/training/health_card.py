"""A data set's health: its counts and sizes, and what is wrong with it."""

from dataclasses import replace

from PyQt5.QtWidgets import QPlainTextEdit, QWidget

from app.language import class_labels, counted, retold, tr
from app.training.health import ClassCount, Health
from ui.records.table import Column, Table
from ui.theme import MUTED, scaled
from ui.widgets.basics import column, label, set_role

MOST_PROBLEMS = 100
_COLUMNS: list[Column[ClassCount]] = [
    Column("Faults", lambda count: count.name),
    Column("To learn from", lambda count: f"{count.train:,}", 110, numeric=True),
    Column("Held back", lambda count: f"{count.val + count.test:,}", 90, numeric=True),
]


class HealthCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.trainable = False
        self.summary, self.classes, self.remarks = label(wrap=True), Table(_COLUMNS, "", 22), QPlainTextEdit()
        self.classes.setSelectionMode(Table.SelectionMode.NoSelection)
        self.remarks.setReadOnly(True)
        self.remarks.setStyleSheet(scaled(f"background: transparent; border: none; color: {MUTED}; font-size: 13px;"))
        self.setLayout(column(self.summary, (self.classes, 1), (self.remarks, 1), gap=4))

    def say(self, text: str) -> None:
        self.trainable = False
        self.classes.hide()
        self.summary.setText(text)
        self.remarks.clear()
        set_role(self.summary, "muted")

    def show_health(self, health: Health) -> None:
        self.trainable, problems = health.trainable, health.problems
        self.summary.setText(
            tr(t"{counted(health.pictures, 'picture')}, {health.good:,} of good cloth. Ready to train on.")
            if health.trainable
            else tr(t"{counted(len(problems), 'problem')} to mend before training.")
        )
        set_role(self.summary, "good" if health.trainable else "bad")
        labels = class_labels({count.name: count.name for count in health.classes})
        self.classes.show_rows([replace(count, name=labels[count.name]) for count in health.classes])
        self.classes.setVisible(bool(health.classes))
        further = [tr(t"… and {len(problems) - MOST_PROBLEMS:,} more.")] * (len(problems) > MOST_PROBLEMS)
        remarks = *map(retold, problems[:MOST_PROBLEMS]), *further, *map(retold, health.notes), *_sizes(health)
        self.remarks.setPlainText("\n".join(f"• {remark}" for remark in remarks))


def _sizes(health: Health) -> list[str]:
    remarks = []
    for name, spread in ((tr("Pictures"), health.picture_sizes), (tr("Faults"), health.box_sizes)):
        if spread:
            least, usual, most = ("{} × {}".format(*size) for size in (spread.least, spread.median, spread.most))
            remarks.append(
                tr(t"{name}: {usual} pixels, from {least} to {most}.")
                if least != most
                else tr(t"{name}: {usual} pixels.")
            )
    return remarks + [tr("No duplicates.")] * bool(health.pictures and not health.duplicates)
