"""The History page: every roll and piece on record, and where the faults come from."""

from functools import cached_property, partial

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence, QShowEvent
from PyQt5.QtWidgets import QShortcut, QStackedWidget, QWidget

from app.language import class_labels
from app.plant.database import station_names
from app.plant.settings import PlantSettings
from app.records.history import Findings, Grouping, Search, find
from app.records.piece_history import PieceFindings, find_pieces
from ui.background import RECORD, Background
from ui.controller import Controller
from ui.records.charts import ParetoChart
from ui.records.filters import Filters
from ui.records.piece_history import PieceHistory
from ui.records.roll_card import RollCard
from ui.records.roll_list import RollList
from ui.records.scope import OWN, Scope
from ui.records.trends import Trends
from ui.supervisor import Supervisor
from ui.widgets.basics import Panel, column, label, row


class HistoryPage(QWidget):
    review_wanted = pyqtSignal(object)  # the roll's id
    continue_wanted = pyqtSignal(object, float)  # its Assessment, and the metre to start from

    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__()
        self._background, self._page = background, 0
        self._plant, self._scope = PlantSettings(), OWN  # the scope of what is shown
        self.filters, self.rolls, self.card = Filters(), RollList(), RollCard(background, supervisor)
        self.pareto, self.trends = ParetoChart(), Trends()
        pareto = Panel(label("Defects by class, and their running share", "heading"), (self.pareto, 1))
        above, below = row((self.rolls, 1), self.card), row((pareto, 1), (self.trends, 2))
        self._of_rolls, self._subjects, self._supervisor = QWidget(), QStackedWidget(), supervisor
        self._subjects.addWidget(self._of_rolls)
        self.setLayout(column(self.filters, (self._subjects, 1)))
        self._of_rolls.setLayout(column((above, 5), (below, 3)))  # last: each change of parent styles them anew
        QShortcut(QKeySequence(QKeySequence.StandardKey.Find), self, self._begin_search)

        self.filters.changed.connect(lambda: self._turn_to(0))
        self.filters.text.returnPressed.connect(self.rolls.table.setFocus)
        self.rolls.pager.turned.connect(self._turn_to)
        self.rolls.table.chosen.connect(lambda listed: self.card.show_roll(listed.id, self._scope, listed.station))
        self.rolls.table.activated.connect(lambda: self.card.ask_for_review())
        self.trends.regrouped.connect(self.reload)
        self.card.amended.connect(self.reload)
        self.card.review_wanted.connect(self.review_wanted)
        self.card.continue_wanted.connect(self.continue_wanted)

    @cached_property
    def pieces(self) -> PieceHistory:
        """Built when first shown: both halves at once would stall the window."""
        pieces = PieceHistory(self._background, self._supervisor)
        self._subjects.addWidget(pieces)
        pieces.pager.turned.connect(self._turn_to)
        pieces.amended.connect(self.reload)
        pieces.review_wanted.connect(self.review_wanted)
        return pieces

    def attach(self, controller: Controller) -> None:
        """It shows pieces or rolls as the config in use does."""
        controller.recipes.loaded.connect(lambda: self.filters.choose(controller.piece_rules is not None))
        if controller.piece_rules:
            self.filters.choose(pieces=True)
        controller.keeper.changed.connect(lambda: self._offer(controller.keeper.station.plant))
        self._offer(controller.keeper.station.plant)

    def reload(self) -> None:
        search, pieces = self.filters.search(), self.filters.pieces.isChecked()
        self._subjects.setCurrentWidget(self.pieces if pieces else self._of_rolls)
        scope = OWN if search.station is None else Scope(self._plant)
        work = partial(_found, scope, search, pieces, self.trends.by, self._page)
        self._background.run(self, work, lambda found: self._show(scope, *found), partial(self._refused, scope), RECORD)

    def showEvent(self, event: QShowEvent | None) -> None:
        self.reload()
        self._begin_search()

    def _offer(self, plant: PlantSettings) -> None:
        self._plant = plant
        self.filters.offer_plant(plant.database is not None)

    def _refused(self, scope: Scope) -> None:
        """What is shown must not pass for the plant's."""
        if scope is not OWN:
            self.filters.station.setCurrentIndex(0)
            self.reload()

    def _begin_search(self) -> None:
        """A scanned roll id then replaces the last one."""
        self.filters.text.setFocus()
        self.filters.text.selectAll()

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.reload()

    def _show(self, scope: Scope, findings: Findings | PieceFindings, stations: list[str]) -> None:
        if self._page and not findings.listed:
            self._turn_to(0)
            return
        self._scope = scope
        self.filters.offer_stations(stations)
        if isinstance(findings, PieceFindings):
            self.pieces.show_findings(findings, self.filters.search(), self._page, scope)
            return
        search, labels = self.filters.search(), class_labels({name: name for name in findings.pareto} | findings.labels)
        self.filters.offer_classes(findings.labels | labels)
        self.rolls.show_findings(
            findings, self._page, self.card.roll_id, filtered=search != Search(station=search.station)
        )
        self.pareto.show_counts([(labels[name], count) for name, count in findings.pareto.items()])
        self.trends.show_findings(findings, labels.get(search.class_name, search.class_name))
        chosen = self.rolls.table.current
        self.card.show_roll(chosen.id if chosen else None, scope, chosen.station if chosen else None)


def _found(
    scope: Scope, search: Search, pieces: bool, by: Grouping, page: int
) -> tuple[Findings | PieceFindings, list[str]]:
    with scope.opened() as connection:
        found = find_pieces(connection, search, page) if pieces else find(connection, search, by, page)
        return found, [] if scope is OWN else station_names(connection)
