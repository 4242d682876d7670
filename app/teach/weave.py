"""The spacing of a cloth's threads. It tells two cloths of one colour apart, whatever the light and the focus."""

from functools import cache

import cv2
import numpy as np

from app.detections import Array, Picture

SIDE_PX, WINDOWS, FIRST_RING = 96, 4, 4


def weave_of(picture: Picture) -> Array | None:
    """How far each spatial frequency stands out from its neighbours, in logarithms. None for too small a picture."""
    height, width = picture.shape[:2]
    if min(height, width) < SIDE_PX:
        return None
    power, (taper, rings) = np.zeros((SIDE_PX, SIDE_PX), np.float32), _constants()
    for share in np.linspace(0.2, 0.8, WINDOWS):
        top, left = round(share * (height - SIDE_PX)), round(share * (width - SIDE_PX))
        window = picture[top : top + SIDE_PX, left : left + SIDE_PX, 1].astype(np.float32)
        power += cv2.magnitude(*cv2.split(cv2.dft((window - window.mean()) * taper, flags=cv2.DFT_COMPLEX_OUTPUT))) ** 2
    by_ring = np.log(np.bincount(rings, power.ravel()) / np.bincount(rings) + 1)[None, FIRST_RING : SIDE_PX // 2]
    return (cv2.GaussianBlur(by_ring, (0, 0), 0.8) - cv2.GaussianBlur(by_ring, (0, 0), 5))[0]


def unlikeness(weave: Array, known: Array) -> float:
    """From 0 to about 1, beside the nearest of the `known`. Two cloths that show no threads are alike."""
    differences = ((known - weave) ** 2).mean(axis=1)
    return float((differences / ((known**2).mean(axis=1) + (weave**2).mean() + 0.1)).min())


@cache
def _constants() -> tuple[Array, Array]:
    frequency = np.fft.fftfreq(SIDE_PX, 1 / SIDE_PX)
    rings = np.hypot(frequency[:, None], frequency).round().astype(int).ravel()
    return cv2.createHanningWindow((SIDE_PX, SIDE_PX), cv2.CV_32F), rings
