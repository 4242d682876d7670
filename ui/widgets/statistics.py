"""The paper's Statistical window: config, source, time, save path, and each category with its count."""

from collections.abc import Sequence

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtGui import QColor
from PyQt5.QtWidgets import QGridLayout, QHeaderView, QProgressBar, QTableWidget, QTableWidgetItem, QWidget

from app.language import tr
from app.records.drawing import class_colour
from ui.theme import DISABLED, TEXT, px
from ui.widgets.basics import Line, Panel, column, label, row, tooltip

ROW_HEIGHT, ROWS_IN_SIGHT, SIDE_BY_SIDE = 22, 4, 2
HEADINGS = "Category", "In view", "Total"


class StatisticalWindow(Panel):
    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.config, self.source, self.time, self.save_path = Line(), Line(), Line(), Line()
        self.loaded = label()
        self.progress = QProgressBar()
        self.progress.setTextVisible(False)
        self.cells: list[list[QTableWidgetItem]] = []  # by class, as in the headings
        facts = QGridLayout()
        facts.setHorizontalSpacing(px(14))
        facts.setVerticalSpacing(px(2))
        facts.setColumnStretch(1, 1)
        lines = {
            tr("Config"): self.config,
            tr("Source"): self.source,
            tr("Time taken"): self.time,
            tr("Save path"): self.save_path,
        }
        beside: dict[Line, QWidget] = {self.config: self.loaded, self.time: self.progress}
        for line, (name, value) in enumerate(lines.items()):
            facts.addWidget(label(name, "muted"), line, 0)
            facts.addLayout(row((value, 1), beside[value]) if value in beside else row(value), line, 1)
        self.progress.setFixedWidth(px(200))
        self._table = _counts_table()
        title = row(label("Statistical window", "heading"), None, *controls, gap=6)
        self.fill(row((column(title, (facts, 1), gap=4), 1), self._table, gap=20))

    def show_categories(self, labels: Sequence[str]) -> None:
        self.cells, rows = [], -(-len(labels) // SIDE_BY_SIDE)
        self._table.clearContents()
        self._table.setRowCount(rows)
        for index, name in enumerate(labels):
            self.cells.append(cells := [QTableWidgetItem(name), QTableWidgetItem(), QTableWidgetItem()])
            cells[0].setData(Qt.ItemDataRole.DecorationRole, QColor(*class_colour(index)))
            cells[0].setToolTip(tooltip(name))
            for place, cell in enumerate(cells, index // rows * len(HEADINGS)):
                self._table.setItem(index % rows, place, cell)

    def show_counts(self, in_view: Sequence[int] | None, in_run: Sequence[int] | None) -> None:
        """By class. None where nothing was counted, which is not the same as zero."""
        for place, counts in enumerate((in_view or (), in_run or ()), 1):
            for index, cells in enumerate(self.cells):
                count = counts[index] if index < len(counts) else None
                if cells[place].text() != (text := "–" if count is None else f"{count:,}"):
                    cells[place].setText(text)
                    cells[place].setForeground(QColor(TEXT if count else DISABLED))


def _counts_table() -> QTableWidget:
    table = QTableWidget(0, len(HEADINGS) * SIDE_BY_SIDE)
    table.setHorizontalHeaderLabels(map(tr, HEADINGS * SIDE_BY_SIDE))
    table.setIconSize(QSize(px(14), px(14)))
    table.setShowGrid(False)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
    table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    table.setFixedSize(px(450), px(ROW_HEIGHT) * ROWS_IN_SIGHT + px(28))
    across, down = table.horizontalHeader(), table.verticalHeader()
    assert across is not None and down is not None
    across.setDefaultSectionSize(px(58))
    for group in range(SIDE_BY_SIDE):
        across.setSectionResizeMode(group * len(HEADINGS), QHeaderView.ResizeMode.Stretch)
    across.setDefaultAlignment(Qt.Alignment(Qt.AlignmentFlag.AlignLeft) | Qt.AlignmentFlag.AlignVCenter)
    down.setMinimumSectionSize(1)
    down.setDefaultSectionSize(px(ROW_HEIGHT))
    down.hide()
    return table
