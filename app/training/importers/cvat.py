"""CVAT for images 1.1: one `annotations.xml` for a whole set."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from app.detections import Array
from app.errors import ConfigError
from app.training.importers.labelme import LINE_WIDTH_PX
from app.training.importers.listing import Folder, Listing, part_named
from app.training.importers.outlines import Outline, Sheet, no_picture, number, rotate_box


def read_cvat_sheets(file: Path, root: Element, directory: Folder, listing: Listing) -> list[Sheet]:
    """Return the annotations of each `image` element of `root`. Errors are added to `listing`."""
    if root.find("track") is not None:
        raise ConfigError(f"{file} holds video tracks. Export the task as CVAT for images.")
    sheets = []
    for image in root.iter("image"):
        name = image.get("name", "")
        subset = image.get("subset", "")
        location = f"{file}, image {image.get('id')}"
        with listing.noting_problems():
            path = directory.picture_for(file, f"{subset}/{name}")
            if path is None:
                raise no_picture(location, name)
            shapes = [shape for shape in image if shape.tag != "tag"]
            outlines = [Outline(location, shape.get("label", ""), _get_points(shape)) for shape in shapes]
            split = part_named(subset) or directory.part_of(path.parent, file.parent)
            sheets.append(Sheet(path, split, (image.get("width"), image.get("height")), outlines))
    return sheets


def _get_points(shape: Element) -> Array:
    """Return points whose enclosing box is that of `shape`, in pixels."""

    def get_numbers(*keys: str) -> list[float]:
        return [number(shape.get(key)) for key in keys]

    angle = math.radians(number(shape.get("rotation", 0)))
    if shape.tag == "box":
        x1, y1, x2, y2 = get_numbers("xtl", "ytl", "xbr", "ybr")
        return rotate_box(x1, y1, x2, y2, angle)
    if shape.tag == "ellipse":
        x, y, x_radius, y_radius = get_numbers("cx", "cy", "rx", "ry")
        radii = np.array([x_radius, y_radius])
        half_size = np.hypot(radii * np.cos(angle), radii[::-1] * np.sin(angle))
        return np.array([x, y]) + np.array([-half_size, half_size])
    if shape.tag == "mask":
        left, top, width, height = get_numbers("left", "top", "width", "height")
        return np.array([left, top, left + width, top + height])
    points = np.array([number(value) for value in shape.get("points", "").replace(";", ",").split(",")])
    if shape.tag in ("polyline", "points"):
        return np.concatenate([points - LINE_WIDTH_PX / 2, points + LINE_WIDTH_PX / 2])
    return points
