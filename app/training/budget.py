"""What a run needs in order to end on time: a clock that a pause stops, and the speed of this machine."""

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass


class Stopwatch:
    def __init__(self, began: float | None = None) -> None:
        """`began` is a reading of `time.monotonic`, if that was earlier than now."""
        self._began = time.monotonic() if began is None else began
        self.deadline = math.inf  # the reading at which this sitting's time is up

    def seconds(self) -> float:
        return time.monotonic() - self._began

    def timing[T](self, events: Iterable[T]) -> Iterator[T]:
        """Passes the events on, and stands still for as long as the consumer holds each."""
        for event in events:
            held = time.monotonic()
            yield event
            self._began += time.monotonic() - held


@dataclass(frozen=True)
class Pace:
    """In seconds, as measured during the run."""

    fusing: float  # one walk over the network's layers in Python, which is also what converting it consists of
    picture: float  # reading, inspecting and scoring one of the val pictures
