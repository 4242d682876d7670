"""Good cloth: the threads of a weave or the loops of a knit, drawn for any stretch of an endless roll."""

from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array
from app.simulator.patterns import PATTERNS, Pattern, dyed

type Structure = Literal["plain", "twill", "knit"]
STRUCTURES: tuple[Structure, ...] = get_args(Structure.__value__)
_BAND = 256  # rows that share one random stream, so that any stretch can be drawn without the rest


@dataclass(frozen=True)
class Cloth:
    structure: Structure
    colour: tuple[float, float, float]  # RGB, 0..255
    pitch: float  # pixels from one thread to the next
    relief: float  # depth of the shadow between threads, 0..1
    seed: int
    pattern: Pattern | None = None
    pale_weft: float = 0.0  # how much lighter the weft is than the warp, as in denim
    heather: float = 0.0  # how much each crossing of two threads differs from the next

    @classmethod
    def random(cls, rng: Generator, structure: Structure | None = None) -> Self:
        dye = 1 - rng.uniform(0, 0.65) * rng.random(3)
        red, green, blue = (rng.uniform(105, 225) * dye / dye.max()).tolist()
        structure = structure or STRUCTURES[rng.integers(len(STRUCTURES))]
        return cls(structure, (red, green, blue), rng.uniform(3.5, 8), rng.uniform(0.15, 0.4), int(rng.integers(2**31)))

    @classmethod
    def varied(cls, rng: Generator) -> Self:
        """Also dark, coarse, two-toned, mottled and patterned cloth."""
        cloth, pitch = cls.random(rng), float(np.exp(rng.uniform(np.log(2), np.log(11))))
        if rng.random() < 0.25:
            return replace(cloth, pitch=pitch, pattern=PATTERNS[rng.integers(len(PATTERNS))])
        if rng.random() < 0.3:
            return replace(cloth, pitch=pitch, heather=rng.uniform(0, 0.12))
        tint = 1 - rng.uniform(0, 0.3) * rng.random(3)
        red, green, blue = (rng.uniform(55, 130) * tint).tolist()
        dark = replace(cloth, structure="twill" if rng.random() < 0.75 else "plain", colour=(red, green, blue))
        return replace(dark, pitch=pitch / 1.4, pale_weft=rng.uniform(0.15, 0.9), heather=rng.uniform(0.04, 0.2))

    def draw(self, width: int, top: int, height: int) -> Array:
        """Rows `top` to `top + height` of the roll, as float32 RGB. The warp runs down the picture."""
        y = np.arange(top, top + height)[:, None]
        # Threads wander a little, as they do under tension.
        across = (np.arange(width) / self.pitch + 0.15 * np.sin(y / 53)).astype(np.float32)
        along = ((y / self.pitch) % 4 + 0.15 * np.sin(np.arange(width) / 71)).astype(np.float32)
        shade = 1 + self.relief * (self._surface(across, along) - 0.6) + self._irregularity(width, top, height)
        if self.pale_weft or self.heather:
            shade += self._yarn_tones(across, along, top)
        cloth: Array = shade[..., None] * np.array(self.colour, np.float32)
        return cloth * dyed(self.pattern, self.seed, width, top, height) if self.pattern else cloth

    def _yarn_tones(self, across: Array, along: Array, top: int) -> Array:
        rng = np.random.default_rng([self.seed, 2])
        ends, picks = np.floor(across).astype(int), (np.arange(top, top + len(across)) // self.pitch).astype(int)
        luck = rng.standard_normal((251, 241), np.float32)
        luck += cv2.blur(luck, (1, 7)) + cv2.blur(luck, (5, 1))  # yarn runs thick and thin
        luck = luck[picks[:, None] % 251, ends % 241] / luck.std()
        shows = (ends + np.floor(along)) % (2 if self.structure == "plain" else 4) < 1
        return self.heather * luck + self.pale_weft * shows * np.exp(0.4 * luck)

    def _surface(self, across: Array, along: Array) -> Array:
        """The height of the yarn, 0..1, at places given in threads."""
        if self.structure == "knit":
            leg = np.abs(across / 2 % 1 - 0.5) * 2  # each loop is a V of two legs
            return np.sqrt(np.abs(np.sin(np.pi * leg))) * (0.45 + 0.55 * np.abs(np.sin(np.pi * (along + leg))))
        diagonal = np.floor(across) + np.floor(along)
        warp_on_top = diagonal % 2 < 1 if self.structure == "plain" else diagonal % 4 < 2
        return np.where(warp_on_top, np.abs(np.sin(np.pi * across)), 0.7 * np.abs(np.sin(np.pi * along)))

    def _irregularity(self, width: int, top: int, height: int) -> Array:
        """Fibre, and yarn that runs thick and thin in both directions."""
        bands = []
        for index in range(top // _BAND, (top + height - 1) // _BAND + 1):
            rng = np.random.default_rng([self.seed, index % 2**32])
            band = 0.025 * rng.standard_normal((_BAND, width), np.float32)
            for grain in ((self.pitch, 40), (40, self.pitch)):
                coarse = rng.standard_normal((int(_BAND / grain[0]) + 2, int(width / grain[1]) + 2), np.float32)
                band += 0.016 * cv2.resize(coarse, (width, _BAND))
            bands.append(band)
        return np.vstack(bands)[top % _BAND :][:height]
