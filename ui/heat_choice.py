"""Whether heat maps are shown and saved, and of which class. It holds no widgets."""

import weakref
from collections.abc import Callable

from PyQt5.QtCore import QObject, pyqtSignal

from app.detections import Picture
from app.engine.heat import HeatMap
from ui.background import Background
from ui.settings import Settings
from ui.tally import View


class HeatChoice(QObject):
    changed = pyqtSignal()

    def __init__(self, background: Background, settings: Settings) -> None:
        super().__init__(background)
        self._background, self._settings = background, settings
        self.on = bool(settings.get("heat_maps"))
        self.class_index: int | None = None  # None is all of them
        self._late: HeatMap | None = None  # of a picture that was inspected without one
        self._late_for: Callable[[], Picture | None] = lambda: None

    @property
    def working(self) -> bool:
        return self._background.working_on(self)

    def toggle(self) -> None:
        self.on = not self.on
        self._settings.set("heat_maps", "on" * self.on)
        self.changed.emit()

    def choose_class(self, index: int | None) -> None:
        self.class_index = index
        self.changed.emit()

    def of(self, view: View | None) -> HeatMap | None:
        if not (self.on and view and view.inspected):
            return None
        return view.heat or (self._late if self._late_for() is view.picture.levels[0] else None)

    def is_due_for(self, view: View) -> bool:
        """One picture at a time, and each once, even if that fails."""
        asked = self._late_for() is view.picture.levels[0]
        return self.on and view.inspected and not (view.heat or asked or self.working)

    def make(self, view: View, look: Callable[[], HeatMap | None]) -> None:
        self._late, self._late_for = None, weakref.ref(view.picture.levels[0])
        self._background.run(self, look, lambda heat: setattr(self, "_late", heat))
