"""A picture as the probes see it. All is in logarithms, so that a change of light is only an offset."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from app.detections import Array, Picture

BLACK_LEVEL = 6  # keeps the noise of dark places from counting for much
LEAST_SIDE_PX = 48


@dataclass(frozen=True, slots=True)
class Layers:
    """Named by the side of their cells, in pixels."""

    picture: Picture
    grey2: Array
    grey4: Array
    grey8: Array
    grain8: Array  # how strongly neighbouring pixels differ: the weave itself
    colour4: Array  # [rows, columns, 3]

    @classmethod
    def of(cls, picture: Picture) -> Self:
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        grey2 = _log(cv2.pyrDown(grey.astype(np.float32)))
        grey8 = cv2.pyrDown(grey4 := cv2.pyrDown(grey2))
        grain = cv2.pyrDown(cv2.pyrDown(_halved(cv2.absdiff(grey, cv2.blur(grey, (3, 3)))).astype(np.float32)))
        colour = cv2.pyrDown(_halved(picture)).astype(np.float32)
        return cls(picture, grey2, grey4, grey8, cv2.log(grain + 0.5) - grey8, _log(colour))

    def cut(self, left: int, top: int, right: int, bottom: int) -> Self:
        """In cells of 8 px."""
        planes = (
            (self.picture, 8),
            (self.grey2, 4),
            (self.grey4, 2),
            (self.grey8, 1),
            (self.grain8, 1),
            (self.colour4, 2),
        )
        return type(self)(*(plane[top * n : bottom * n, left * n : right * n] for plane, n in planes))


def _halved(picture: Array) -> Array:
    return cv2.resize(picture, ((picture.shape[1] + 1) // 2, (picture.shape[0] + 1) // 2))


def _log(light: Array) -> Array:
    light += BLACK_LEVEL
    return cv2.log(light, light)
