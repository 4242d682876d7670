"""Pascal VOC: one XML file a picture, and perhaps lists of the parts in ImageSets."""

import math
import re
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

from app.detections import Array
from app.errors import ConfigError
from app.text import counted, read_text
from app.training.importers.cvat import read_cvat_sheets
from app.training.importers.listing import TRAIN, VAL, Folder, Listing, a_few, part_named
from app.training.importers.outlines import Outline, Sheet, fill, number, picture_of, rotate_box

CORNERS = "xmin", "ymin", "xmax", "ymax"
MAX_XML_BYTES = 200_000_000  # CVAT writes one file for a whole set


def read_voc(folder: Folder) -> Listing:
    listing, sheets = Listing("Pascal VOC"), []
    for file in folder.ending_in(".xml"):
        with listing.noting_problems():
            sheets += _read_sheets(file, folder, listing)
    if lists := _lists(folder):
        listed = [
            replace(sheet, part=part)
            for sheet in sheets
            for part, stems in lists.items()
            if sheet.picture.stem in stems
        ]
        if others := sorted({sheet.picture for sheet in sheets} - {sheet.picture for sheet in listed}):
            listing.notes.append(f"{counted(len(others))} in no list of ImageSets went to train: {a_few(others)}.")
        unlisted = set(others)
        sheets = listed + [sheet for sheet in sheets if sheet.picture in unlisted]
    return fill(listing, folder, sheets)


def _read_sheets(file: Path, folder: Folder, listing: Listing) -> list[Sheet]:
    text = read_text(file, MAX_XML_BYTES).replace("\r\n", "\n").replace("\r", "\n")
    try:
        root = ElementTree.fromstring(re.sub(r"<\?xml.*?\?>", "", text))  # a blank line may stand before it
    except ElementTree.ParseError as error:
        raise ConfigError(f"{file}, line {error.position[0]}: it is not valid XML.") from error
    if root.tag == "annotations":
        listing.format = "CVAT"
        return read_cvat_sheets(file, root, folder, listing)
    if root.tag != "annotation":
        return []
    picture = picture_of(file, root.findtext("filename", "").strip(), folder)
    lines = [n for n, line in enumerate(text.split("\n"), 1) for _ in re.findall(r"<object[\s/>]|<object$", line)]
    outlines = [
        Outline(f"{file}, line {line}", fault.findtext("name", ""), _points(fault))
        for fault, line in zip(root.iter("object"), lines, strict=False)
    ]
    size = root.findtext("size/width"), root.findtext("size/height")
    return [Sheet(picture, folder.part_of(picture.parent, file.parent), size, outlines)]


def _points(fault: ElementTree.Element) -> Array:
    if (rotated := fault.find("robndbox")) is not None:  # roLabelImg's, in radians
        x, y, width, height, angle = (number(rotated.findtext(key)) for key in ("cx", "cy", "w", "h", "angle"))
        return rotate_box(x - width / 2, y - height / 2, x + width / 2, y + height / 2, angle)
    x1, y1, x2, y2 = (number(fault.findtext(f"bndbox/{corner}")) for corner in CORNERS)
    degrees = number(fault.findtext("attributes/attribute[name='rotation']/value") or 0)  # CVAT's
    return rotate_box(x1, y1, x2, y2, math.radians(degrees))


def _lists(folder: Folder) -> dict[str, set[str]]:
    """`trainval` counts only where there is no `train`."""
    files = {
        file.stem.lower(): file
        for file in folder.ending_in(".txt")
        if file.parent.name.lower() in ("main", "imagesets") and file.stem.isalpha() and part_named(file.stem)
    }
    both = files.pop("trainval", None)
    lists = {str(part_named(name)): _stems(file) for name, file in files.items()}
    if both and TRAIN not in lists:
        lists[TRAIN] = _stems(both) - lists.get(VAL, set())
    return lists


def _stems(file: Path) -> set[str]:
    names = [PureWindowsPath(line.strip()) for line in read_text(file).splitlines()]
    return {name.name for name in names} | {name.stem for name in names if name.suffix[1:].isalpha()}
