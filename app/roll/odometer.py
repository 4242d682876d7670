"""Where the line's length encoder puts the cloth, for when the pictures cannot tell."""

from typing import NamedTuple

import numpy as np

from app.detections import Array
from app.roll.motion import Place

LEAST_STRETCH_PX, LONGEST_STRETCH_PX = 32, 1024  # over a longer one, the wheel has stuck
FASTEST_M_PER_S, SLACK_M = 5.0, 0.5  # beyond them the counter was reset, and the cloth did not move


class _Reading(NamedTuple):
    place: Place
    metres: float


class Odometer:
    """Learns from the stretches that both measured which way the encoder counts, and how many pixels a metre has."""

    def __init__(self) -> None:
        self._anchor: _Reading | None = None
        self._pixels, self._metres = np.zeros(2), 0.0
        self._uncounted = np.zeros(2)  # travel since the count last changed: it may be coarse, or late
        self._read_last: tuple[float, float] | None = None

    def reckon(self, metres: float | None, seconds: float) -> Array | None:
        """The origin of a frame that was captured at this reading."""
        if metres is None:  # nobody knows what it counts meanwhile
            self._anchor = None
            return None
        (before, then), self._read_last = self._read_last or (metres, seconds), (metres, seconds)
        if abs(metres - before) > FASTEST_M_PER_S * (seconds - then) + SLACK_M:
            self._anchor = None
        if self._anchor is None or not self._metres:
            return None
        return self._anchor.place.origin + self._pixels / self._metres * (metres - self._anchor.metres)

    def has_moved(self, place: Place) -> bool:
        """By the pictures, since the last reading that was learnt from."""
        return not self._anchor or bool(np.abs(place.origin - self._anchor.place.origin).max() >= LEAST_STRETCH_PX)

    def learn(self, place: Place, metres: float | None) -> None:
        anchor = self._anchor
        if metres is None:
            return
        if anchor and anchor.place.chain == place.chain:
            if not self.has_moved(place):
                return
            self._uncounted += place.origin - anchor.place.origin
            if metres != anchor.metres:
                if np.abs(self._uncounted).max() < LONGEST_STRETCH_PX:
                    self._pixels += self._uncounted * np.sign(metres - anchor.metres)
                    self._metres += abs(metres - anchor.metres)
                self._uncounted = np.zeros(2)
        self._anchor = _Reading(place, metres)
