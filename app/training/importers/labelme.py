"""LabelMe: one JSON file a picture."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from app.errors import ConfigError
from app.training.importers.listing import Folder, Listing
from app.training.importers.outlines import Outline, Sheet, fill, picture_of

LINE_WIDTH_PX = 8  # a thread fault is often marked with a line, and a pinhole with a point


def is_labelme(document: Any) -> bool:
    return isinstance(document, dict) and "shapes" in document


def read_labelme(folder: Folder, documents: dict[Path, Any]) -> Listing:
    listing, sheets = Listing("LabelMe"), []
    for file, document in documents.items():
        with listing.noting_problems():
            picture = picture_of(file, str(document.get("imagePath") or ""), folder)
            if not isinstance(shapes := document["shapes"] or [], list):
                raise ConfigError(f"{file}: `shapes` must be a list.")
            outlines = [_outline(f"{file}, shape {place}", shape) for place, shape in enumerate(shapes, 1)]
            size = document.get("imageWidth"), document.get("imageHeight")
            sheets.append(Sheet(picture, folder.part_of(picture.parent, file.parent), size, outlines))
    return fill(listing, folder, sheets)


def _outline(where: str, shape: Any) -> Outline:
    try:
        points, kind = np.array(shape["points"], float).reshape(-1, 2), shape.get("shape_type")
        if kind == "circle":
            points = points[0] + math.dist(*points) * np.array([[-1], [1]])
        elif kind in ("line", "linestrip", "point", "points"):
            points = np.concatenate([points - LINE_WIDTH_PX / 2, points + LINE_WIDTH_PX / 2])
        return Outline(where, "" if shape.get("label") is None else str(shape["label"]), points)
    except (KeyError, TypeError, ValueError, IndexError) as error:
        raise ConfigError(f"{where}: expected `points`, as pairs of numbers.") from error
