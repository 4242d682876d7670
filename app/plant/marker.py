"""Faults on their way from the camera to the marker."""

import threading
from contextlib import suppress
from dataclasses import dataclass

from app.paths import data_folder
from app.plant.travel import Travel

# A mark in the wrong place misleads, so one that comes later than this is left out, and counted.
MOST_LATE_M, MOST_LATE_SECONDS = 0.25, 1.0


@dataclass(frozen=True, slots=True)
class Mark:
    key: object  # of its fault
    asked_at: float
    travel: Travel | None = None  # None for a mark that is due at once
    metres: float = 0.0  # of that travel, when the fault is at the marker
    breaks: int = 0


class Marker:
    def __init__(self) -> None:
        self.missed = 0
        self._marks, self._lock = list[Mark](), threading.Lock()
        self._count_file = data_folder() / "pending-marks.txt"  # only the program that drives the coils writes it
        self._saved_count = 0

    @property
    def waiting(self) -> bool:
        return bool(self._marks)

    def add(self, mark: Mark) -> None:
        with self._lock:
            self._marks.append(mark)

    def cancel(self, key: object) -> None:
        with self._lock:
            self._marks = [mark for mark in self._marks if mark.key != key]

    def abandon_marks(self, travel: Travel | None = None) -> int:
        """Count the pending marks that depend on `travel`, or all of them, as missed. Return their number."""
        abandoned = [mark for mark in self._marks if travel is None or mark.travel is travel]
        self.done(abandoned, missed=True)
        return len(abandoned)

    def save_pending_count(self) -> None:
        """Store the number of pending marks, for `recover_pending_count` after a kill."""
        count = len(self._marks)
        if count != self._saved_count:
            with suppress(OSError):  # a full disk must not stop the signals
                self._count_file.write_text(str(count))
                self._saved_count = count

    def recover_pending_count(self) -> int:
        """Return, once, the number of marks that another program left pending."""
        if self._saved_count:  # the file holds this marker's own count
            return 0
        try:
            count = int(self._count_file.read_text())
            self._count_file.unlink()
        except OSError, ValueError:
            return 0
        return count

    def due(self, now: float) -> list[Mark]:
        """They stay due until they are `done`. Those that are too late by now are counted as missed."""
        due, late = list[Mark](), list[Mark]()
        for mark in self._marks.copy():
            if mark.travel is None:
                (late if now - mark.asked_at > MOST_LATE_SECONDS else due).append(mark)
            elif mark.travel.breaks != mark.breaks:
                late.append(mark)
            elif (metres := mark.travel.metres_at(now)) is not None and metres >= mark.metres:
                (late if metres - mark.metres > MOST_LATE_M else due).append(mark)
        self.done(late, missed=True)
        return due

    def done(self, marks: list[Mark], missed: bool = False) -> None:
        with self._lock:
            before, self._marks = self._marks, [mark for mark in self._marks if mark not in marks]
            self.missed += missed * (len(before) - len(self._marks))
