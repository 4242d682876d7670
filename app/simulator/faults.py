"""Faults, painted onto any cloth."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array
from app.simulator.noise import generate_smooth_noise

SMALLEST_PX = 10
LARGEST_NEP_PX = 20

type Layers = tuple[Array | float, Array | float]  # the cloth becomes cloth * gain + glow
type _Painter = Callable[[int, int, Generator], Layers]


@dataclass(frozen=True)
class Fault:
    kind: str
    box: tuple[int, int, int, int]
    seed: int
    strength: float = 1.0  # 1 is plain to see, 0.4 is faint
    look: str | None = None  # one of `LOOKS`, in place of its kind's usual one

    @classmethod
    def random(
        cls, kind: str, within: tuple[int, int, int, int], rng: Generator, strength: float = 1.0, zoom: float = 1.0
    ) -> Self:
        """`kind` may also be one of `LOOKS`."""
        room = np.subtract(within[2:], within[:2])
        size = np.minimum([max(round(zoom * rng.uniform(*limits)), SMALLEST_PX) for limits in _PAINTERS[kind][1]], room)
        left, top = (within[:2] + rng.integers(room - size + 1)).tolist()
        box = left, top, left + int(size[0]), top + int(size[1])
        return cls(LOOKS.get(kind, kind), box, int(rng.integers(2**31)), strength, kind if kind in LOOKS else None)

    def paint(self, cloth: Array, top: int = 0) -> None:
        """Changes float32 RGB `cloth`, whose first row is row `top` of the roll."""
        x1, y1, x2, y2 = self.box
        first, last = max(y1, top), min(y2, top + len(cloth))
        if first >= last:
            return
        gain, glow = _PAINTERS[self.look or self.kind][0](x2 - x1, y2 - y1, np.random.default_rng(self.seed))
        gain, glow = (np.broadcast_to(layer, (y2 - y1, x2 - x1, 3))[first - y1 : last - y1] for layer in (gain, glow))
        patch = cloth[first - top : last - top, x1:x2]
        patch += self.strength * (patch * (gain - 1) + glow)


def _noise(width: int, height: int, grain: tuple[float, float], rng: Generator) -> Array:
    return generate_smooth_noise(width, height, grain, rng)[..., None]


def _blob(width: int, height: int, rng: Generator) -> Array:
    """1 in the middle, falling to 0 at an uneven outline near the box's edge."""
    x, y = np.linspace(-1, 1, width)[None, :, None], np.linspace(-1, 1, height)[:, None, None]
    wobble = 1.06 + 0.09 * _noise(width, height, (width / 3, height / 3), rng)
    return 1 - np.hypot(x, y) * np.maximum(wobble, 1)


def _hole(width: int, height: int, rng: Generator) -> Layers:
    depth = _blob(width, height, rng) + 0.05 * _noise(width, height, (3, 3), rng)
    opening = np.clip((depth - 0.2) * 14, 0, 1)
    frayed_rim = np.clip(depth * 8, 0, 1) * (0.15 + 0.15 * _noise(width, height, (2, 2), rng))
    behind = rng.uniform(5, 35) if rng.random() < 0.75 else 250  # the dark bed, or a backlight
    return (1 + frayed_rim) * (1 - opening), opening * behind


def _stain(width: int, height: int, rng: Generator) -> Layers:
    soaked = np.clip(_blob(width, height, rng) * rng.uniform(2.5, 7), 0, 1)
    absorbed = rng.uniform(0.28, 0.5) * np.array([rng.uniform(0.6, 1), 1, rng.uniform(1, 1.35)])
    return 1 - soaked * absorbed * (1 + 0.12 * _noise(width, height, (14, 14), rng)), 0


def _warp(width: int, height: int, rng: Generator) -> Layers:
    """A missing thread shows dark, a doubled one light."""
    x, y = np.linspace(-1, 1, width)[None, :, None], np.arange(height)[:, None, None]
    thread = np.exp(-((x / rng.uniform(0.2, 0.4)) ** 4)) * np.clip(np.minimum(y + 1, height - y) / 6, 0, 1)
    thread = thread * np.clip(0.85 + 0.15 * _noise(width, height, (width, 7), rng), 0, 1)
    if rng.random() < 0.55:
        return 1 - thread * rng.uniform(0.35, 0.6), 0
    return 1 - 0.45 * thread, 0.45 * 275 * thread


def _across(paint: _Painter) -> _Painter:
    def turned(width: int, height: int, rng: Generator) -> Layers:
        gain, glow = (np.swapaxes(layer, 0, 1) if np.ndim(layer) else layer for layer in paint(height, width, rng))
        return gain, glow

    return turned


def _pale(cover: Array, rng: Generator) -> Layers:
    return 1 - cover, cover * rng.uniform(205, 255) * rng.uniform(0.94, 1, 3)


def _float(width: int, height: int, rng: Generator) -> Layers:
    """An undyed or a coarse thread that rides on the face of the cloth, and shows as a row of dashes."""
    x, y = np.linspace(-1, 1, width)[None, :, None], np.arange(height)[:, None, None]
    thickness = rng.uniform(0.1, 0.4) * np.clip(1 + 0.3 * _noise(1, height, (1, 25), rng), 0.4, 1.6)
    thread = np.exp(-(((x - rng.uniform(-0.3, 0.3) * (2 * y / height - 1)) / thickness) ** 4))
    dashes = np.clip(rng.uniform(0.4, 1.3) + np.sin(y * 2 * np.pi / rng.uniform(3, 9)), 0, 1)
    fading = np.clip(rng.uniform(0.45, 0.9) + 0.2 * _noise(1, height, (1, 18), rng), 0.15, 1)
    return _pale(thread * dashes * fading * np.clip(np.minimum(y, height - y) / 4, 0, 1), rng)


