"""Looms, lots or shifts ranked from the worst, and the chosen one over time beside the whole mill."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

from PyQt5.QtCore import QModelIndex, QRectF, pyqtSignal
from PyQt5.QtGui import QColor, QPainter
from PyQt5.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from app.language import tr
from app.records.history import Figures, Findings, Grouping, Trend
from ui.records.charts import Series, TimeChart
from ui.records.table import Column, Table
from ui.records.wording import figure
from ui.theme import ACCENT, CAUTION, MUTED, px
from ui.widgets.basics import Line, Panel, button, column, row

GROUPINGS: tuple[Grouping, ...] = "loom", "lot", "shift"


@dataclass(frozen=True)
class Ranked:
    name: str
    trend: Trend
    value: float | None  # None without an area, where others have one
    share: float  # of the worst


class _Bar(QStyledItemDelegate):
    def __init__(self, table: Table[Ranked]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter | None, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        assert painter
        super().paint(painter, option, index)
        bar = QRectF(option.rect).adjusted(0, px(6), 0, -px(6))
        bar.setWidth(bar.width() * self._table.rows[index.row()].share)
        painter.fillRect(bar, QColor(ACCENT))


class Trends(Panel):
    regrouped = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.by: Grouping = GROUPINGS[0]
        self.title, self.chart, self._by_area = Line("heading"), TimeChart(), True
        self.buttons = {by: button(tr(by).title(), "", partial(self._regroup, by)) for by in GROUPINGS}
        for by, each in self.buttons.items():
            each.setCheckable(True)
            each.setChecked(by == self.by)
        columns = [Column[Ranked]("", lambda each: each.name, 110), Column[Ranked]("", lambda _: "")]
        self.ranking = Table([*columns, Column("", self._worded, 96, True)], "Nothing to show", row_height=24)
        self.ranking.setItemDelegateForColumn(1, _Bar(self.ranking))
        self.ranking.setAccessibleName(tr("Worst first"))
        if across := self.ranking.horizontalHeader():
            across.hide()
        ranked = column(row(*self.buttons.values(), gap=6), self.ranking, gap=6)
        self.fill(self.title, (row((ranked, 2), (self.chart, 3), gap=16), 1))
        self.ranking.chosen.connect(self._show_over_time)

    def show_findings(self, findings: Findings, class_label: str) -> None:
        trends, before = findings.trends, self.ranking.current
        self._by_area = any(trend.overall.area_m2 for trend in trends.values())
        measure = tr("Points per 100 m²") if self._by_area else tr("Defects")
        of_class = tr(t" ({class_label} only)") * bool(class_label)
        self.title.show_text(tr(t"{measure}{of_class} by {tr(self.by)}, and by {tr(findings.period)}"))
        values = {name: self._value(trend.overall) for name, trend in trends.items()}
        worst = max(filter(None, values.values()), default=1)
        ranked = [
            Ranked(name or tr(t"no {tr(self.by)}"), trends[name], v, (v or 0) / worst) for name, v in values.items()
        ]
        ranked.sort(key=lambda each: (-each.share, -each.trend.overall.defects))
        kept = next((index for index, each in enumerate(ranked) if before and each.name == before.name), 0)
        self.ranking.show_rows(ranked, kept if ranked else None)
        self._show_over_time()

    def _regroup(self, by: Grouping) -> None:
        self.by = by
        for name, each in self.buttons.items():
            each.setChecked(name == by)
        self.regrouped.emit()

    def _value(self, figures: Figures) -> float | None:
        return figures.per_100_m2 if self._by_area else figures.defects

    def _worded(self, ranked: Ranked) -> str:
        if ranked.value is None:
            return tr(t"{ranked.trend.overall.defects:,} defects")
        return figure(ranked.value, int(self._by_area))

    def _show_over_time(self) -> None:
        whole = defaultdict[date, Figures](Figures)
        for each in self.ranking.rows:
            for day, figures in each.trend.over_time.items():
                whole[day] += figures
        series = [self._series(tr("all"), MUTED, whole)]
        if chosen := self.ranking.current:
            series.append(self._series(chosen.name, CAUTION, chosen.trend.over_time))
        self.chart.show_series(series)

    def _series(self, name: str, colour: str, days: Mapping[date, Figures]) -> Series:
        values = {day: value for day, figures in days.items() if (value := self._value(figures)) is not None}
        return Series(name, colour, values)
