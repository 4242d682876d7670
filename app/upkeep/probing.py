"""Whether a live source is there, without a run."""

import threading
from contextlib import closing

from app.errors import SourceError
from app.sources.catalogue import Source, WatchedFolder, all_arrivals
from app.sources.frames import Failure, Frame, TriggerWait

PATIENCE_SECONDS = 8.0


def probe(source: Source) -> Frame | None:
    """A camera's first frame, or None for a watched folder or a camera awaiting its trigger. Raises SourceError."""
    if isinstance(source, WatchedFolder):
        if not source.path.is_dir():
            raise SourceError("there is no such folder")
        return None
    (timer := threading.Timer(PATIENCE_SECONDS, (enough := threading.Event()).set)).start()
    try:
        with closing(each for each in all_arrivals([source], enough)) as arrivals:
            for arrival in arrivals:
                if isinstance(arrival, Failure):
                    raise SourceError(arrival.reason)
                if isinstance(arrival, Frame):
                    return arrival
                if isinstance(arrival, TriggerWait):
                    return None
    finally:
        timer.cancel()
    raise SourceError("it sent no picture")
