"""The threads that keep all slow work away from the window."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing

from PyQt5.QtCore import QObject, QThread, pyqtSignal

from app.events import Event, Graded, Inspected, Judged, Notice, Previewed
from app.setup import Setup
from ui.tally import Tally

# Painting takes a core's time from inspection, and nobody can follow a folder at the rate of a film.
LIVE_REFRESH_SECONDS, FILM_REFRESH_SECONDS, FOLDER_REFRESH_SECONDS = 1 / 32, 1 / 15, 1 / 6


class Task(QThread):
    """Runs one function. Its `result` or `error` can be read once it has finished."""

    def __init__(self, work: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self.result: object = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._work()
        except Exception as error:
            self.error = error


class InspectionThread(Task):
    """Iterates an inspection. A new snapshot is sent only once the window has taken the last, so none pile up."""

    progressed = pyqtSignal(object, object)  # Snapshot, View or None
    graded = pyqtSignal(Graded)
    judged = pyqtSignal(Judged)
    noticed = pyqtSignal(Notice)

    def __init__(self, start: Callable[[], Generator[Event]], setup: Setup, parent: QObject) -> None:
        super().__init__(self._iterate, parent)
        self._start, self._tally = start, Tally(setup)
        self.window_ready = threading.Event()

    def _iterate(self) -> None:
        sent_at, interval = 0.0, FOLDER_REFRESH_SECONDS
        self.window_ready.set()
        try:
            with closing(self._start()) as events:
                for event in events:
                    self._tally.add(event)
                    if isinstance(event, Graded):
                        self.graded.emit(event)
                    elif isinstance(event, Judged):
                        self.judged.emit(event)
                    elif isinstance(event, Notice):
                        self.noticed.emit(event)
                    elif isinstance(event, Inspected | Previewed):
                        moving = LIVE_REFRESH_SECONDS if event.item.paced else FILM_REFRESH_SECONDS
                        interval = FOLDER_REFRESH_SECONDS if event.item.kind == "picture" else moving
                    if time.monotonic() - sent_at >= interval and self.window_ready.is_set():
                        self.window_ready.clear()
                        sent_at = max(sent_at + interval, time.monotonic() - interval / 2)
                        self.progressed.emit(*self._tally.snapshot())
        finally:
            self.progressed.emit(*self._tally.snapshot())
