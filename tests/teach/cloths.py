"""Simulated cloth to teach from, and to try a taught cloth on."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from app.simulator.cloth import Cloth
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from tests.moving.films import write_video
from tests.support import BLUE_TWILL

WIDTH, HEIGHT = 640, 448


@dataclass(frozen=True)
class Bolt:
    cloth: Cloth = BLUE_TWILL

    @classmethod
    def of(cls, pattern, seed=5):
        return cls(replace(BLUE_TWILL, colour=(170, 180, 195), pattern=pattern, seed=seed))

    def view(self, index, kind=None, light=1.0):
        """The picture of one stretch, and the box of its fault."""
        picture = self.cloth.draw(WIDTH, index * HEIGHT, HEIGHT)
        fault = kind and Fault.random(kind, (40, 40, WIDTH - 40, HEIGHT - 40), np.random.default_rng(index))
        if fault:
            fault.paint(picture)
        return (picture * light).clip(0, 255).astype(np.uint8), fault and fault.box

    def good(self, count=8):
        return [self.view(index)[0] for index in range(count)]

    def roll(self, kinds, length=2600):
        return Scene(self.cloth, Scene.roll(WIDTH, length, kinds, np.random.default_rng(2)).faults, WIDTH, length)


def saved(folder, pictures):
    folder.mkdir(parents=True, exist_ok=True)
    for number, picture in enumerate(pictures):
        (folder / f"{number}.png").write_bytes(cv2.imencode(".png", picture[..., ::-1])[1].tobytes())
    return folder


def filmed(path, scene):
    return write_video(path, list(scene.frames(HEIGHT, 60)))


def lies_on(found, fault):
    """Whether the middle of what was found is within the fault's box, or very near it."""
    middle = np.add(found[:2], found[2:]) / 2
    return bool((middle > np.subtract(fault[:2], 12)).all() and (middle < np.add(fault[2:], 12)).all())
