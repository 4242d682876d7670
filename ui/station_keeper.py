"""The station file as the window knows it. Every change is written at once, and put on record."""

from PyQt5.QtCore import QObject, pyqtSignal

from app.detections import Region
from app.errors import LoomsightError
from app.station import Station, load_station
from ui.background import RECORD, Background
from ui.supervisor import Supervisor
from ui.tally import View


class StationKeeper(QObject):
    changed = pyqtSignal()  # also once it is first read
    device_changed = pyqtSignal()

    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__(background)
        self._background, self._supervisor = background, supervisor
        self.station = Station()

    def load(self) -> None:
        try:
            self.station = typed = load_station()
            self.station = typed.without_passwords()
            if self.station != typed:
                self.station.save()
        except LoomsightError as error:
            self._background.report(error)
        self.changed.emit()

    def region_of(self, view: View | None) -> Region | None:
        """A still picture is inspected whole, and the demo brings its own camera."""
        if view is None or view.item.kind == "picture" or view.item.mm_per_pixel:
            return None
        return self.station.for_view(*view.picture.size).region

    def change(self, station: Station) -> None:
        if (station := station.without_passwords()) == (before := self.station):
            return
        station.save()
        self.station = station
        pin = station.pin and ("set" if before.pin in (None, station.pin) else "changed")
        self.log(before.as_keys() | {"pin": before.pin and "set"}, station.as_keys() | {"pin": pin})
        if station.device != before.device:
            self.device_changed.emit()
        self.changed.emit()

    def log(self, before: dict[str, object], after: dict[str, object]) -> None:
        who = self._supervisor.who

        def write() -> None:
            from app.records.database import opened
            from app.records.reviews import log_change

            with opened() as connection:
                log_change(connection, who, before, after)
                connection.commit()

        self._background.queue(RECORD, write)
