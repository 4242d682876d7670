"""Piece work without the window: each line of standard input takes a camera's view."""

import sys
import threading
from contextlib import suppress
from dataclasses import replace

from app.cli.options import tell
from app.events import Controls, Trigger

_POLL_SECONDS = 0.05


def listen_for_triggers(typed: Trigger, controls: Controls) -> None:
    """A line holds the piece's id, or nothing. The end of the input ends the run."""

    def listen() -> None:
        name = typed.details.name
        # Unbuffered, because Python cannot exit while a thread waits in a buffered read.
        with suppress(OSError), open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as lines:
            for line in lines:
                details, name = replace(typed.details, name=line.decode("utf-8-sig", "replace").strip() or name), ""
                controls.triggers.append(Trigger(details, typed.recheck, is_new=typed.is_new))
        while controls.triggers and not controls.stopped.wait(_POLL_SECONDS):
            pass
        controls.stopped.set()

    tell("Enter takes a view; type or scan a piece's id before it. Ctrl+C ends the run.")
    threading.Thread(target=listen, name="triggers", daemon=True).start()
