"""The state behind the Train page: the latest run, and its model beside the one in use. It holds no widgets."""

import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from PyQt5.QtCore import QObject, pyqtSignal

from app.setup import set_up
from app.training.adoption import adopt, predecessor, roll_back, successor
from app.training.comparison import Comparison, compare
from app.training.dataset import load_dataset
from app.training.plan import Plan, TrainingEvent
from app.training.process import TrainingProcess
from app.training.progress import Progress
from app.training.runs import Run, model_title
from ui.controller import Controller


class TrainingWork(QObject):
    changed = pyqtSignal()
    compared = pyqtSignal()
    _reported = pyqtSignal(object)  # a TrainingEvent, from the thread that listens to the process

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller, self._background, self._recipes = controller, controller.background, controller.recipes
        self.run: Run | None = None
        self.process: TrainingProcess | None = None
        self.progress = Progress()
        self.comparison: Comparison | None = None
        self.finished = self.can_roll_back = False
        self.title_in_use = ""
        self._compared_with: object = None
        self._comparison_given_up = threading.Event()

        self._reported.connect(self._take)
        self._background.closing.connect(self._close)
        self._recipes.loaded.connect(self._look_at_model_in_use)
        controller.changed.connect(self._follow_inspection)
        self._look_at_model_in_use()
        self._open(Run.latest)

    @property
    def busy(self) -> bool:
        return self.process is not None or self._background.working_on("training run")

    @property
    def comparing(self) -> bool:
        return self._background.working_on("comparison")

    @property
    def in_use(self) -> bool:
        """Whether inspection uses the model that the run made."""
        setup = self._recipes.setup
        return bool(self.run and setup and setup.recipe.weights.parent == self.run.folder)

    @property
    def adoptable(self) -> Comparison | None:
        """A comparison with a model, rules or thresholds that have changed since proves nothing."""
        holds = self._compared_with == self._recipes.as_inspecting and not self._recipes.loading
        return self.comparison if holds and not self.in_use else None

    def start(self, plan: Callable[[], Plan]) -> None:
        if not self.busy:
            self._open(lambda: Run.create(plan()), then=self._train)

    def resume(self) -> None:
        if not self.busy and (run := self.run):
            self._open(lambda: run, then=self._train)

    def toggle_pause(self) -> None:
        if self.process:
            self.process.pause(not self.process.paused)
            self.progress.forget_pace()
            self.changed.emit()

    def cancel(self) -> None:
        if self.process:
            self.process.cancel()

    def compare_if_due(self) -> None:
        run, old, device = self.run, self._recipes.as_inspecting, self._controller.keeper.station.device
        due = self.finished and not self.in_use and old != self._compared_with
        if not (run and old and due) or self._background.closed.is_set():
            return
        self._drop_comparison()
        self._compared_with, given_up = old, self._comparison_given_up

        def work() -> Comparison:
            data = load_dataset(Path(run.plan.data), run.plan.ratio)
            return compare(old, set_up(successor(old, run), device), data, given_up.is_set)

        def use(comparison: Comparison) -> None:
            self.comparison = comparison
            self.compared.emit()

        self._background.run("comparison", work, use)

    def compare_again(self) -> None:
        self._drop_comparison()
        self.compare_if_due()

    def free_to_swap(self) -> bool:
        """One roll is graded by one model, also when it takes several passes."""
        if self._controller.rolls.further and not self._controller.running:
            self._background.problem.emit("A roll is waiting to be continued. Finish it first, then change the model.")
            return False
        return self._controller.free_to("change the model")

    def adopt(self, accepted: Sequence[str]) -> None:
        if comparison := self.adoptable:
            who = self._controller.supervisor.who
            self._controller.switch_recipe(lambda: adopt(comparison, who, accepted))

    def roll_back(self) -> None:
        if setup := self._recipes.setup:
            who = self._controller.supervisor.who
            self._controller.switch_recipe(lambda: roll_back(setup.recipe, who))

    def _open(self, find: Callable[[], Run | None], then: Callable[[Run], object] = lambda _: None) -> None:
        def read() -> tuple[Run, Progress, bool] | None:
            return (run, Progress(run.history()), run.finished) if (run := find()) else None

        def use(found: tuple[Run, Progress, bool] | None) -> None:
            if found and not self._background.closed.is_set():
                self._drop_comparison()
                self.run, self.progress, self.finished = found
                then(self.run)

        self._background.run("training run", read, use)

    def _train(self, run: Run) -> None:
        process = self.process = TrainingProcess(run, self._controller.keeper.station.device)

        def listen() -> None:
            for event in process.events():
                self._reported.emit(event)

        def ended(_: None = None) -> None:
            self.process = None
            if not self._background.closed.is_set():
                self._open(lambda: run)

        self._background.problem.emit("")
        self._background.run("training", listen, ended, ended)

    def _follow_inspection(self) -> None:
        if self.process:
            self.process.share(self._controller.running)
        self.changed.emit()

    def _take(self, event: TrainingEvent) -> None:
        self.progress.add(event, time.monotonic())
        if self.process and self.process.paused:  # the step that was under way
            self.progress.forget_pace()
        self.changed.emit()

    def _look_at_model_in_use(self) -> None:
        def use(facts: tuple[str, bool]) -> None:
            self.title_in_use, self.can_roll_back = facts

        self.can_roll_back = False
        if (setup := self._recipes.setup) and not self._background.closed.is_set():
            recipe = setup.recipe
            self._background.run("model in use", lambda: (model_title(recipe), bool(predecessor(recipe))), use)

    def _drop_comparison(self) -> None:
        self._background.forget("comparison")
        self._comparison_given_up.set()
        self._comparison_given_up = threading.Event()
        self.comparison = self._compared_with = None

    def _close(self) -> None:
        self._drop_comparison()
        self.cancel()
