"""The demos: a simulated roll that runs past at a camera's pace, and sewn pieces that come one by one."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from app.simulator.cloth import Cloth
from app.simulator.faults import KINDS
from app.simulator.garments import Garment
from app.simulator.scenes import Scene
from app.sources.frames import Arrival, Frame, Item, ItemEnded

VIEW_WIDTH, VIEW_HEIGHT, STEP_PX, FRAME_RATE = 640, 448, 8, 30
MM_PER_PIXEL, BED_PX = 2.0, 40
_LENGTH_PX = 3840
_FAULTS_OF_PIECES = ("broken",), (), ("uneven", "loose"), ("hole",), (), ("open",), (), ("stray", "broken")


def demo_scene() -> Scene:
    scene = Scene.roll(VIEW_WIDTH, _LENGTH_PX, KINDS, np.random.default_rng(11), bed=BED_PX)
    return replace(scene, cloth=Cloth("twill", (132, 152, 186), pitch=5.0, relief=0.3, seed=1))


@dataclass(frozen=True)
class DemoRoll:
    name: str = "Demo roll (simulated cloth)"
    frame_rate: float = FRAME_RATE

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        frames = (_LENGTH_PX - VIEW_HEIGHT) // STEP_PX + 1
        item = Item(self.name, "video", expected_frames=frames, paced=True, mm_per_pixel=MM_PER_PIXEL)
        due = time.monotonic()
        for index, picture in enumerate(demo_scene().frames(VIEW_HEIGHT, STEP_PX)):
            due = max(due + 1 / self.frame_rate, time.monotonic())  # no rush to catch up after a pause
            stopped.wait(due - time.monotonic())
            yield Frame.decoded(item, picture, index, index / FRAME_RATE)
        yield ItemEnded(item)


def demo_pieces() -> Iterator[Garment]:
    for number, kinds in enumerate(_FAULTS_OF_PIECES):
        rng = np.random.default_rng(number)
        shirt = Garment.sound(VIEW_WIDTH, VIEW_HEIGHT, rng, "twill", stitch_px=18)
        for kind in kinds:
            shirt = shirt.with_fault(kind, rng)
        yield shirt


@dataclass(frozen=True)
class DemoSeams:
    name: str = "Demo pieces (simulated seams)"
    seconds_apart: float = 1.2

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        for number, piece in enumerate(demo_pieces(), 1):
            yield Frame.decoded(Item(f"Demo piece {number}", "picture", paced=True), piece.picture(), 0, 0.0)
            if number < len(_FAULTS_OF_PIECES) and stopped.wait(self.seconds_apart):
                return
