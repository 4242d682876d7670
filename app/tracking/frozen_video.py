"""Tells a frozen recording from a line that stands, whose frames a codec may also make identical."""

from app.detections import Picture
from app.sources.exposure import is_same_exposure

FROZEN = "the picture is frozen"
FROZEN_SECONDS = 1.0
MIN_RUNNING_STEP_PX = 8.0  # no line stops from this speed within one frame
SETTLING_SECONDS = 0.5  # in which a codec refines an image that stands


class FreezeDetector:
    def __init__(self) -> None:
        self._previous: Picture | None = None
        self._changed_at = 0.0
        self._moved_at: float | None = None
        self._last_step_px = 0.0  # the last that was motion
        self._identical_at = 0.0
        self._noise_seconds = 0.0  # the last unbroken stretch of frames that stood and differed

    def is_frozen(self, view: Picture, seconds: float) -> bool:
        """Return whether `view` has stayed identical after a sudden stop, or after a stop that showed sensor noise."""
        previous = self._previous
        self._previous = view
        if previous is None or not is_same_exposure(previous, view):
            self._changed_at = seconds
            self._noise_seconds = seconds - max(self._identical_at, self._moved_at or 0)
        else:
            self._identical_at = seconds
        if self._moved_at is None or seconds - self._changed_at < FROZEN_SECONDS:
            return False
        return self._last_step_px >= MIN_RUNNING_STEP_PX or self._noise_seconds > SETTLING_SECONDS

    def add_step(self, step_px: float, seconds: float) -> None:
        if step_px >= 0.5:
            self._moved_at = seconds
            self._last_step_px = step_px
            self._noise_seconds = 0.0
