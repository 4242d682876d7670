"""A roll without an end, for benchmarks that run long. It is a loop of cloth in memory, so a frame costs one copy."""

import itertools
import threading
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from app.simulator.cloth import Cloth
from app.simulator.faults import KINDS
from app.simulator.scenes import Scene
from app.sources.frames import Arrival, Frame, Item, ItemEnded

WIDTH, HEIGHT, STEP_PX, BED_PX = 640, 256, 8, 40
MM_PER_PIXEL, FRAME_RATE = 1.0, 30  # which makes 14.4 m a minute
SEAMLESS_PX = 1660  # the weave and its wander both repeat after this, nearly


class EndlessRoll:
    name = "endless roll"

    def __init__(self, frames: int | None = None, repeats: int = 10, paced: bool = False) -> None:
        """The loop is `repeats` times `SEAMLESS_PX` long, and holds one fault of each kind."""
        self._frames, self._paced, self._length = frames, paced, repeats * SEAMLESS_PX
        scene = Scene.roll(WIDTH, self._length, KINDS, np.random.default_rng(11), bed=BED_PX)
        self._scene = replace(scene, cloth=Cloth("twill", (132, 152, 186), pitch=5.0, relief=0.3, seed=1))
        loop = replace(self._scene, bed=0).picture()
        self._cloth = np.vstack([loop, loop[:HEIGHT]])

    @property
    def frames_a_loop(self) -> int:
        return self._length // STEP_PX

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        item = Item(self.name, "live", paced=self._paced, mm_per_pixel=MM_PER_PIXEL)
        for index in itertools.islice(itertools.count(), self._frames):
            if stopped.wait(self._paced / FRAME_RATE):
                break
            view = self._cloth[index * STEP_PX % self._length :][:HEIGHT]
            yield Frame.decoded(item, self._scene.on_bed(view), index, index / FRAME_RATE)
        yield ItemEnded(item)
