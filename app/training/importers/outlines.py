"""What Pascal VOC, COCO and LabelMe have in common: faults outlined in pixels, under a class's name."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from app.detections import Array, Box
from app.errors import ConfigError, SourceError
from app.text import counted
from app.training.importers.listing import Folder, Listing, a_few, tidied
from app.training.labels import MOST_OVERHANG, labels_of
from app.training.picture_file import read_header
from app.training.sample import Sample, unreadable


@dataclass(frozen=True, slots=True)
class Outline:
    where: str  # the file, and the place in it
    name: str
    points: Any  # x and y by turns, as the file gives them


@dataclass(frozen=True, slots=True)
class Sheet:
    """One picture's outlines."""

    picture: Path
    part: str
    size: tuple[Any, Any]  # as the file states it, if it does
    outlines: list[Outline]


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from error
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}, line {error.lineno}: it is not valid JSON ({error.msg}).") from error
    except (UnicodeDecodeError, RecursionError) as error:
        raise ConfigError(f"{path} is not JSON in UTF-8. Save it again with the encoding UTF-8.") from error


def no_picture(where: object, name: str) -> ConfigError:
    return ConfigError(f"{where}: its picture `{name}` is not in the set. Add the picture, or take its labels out.")


def picture_of(file: Path, named: str, folder: Folder) -> Path:
    """Files are renamed in pairs far more often than the name inside is corrected, so the file's own comes first."""
    if not (picture := folder.picture_for(file, file.stem + (PureWindowsPath(named).suffix or ".jpg"), named)):
        raise no_picture(file, named or file.stem)
    return picture


def number(value: Any) -> float:
    """Some tools quote their numbers, and some write decimal commas. What is no number gives NaN."""
    try:
        return float(str(value).replace(",", "."))
    except ValueError:
        return math.nan


def rotate_box(x1: float, y1: float, x2: float, y2: float, angle: float) -> Array:
    """Return the corners [4, 2] of the box after rotating it about its center by `angle` radians."""
    corners = np.array([[x1, y1], [x2, y1], [x2, y2], [x1, y2]])
    if angle == 0:
        return corners
    center = corners.mean(axis=0)
    with np.errstate(invalid="ignore"):  # a value that is no number is reported with its location later
        cosine, sine = np.cos(angle), np.sin(angle)
        return center + (corners - center) @ np.array([[cosine, sine], [-sine, cosine]])


def fill(listing: Listing, folder: Folder, sheets: Sequence[Sheet], order: Sequence[str] = ()) -> Listing:
    """Classes come in `order`, or else by name. `Hole` and `hole` are one."""
    used = sorted({tidied(outline.name) for sheet in sheets for outline in sheet.outlines} - {""}, reverse=True)
    spelt: dict[str, str] = {}
    for name in (*filter(None, map(tidied, order)), *used):
        spelt.setdefault(name.casefold(), name)
    keys = list(spelt) if order else sorted(spelt)
    listing.classes, index_of = tuple(spelt[key] for key in keys), {key: index for index, key in enumerate(keys)}
    for sheet in sheets:
        with listing.noting_problems():
            listing.parts[sheet.part].append(_sample(sheet, index_of, listing))
    named = {sheet.picture for sheet in sheets}
    if others := [picture for picture in folder.pictures if picture not in named]:
        listing.notes.append(
            f"{counted(len(others))} left out, as no label file says whether there is a fault: {a_few(others)}."
        )
    return listing


def _sample(sheet: Sheet, index_of: dict[str, int], listing: Listing) -> Sample:
    try:
        header = read_header(sheet.picture)
    except SourceError as error:
        raise ConfigError(unreadable(sheet.picture, error)) from error
    size = tuple(map(number, sheet.size))
    is_swapped = size == header.size[::-1] != header.size
    if is_swapped and header.sideways and sheet.outlines:
        # Some tools that state the stored size draw on the stored pixels, and others on the upright image.
        raise ConfigError(
            f"{sheet.outlines[0].where}: the stated size, {size[0]:g} × {size[1]:g}, disagrees with the upright "
            f"image {sheet.picture.name}, which its EXIF tag turns to {size[1]:g} × {size[0]:g}. If the boxes were "
            "drawn on the upright image, swap the width and the height. If not, remove the image's orientation tag."
        )
    if is_swapped or not all(0 < side < math.inf for side in size):
        size = header.size
    rows = []
    for outline in sheet.outlines:
        with listing.noting_problems():
            if not (name := tidied(outline.name).casefold()):
                raise ConfigError(f"{outline.where}: the fault has no class.")
            rows.append((index_of[name], _box(outline, size)))
    return Sample(sheet.picture, labels_of(rows))


def _box(outline: Outline, size: tuple[float, ...]) -> Box:
    values = [number(value) for value in np.array(outline.points, object).flat]
    if len(values) < 4 or len(values) % 2 or not all(map(math.isfinite, values)):
        raise ConfigError(f"{outline.where}: expected the corners of a box or of a polygon, as numbers.")
    points = np.reshape(values, (-1, 2))
    if np.ptp(points, axis=0).min() <= 0:
        raise ConfigError(f"{outline.where}: the box has no width or no height.")
    if points.max() <= 1:
        raise ConfigError(f"{outline.where}: these look like shares of the picture, where pixels are expected.")
    points = points / size
    low, high = points.min(axis=0), points.max(axis=0)
    if (low < -MOST_OVERHANG).any() or (high > 1 + MOST_OVERHANG).any() or (low >= 1).any() or (high <= 0).any():
        raise ConfigError(f"{outline.where}: the box lies outside the picture of {size[0]:g} × {size[1]:g} pixels.")
    (x1, y1), (x2, y2) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return x1, y1, x2, y2
