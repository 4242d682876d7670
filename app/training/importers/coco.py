"""COCO: one JSON file for a whole set, or for each of its parts."""

import math
from collections import defaultdict
from pathlib import Path
from typing import Any

from app.errors import ConfigError
from app.training.importers.listing import Folder, Listing
from app.training.importers.outlines import Outline, Sheet, fill, no_picture, number, rotate_box


def is_coco(document: Any) -> bool:
    return isinstance(document, dict) and "images" in document and "categories" in document


def read_coco(folder: Folder, documents: dict[Path, Any]) -> Listing:
    listing, sheets, order = Listing("COCO"), list[Sheet](), list[str]()
    for file, document in documents.items():
        with listing.noting_problems():
            try:
                order += _classes(document)
                sheets += _sheets(file, document, folder, listing)
            except (KeyError, TypeError, AttributeError, ValueError) as error:
                cause = f"an entry lacks `{error.args[0]}`" if isinstance(error, KeyError) else "it is not COCO's form"
                raise ConfigError(f"{file}: {cause}.") from error
    return fill(listing, folder, sheets, order)


def _classes(document: dict[str, Any]) -> list[str]:
    """Without the unused heading that Roboflow puts above the classes, or a background."""
    categories = sorted(document["categories"], key=lambda category: number(category["id"]))
    used = {str(fault["category_id"]) for fault in document.get("annotations", ())}
    headings = {each.get("supercategory") for each in categories if each.get("supercategory") != each["name"]}
    return [
        str(each["name"])
        for each in categories
        if str(each["id"]) in used or not (each["name"] in headings or str(each["name"]).strip("_") == "background")
    ]


def _sheets(file: Path, document: dict[str, Any], folder: Folder, listing: Listing) -> list[Sheet]:
    names = {str(category["id"]): str(category["name"]) for category in document["categories"]}
    known, outlines = {str(image["id"]) for image in document["images"]}, defaultdict[str, list[Outline]](list)
    if len(known) < len(document["images"]):
        raise ConfigError(f"{file}: two `images` have the same `id`, so their faults cannot be told apart.")
    for place, fault in enumerate(document.get("annotations", ()), 1):
        where = f"{file}, annotation {fault.get('id', place)}"
        if (image_id := str(fault["image_id"])) not in known:
            listing.problems.append(f"{where}: `image_id` {image_id} is not among the `images`.")
        elif (name := names.get(str(fault["category_id"]))) is None:
            listing.problems.append(f"{where}: `category_id` {fault['category_id']} is not among the `categories`.")
        else:
            outlines[image_id].append(Outline(where, name, _points(fault)))
    sheets = []
    for image in document["images"]:
        with listing.noting_problems():
            if not (picture := folder.picture_for(file, image["file_name"])):
                raise no_picture(f"{file}, image {image['id']}", image["file_name"])
            size = image.get("width"), image.get("height")
            sheets.append(Sheet(picture, folder.part_of(file), size, outlines[str(image["id"])]))
    return sheets


def _points(fault: dict[str, Any]) -> list[Any]:
    if len(box := fault.get("bbox") or ()) == 4:
        x, y, width, height = map(number, box)
        attributes = fault.get("attributes")
        degrees = number(attributes.get("rotation") or 0) if isinstance(attributes, dict) else 0  # CVAT's
        return rotate_box(x, y, x + max(width, 0), y + max(height, 0), math.radians(degrees)).tolist()
    polygons = fault.get("segmentation")
    return [value for polygon in polygons for value in polygon] if isinstance(polygons, list) else []
