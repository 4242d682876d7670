"""Where the station sends its record, and under which name."""

import socket

from PyQt5.QtWidgets import QWidget

from app.errors import LoomsightError
from app.language import tr
from app.plant.settings import Database, PlantSettings
from app.plant.sync import try_database
from ui.controller import Controller
from ui.line.server_panel import ServerPanel, account_rows, change_plant
from ui.widgets.basics import Panel, column, label, row
from ui.widgets.form import field, named_rows

_EXPLANATIONS = (
    "This station keeps its own record, and sends each change to the plant's database within a second or two. "
    "While the database is away, inspection goes on, and the station catches up afterwards.",
    "Rolls, pieces, defects, reviews and alarms are sent. Pictures and videos stay here.",
    "History then offers the whole plant, or any one station. A roll is reviewed at the station that inspected it.",
    "Every station needs a name of its own. The first one makes the tables in an empty database.",
)


class PlantRecordTab(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.name = field("station", example=socket.gethostname())
        rows = {
            "host": (tr("Server"), field("host", example="name:5432")),
            "name": (tr("Database"), field("name", example=Database.name)),
            "user": (tr("User"), field("user", example=Database.user)),
        }
        self.database = ServerPanel(
            *(controller, "The plant's PostgreSQL database", "database", "plant record", Database.read),
            lambda settings, password: try_database(settings, controller.keeper.station.plant.name, password),
            {**rows, **account_rows()},
        )
        station = Panel(label("This station", "heading"), named_rows({"Its name in the plant": self.name}))
        about = Panel(
            label("How it works", "heading"), *(label(text, wrap=True) for text in _EXPLANATIONS), None, gap=12
        )
        self.setLayout(row((column(station, (self.database, 1)), 1), (about, 1)))
        self._refresh()
        controller.keeper.changed.connect(self._refresh)
        self.name.editingFinished.connect(self._rename)

    def _refresh(self) -> None:
        self.name.setText(self._controller.keeper.station.plant.station)

    def _rename(self) -> None:
        typed = self.name.text().strip()
        self._refresh()  # a dialog takes the focus, which would end the editing once more
        try:
            if typed != self.name.text():
                change_plant(self, self._controller, station=PlantSettings.read({"station": typed}, "Name").station)
        except LoomsightError as error:
            self._controller.background.report(error)
