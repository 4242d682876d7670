"""YOLO: one text file a picture, with a `data.yaml` or a list of the classes."""

import re
from pathlib import Path, PureWindowsPath

from app.detections import Detections
from app.errors import ConfigError
from app.text import counted, read_text
from app.training.importers.listing import PARTS, TEST, TRAIN, VAL, Folder, Listing, a_few, pictures_in
from app.training.labels import scan_labels
from app.training.origins import Origins
from app.training.sample import Sample
from app.typed_values import names_of
from app.typed_yaml import Value, read_mapping

CLASS_LISTS = "classes.txt", "obj.names", "classes.names"
MAX_LIST_BYTES = 50_000_000
_SPLIT_ALIASES = {"training": TRAIN, "default": TRAIN, "valid": VAL, "validation": VAL, "testing": TEST}
_ROBOFLOW_COPY = re.compile(r"(.+)\.rf\.\w+")  # its augmented copies of a photo differ only after this


def read_described(file: Path, archive_root: Path | None = None) -> Listing:
    """Read the set that the `data.yaml` in `file` describes. With `archive_root`, no path leads outside it."""
    keys = {key.lower(): value for key, value in read_mapping(file).items()}
    for alias, split in _SPLIT_ALIASES.items():
        keys[split] = keys.get(split) or keys.get(alias, "")
    if not keys.get("names"):
        raise ConfigError(f"{file} lacks `names`, the list of its classes.")
    listing = Listing("YOLO", names_of(keys["names"], f"{file}, `names`"))
    if (count := keys.get("nc")) and count != str(len(listing.classes)):
        raise ConfigError(f"{file}: `nc` is {count}, but `names` has {len(listing.classes)}. Correct one of them.")
    has_keypoints = bool(keys.get("kpt_shape"))
    if not keys.get(TRAIN):
        if keys[VAL]:
            raise ConfigError(f"{file} lacks `train`, its folder of pictures.")
        return _filled(listing, file.parent, _by_folder_names(Folder(file.parent)), has_keypoints)
    resolver = _PathResolver(file.parent, str(keys.get("path", "")), archive_root)
    parts: dict[str, list[Path]] = {}
    for part in PARTS:
        if keys.get(part) and keys[part] not in (keys[earlier] for earlier in parts):
            try:
                parts[part] = _pictures(keys[part], resolver, f"{file}, `{part}`")
            except ConfigError:
                if part != TEST:  # Roboflow names a test folder even where it made none
                    raise
    if resolver.relocated_path:
        listing.notes.append(f"`{resolver.relocated_path}` is not here, so the folders beside {file.name} are used.")
    return _filled(listing, file.parent, parts, has_keypoints)


def read_plain(folder: Folder) -> Listing:
    """Without a `data.yaml`, as labelImg and Darknet leave it."""
    file = next((file for file in folder.files if file.name.lower() in CLASS_LISTS), None)
    if file is None:
        raise ConfigError(
            f"{folder.root} does not name its classes. Add a classes.txt with one name a line, or a data.yaml."
        )
    names: list[Value] = [*read_text(file).strip().splitlines()]
    return _filled(Listing("YOLO", names_of(names, str(file))), folder.root, _by_folder_names(folder))


def label_file(picture: Path) -> Path | None:
    beside = picture.with_suffix(".txt")
    nearest = next((up for up in picture.parents if up.name.lower() in ("images", "jpegimages")), None)
    if nearest:
        within = beside.parts[len(nearest.parts) :]
        for name in ("labels", "Labels"):
            if (file := nearest.parent.joinpath(name, *within)).is_file():
                return file
    return beside if beside.is_file() else None


def _by_folder_names(folder: Folder) -> dict[str, list[Path]]:
    parts: dict[str, list[Path]] = {part: [] for part in PARTS}
    for picture in folder.pictures:
        parts[folder.part_of(picture.parent)].append(picture)
    return parts


def _pictures(named: Value, resolver: _PathResolver, where: str) -> list[Path]:
    """Of folders, or of text files that list pictures."""
    pictures = []
    for name in map(str, named if isinstance(named, list) else [named]):
        if not (place := resolver.resolve(name)):
            raise ConfigError(f"{where}: there is no folder `{name}`.")
        if place.is_dir():
            pictures += pictures_in(place)
            continue
        for number, line in enumerate(map(str.strip, read_text(place, MAX_LIST_BYTES).splitlines()), 1):
            if line:
                if not (picture := resolver.resolve(line, place.parent)):
                    raise ConfigError(f"{place}, line {number}: there is no picture `{line[:200]}`.")
                pictures.append(picture)
    return pictures


class _PathResolver:
    """Finds the paths that a `data.yaml` in `directory` names, though they were written on another machine."""

    def __init__(self, directory: Path, stated_root: str, archive_root: Path | None) -> None:
        self._archive_root = archive_root and archive_root.resolve()
        self._roots = [directory / stated_root.replace("\\", "/"), directory]
        # An absolute path that does not exist here, and was replaced.
        self.relocated_path = stated_root if _is_absolute(stated_root) and not self._exists(self._roots[0]) else ""

    def resolve(self, name: str, list_directory: Path | None = None) -> Path | None:
        roots = [list_directory, *self._roots] if list_directory else self._roots
        posix_name = name.replace("\\", "/")
        # Roboflow writes `../train/images` for a folder that lies beside its data.yaml.
        if path := self._find([posix_name.removeprefix("../"), posix_name], roots):
            return path
        # The longest tail that exists: CVAT prefixes `data/`, and an absolute path starts on its author's machine.
        components = posix_name.strip("/").split("/")
        path = self._find(["/".join(components[start:]) for start in range(len(components))], roots)
        if path and _is_absolute(name):
            self.relocated_path = self.relocated_path or name
        return path

    def _find(self, names: list[str], roots: list[Path]) -> Path | None:
        return next(filter(self._exists, (root / name for name in names if name for root in roots)), None)

    def _exists(self, path: Path) -> bool:
        return path.exists() and (not self._archive_root or path.resolve().is_relative_to(self._archive_root))


def _is_absolute(name: str) -> bool:
    return bool(PureWindowsPath(name).anchor)


def _filled(listing: Listing, root: Path, parts: dict[str, list[Path]], has_keypoints: bool = False) -> Listing:
    origins, bare = Origins.read(root).pictures, []
    for part, pictures in parts.items():
        files = [label_file(picture) for picture in pictures]
        if part == TEST and not any(files):  # pictures to try a model on, and not good cloth
            if pictures:
                listing.notes.append(f"{counted(len(pictures))} without a label file left out of test.")
            continue
        for picture, file in zip(pictures, files, strict=True):
            labels = Detections.of()
            if file is None:
                bare.append(picture)
            else:
                with listing.noting_problems():
                    labels, problems = scan_labels(file, len(listing.classes), has_keypoints)
                    listing.problems += problems
            if origin := origins.get(picture.name):
                listing.parts[part].append(Sample(picture, labels, origin.scale, tuple(origin.shows)))
            else:
                listing.parts[part].append(Sample(picture, labels, shows=tuple(_ROBOFLOW_COPY.findall(picture.stem))))
    if bare:
        listing.notes.insert(0, f"{counted(len(bare))} without a label file taken for good cloth: {a_few(bare)}.")
    return listing
