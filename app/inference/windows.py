"""The windows of a tile that the detector looks at. They have few sizes, since each new shape costs compile time."""

import math
from functools import lru_cache

import numpy as np

from app.detections import Array, Region, area, clip, grown, hull

WINDOW_PX, CONTEXT_PX, BORDER_PX = 128, 20, 8
MAX_WINDOW_FRACTION = 0.35  # of a tile; above it, the whole tile takes no longer and gives fewer errors


def select_windows(proposals: Array, tile: Region) -> list[Region]:
    """Return windows that hold `proposals` [N, 4], which are in the tile's pixels."""
    boxes = clip(grown(proposals, CONTEXT_PX), tile)
    groups: list[Array] = []
    for box in boxes[np.argsort(-area(boxes))]:
        for index, group in enumerate(groups):
            if _compute_window_area(hull(group, box), tile) == _compute_window_area(group, tile):
                groups[index] = hull(group, box)
                break
        else:
            groups.append(box)
        if sum(_compute_window_area(group, tile) for group in groups) > MAX_WINDOW_FRACTION * tile[2] * tile[3]:
            return [tile]
    return [fit_window(group, tile) for group in groups]


def fit_window(box: Array, tile: Region) -> Region:
    """Return the smallest window in `tile` that holds `box`, centered on it where the tile allows."""
    (left, top, right, bottom), (tile_width, tile_height) = box.tolist(), tile[2:]
    min_width, min_height = min(right - left, tile_width), min(bottom - top, tile_height)
    sizes = _list_window_sizes(tile_width, tile_height)
    width, height = next(size for size in sizes if min_width <= size[0] and min_height <= size[1])
    x = int(min(max((left + right - width) // 2, 0), tile_width - width))
    y = int(min(max((top + bottom - height) // 2, 0), tile_height - height))
    return x, y, x + width, y + height


def extend_window(window: Region, boxes: Array, tile: Region) -> Region:
    """Return `window`, as long as `tile` along each axis on which one of `boxes` (window pixels) reaches its border."""
    corners = np.array(window)
    window_extent = 0, 0, window[2] - window[0], window[3] - window[1]
    reaches_border = (np.abs(boxes - window_extent) < BORDER_PX) | (clip(boxes, window_extent) != boxes)
    continues = (reaches_border.any(axis=0) & (corners != tile)).reshape(2, 2).any(axis=0)
    return fit_window(np.where(np.tile(continues, 2), tile, corners), tile)


def contains_window(outer: Region, inner: Region) -> bool:
    return bool((hull(np.array(outer), np.array(inner)) == outer).all())


@lru_cache(64)
def _list_window_sizes(width: int, height: int) -> list[tuple[int, int]]:
    """Return the window sizes of a tile of this size, the smallest first."""

    def limit_length(length: int, side: int) -> int:
        return length if side > length + 32 else side

    small = limit_length(WINDOW_PX, width), limit_length(WINDOW_PX, height)
    medium = limit_length(2 * WINDOW_PX, width), limit_length(2 * WINDOW_PX, height)
    return sorted({small, medium, (small[0], height), (width, small[1]), (width, height)}, key=math.prod)


def _compute_window_area(box: Array, tile: Region) -> int:
    left, top, right, bottom = fit_window(box, tile)
    return (right - left) * (bottom - top)
