"""What a camera would see of a sewn piece: cloth, seams across it, and faults on both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.random import Generator

from app.detections import Detections, Picture
from app.simulator.cloth import Cloth, Structure
from app.simulator.faults import Fault
from app.simulator.scenes import Scene, stands_apart
from app.simulator.seams import PAPER_KINDS, SEAM_KINDS, Seam, SeamFault, usual_length

USUAL_STITCH_PX = 12, 20
SEAM_SPACING = 13  # in stitches, so that a fault on one seam does not reach the next
WIDER_CLASS = dict.fromkeys(PAPER_KINDS, "stitch") | {"open": "seam"}  # as the shipped model knows them


def class_of(kind: str, classes: Sequence[str]) -> str:
    return kind if kind in classes else WIDER_CLASS.get(kind, kind)


def is_sewing(classes: Sequence[str]) -> bool:
    return any(class_of(kind, classes) in classes for kind in SEAM_KINDS)


@dataclass(frozen=True)
class Garment:
    cloth: Cloth
    seams: tuple[Seam, ...]
    faults: tuple[Fault | SeamFault, ...]
    width: int
    height: int

    @classmethod
    def sound(
        cls, width: int, height: int, rng: Generator, structure: Structure | None = None, stitch_px: float | None = None
    ) -> Self:
        """One to three seams side by side, in thread that is lighter or darker than the cloth."""
        cloth, stitch_px = Cloth.random(rng, structure), stitch_px or rng.uniform(*USUAL_STITCH_PX)
        # From further away, the weave fades.
        cloth = replace(
            cloth, relief=cloth.relief * min(0.8, stitch_px / 20), pitch=max(3, cloth.pitch * stitch_px / 24)
        )
        light = rng.random() < (0.8 if np.mean(cloth.colour) < 150 else 0.2)
        red, green, blue = (rng.uniform(225, 255, 3) if light else rng.uniform(10, 60, 3)).tolist()
        angle = rng.choice([0, np.pi / 2]) + rng.normal(0, 0.08) if rng.random() < 0.7 else rng.uniform(0, np.pi)
        count = int(rng.integers(1, np.clip(min(width, height) / stitch_px // SEAM_SPACING, 1, 3), endpoint=True))
        offsets = (np.arange(count) - (count - 1) / 2 + rng.uniform(-0.2, 0.2)) * min(width, height) / count
        bend, rows = rng.normal(0, 0.15) / max(width, height), 1 + int(rng.random() < 0.35)
        middles = [(width / 2 - offset * np.sin(angle), height / 2 + offset * np.cos(angle)) for offset in offsets]
        seams = tuple(Seam(middle, angle, bend, stitch_px, (red, green, blue), rows) for middle in middles)
        return cls(cloth, seams, (), width, height)

    @classmethod
    def random(
        cls, width: int, height: int, kinds: Sequence[str], rng: Generator, structure: Structure | None = None
    ) -> Self:
        garment = cls.sound(width, height, rng, structure)
        for kind in kinds:
            garment = garment.with_fault(kind, rng)
        return garment

    def with_fault(self, kind: str, rng: Generator, size_px: float | None = None) -> Self:
        """Whole in view, and apart from the others. One that finds no room is left out."""
        taken = [fault.box for fault in self.faults]
        for _ in range(40):
            fault = (self._on_seam if kind in SEAM_KINDS else self._on_cloth)(kind, rng, size_px)
            x1, y1, x2, y2 = fault.box
            in_view = min(x1, y1, self.width - x2, self.height - y2) >= 0
            if in_view and stands_apart(fault.box, taken):
                return replace(self, faults=(*self.faults, fault))
        return self

    def labels(self, classes: Sequence[str]) -> Detections:
        indices = [classes.index(class_of(fault.kind, classes)) for fault in self.faults]
        return Detections.of([fault.box for fault in self.faults], indices)

    def picture(self) -> Picture:
        picture = Scene(self.cloth, (), self.width, self.height).picture()
        for seam in self.seams:
            seam.sew(picture, [each for each in self.faults if isinstance(each, SeamFault) and each.seam is seam])
        for fault in self.faults:
            if isinstance(fault, Fault):
                _, top, _, bottom = fault.box
                fault.paint(rows := picture[top:bottom].astype(np.float32), top)
                picture[top:bottom] = rows.clip(0, 255)
        return picture

    def _on_seam(self, kind: str, rng: Generator, size_px: float | None) -> Fault | SeamFault:
        seam = self.seams[rng.integers(len(self.seams))]
        length = max(1, round(size_px / seam.stitch_px)) if size_px else usual_length(kind, rng)
        start = round(rng.uniform(-0.5, 0.5) * max(self.width, self.height) / seam.stitch_px - length / 2)
        return SeamFault(kind, seam, start, length, int(rng.integers(2**31)))

    def _on_cloth(self, kind: str, rng: Generator, size_px: float | None) -> Fault | SeamFault:
        fault = Fault.random(kind, (0, 0, self.width, self.height), rng)
        if not size_px:
            return fault
        size = np.minimum(
            np.maximum(size_px * rng.permutation([1, rng.uniform(0.65, 1)]), 9), (self.width, self.height)
        )
        left, top = rng.uniform(0, (self.width, self.height) - size).astype(int).tolist()
        return replace(fault, box=(left, top, left + int(size[0]), top + int(size[1])))
