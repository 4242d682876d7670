"""What a camera would see of simulated cloth: a still picture, or a roll that runs under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array, Detections, Picture, Region, grown, shared_area
from app.simulator.cloth import Cloth, Structure
from app.simulator.faults import KINDS, Fault

MARGIN_PX = 12  # kept clear around each fault
_STRETCH = 512  # rows drawn at a time


@dataclass(frozen=True)
class Scene:
    """A length of cloth and its faults. Boxes are in cloth coordinates: the first view's pixels, continued."""

    cloth: Cloth
    faults: tuple[Fault, ...]
    width: int
    length: int
    bed: int = 0  # of the width, on each side, is the machine under the cloth

    @classmethod
    def random(
        cls,
        width: int,
        length: int,
        kinds: Sequence[str],
        rng: Generator,
        structure: Structure | None = None,
        faintest: float = 1.0,
    ) -> Self:
        """Faults of the given kinds anywhere, apart from each other. One that finds no room is left out."""
        cloth, faults = Cloth.random(rng, structure), list[Fault]()
        room = (MARGIN_PX, MARGIN_PX, width - MARGIN_PX, length - MARGIN_PX)
        for kind in kinds:
            tries = (Fault.random(kind, room, rng, rng.uniform(faintest, 1)) for _ in range(30))
            taken = [fault.box for fault in faults]
            if free := next((fault for fault in tries if stands_apart(fault.box, taken)), None):
                faults.append(free)
        return cls(cloth, tuple(faults), width, length)

    @classmethod
    def roll(
        cls,
        width: int,
        length: int,
        kinds: Sequence[str],
        rng: Generator,
        structure: Structure | None = None,
        bed: int = 0,
    ) -> Self:
        """Faults of the given kinds in order, each in its own stretch of the length."""
        cloth, ends = Cloth.random(rng, structure), np.linspace(0, length, len(kinds) + 1).astype(int).tolist()
        faults = [
            Fault.random(kind, (bed + MARGIN_PX, top + MARGIN_PX, width - bed - MARGIN_PX, bottom - MARGIN_PX), rng)
            for kind, top, bottom in zip(kinds, ends, ends[1:], strict=False)
        ]
        return cls(cloth, tuple(faults), width, length, bed)

    def labels(self, classes: Sequence[str] = KINDS) -> Detections:
        return Detections.of([fault.box for fault in self.faults], [classes.index(fault.kind) for fault in self.faults])

    def picture(self) -> Picture:
        stretches = [self._rows(top, min(_STRETCH, self.length - top)) for top in range(0, self.length, _STRETCH)]
        return self.on_bed(np.vstack(stretches))

    def on_bed(self, view: Picture) -> Picture:
        """The bed stands still, whatever stretch of cloth the view shows."""
        if not self.bed:
            return view
        view, steel = view.copy(), _steel(self.bed, len(view))
        view[:, : self.bed], view[:, -self.bed :] = steel, steel[::-1, ::-1]
        return view

    def frames(self, height: int, step: int) -> Iterator[Picture]:
        """Views of `height` rows, each `step` rows further along. Memory does not grow with the length."""
        drawn, drawn_top = self._rows(0, height), 0
        for top in range(0, self.length - height + 1, step):
            if top + height > drawn_top + len(drawn):
                kept = drawn[top - drawn_top :]
                drawn, drawn_top = np.vstack([kept, self._rows(top + len(kept), height + 64 - len(kept))]), top
            yield self.on_bed(drawn[top - drawn_top :][:height])

    def _rows(self, top: int, height: int) -> Picture:
        rows: Array = self.cloth.draw(self.width, top, height)
        for fault in self.faults:
            fault.paint(rows, top)
        return rows.clip(0, 255).astype(np.uint8)


def stands_apart(box: Region, others: Sequence[Region]) -> bool:
    return not shared_area(np.array([box]), grown(np.reshape(others, (-1, 4)), 2 * MARGIN_PX)).any()


@lru_cache(2)
def _steel(width: int, height: int) -> Picture:
    """Dark and brushed, with bolts that would pass for holes on cloth."""
    grey = np.random.default_rng(0).normal(58, 3, (height, width, 1)) + 4 * np.sin(np.arange(width) / 3)[:, None]
    steel = (grey * (0.95, 1, 1.08)).astype(np.uint8)
    for y in range(height // 4, height, 224):
        cv2.circle(steel, (width // 2, y), min(width // 4, 11), (14, 14, 16), cv2.FILLED, cv2.LINE_AA)
    return steel
