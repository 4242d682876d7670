"""Steers a command that runs on, by the system's signals."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.events import Controls
from app.roll.record import RollDetails


@contextmanager
def steered_by_signals(controls: Controls, next_roll: RollDetails) -> Iterator[None]:
    """Ctrl+C ends the run with its results. An exception could be lost inside a video library; a flag cannot."""
    handlers: dict[int, Callable[..., None]] = dict.fromkeys(
        (signal.SIGINT, signal.SIGTERM), lambda *_: controls.stopped.set()
    )
    if sys.platform != "win32":
        handlers[signal.SIGUSR1] = lambda *_: controls.next_rolls.put(next_roll)
    usual = {kind: signal.signal(kind, handler) for kind, handler in handlers.items()}
    try:
        yield
    finally:
        for kind, handler in usual.items():
            signal.signal(kind, handler)
