"""What the window does by itself: it starts as the station file says, keeps the disk budget, and writes the log."""

import logging
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PyQt5.QtCore import QObject, Qt, QTimer
from PyQt5.QtWidgets import QMainWindow

from app.errors import ConfigError, SourceError
from app.station import load_station
from app.upkeep.logs import log_changes
from app.upkeep.settings import SWEEP_SECONDS
from ui.controller import Controller
from ui.source_choice import SourceChoice

if TYPE_CHECKING:
    from app.upkeep.budget import Sweeper

RETRY_MS = 5000

logger = logging.getLogger(__name__)


class Unattended(QObject):
    """It is made before the window shows."""

    def __init__(self, window: QMainWindow, controller: Controller) -> None:
        super().__init__(window)
        self._state, self._background = controller, controller.background
        self._camera: SourceChoice | None = None  # to inspect, until somebody stops it or chooses another source
        self._sweeper: Sweeper | None = None
        self._logged: dict[str, str] = {}
        self._begun = False
        self.sweeping, self.retrying = QTimer(self), QTimer(self)
        self.sweeping.timeout.connect(self._sweep)
        self.retrying.timeout.connect(self._retry)
        self.sweeping.start(1000 * SWEEP_SECONDS)
        controller.keeper.changed.connect(self._station_changed)
        for signal in (controller.changed, controller.plant.changed):
            signal.connect(self._log_notices)
        self._background.problem.connect(_log_problem)
        with suppress(ConfigError):  # the keeper tells of it
            if load_station().upkeep.full_screen:  # once it shows, the window manager's answer could undo this
                window.setWindowState(Qt.WindowState.WindowFullScreen)

    def _station_changed(self) -> None:
        state, settings = self._state, self._state.keeper.station.upkeep
        self._sweep()
        if self._begun:
            return
        self._begun = True
        if settings.inspect_at_start:
            self._camera = SourceChoice.camera(state.keeper.station.camera)
            state.choose(self._camera)
            QTimer.singleShot(0, state.start)  # by then the recipe is loading, and Start waits for it
            self.retrying.start(RETRY_MS)

    def _retry(self) -> None:
        """The camera may come up later than the PC."""
        state = self._state
        if state.controls.stopped.is_set() or state.source is not self._camera or state.recipes.load_failed:
            self.retrying.stop()
        elif not (state.running or state.recipes.loading or self._background.working_on(self.retrying)):
            self._background.run(self.retrying, partial(_answers, state.source), self._start_if)

    def _start_if(self, answers: bool) -> None:
        if answers and self._state.source is self._camera and not self._state.controls.stopped.is_set():
            self._state.start()

    def _sweep(self) -> None:
        settings, save_folder = self._state.keeper.station.upkeep, self._state.save_folder

        def sweep() -> None:
            from app.upkeep.budget import Sweeper

            self._sweeper = self._sweeper or Sweeper(self._background.closed)
            self._sweeper.try_sweep(settings, save_folder)

        if settings.drops_media and not self._background.closed.is_set():
            self._background.run(self.sweeping, sweep)

    def _log_notices(self) -> None:
        before, self._logged = self._logged, self._state.all_notices
        log_changes(before, self._logged)


def _log_problem(text: str) -> None:
    if text:
        logger.warning("%s", text)


def _answers(camera: SourceChoice) -> bool:
    from app.upkeep.probing import probe

    try:
        probe(camera.find()[0])
    except SourceError:
        return False
    return True
