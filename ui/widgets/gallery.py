"""Close-ups of the latest defects, newest first."""

from collections.abc import Sequence

from PyQt5.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QFont, QPainter, QPaintEvent, QResizeEvent
from PyQt5.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.language import tr
from app.records.drawing import class_colour
from ui.pictures import to_qimage
from ui.tally import Sighting
from ui.theme import MUTED, TEXT, WELL, px
from ui.widgets.basics import tooltip

COLUMNS = 4
_ROOT = QModelIndex()


class _Sightings(QAbstractListModel):
    sightings: Sequence[Sighting] = ()

    def rowCount(self, parent: QModelIndex = _ROOT) -> int:
        return len(self.sightings)

    def data(self, index: QModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        sighting = self.sightings[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            source = f": {sighting.item.source}" if sighting.item else ""
            return tooltip(f"{sighting.label}, {sighting.score:.2f}{source}")
        return sighting if role == Qt.ItemDataRole.UserRole else None


class _Card(QStyledItemDelegate):
    size = QSize()

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:
        return self.size

    def paint(self, painter: QPainter | None, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        assert painter
        sighting: Sighting = index.data(Qt.ItemDataRole.UserRole)
        card = option.rect.adjusted(0, 0, -px(6), -px(6))
        square, image = QRect(card.topLeft(), QSize(card.width(), card.width())), to_qimage(sighting.crop)
        place = QRect(square.topLeft(), image.size().scaled(square.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(square.center())
        strip, font = card.adjusted(0, card.width(), 0, 0), QFont(option.font)
        font.setPixelSize(px(11))
        font.setBold(True)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(square, QColor(WELL))
        painter.drawImage(place, image)
        painter.fillRect(strip, QColor(*class_colour(sighting.class_index)))
        painter.setFont(font)
        painter.setPen(QColor(WELL))
        text = painter.fontMetrics().elidedText(sighting.label, Qt.TextElideMode.ElideRight, strip.width() - px(4))
        painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, text)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QColor(TEXT))
            painter.drawRect(card.adjusted(0, 0, -1, -1))
        painter.restore()


class Gallery(QListView):
    chosen = pyqtSignal(Sighting)

    def __init__(self) -> None:
        super().__init__()
        self._model, self._card = _Sightings(self), _Card(self)
        self.setModel(self._model)
        self.setItemDelegate(self._card)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(px(60))
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: self.chosen.emit(index.data(Qt.ItemDataRole.UserRole)))

    @property
    def sightings(self) -> Sequence[Sighting]:
        return self._model.sightings

    def show_sightings(self, sightings: Sequence[Sighting]) -> None:
        if sightings != self._model.sightings:
            self._model.beginResetModel()
            self._model.sightings = sightings
            self._model.endResetModel()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        width = (self.width() - px(14)) // COLUMNS
        self._card.size = QSize(width, width + px(18))
        self.setGridSize(self._card.size)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        super().paintEvent(event)
        if not self.sightings:
            painter = QPainter(self.viewport())
            painter.setPen(QColor(MUTED))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Close-ups appear here"))
