"""Whether cloth is being inspected right now. Only the loop can renew that; left alone, it runs out."""

import math
import time
from dataclasses import dataclass
from typing import Literal

from app.events import Controls

type State = Literal["idle", "starting", "inspecting", "paused", "failing"]

STARTING_SECONDS = 5.0  # after a start or a pause, in which trouble stops the heartbeat but is not yet a failure
HUNG_SECONDS = 0.8  # the loop comes round ten times a second, frame or no frame
SETTLING_SECONDS = 1.0  # after a bad frame, so that a PLC cannot miss it


@dataclass(frozen=True, slots=True)
class Condition:
    state: State
    reason: str | None = None  # why it is failing


class Health:
    def __init__(self, controls: Controls, patience_seconds: float) -> None:
        self._controls, self._patience = controls, patience_seconds
        self._good_until, self._grace_until = -math.inf, time.monotonic() + STARTING_SECONDS + patience_seconds
        self._turned_at = self._result_at = -math.inf
        self._bad: tuple[float, str] = -math.inf, ""
        self._ended: Condition | None = None

    def turn(self) -> None:
        """The loop has come round."""
        self._turned_at = time.monotonic()
        if self._controls.paused:
            self._grace_until = self._turned_at + STARTING_SECONDS

    def vouch(self, captured: float) -> None:
        """For a frame that was inspected. One that waited too long for that vouches for nothing."""
        self._result_at, self._good_until = time.monotonic(), captured + self._patience

    def doubt(self, reason: str) -> None:
        self._bad = time.monotonic() + SETTLING_SECONDS, reason

    def end(self, failure: str | None) -> None:
        self._ended = Condition("failing", failure) if failure else Condition("idle")

    def condition(self) -> Condition:
        now, (bad_until, reason) = time.monotonic(), self._bad
        if self._ended:
            return self._ended
        if self._controls.stopped.is_set():
            return Condition("idle")
        if self._controls.paused:
            return Condition("paused")
        hangs = now - self._turned_at > HUNG_SECONDS
        if bad_until < now < self._good_until and not hangs:
            return Condition("inspecting")
        if now < self._grace_until:
            return Condition("starting")
        if now <= bad_until:
            return Condition("failing", reason)
        if hangs:
            return Condition("failing", "the inspection does not respond")
        if now - self._result_at < self._patience / 2:
            return Condition("failing", "the inspection is slower than the camera")
        return Condition("failing", "no pictures are arriving")
