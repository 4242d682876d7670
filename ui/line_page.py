"""How the station is joined to its line: cameras, signals, the plant's record, and running unattended."""

from collections.abc import Iterator

from PyQt5.QtWidgets import QTabWidget, QWidget

from app.language import tr
from ui.background import Background
from ui.controller import Controller
from ui.line.cameras import CamerasTab
from ui.line.plant_record import PlantRecordTab
from ui.line.signals import SignalsTab
from ui.line.upkeep import UpkeepTab
from ui.supervisor import Supervisor


class LinePage(QTabWidget):
    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__()

    def attach(self, controller: Controller) -> None:
        """The tabs are built in turn, with a breath between: all at once would stall the window."""
        steps = self._build(controller)

        def go_on(_: None = None) -> None:
            if tab := next(steps, None):
                self.addTab(*tab)
                controller.background.run(self, lambda: None, go_on)

        go_on()

    def _build(self, controller: Controller) -> Iterator[tuple[QWidget, str]]:
        self.cameras = CamerasTab(controller)
        yield self.cameras, tr("Cameras")
        self.signals = SignalsTab(controller)
        yield self.signals, tr("Signals")
        self.plant_record = PlantRecordTab(controller)
        yield self.plant_record, tr("Plant record")
        self.upkeep = UpkeepTab(controller)
        yield self.upkeep, tr("Unattended")
