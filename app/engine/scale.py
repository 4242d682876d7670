"""How large a picture is shown to the network. Training, stills and video all ask here.

A scale is network pixels per picture pixel.
"""

import cv2

from app.detections import Picture

MOST_FIT_CHANGE = 2.0
LEAST_PHOTO_SCALE = 0.4
LARGEST_PHOTO = 3.0  # in the network's sides. At the stored scale, its faults would be thrice the size that was learnt.


def fit_scale(width: float, height: float, network_side: int) -> float:
    """The scale at which the whole picture fills the network's input."""
    return min(network_side / max(width, height), MOST_FIT_CHANGE)


def auto_scale(width: float, height: float, network_side: int, stored_scale: float) -> float:
    """A photo is fitted, but shrunk at most 2.5×. A larger picture is tiled at the model's stored scale."""
    fit = fit_scale(width, height, network_side)
    return max(fit, min(stored_scale, LEAST_PHOTO_SCALE) if fit >= 1 / LARGEST_PHOTO else stored_scale)


def resized(picture: Picture, width: int, height: int) -> Picture:
    """Every pixel counts, so that no thin fault falls between samples; halving is far quicker than area resizing."""
    while picture.shape[:2] != (height, width):
        step = max(width, picture.shape[1] // 2), max(height, picture.shape[0] // 2)
        picture = cv2.resize(picture, step, interpolation=cv2.INTER_LINEAR)
    return picture
