"""Heat maps in colour, and their files. Each is named after the annotated picture or video that it belongs to."""

import math
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

import cv2
import numpy as np

from app.detections import Array, Picture
from app.engine.heat import UNSEEN
from app.engine.scale import resized
from app.events import Inspected
from app.records.drawing import draw_boxes

HEAT_FOLDER = "heat"
MOST_SAVED_PIXELS = 8_300_000  # a 4K screen
COLD_OPACITY, HOT_OPACITY = 0.35, 0.7  # the weave shows through


def _palette() -> Array:
    shades = np.arange(256, dtype=np.uint8)
    opacity = np.interp(shades, (0, 128), (COLD_OPACITY, HOT_OPACITY)) * (shades != UNSEEN)
    jet = cv2.applyColorMap(shades[:, None], cv2.COLORMAP_JET)[:, 0, ::-1]
    return np.column_stack([jet * opacity[:, None], 255 * opacity]).round().astype(np.uint8)


PALETTE = _palette()  # by shade: red, green and blue, each multiplied by the opacity, and that opacity


def coloured(shades: Array) -> Array:
    return PALETTE.take(shades, axis=0)


def heat_picture(result: Inspected, labels: tuple[str, ...], class_index: int | None = None) -> Picture:
    """The picture under its heat map and its boxes, for one class or for all."""
    assert result.heat
    height, width = result.picture.shape[:2]
    shrink = min(1, math.sqrt(MOST_SAVED_PIXELS / (width * height)))
    size = max(1, round(width * shrink)), max(1, round(height * shrink))
    colours = coloured(result.heat.shades((0, 0, width, height), size, class_index))
    clear = cv2.cvtColor(~colours[..., 3], cv2.COLOR_GRAY2RGB)
    dimmed = cv2.multiply(resized(result.picture, *size), clear, scale=1 / 255)
    canvas = cv2.add(dimmed, cv2.cvtColor(colours, cv2.COLOR_RGBA2RGB))
    found = result.found if class_index is None else result.found[result.found.classes == class_index]
    draw_boxes(canvas, found.mapped((shrink, shrink)), labels)
    return canvas


def heat_place(annotated: str | Path, labels: tuple[str, ...] = (), class_index: int | None = None) -> str:
    """Within the run's folder."""
    of_class = "" if class_index is None else f"{class_index + 1}-{re.sub(r'\W', '_', labels[class_index])[:30]}"
    return str(PurePosixPath(HEAT_FOLDER, of_class, Path(annotated).name))


def saved_heat_maps(folder: Path, annotated: str | None, labels: Mapping[str, str]) -> dict[str, Any]:
    """What results.json says of an item's heat maps."""
    if not (annotated and (folder / heat_place(annotated)).is_file()):
        return {}
    places = {name: heat_place(annotated, tuple(labels.values()), index) for index, name in enumerate(labels)}
    by_class = {name: place for name, place in places.items() if (folder / place).is_file()}
    return {"heat_map": heat_place(annotated)} | ({"class_heat_maps": by_class} if by_class else {})
