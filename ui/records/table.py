"""A read-only table of any rows. Only the cells in sight are ever worded, so its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PyQt5.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QPainter, QPaintEvent
from PyQt5.QtWidgets import QHeaderView, QTableView

from app.language import tr
from ui.theme import MUTED, TEXT, px
from ui.widgets.basics import tooltip

_ROOT = QModelIndex()


@dataclass(frozen=True)
class Column[Row]:
    heading: str
    text: Callable[[Row], str]
    width: int = 0  # none shares out the room that is left
    numeric: bool = False
    ink: Callable[[Row], str] = lambda _: TEXT
    swatch: Callable[[Row], QColor | None] = lambda _: None


class _Rows[Row](QAbstractTableModel):
    columns: Sequence[Column[Row]] = ()
    rows: Sequence[Row] = ()

    def rowCount(self, parent: QModelIndex = _ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: QModelIndex = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        column = self.columns[section]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(column.numeric)
        return tr(column.heading) if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: QModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row, column = self.rows[index.row()], self.columns[index.column()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return column.text(row)
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(column.text(row))
            case Qt.ItemDataRole.ForegroundRole:
                return QColor(column.ink(row))
            case Qt.ItemDataRole.DecorationRole:
                return column.swatch(row)
            case Qt.ItemDataRole.TextAlignmentRole:
                return _alignment(column.numeric)
        return None


class Table[Row](QTableView):
    chosen = pyqtSignal(object)  # a row, by the user's own click or key

    def __init__(self, columns: Sequence[Column[Row]], when_empty: str, row_height: int = 28) -> None:
        super().__init__()
        self.when_empty, self._model, self._quiet = when_empty, _Rows[Row](self), False
        self._model.columns = columns
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setIconSize(QSize(px(14), px(14)))
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        across, down, selection = self.horizontalHeader(), self.verticalHeader(), self.selectionModel()
        assert across is not None and down is not None and selection is not None
        across.setHighlightSections(False)
        across.setMinimumSectionSize(1)
        for place, column in enumerate(columns):
            across.resizeSection(place, px(column.width))
            across.setSectionResizeMode(place, QHeaderView.Fixed if column.width else QHeaderView.Stretch)
        down.setMinimumSectionSize(1)
        down.setDefaultSectionSize(px(row_height))
        down.hide()
        selection.selectionChanged.connect(self._tell_choice)

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def current(self) -> Row | None:
        cells = self.selectedIndexes()
        return self.rows[cells[0].row()] if cells else None

    def show_rows(self, rows: Sequence[Row], selected: int | None = None) -> None:
        """It scrolls only to follow a new selection."""
        self._quiet = True
        if len(rows) != len(self.rows):
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
        self._model.rows = rows
        if selected is None:
            self.clearSelection()
        elif self.current is not rows[selected]:
            self.selectRow(selected)
            self.scrollTo(self.currentIndex())
        self._quiet = False
        if viewport := self.viewport():
            viewport.update()

    def show_column(self, heading: str, shown: bool) -> None:
        self.setColumnHidden([column.heading for column in self._model.columns].index(heading), not shown)

    def sizeHint(self) -> QSize:
        """Small, or beside a label that wraps it would take room from its neighbours."""
        return QSize(px(200), px(60))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        super().paintEvent(event)
        if not self.rows and (viewport := self.viewport()):
            painter = QPainter(viewport)
            painter.setPen(QColor(MUTED))
            painter.drawText(viewport.rect(), Qt.AlignmentFlag.AlignCenter, tr(self.when_empty))

    def _tell_choice(self) -> None:
        if not self._quiet and (row := self.current) is not None:
            self.chosen.emit(row)


def _alignment(numeric: bool) -> int:
    return int((Qt.AlignmentFlag.AlignRight if numeric else Qt.AlignmentFlag.AlignLeft) | Qt.AlignmentFlag.AlignVCenter)
