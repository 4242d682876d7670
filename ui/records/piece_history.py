"""History's pieces: the batches that a search found, and their DHU and defective rate by style, line and shift."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QWidget

from app.language import capitalised, class_label, tr
from app.pieces.record import PIECE_DETAILS, PieceFigures
from app.records.history import Search
from app.records.piece_history import GROUPINGS, ListedBatch, PieceFindings
from ui import forms
from ui.background import Background
from ui.records.charts import ParetoChart
from ui.records.corrections import correct
from ui.records.pager import Pager
from ui.records.refresher import Refresher
from ui.records.reporting import Reporter
from ui.records.scope import OWN, Scope
from ui.records.table import Column, Table
from ui.records.wording import NOTHING, figure, local_time
from ui.supervisor import Supervisor
from ui.theme import MUTED
from ui.widgets.basics import Panel, button, column, label, row
from ui.widgets.piece_readings import WORDED, PieceReadings

type Group = tuple[str, PieceFigures]

_WIDTHS = {"pieces": 70, "DHU": 52, "defective": 72, "pass": 60, "rework": 62, "reject": 56, "incomplete": 84}


class PieceHistory(QWidget):
    review_wanted = pyqtSignal(object)  # the batch's id
    amended = pyqtSignal()

    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__()
        self._background, self._supervisor, self._search = background, supervisor, Search()
        self._scope = OWN
        self._refresher, self._reporter = Refresher(background), Reporter(self, background, self._enable)
        self.totals, self.pager, self.pareto = PieceReadings(), Pager("batches"), ParetoChart()
        self.table = Table[ListedBatch](
            [
                Column("Started", lambda each: local_time(each.started), 136, ink=lambda _: MUTED),
                *(_detail(tr(word).title(), key) for word, key in PIECE_DETAILS.items()),
                Column("Station", lambda each: each.station or ""),
                *(_figure(name, _figures_of) for name in WORDED),
                Column("To review", lambda each: figure(each.figures.unreviewed or None), 84, True),
            ],
            "",
        )
        self.table.setAccessibleName(tr("Batches of pieces"))
        self.groups = {by: _ranking(by) for by in GROUPINGS}
        self.review = button("Review", "eye-check-outline", self._ask_for_review, role="primary")
        self.details = button("Details…", "pencil-outline", self._amend, hint="Correct what was typed", role="big")
        hint = tr("Of all the pieces that this search found")
        self.report = button("Report…", "file-pdf-box", self._report, hint=hint, role="big")
        top = row(self.totals, None, self.pager, self.details, self.report, self.review, gap=6)
        pareto = Panel(label("Defects by class, and their running share", "heading"), (self.pareto, 1))
        below = row((pareto, 1), *((Panel(each), 1) for each in self.groups.values()))
        self.setLayout(column((Panel(top, (self.table, 1)), 5), (below, 4)))
        self.table.show_column("Station", False)
        self.table.chosen.connect(self._enable)
        self.table.activated.connect(self._ask_for_review)
        self._enable()

    def show_findings(self, findings: PieceFindings, search: Search, page: int, scope: Scope) -> None:
        self._scope = scope
        self.table.show_column("Station", scope is not OWN)
        self._search, summary, listed, before = search, findings.summary, findings.listed, self.table.current
        self.totals.show_figures(summary.figures)
        self.pager.show_page(page, len(listed), summary.batches)
        filtered = search != Search(station=search.station)
        self.table.when_empty = (
            tr("No piece matches") if filtered else tr("Inspected pieces appear here. Demo runs do not.")
        )
        kept = next((index for index, each in enumerate(listed) if before and each.id == before.id), 0)
        self.table.show_rows(listed, kept if listed else None)
        for by, table in self.groups.items():
            table.show_rows(list(summary.groups[by].items()))
        self.pareto.show_counts([(class_label(findings.labels, name), count) for name, count in summary.pareto.items()])
        self._enable()

    def _own_batch(self) -> ListedBatch | None:
        """Another station's cannot be changed from here."""
        return batch if (batch := self.table.current) and self._scope.of(batch.station) is OWN else None

    def _enable(self) -> None:
        for each in (self.review, self.details):
            each.setEnabled(self._own_batch() is not None)
        self.report.setEnabled(bool(self.table.rows) and self._reporter.idle)

    def _ask_for_review(self) -> None:
        if batch := self._own_batch():
            self.review_wanted.emit(batch.id)

    def _amend(self) -> None:
        batch, who = self.table.current, self._supervisor.who
        if not (batch and self._supervisor.allows(self, "correct a batch's details")):
            return

        def done(_: bool) -> None:
            self._refresher.note_change(batch.id)
            self.amended.emit()

        if details := forms.ask_details(self, batch.details, forms.PIECE_DETAIL_NAMES, "Batch details"):
            correct(self._background, batch.id, who, done, details)

    def _report(self) -> None:
        self._reporter.write_in_chosen_folder(partial(_reports, self._scope, self._search))


def _detail(heading: str, key: str) -> Column[ListedBatch]:
    return Column(heading, lambda each: getattr(each.details, key) or NOTHING)


def _figures_of(batch: ListedBatch) -> PieceFigures:
    return batch.figures


def _figure[Row](name: str, figures_of: Callable[[Row], PieceFigures]) -> Column[Row]:
    return Column(capitalised(tr(name)), lambda each: WORDED[name](figures_of(each)), _WIDTHS.get(name, 80), True)


def _ranking(by: str) -> Table[Group]:
    figures: list[Column[Group]] = [_figure(name, lambda each: each[1]) for name in ("pieces", "DHU", "defective")]
    table = Table(
        [Column[Group](tr(by).title(), lambda each: each[0] or tr(t"no {tr(by)}")), *figures], "Nothing to show", 24
    )
    table.setAccessibleName(tr(t"By {tr(by)}, the highest DHU first"))
    return table


def _reports(scope: Scope, search: Search, folder: Path) -> list[Path]:
    from app.reports.writing import write_piece_reports  # the PDF library need not slow the window's opening

    with scope.opened() as connection:
        return write_piece_reports(connection, search, folder)
