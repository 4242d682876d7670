"""The recipe in use: its model, its rules, and the thresholds as the sliders stand."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PyQt5.QtCore import QObject, pyqtSignal

from app.config import DEFAULT_RECIPE, Recipe, load_recipe
from app.engine.candidates import Thresholds
from app.errors import writing_to
from app.grading.hole_classes import store_hole_classes
from app.setup import Setup, set_up
from app.simulator.demo import VIEW_HEIGHT, VIEW_WIDTH
from ui.background import Background
from ui.settings import Settings
from ui.station_keeper import StationKeeper


class Recipes(QObject):
    loaded = pyqtSignal()
    refused = pyqtSignal()
    changed = pyqtSignal()

    def __init__(self, background: Background, settings: Settings, keeper: StationKeeper) -> None:
        super().__init__(background)
        self._background, self._settings, self._keeper = background, settings, keeper
        self.setup: Setup | None = None
        self.thresholds = Thresholds(())
        self.load_failed = self.unsaved = False
        keeper.device_changed.connect(self._reload)

    @property
    def loading(self) -> bool:
        return self._background.working_on("recipe")

    @property
    def locked(self) -> bool:
        return self.setup is None or self.setup.recipe.lock_thresholds

    @property
    def as_inspecting(self) -> Setup | None:
        """With the thresholds as the sliders stand."""
        return self.setup and replace(self.setup, thresholds=self.thresholds)

    def load_remembered(self) -> None:
        self.load(self._settings.get("recipe", DEFAULT_RECIPE))

    def load(self, name_or_path: str) -> None:
        self.switch(lambda: load_recipe(name_or_path), name_or_path)

    def switch(self, make: Callable[[], Recipe], name: str = "") -> None:
        """`make` runs off the window's thread, and Start waits for it. If it fails, the recipe in use stays in use."""

        def use(setup: Setup) -> None:
            self._settings.set("recipe", name or str(setup.recipe.path))
            self.unsaved = False
            self._use(setup)

        self._background.run("recipe", lambda: self._made_ready(make()), use, self._refuse)

    def save(self, path: Path) -> None:
        """The saved file is then the recipe in use."""
        if not self.setup:
            return
        thresholds, detector = self.thresholds, self.setup.detector

        def as_saved(setup: Setup) -> Recipe:
            return replace(replace(setup, thresholds=thresholds).as_recipe(), path=path)

        def write() -> None:
            with writing_to(path.parent):
                recipe.save(path)

        def use(_: None) -> None:
            if (now := self.setup) and now.detector is detector and as_saved(now) == recipe:  # or it has changed since
                self.setup = replace(now, recipe=recipe, thresholds=thresholds, recipe_thresholds=thresholds)
                self.unsaved = self.load_failed = False
                self._settings.set("recipe", str(path))

        recipe = as_saved(self.setup)
        self._background.queue("saving", write, use)

    def set_thresholds(self, thresholds: Thresholds) -> None:
        if not self.locked:
            self.thresholds = thresholds
            self.changed.emit()

    def change_rules(self, recipe: Recipe) -> None:
        if self.setup and recipe != self.setup.recipe:
            self._keeper.log(_rules_of(self.setup.recipe), _rules_of(recipe))
            self.setup, self.unsaved = replace(self.setup, recipe=recipe), True
            self.changed.emit()

    def set_hole_classes(self, hole_classes: Sequence[str]) -> None:
        if self.setup:
            store_hole_classes(self.setup.detector.network_classes, hole_classes)
            self.setup = self.setup.resolve_hole_classes()
            self.changed.emit()

    def _reload(self) -> None:
        if setup := self.setup:
            self._background.run("recipe", lambda: self._made_ready(setup.recipe), self._use, self._refuse)
        else:
            self.load_remembered()

    def _made_ready(self, recipe: Recipe) -> Setup:
        setup = set_up(recipe, self._keeper.station.device)
        setup.detector.look(np.zeros((VIEW_HEIGHT, VIEW_WIDTH, 3), np.uint8), 1.0)  # Start need not wait for this
        import app.inspection  # noqa: F401 - nor for this

        return setup

    def _use(self, setup: Setup) -> None:
        self.setup, self.thresholds, self.load_failed = setup, setup.thresholds, False
        gc.freeze()
        self.loaded.emit()

    def _refuse(self) -> None:
        self.load_failed = True
        self.refused.emit()


def _rules_of(recipe: Recipe) -> dict[str, object]:
    others = {"smallest_defect_mm": recipe.smallest_defect_mm, "lock_thresholds": recipe.lock_thresholds}
    rules = recipe.grading.as_keys() | others | {"signals": [rule.as_keys() for rule in recipe.signals]}
    return {f"{recipe.path.name}, {key}": value for key, value in rules.items()}
