"""The window's links to the plant. They stay up between runs, and are not even imported until something needs them."""

import threading
from typing import TYPE_CHECKING

from PyQt5.QtCore import QObject, QTimer, pyqtSignal

from ui.background import Background
from ui.recipes import Recipes
from ui.station_keeper import StationKeeper
from ui.supervisor import Supervisor

if TYPE_CHECKING:
    from app.plant.book import Alarm
    from app.plant.plant import Plant

LOOK_EVERY_MS = 100


class PlantWork(QObject):
    changed = pyqtSignal()

    def __init__(self, background: Background, supervisor: Supervisor, keeper: StationKeeper, recipes: Recipes) -> None:
        super().__init__(background)
        self._background, self._supervisor, self._keeper, self._recipes = background, supervisor, keeper, recipes
        self.alarms: list[Alarm] = []
        self.notices: dict[str, str] = {}
        self.up: set[str] = set()  # the topics of the links that work
        self._plant: Plant | None = None
        self._making = threading.Lock()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(LOOK_EVERY_MS)
        for signal in (keeper.changed, recipes.loaded):
            signal.connect(self._follow_settings)
        background.closing.connect(self._close)

    def plant(self) -> Plant:
        """Not for the window's thread: the first call imports the database library."""
        from app.plant.plant import Plant

        with self._making:
            self._plant = self._plant or Plant()
            return self._plant

    def acknowledge(self) -> None:
        """The alarms that the window shows, and none that came since."""
        if self._plant and self.alarms:
            self._plant.acknowledge(self._supervisor.who, self.alarms)
            self._look()

    def _follow_settings(self) -> None:
        setup, settings = self._recipes.setup, self._keeper.station.plant
        in_use = self._background.working_on(self) or (self._plant and self._plant.book)
        if (in_use or settings.connected or (setup and setup.recipe.signals)) and not self._background.closed.is_set():
            self._background.run(self, lambda: self.plant().set_up(settings))

    def _look(self) -> None:
        if plant := self._plant:
            now = plant.alarms, plant.notices(), {link.name for link in plant.links if link.up}
            if now != (self.alarms, self.notices, self.up):
                self.alarms, self.notices, self.up = now
                self.changed.emit()

    def _close(self) -> None:
        """The window asks again each time that its work has ended, so this comes after the run's last event."""
        if self._plant and self._plant.book and not self._background.busy:
            self._background.run(self, self._plant.close)
