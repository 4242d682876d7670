"""Brings a roll's result files and reports up to date after changes: once for a burst of them."""

import threading
import time
import uuid
from functools import partial

from PyQt5.QtCore import QTimer

from app.records.locked_files import LockedFileError
from ui.background import RESULT_FILES, Background

QUIET_SECONDS = 1.5
FIRST_RETRY_MS, MAX_RETRY_MS = 2_000, 30_000  # while another program holds a file open


class Refresher:
    """It waits inside its job and not on a timer, because the window stays open for a job."""

    def __init__(self, background: Background) -> None:
        self._background, self._stale = background, set[uuid.UUID]()
        self._due, self._hurried = 0.0, threading.Event()
        self._hurried.set()
        self._lock_messages: dict[uuid.UUID, str] = {}  # of the rolls that have a locked file
        self._retry_timer = QTimer(background)
        self._retry_timer.setSingleShot(True)
        self._retry_timer.timeout.connect(self._retry_locked)

    def note_change(self, roll_id: uuid.UUID) -> None:
        self._due = time.monotonic() + QUIET_SECONDS
        if roll_id not in self._stale:
            self._stale.add(roll_id)
            self._background.queue(RESULT_FILES, partial(self._refresh, roll_id), partial(self._handle_result, roll_id))

    def set_hurried(self, hurried: bool) -> None:
        """While no further change is to be expected, as at first, there is nothing to wait for."""
        self._hurried.set() if hurried else self._hurried.clear()

    def resume_pending(self) -> None:
        """Refresh the rolls whose files were still locked when the window last closed."""

        def list_rolls() -> list[uuid.UUID]:
            from app.reports.refresh import list_pending_rolls

            return list_pending_rolls()

        self._background.queue(RESULT_FILES, list_rolls, lambda roll_ids: list(map(self.note_change, roll_ids)))

    def _refresh(self, roll_id: uuid.UUID) -> LockedFileError | None:
        while (left := self._due - time.monotonic()) > 0 and not self._hurried.wait(left):
            pass
        self._stale.remove(roll_id)
        from app.reports.refresh import refresh_roll_files  # these libraries need not slow the window's opening

        try:
            refresh_roll_files(roll_id)
        except LockedFileError as error:
            return error
        return None

    def _handle_result(self, roll_id: uuid.UUID, error: LockedFileError | None) -> None:
        previous_message = self._lock_messages.pop(roll_id, "")
        message = str(error or "")
        if message != previous_message:
            self._background.problem.emit(message)
        if error:
            self._lock_messages[roll_id] = message
            interval_ms = min(2 * self._retry_timer.interval(), MAX_RETRY_MS) if previous_message else FIRST_RETRY_MS
            self._retry_timer.start(interval_ms)

    def _retry_locked(self) -> None:
        if not self._background.closed.is_set():
            for roll_id in self._lock_messages:
                self.note_change(roll_id)
