"""Finds what lies beside the cloth in a picture: the blank margin, the machine bed and the selvedge."""

from collections.abc import Collection

import numpy as np

from app.detections import Array, Region
from app.engine.layers import LEAST_SIDE_PX, Layers

SIDES = "left", "top", "right", "bottom"
UNLIKE = 0.16, 0.4  # grey and grain, in logarithms
PATTERN_SWINGS, FOLLOWING = 2.5, 0.08
LEAST_UNLIKE_SHARE, SELVEDGE_CELLS = 0.7, 11


def cloth_within(layers: Layers, sides: Collection[str] = SIDES) -> Region:
    """In cells of 8 px. A margin is looked for only on `sides`: elsewhere, whatever is unlike cloth is a fault."""
    rows, columns = layers.grey8.shape
    planes = np.stack([layers.grey8, layers.grain8])
    left, right = _margins(planes, "left" in sides, "right" in sides)
    top, bottom = _margins(planes[:, :, left : columns - right].swapaxes(1, 2), "top" in sides, "bottom" in sides)
    return left, top, columns - right, rows - bottom


def sides_with_margins(layers: Layers, sides: Collection[str] = SIDES) -> set[str]:
    edges = 0, 0, *layers.grey8.shape[::-1]
    return {side for side, at, edge in zip(SIDES, cloth_within(layers, sides), edges, strict=True) if at != edge}


def _margins(planes: Array, at_start: bool, at_end: bool) -> tuple[int, int]:
    if not (at_start or at_end):
        return 0, 0
    profile = np.median(planes[:, :: max(1, planes.shape[1] // 8)], axis=1)
    length = profile.shape[1]
    middle = profile[:, length // 3 : length - length // 3]
    level = np.median(middle, axis=1)
    bounds = np.maximum(UNLIKE, PATTERN_SWINGS * np.quantile(np.abs(middle - level[:, None]), 0.9, axis=1))
    start, end = (
        _width(half / bounds[:, None], level / bounds) if wanted else 0
        for half, wanted in ((profile[:, : length // 2], at_start), (profile[:, : length // 2 : -1], at_end))
    )
    return (start, end) if 8 * (length - start - end) >= LEAST_SIDE_PX else (0, 0)


def _width(profile: Array, level: Array) -> int:
    """Light and focus fall off slowly towards the picture's edge, and are followed. A margin begins with a step."""
    (grey, grain), unlike = level.tolist(), []
    for own_grey, own_grain in profile.T[::-1].tolist():
        unlike.append(abs(own_grey - grey) > 1 or abs(own_grain - grain) > 1)
        if not unlike[-1]:
            grey, grain = grey + FOLLOWING * (own_grey - grey), grain + FOLLOWING * (own_grain - grain)
    places = np.flatnonzero(unlike[::-1])
    solid = places[np.arange(1, len(places) + 1) > LEAST_UNLIKE_SHARE * (places + 1)]
    return int(solid[-1]) + 1 + SELVEDGE_CELLS if len(solid) else 0