def _burst(width: int, height: int, rng: Generator) -> Layers:
    """Several broken threads side by side lay the crossing ones bare, like the rungs of a ladder."""
    x, y = np.linspace(-1, 1, width)[None, :, None], np.arange(height)[:, None, None]
    bare = np.clip((0.75 + 0.12 * _noise(1, height, (1, 4), rng) - np.abs(x)) * 5, 0, 1)
    phase = y * 2 * np.pi / rng.uniform(3, 8) + 0.8 * _noise(width, height, (9, 9), rng)
    rungs = np.clip(rng.uniform(0.3, 1.4) + np.sin(phase), 0, 1)
    return _pale(bare * rungs * np.clip((np.minimum(y, height - y) - 1) / 4, 0, 1), rng)


def _knot(width: int, height: int, rng: Generator) -> Layers:
    return _pale(
        np.clip((_blob(width, height, rng) - 0.25) * 5 + 0.4 * _noise(width, height, (2, 2), rng), 0, 1)
        * (_blob(width, height, rng) > 0.2),
        rng,
    )


def _crease(width: int, height: int, rng: Generator) -> Layers:
    """One flank faces the lamp, and the other lies in shade."""
    x, y = np.linspace(-1, 1, width)[None, :, None], np.linspace(-1, 1, height)[:, None, None]
    off = (x - rng.choice([-0.85, 0.85]) * y) * width / 2 / rng.uniform(3, 6)
    return 1 + 0.7 * off * np.exp(-(off**2)) * np.clip(4 * (1 - np.abs(y)), 0, 1), 0


def _misdye(width: int, height: int, rng: Generator) -> Layers:
    """Another hue, and about as light."""
    shift = rng.choice([-1, 1]) * np.array([[0.22, -0.11, 0], [0, -0.05, 0.3]])[rng.integers(2)]
    return 1 + np.clip(_blob(width, height, rng) * 4, 0, 1) * shift, 0


def _pilling(width: int, height: int, rng: Generator) -> Layers:
    pills = np.clip(_noise(width, height, (5, 5), rng) - 1, 0, 1) * np.clip(_blob(width, height, rng) * 6, 0, 1)
    return 1 + 0.5 * pills - 0.5 * np.roll(pills, 3, axis=0), 0


def _foreign(width: int, height: int, rng: Generator) -> Layers:
    """A loose end of other yarn or, when it is tiny, a nep: a dark knot of fibre."""
    if max(width, height) <= LARGEST_NEP_PX:
        return 1 - 0.5 * np.exp(-(((1 - _blob(width, height, rng)) / 0.48) ** 2)), 0
    t = np.linspace(0, 1, 60)[:, None]
    waves = sum(rng.normal(0, 0.25 / k, 2) * np.sin(np.pi * k * t + rng.uniform(0, 6, 2)) for k in (1, 2, 3))
    path = t * np.array([1, rng.choice([-1, 1])]) + waves
    points = 4 + (path - path.min(axis=0)) / np.ptp(path, axis=0) * (width - 9, height - 9)
    drawn = cv2.polylines(
        np.zeros((height, width), np.uint8), [points.astype(np.int32)], False, 255, int(rng.integers(2, 5)), cv2.LINE_AA
    )
    yarn = cv2.GaussianBlur(drawn, (3, 3), 0)[..., None] / 255
    return 1 - yarn, yarn * (rng.uniform(10, 60, 3) if rng.random() < 0.7 else rng.uniform(235, 255, 3))


def _abrasion(width: int, height: int, rng: Generator) -> Layers:
    """Rubbed fibres: pale flecks and their shadows."""
    rubbed = np.clip(_blob(width, height, rng) * 4, 0, 1)
    flecks = _noise(width, height, (rng.uniform(2.5, 6), rng.uniform(2.5, 6)), rng)
    pale = rubbed * np.clip(0.15 + 0.4 * flecks, 0, 0.8)
    return (1 - pale) * (1 - 0.35 * rubbed * np.clip(-flecks - 0.4, 0, 1)), 240 * pale


type _Range = tuple[int, int]
# How each kind is painted, and the range of its width and height in pixels.
_PAINTERS: dict[str, tuple[_Painter, tuple[_Range, _Range]]] = {
    "hole": (_hole, ((24, 70), (24, 70))),
    "stain": (_stain, ((45, 150), (45, 150))),
    "warp": (_warp, ((16, 26), (130, 400))),
    "weft": (_across(_warp), ((130, 480), (16, 26))),
    "foreign": (_foreign, ((40, 130), (40, 130))),
    "abrasion": (_abrasion, ((70, 170), (70, 170))),
    "warp float": (_float, ((10, 20), (30, 330))),
    "weft float": (_across(_float), ((30, 330), (10, 20))),
    "warp burst": (_burst, ((12, 36), (30, 120))),
    "weft burst": (_across(_burst), ((30, 120), (12, 36))),
    "knot": (_knot, ((10, 26), (10, 26))),
    "crease": (_crease, ((60, 160), (90, 220))),
    "misdye": (_misdye, ((30, 90), (30, 90))),
    "pilling": (_pilling, ((50, 110), (50, 110))),
}
# Further looks of the classes, for training to plant.
LOOKS = {"warp float": "warp", "weft float": "weft", "warp burst": "warp", "weft burst": "weft", "knot": "foreign"}
UNTRAINED_KINDS = "crease", "misdye", "pilling"  # no network is shown these, so they test a taught cloth
KINDS = tuple(kind for kind in _PAINTERS if kind not in LOOKS and kind not in UNTRAINED_KINDS)
