"""What a training is to be: its pictures, the model that it starts from, and its time."""

from collections.abc import Callable
from pathlib import Path

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QShowEvent
from PyQt5.QtWidgets import QComboBox, QFileDialog, QSizePolicy, QWidget

from app.config import load_recipe, shipped_recipes
from app.language import retold, tr
from app.training.collection import Collected, collect_reviews
from app.training.health import Health, examine
from app.training.plan import Plan
from app.training.runs import plan_from
from app.training.shelves import collection_folder
from ui.background import LABELS, RECORD, Background
from ui.choosers import RECIPE_SUFFIXES, file_filter
from ui.controller import Controller
from ui.recipes import Recipes
from ui.training.health_card import HealthCard
from ui.widgets.basics import Panel, button, column, label, row
from ui.widgets.form import named_rows

BUDGETS = {"5 minutes": 5, "15 minutes": 15, "1 hour": 60, "4 hours": 240, "Overnight (10 hours)": 600}
_NOTHING_COLLECTED = (
    "The collection has no labelled picture. Label some on the Label page, or mark the missed faults in Review and "
    "press “Add what was reviewed”. Or choose a folder of labelled pictures."
)


class Choices(QWidget):
    changed = pyqtSignal()
    _recipes: Recipes

    def __init__(self, background: Background) -> None:
        super().__init__()
        self._background = background
        self.data, self.origin, self.budget = _list(tr("Pictures")), _list(tr("Start from")), _list(tr("Time"))
        self.health, self.collected = HealthCard(), label(role="note", wrap=True)
        self.collect = button("Add what was reviewed", "playlist-plus", self._collect, hint="Into the collection")
        self.folder = button("Folder", "folder-open-outline", self._choose_folder, hint="YOLO, VOC, COCO or LabelMe")
        self.file = button("File", "file-outline", self._choose_file, hint="A data.yaml, or a file of labels")
        self.config = button("", "folder-open-outline", self._choose_config, hint="Start from another config's model")
        self.data.addItem(tr("This mill's collection"), str(collection_folder()))
        self.origin.addItem(tr("The model in use"), "")
        for name in shipped_recipes():
            self.origin.addItem(tr(t"The shipped model: {name}"), name)
        for name, minutes in BUDGETS.items():
            self.budget.addItem(tr(name), {"minutes": minutes})
        self.collected.hide()

        sources = row((self.collect, 1), self.folder, self.file, gap=6)
        pictures = Panel(
            label("Pictures to learn from", "heading"), self.data, sources, self.collected, (self.health, 1)
        )
        course = Panel(named_rows({"Start from": row((self.origin, 1), self.config, gap=6), "Time": self.budget}))
        self.setLayout(column((pictures, 1), course))
        self.data.currentIndexChanged.connect(self._examine)

    @property
    def ready(self) -> bool:
        has_a_start = self.origin.currentData() or (self._recipes.setup and not self._recipes.loading)
        return bool(self.health.trainable and has_a_start and not self._background.working_on("collecting"))

    def attach(self, controller: Controller) -> None:
        self._recipes = controller.recipes
        self.origin.currentIndexChanged.connect(self.changed)

    def allow_changes(self, allowed: bool) -> None:
        for each in (self.data, self.origin, self.budget, self.folder, self.file, self.config):
            each.setEnabled(allowed)
        self.collect.setEnabled(allowed and not self._background.working_on("collecting"))

    def planner(self) -> Callable[[], Plan]:
        """The choices as they stand now. What it returns reads files, and is for another thread."""
        setup, origin = self._recipes.setup, self.origin.currentData()
        data, budget = Path(self.data.currentData()), self.budget.currentData()
        return lambda: plan_from(setup.recipe if setup and not origin else load_recipe(origin), data, budget)

    def showEvent(self, event: QShowEvent | None) -> None:
        """Pictures may have been labelled since."""
        if self.data.isEnabled() and not (event and event.spontaneous()):
            self._examine()

    def _examine(self) -> None:
        location, own = Path(self.data.currentData()), self.data.currentIndex() == 0

        def show(health: Health | None) -> None:
            self.health.show_health(health) if health else self.health.say(tr(_NOTHING_COLLECTED))

        self.health.say(tr("Looking at the pictures…"))
        self._background.run(
            self,
            lambda: None if own and not any(location.glob("images/*")) else examine(location),
            show,
            lambda: self.health.say(tr("The pictures could not be examined.")),
            after=LABELS,
        )

    def _collect(self) -> None:
        def show(collected: Collected) -> None:
            self.collected.setText(retold(collected.summary))
            self.collected.show()
            self.data.setCurrentIndex(0) if self.data.currentIndex() else self._examine()

        self._background.queue("collecting", collect_reviews, show, after=RECORD)

    def _choose_folder(self) -> None:
        self._offer(self.data, QFileDialog.getExistingDirectory(self, tr("A folder of labelled pictures")))

    def _choose_file(self) -> None:
        kinds = file_filter(tr("Data sets"), (".yaml", ".yml", ".json", ".xml"))
        self._offer(self.data, QFileDialog.getOpenFileName(self, tr("A data set"), "", kinds)[0])

    def _choose_config(self) -> None:
        self._offer(
            self.origin,
            QFileDialog.getOpenFileName(self, tr("Start from"), "", file_filter(tr("Configs"), RECIPE_SUFFIXES))[0],
        )

    def _offer(self, choice: QComboBox, path: str) -> None:
        if path:
            self.collected.hide()
            if choice.findData(path) < 0:
                choice.addItem(str(Path(*Path(path).parts[-2:])), path)
            if choice is self.data and choice.currentData() == path:  # again, as after mending a label
                self._examine()
            choice.setCurrentIndex(choice.findData(path))


def _list(name: str) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return made
