"""Close-ups of defects."""

import numpy as np
from numpy.typing import ArrayLike

from app.detections import Box, Picture, Region
from app.engine.scale import resized

CROP_SIDE_PX = 160
LEAST_CONTEXT_PX = 64
EVIDENCE_SIDES_PX = 384, 1600


def surroundings(box: ArrayLike, within: Region, sides_px: tuple[int, float] = EVIDENCE_SIDES_PX) -> Region:
    """The box with some cloth around it, as square as `within` allows. `sides_px` are its least and most side."""
    corners, room = np.reshape(box, (2, 2)), np.reshape(within, (2, 2))
    size = np.minimum(np.clip(1.3 * np.ptp(corners, axis=0).max(), *sides_px), room[1] - room[0]).astype(int)
    x, y = np.clip(corners.mean(axis=0) - size / 2, room[0], room[1] - size).astype(int).tolist()
    return x, y, x + int(size[0]), y + int(size[1])


def close_up(picture: Picture, box: Box) -> Picture:
    """At most `CROP_SIDE_PX` long."""
    x1, y1, x2, y2 = surroundings(box, (0, 0, picture.shape[1], picture.shape[0]), (LEAST_CONTEXT_PX, np.inf))
    crop = picture[y1:y2, x1:x2]
    shrink = min(1, CROP_SIDE_PX / max(crop.shape[:2]))
    return resized(crop, *(max(1, round(length * shrink)) for length in crop.shape[1::-1])).copy()
