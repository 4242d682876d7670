"""Python collects cycles on whichever thread is running, and a Qt object that dies on another thread crashes Qt."""

import gc

from PyQt5.QtCore import QObject, QTimer

INTERVAL_MS = 100


def collect_on_this_thread(owner: QObject | None) -> QTimer:
    """Takes over from the automatic collector, at its thresholds."""
    gc.disable()
    timer = QTimer(owner)
    timer.timeout.connect(_collect_what_is_due)
    timer.start(INTERVAL_MS)
    return timer


def _collect_what_is_due() -> None:
    due = [count > most > 0 for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation in range(len(due)) if due[generation]))
