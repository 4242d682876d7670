"""The picture on the Inspect page: its boxes as the sliders stand, and its heat map. It holds no widgets."""

from collections.abc import Callable
from dataclasses import replace

from PyQt5.QtCore import QObject, pyqtSignal

from app.detections import Detections
from app.engine.candidates import Thresholds
from ui import looks
from ui.background import Background
from ui.heat_choice import HeatChoice
from ui.recipes import Recipes
from ui.source_choice import SourceChoice
from ui.station_keeper import StationKeeper
from ui.tally import Sighting, View
from ui.trial import Trial


class Viewing(QObject):
    changed = pyqtSignal()
    look_at = pyqtSignal(object)  # a box to zoom to, or None for the whole picture

    def __init__(self, background: Background, heat: HeatChoice, keeper: StationKeeper, recipes: Recipes) -> None:
        super().__init__(background)
        self._background, self._keeper, self._recipes = background, keeper, recipes
        self.view: View | None = None
        self._heat, self._trial = heat, Trial(background)

    def found(self) -> Detections | None:
        view = self.view
        return None if view is None or view.unusable else self._trial.found(view, self._recipes.thresholds)

    def preview(self, source: SourceChoice) -> None:
        """A camera is opened only to inspect: cloth that shows on the screen would seem to be watched."""
        self.view = None
        self.look_at.emit(None)
        self._background.run(
            self, lambda: None if source.kind == "camera" else looks.first_view(source.find()), self._show
        )

    def drop_results(self) -> None:
        self.view = self.view and self.view.uninspected()

    def give_way_to_run(self) -> None:
        self.drop_results()
        self._background.forget(self)

    def show_sighting(self, sighting: Sighting) -> None:
        """Brings back the picture that a close-up was cut from."""
        item, candidates, thresholds = sighting.item, sighting.candidates, self._recipes.thresholds

        def zoom(view: View) -> None:
            self.view = view
            self.changed.emit()  # the page has to show it before it can zoom
            self.look_at.emit(sighting.box)

        if self.view and self.view.item is item:
            self._background.forget(self)
            self.look_at.emit(sighting.box)
        elif item and candidates:
            self._background.run(self, lambda: looks.still_again(item, candidates, thresholds), zoom)

    def make_heat_map(self, sideways: bool) -> None:
        view, setup = self.view, self._recipes.setup
        if view and setup and setup.detector.backend.has_cells and self._heat.is_due_for(view):
            region, sideways = self._keeper.region_of(view), sideways and view.item.kind != "picture"
            self._heat.make(view, lambda: looks.heat_of(view, setup.detector, region, sideways))

    def make_ready_for_sliders(self, sideways: bool) -> None:
        view, setup = self.view, self._recipes.setup
        if not (view and setup) or view.found is None or view.retry or self._background.working_on("frame"):
            return

        def use(retry: Callable[[Thresholds], Detections]) -> None:
            if self.view is view:
                self.view = replace(view, retry=retry)

        region = self._keeper.region_of(view)
        self._background.run("frame", lambda: looks.frame_again(view, setup.detector, region, sideways), use)

    def _show(self, view: View | None) -> None:
        self.view = view
