"""YOLO label files: one line a fault, as `class x y width height` in shares of the picture, or as a polygon."""

import math
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from app.detections import Box, Detections, area
from app.errors import ConfigError
from app.text import read_text

MOST_OVERHANG = 0.25  # further outside the picture than this, the numbers are not shares of it


def read_labels(path: Path, classes: int) -> Detections:
    """Boxes as shares of the picture, clipped to it."""
    labels, problems = scan_labels(path, classes)
    if problems:
        raise ConfigError(problems[0])
    return labels


def scan_labels(path: Path, classes: int, has_keypoints: bool = False) -> tuple[Detections, list[str]]:
    """The good lines' boxes, and what is wrong with each of the others. Keypoints follow a box, and are ignored."""
    rows, problems = [], []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if (line := line.partition("#")[0].strip(" \t\u00a0\x1a,;")).strip():
            try:
                rows.append(_parse(line, classes, has_keypoints))
            except ValueError as error:
                problems.append(f"{path}, line {number} (`{line[:60]}`): {error}.")
    return labels_of(rows), problems


def labels_of(rows: Iterable[tuple[int, Box]]) -> Detections:
    """From classes and boxes in shares of the picture. A repeated row is one fault."""
    once = dict.fromkeys(rows)
    labels = Detections.of([box for _, box in once], [index for index, _ in once]).clipped((0, 0, 1, 1))
    return labels[area(labels.boxes) > 0]


def format_labels(labels: Detections, width: int, height: int) -> str:
    """The label file of boxes given in pixels."""
    return "".join(
        f"{index} {(x1 + x2) / 2:.6f} {(y1 + y2) / 2:.6f} {x2 - x1:.6f} {y2 - y1:.6f}\n"
        for (x1, y1, x2, y2), _, index in labels.mapped(gain=(1 / width, 1 / height))
    )


def _parse(line: str, classes: int, has_keypoints: bool) -> tuple[int, Box]:
    fields = re.split(r"[,;]?\s+|;", line)
    fields = line.split(",") if len(fields) < 5 else [field.replace(",", ".") for field in fields]
    try:
        has_track_id = len(fields) == 6 and fields[5].isdigit()  # CVAT appends it to a box
        index, *values = map(float, fields[:5] if has_keypoints or has_track_id else fields)
        if any(map(math.isnan, values)):
            raise ValueError
    except ValueError:
        raise ValueError("expected numbers only: class x y width height") from None
    if not index.is_integer() or not 0 <= index < classes:
        raise ValueError(f"the class must be a whole number from 0 to {classes - 1}")
    if len(values) < 4 or len(values) % 2:
        raise ValueError("expected a class and then x y width height, or the x y pairs of a polygon")
    if not all(-MOST_OVERHANG <= value <= 1 + MOST_OVERHANG for value in values):
        raise ValueError(
            "these look like pixels; divide x and width by the picture's width, y and height by its height"
        )
    points = np.reshape(values, (-1, 2))
    if len(points) == 2:
        if points[1].min() <= 0:
            raise ValueError("the width and the height must be above 0")
        points = points[0] + np.array([[-0.5], [0.5]]) * points[1]
    (x1, y1), (x2, y2) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return int(index), (x1, y1, x2, y2)
