"""The files of the mill's own labelled set, in the station's data folder.

`images`, `labels` and `data.yaml` are YOLO's plain layout. A picture waits in `unlabelled` until someone has looked
at it, and one that is taken out goes to `removed`.
"""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from app.detections import Detections, Picture
from app.errors import ConfigError, SourceError, writing_to
from app.paths import data_folder, write_whole
from app.sources.files import files_under
from app.sources.pictures import PICTURE_SUFFIXES, read_picture
from app.text import counted, plain_letters
from app.training.importers.listing import tidied
from app.training.labels import format_labels, read_labels
from app.training.picture_file import content_of
from app.typed_values import names_of
from app.typed_yaml import read_mapping, write_mapping

type Shelf = Literal["unlabelled", "images", "removed"]

SHELVES: tuple[Shelf, ...] = "unlabelled", "images", "removed"
LONGEST_STEM, LONGEST_CLASS = 40, 40
_DIGEST_IN_NAME = re.compile(r"-([0-9a-f]{10})(?=[._][^-]*$)")
_lock = threading.RLock()  # the Label page and the Train page both write


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A picture of the set, and how it stands."""

    name: str
    shelf: Shelf = "unlabelled"
    labels: Detections = field(default_factory=Detections.of)  # in shares of the picture
    problem: str = ""  # why its label file cannot be read


@dataclass
class Added:
    names: list[str] = field(default_factory=list)
    known: int = 0
    failures: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        return f"{counted(len(self.names))} added." + f" {self.known:,} in the set already." * bool(self.known)


def collection_folder() -> Path:
    return data_folder() / "collection"


def name_in_set(path: Path, digest: str) -> str:
    """By content too, so that namesakes stay apart. Without the suffix."""
    return f"{plain_letters(path.stem)[:LONGEST_STEM]}-{digest[:10]}"


def shown_name(name: str) -> str:
    """Without what `name_in_set` added."""
    return _DIGEST_IN_NAME.sub("", name)


class Shelves:
    def __init__(self) -> None:
        self.folder = collection_folder()
        self._description = self.folder / "data.yaml"

    @contextmanager
    def writing(self) -> Iterator[None]:
        with _lock, writing_to(self.folder):
            for name in (*SHELVES, "labels"):
                (self.folder / name).mkdir(parents=True, exist_ok=True)
            yield

    def classes(self) -> tuple[str, ...]:
        if not self._description.exists():
            return ()
        return names_of(read_mapping(self._description).get("names", ""), f"{self._description}, `names`")

    def add_classes(self, names: Iterable[str]) -> tuple[str, ...]:
        """Returns them all. Classes are only ever appended, so that no label file changes its meaning."""
        with self.writing():
            before = self.classes()
            if (classes := tuple(dict.fromkeys((*before, *names)))) != before:
                write_mapping(self._description, {"train": "images", "names": dict(enumerate(classes))})
            return classes

    def cards(self) -> list[Card]:
        """Without the removed."""
        with _lock:
            classes = len(self.classes())
            shelves = [shelf for shelf in SHELVES[:2] if (self.folder / shelf).is_dir()]
            return [
                self._card(path.name, shelf, classes)
                for shelf in shelves
                for path in files_under(self.folder / shelf)
                if path.suffix.lower() in PICTURE_SUFFIXES and path.parent.name == shelf
            ]

    def card(self, name: str, classes: int) -> Card | None:
        shelf = self._shelf_of(name)
        return shelf and self._card(name, shelf, classes)

    def path_of(self, name: str) -> Path:
        return self.folder / (self._shelf_of(name) or "unlabelled") / name

    def picture(self, name: str) -> Picture:
        with _lock:  # or a save might move it meanwhile
            return read_picture(self.path_of(name))

    def put(self, name: str, content: bytes) -> None:
        """A new picture, which is not yet training data."""
        with self.writing():
            write_whole(self.folder / "unlabelled" / name, content)

    def save(self, card: Card) -> None:
        """The label comes first and goes last: after a power cut, no picture in `images` passes for good cloth."""
        with self.writing():
            if card.shelf == "images" and not card.problem:
                write_whole(self._label_file(card.name), format_labels(card.labels, 1, 1))
            self.path_of(card.name).replace(self.folder / card.shelf / card.name)
            if card.shelf == "unlabelled":
                self._label_file(card.name).unlink(missing_ok=True)

    def add_pictures(self, places: Sequence[Path], given_up: Callable[[], bool] = lambda: False) -> Added:
        """Copies of files, and of the pictures in folders. One bad file does not stop the others."""
        added = Added()
        names = (path.name for shelf in SHELVES for path in (self.folder / shelf).glob("*"))
        known = {
            found[1]: name for name in names if (found := _DIGEST_IN_NAME.search(name)) and name[found.end()] == "."
        }
        for place in places:
            for path in files_under(place) if place.is_dir() else [place]:
                if given_up():
                    return added
                if path == place or path.suffix.lower() in PICTURE_SUFFIXES:
                    try:
                        self._add(path, known, added)
                    except SourceError as error:
                        added.failures.append(f"{path.name}: {error}")
        return added

    def _add(self, path: Path, known: dict[str, str], added: Added) -> None:
        if path.suffix.lower() not in PICTURE_SUFFIXES:
            raise SourceError("it is not a picture")
        content, digest = content_of(path)
        name = known.get(digest[:10])
        if name is None:
            read_picture(path)
            name = known[digest[:10]] = name_in_set(path, digest) + path.suffix.lower()
            self.put(name, content)
        elif self._shelf_of(name) == "removed":
            self.save(Card(name))
        else:
            added.known += 1
            return
        added.names.append(name)

    def _card(self, name: str, shelf: Shelf, classes: int) -> Card:
        card, file = Card(name, shelf), self._label_file(name)
        try:
            return replace(card, labels=read_labels(file, classes)) if shelf == "images" and file.exists() else card
        except ConfigError as error:
            return replace(card, problem=str(error))

    def _shelf_of(self, name: str) -> Shelf | None:
        return next((shelf for shelf in SHELVES if (self.folder / shelf / name).exists()), None)

    def _label_file(self, name: str) -> Path:
        return (self.folder / "labels" / name).with_suffix(".txt")


def class_name(typed: str, labels: Mapping[str, str]) -> str:
    """Tidied or, if it is the name or the label of an existing class, that class."""
    name = tidied(typed)
    if not 0 < len(name) <= LONGEST_CLASS or not name.isprintable():
        raise ConfigError(f"A class needs a name of 1 to {LONGEST_CLASS} letters.")
    return next((own for own, text in labels.items() if name.casefold() in (own.casefold(), text.casefold())), name)
