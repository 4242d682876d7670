"""Labelled sets in other tools' formats, recognised by their files. A set's own files are never written to."""

from pathlib import Path
from typing import Any

from app.errors import ConfigError
from app.sources.pictures import PICTURE_SUFFIXES
from app.training.importers.archive import ARCHIVE_SUFFIXES, extract_archive
from app.training.importers.coco import is_coco, read_coco
from app.training.importers.labelme import is_labelme, read_labelme
from app.training.importers.listing import Folder, Listing, a_few
from app.training.importers.outlines import read_json
from app.training.importers.voc import read_voc
from app.training.importers.yolo import label_file, read_described, read_plain
from app.typed_yaml import read_mapping

YAML_SUFFIXES = ".yaml", ".yml"
LABEL_SUFFIXES = ".txt", ".xml", ".json", ".names", ".data"
LABEL_FOLDERS = "annotations", "labels"


def read_set(location: Path) -> Listing:
    """From a set's folder or archive, or from one of its label files."""
    if not location.exists():
        raise ConfigError(f"There is no {location}.")
    if location.is_dir():
        return _read_directory(location)
    suffix = location.suffix.lower()
    if suffix in YAML_SUFFIXES:
        return read_described(location)
    if suffix in ARCHIVE_SUFFIXES:
        directory = extract_archive(location)
        return _read_directory(directory, archive_root=directory)
    if suffix not in LABEL_SUFFIXES and suffix not in PICTURE_SUFFIXES:
        raise ConfigError(f"{location} is no label file, ZIP or TAR. Extract it, and choose its folder.")
    root = location.absolute().parent
    root = root.parent if root.name.lower() in LABEL_FOLDERS else root
    if location.suffix.lower() == ".json" and is_coco(document := read_json(location)):
        folder = Folder(root)
        if folder.part_of(location.absolute()) == folder.part_of(root) and "train" not in location.stem.lower():
            return read_coco(folder, {location.absolute(): document})
    return read_set(root)  # a file of one picture, or of one part, stands for the set that it is in


def _read_directory(directory: Path, archive_root: Path | None = None) -> Listing:
    if described := _description(directory):
        return read_described(described, archive_root)
    return _recognised(Folder(directory), archive_root)


def _description(folder: Path) -> Path | None:
    if (usual := folder / "data.yaml").is_file():
        return usual
    files = (file for file in sorted(folder.glob("[!.]*")) if file.suffix.lower() in YAML_SUFFIXES)
    described = [file for file in files if "names" in map(str.lower, read_mapping(file))]
    if len(described) > 1:
        raise ConfigError(f"{folder} describes several sets: {a_few(described)}. Choose one of these files.")
    return described[0] if described else None


def _recognised(folder: Folder, archive_root: Path | None) -> Listing:
    if not folder.pictures:
        raise ConfigError(f"{folder.root} holds no pictures. Choose the folder that holds both pictures and labels.")
    if len(inner := [file for file in folder.files if file.name == "data.yaml"]) == 1:  # as an archive unpacks
        return read_described(inner[0], archive_root)
    damaged, documents = Listing(""), dict[Path, Any]()
    for file in folder.ending_in(".json"):
        with damaged.noting_problems():
            documents[file] = document = read_json(file)
            if is_labelme(document):
                document.pop("imageData", None)  # a copy of the whole picture
    if coco := {file: document for file, document in documents.items() if is_coco(document)}:
        listing = read_coco(folder, coco)
    elif labelme := {file: document for file, document in documents.items() if is_labelme(document)}:
        listing = read_labelme(folder, labelme)
    elif folder.ending_in(".xml") and ((voc := read_voc(folder)).classes or voc.problems):
        return voc
    elif any(map(label_file, folder.pictures)):
        return read_plain(folder)
    elif damaged.problems:
        raise ConfigError(damaged.problems[0])
    else:
        raise ConfigError(
            f"{folder.root} has no label files of YOLO, Pascal VOC, COCO or LabelMe. "
            "Choose the folder that holds both pictures and labels, or mark the faults on the Label page."
        )
    listing.problems += damaged.problems
    return listing
