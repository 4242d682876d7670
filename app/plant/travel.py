"""How far the line has run at a given time, by its encoder or by the pictures."""

import bisect
import threading
from collections import deque
from dataclasses import dataclass
from operator import attrgetter

from app.plant.settings import Modbus

KEPT_READINGS = 1000
LONGEST_GAP_SECONDS = 0.5  # between two readings, for the time between them to be known
FORESIGHT_SECONDS = 0.25  # beyond the last reading, at its speed
SPEED_SECONDS = 0.2  # over which the speed is taken
FASTEST_M_PER_SECOND, JUMP_M = 5.0, 0.05
MAX_JUMP_COUNT = 3  # in a row. One jump is a reset; more mean that the registers are misread
BREAK_M = 100_000.0  # a jump that no cloth could make, so that nobody takes it for a length


@dataclass(frozen=True, slots=True)
class _Reading:
    at: float  # on the monotonic clock
    metres: float


class Travel:
    """One thread notes readings, and any may ask."""

    def __init__(self) -> None:
        self.breaks = 0  # metres from before a break say nothing about those after it
        self._readings, self._lock = deque[_Reading](maxlen=KEPT_READINGS), threading.Lock()

    def note(self, at: float, metres: float) -> None:
        with self._lock:
            if not self._readings or at > self._readings[-1].at:
                self._readings.append(_Reading(at, metres))

    def metres_at(self, at: float) -> float | None:
        with self._lock:
            readings = self._readings
            index = bisect.bisect_right(readings, at, key=attrgetter("at"))
            if index == 0:
                return None
            before = readings[index - 1]
            if index == len(readings):
                return before.metres + self._speed() * (at - before.at) if at - before.at < FORESIGHT_SECONDS else None
            after = readings[index]
        if after.at - before.at > LONGEST_GAP_SECONDS:
            return None
        return before.metres + (after.metres - before.metres) * (at - before.at) / (after.at - before.at)

    def _speed(self) -> float:
        last = self._readings[-1]
        earlier = last
        for each in reversed(self._readings):
            if earlier.at - each.at > LONGEST_GAP_SECONDS or last.at - earlier.at >= SPEED_SECONDS:
                break
            earlier = each
        return (last.metres - earlier.metres) / (last.at - earlier.at) if earlier is not last else 0.0


class Encoder(Travel):
    """A counter that wraps round, and that the PLC may set back to zero at any time."""

    def __init__(self, settings: Modbus) -> None:
        super().__init__()
        assert settings.pulses_per_metre
        self.registers = 1 if settings.encoder_format == "16 bits" else 2
        self._swapped = settings.encoder_format.endswith("swapped")
        self._range = 1 << 16 * self.registers
        self._metres_a_pulse = (-1 if settings.counts_down else 1) / settings.pulses_per_metre
        self._count: int | None = None
        self._jump_count = 0

    @property
    def is_faulty(self) -> bool:
        """Whether the count keeps jumping, as it does when its two words are read in the wrong order."""
        return self._jump_count >= MAX_JUMP_COUNT

    def metres_at(self, at: float) -> float | None:
        return None if self.is_faulty else super().metres_at(at)

    def count_of(self, registers: list[int]) -> int:
        return sum(word << 16 * place for place, word in enumerate(registers if self._swapped else registers[::-1]))

    def read(self, at: float, registers: list[int]) -> None:
        before, self._count = self._count, self.count_of(registers)
        if before is None:
            self.note(at, 0.0)
            return
        last, half = self._readings[-1], self._range // 2
        moved = ((self._count - before + half) % self._range - half) * self._metres_a_pulse
        elapsed, speed = at - last.at, self._speed()
        believable = abs(moved) <= JUMP_M + FASTEST_M_PER_SECOND * elapsed
        if moved:
            self._jump_count = 0 if believable else self._jump_count + 1
        if self._jump_count == MAX_JUMP_COUNT and moved:
            self.breaks += 1  # the marks that wait for this encoder are counted as missed
        if elapsed > LONGEST_GAP_SECONDS:  # unseen, it may have been reset, or have wrapped more than once
            believable &= moved > -JUMP_M and 2 * abs(speed) * elapsed < abs(half * self._metres_a_pulse)
            if not believable:
                self.breaks += 1
                self.note(at, last.metres + BREAK_M)
                return
        self.note(at, last.metres + (moved if believable else speed * elapsed))
