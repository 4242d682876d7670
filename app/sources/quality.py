"""How good a camera's picture of cloth is, in words that say what to turn."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from app.detections import Array, Picture
from app.sources.exposure import BLOWN_LEVEL

DARKEST_MEAN, BRIGHTEST_MEAN, MOST_BLOWN_SHARE = 70, 200, 0.01
LEAST_EVENNESS = 0.8  # the darkest ninth of the picture, as a share of the brightest
SHARP_SHARE, TRIED_SHARE = 0.9, 0.75  # of the sharpest picture so far
LEAST_CONTRAST = 0.002  # of the threads, as a share of the brightness
FOCUS_SIDE = 512
_UNEVEN = {
    (0, 1): "The top is darker than the rest. Move a lamp that way, or further from the cloth.",
    (2, 1): "The bottom is darker than the rest. Move a lamp that way, or further from the cloth.",
    (1, 0): "The left is darker than the rest. Move a lamp that way, or further from the cloth.",
    (1, 2): "The right is darker than the rest. Move a lamp that way, or further from the cloth.",
    (1, 1): "The middle and the rim are not equally bright. Use a longer lamp, or close the aperture a little.",
}


@dataclass(frozen=True, slots=True)
class Finding:
    share: float  # 0 to 1, for a bar
    state: Literal["good", "bad", "untried"]
    advice: str


@dataclass(frozen=True, slots=True)
class Quality:
    focus: Finding
    exposure: Finding
    evenness: Finding


class Meter:
    """Smooth cloth in focus shows less detail than coarse cloth out of it. So focus is judged by its best so far."""

    def __init__(self) -> None:
        self._least, self._most = np.inf, 0.0

    def read(self, picture: Picture) -> Quality:
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        return Quality(self._focus(grey), _exposure(grey), _evenness(grey))

    def _focus(self, grey: Array) -> Finding:
        top, left = (max(0, (side - FOCUS_SIDE) // 2) for side in grey.shape)
        middle = grey[top : top + FOCUS_SIDE, left : left + FOCUS_SIDE].astype(np.float32)
        threads = cv2.GaussianBlur(middle, (0, 0), 1) - cv2.GaussianBlur(middle, (0, 0), 2)  # finer is mostly noise
        contrast = float(np.abs(threads).mean() / (middle.mean() + 1))
        self._least, self._most = min(self._least, contrast), max(self._most, contrast)
        if contrast < LEAST_CONTRAST:
            return Finding(0, "bad", "No threads can be seen. Lay cloth under the camera, and turn the focus ring.")
        if (share := contrast / self._most) < SHARP_SHARE:
            return Finding(share, "bad", "It was sharper before. Turn the focus ring until the bar is full.")
        if self._least > TRIED_SHARE * self._most:
            return Finding(share, "untried", "Turn the focus ring both ways, and stop where the bar is full.")
        return Finding(share, "good", "As sharp as it has been. Lock the focus ring.")


def _exposure(grey: Array) -> Finding:
    mean, blown = float(grey.mean()), np.count_nonzero(grey >= BLOWN_LEVEL) / grey.size
    if mean < DARKEST_MEAN:
        return Finding(mean / 255, "bad", "Too dark. Add light, open the aperture, or lengthen the exposure.")
    if mean > BRIGHTEST_MEAN:
        return Finding(mean / 255, "bad", "Too bright. Shorten the exposure, or close the aperture.")
    if blown > MOST_BLOWN_SHARE:
        return Finding(mean / 255, "bad", "Glare hides part of the cloth. Tilt the lamp, or shorten the exposure.")
    return Finding(mean / 255, "good", "Neither too dark nor too bright.")


def _evenness(grey: Array) -> Finding:
    ninths = cv2.resize(grey, (3, 3), interpolation=cv2.INTER_AREA).astype(float) + 1
    if (share := float(ninths.min() / ninths.max())) >= LEAST_EVENNESS:
        return Finding(share, "good", "The light is even.")
    down, across = ninths[2].mean() - ninths[0].mean(), ninths[:, 2].mean() - ninths[:, 0].mean()
    side = (2 * int(down < 0), 1) if abs(down) > abs(across) else (1, 2 * int(across < 0))
    one_sided = max(abs(down), abs(across)) > np.ptp(ninths) / 3
    return Finding(share, "bad", _UNEVEN[side if one_sided else (1, 1)])
