"""Where a run's defects lie on the line, as soon as they are found. The record works that out only later."""

import numpy as np

from app.events import Defect
from app.plant.lookout import Fault
from app.plant.travel import LONGEST_GAP_SECONDS, Travel
from app.roll.grading import Flaw
from app.roll.regions import Sight


class Places:
    def __init__(self) -> None:
        self.travel = Travel()  # by the pictures; it runs on from one roll to the next
        self.sight: Sight | None = None  # the last that has a place
        self._roll_start, self._least, self._most = np.zeros(2), np.zeros(2), np.zeros(2)
        self._axis, self._forward, self._new_roll = 1, True, False

    def begin_roll(self) -> None:
        self._new_roll = True

    def see(self, sight: Sight) -> None:
        if not sight.place or sight.again:
            return
        last, self.sight = self.sight, sight
        if last and last.place:
            if self._new_roll:
                self._roll_start = self._roll_start + last.origin
            elif last.place.chain != sight.place.chain and sight.captured - last.captured > LONGEST_GAP_SECONDS:
                self.travel.breaks += 1
        self._new_roll, position = False, self._roll_start + sight.origin
        self._least, self._most = np.minimum(self._least, position), np.maximum(self._most, position)
        self._axis = self._axis if sight.place.axis is None else sight.place.axis
        self._forward = bool(self._most[self._axis] >= -self._least[self._axis])
        if sight.mm_per_pixel:
            self.travel.note(sight.captured, self._metres(float(position[self._axis])))

    def fault(self, defect: Defect) -> Fault:
        assert self.sight
        scale = self.sight.mm_per_pixel
        mm, along = scale or 1.0, self._axis
        (start, end), (near, far) = defect.box[along::2], defect.box[1 - along :: 2]
        low, high = self.sight.region[along::2]
        at_m = self._metres(start - low if self._forward else end - high)
        inset_mm = None if defect.inset_px is None else defect.inset_px * mm
        flaw = Flaw(defect.class_name, at_m, (end - start) * mm, (far - near) * mm, inset_mm)
        return Fault(flaw, ((near + far) / 2 - defect.left_px) * mm, bool(scale), defect.by_operator)

    def ahead_m(self, defect: Defect) -> float:
        """How far the line has to run until the defect is in the middle of the view. Less than 0 once it has been."""
        assert self.sight
        (start, end), (low, high) = defect.box[self._axis :: 2], self.sight.view[self._axis :: 2].tolist()
        if end - start > high - low:  # of a running fault, the part that shows now
            start, end = max(start, low), min(end, high)
        return self._metres((start + end - low - high) / 2)

    def _metres(self, px: float) -> float:
        assert self.sight
        return (px if self._forward else -px) * (self.sight.mm_per_pixel or 1.0) / 1000
