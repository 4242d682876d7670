"""Who is at the window, and the supervisor's PIN that guards rules and grades."""

import time

from PyQt5.QtWidgets import QInputDialog, QLineEdit, QWidget

from app.errors import ConfigError
from app.language import tr
from app.station import load_station
from ui.background import Background

UNLOCKED_SECONDS = 120  # after the last guarded change, so that a review does not ask at each key


class Supervisor:
    def __init__(self, background: Background) -> None:
        self._background = background
        self.who = ""  # the operator's name as typed; empty stands for the PC's user
        self._unlocked_until = 0.0

    def allows(self, parent: QWidget, wish: str) -> bool:
        """Asks for the PIN, if the station has one. `wish` completes "The supervisor's PIN is needed to …"."""
        try:
            station = load_station()
        except ConfigError as error:  # a file that cannot be read may hold a PIN, so it allows nothing
            self._background.report(error)
            return False
        question = tr(t"The supervisor's PIN is needed to {tr(wish)}.")
        while station.pin and time.monotonic() > self._unlocked_until:
            typed, agreed = QInputDialog.getText(parent, tr("Supervisor"), question, QLineEdit.EchoMode.Password)
            if not agreed:
                return False
            if station.accepts(typed):
                break
            question = tr("That is not the PIN. Try again.")
        self._unlocked_until = time.monotonic() + UNLOCKED_SECONDS * bool(station.pin)
        return True
