"""What an importer makes of a set's files, before anything is split or refused."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from app.errors import ConfigError
from app.sources.files import files_under
from app.sources.pictures import PICTURE_SUFFIXES
from app.training.sample import Sample

TRAIN, VAL, TEST = PARTS = "train", "val", "test"
_PART_IN_NAME = re.compile(
    r"(?:.*[_\- .])?(?:(train(?:ing|val)?)|(val(?:id(?:ation)?)?)|(test(?:ing)?))(?:\d{4}|_data)?"
)


@dataclass
class Listing:
    format: str
    classes: tuple[str, ...] = ()
    parts: dict[str, list[Sample]] = field(default_factory=lambda: {part: [] for part in PARTS})  # unsplit is `train`
    problems: list[str] = field(default_factory=list)  # each names its file, and stops training
    notes: list[str] = field(default_factory=list)

    @contextmanager
    def noting_problems(self) -> Iterator[None]:
        """One bad file does not hide the next."""
        try:
            yield
        except ConfigError as error:
            self.problems.append(str(error))


class Folder:
    """The files of a set, listed once."""

    def __init__(self, root: Path) -> None:
        self.root, self.files = root, list(files_under(root))
        self.pictures = self.ending_in(*PICTURE_SUFFIXES)
        self._by_stem = defaultdict[str, list[Path]](list)
        for picture in self.pictures:
            self._by_stem[tidied(picture.stem).casefold()].append(picture)

    def ending_in(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    def picture_for(self, file: Path, *names: str) -> Path | None:
        """Paths in label files are often another PC's, so a picture is found by its name, nearest to `file`."""
        for named in map(PureWindowsPath, names):
            if namesakes := self._by_stem.get(tidied(named.stem).casefold()):
                break
        else:
            return None
        if len(namesakes) == 1:
            return namesakes[0]

        def nearness(picture: Path) -> tuple[int, bool, int, bool]:
            in_common = len(set(picture.parent.parts) & set(file.parent.parts))
            same_part = self.part_of(picture.parent) == self.part_of(file)
            same_suffix = picture.suffix.lower() == named.suffix.lower()
            return len(set(picture.parent.parts) & set(named.parent.parts)), same_part, in_common, same_suffix

        second, best = sorted(namesakes, key=nearness)[-2:]
        if nearness(second) == nearness(best):
            raise ConfigError(f"{file} may mean {second} or {best}. Rename one of them.")
        return best

    def part_of(self, *paths: Path) -> str:
        """As the innermost name says: `valid`, `train2017`, `obj_Test_data` or `instances_val.json`."""
        for path in paths:
            names = (name.casefold().removesuffix(".json") for name in reversed(path.relative_to(self.root).parts))
            if part := next(filter(None, map(part_named, names)), None):
                return part
        return TRAIN


def tidied(name: str) -> str:
    """A Mac spells an accent apart from its letter, and a pasted name brings odd spaces."""
    return " ".join(unicodedata.normalize("NFC", name).replace("\0", "").split())


def part_named(name: str) -> str | None:
    match = _PART_IN_NAME.fullmatch(name.casefold())
    return PARTS[match.lastindex - 1] if match and match.lastindex else None


def pictures_in(folder: Path) -> list[Path]:
    if not (pictures := [path for path in files_under(folder) if path.suffix.lower() in PICTURE_SUFFIXES]):
        raise ConfigError(f"{folder} holds no pictures.")
    return pictures


def a_few(names: Sequence[Path] | Sequence[str], most: int = 3) -> str:
    shown: Iterable[str] = (name.name if isinstance(name, Path) else name for name in names[:most])
    return ", ".join(shown) + f" and {len(names) - most:,} more" * (len(names) > most)
