"""One labelled picture."""

from dataclasses import dataclass
from pathlib import Path

from app.detections import Detections, Picture
from app.errors import ConfigError, SourceError
from app.sources.pictures import read_picture


@dataclass(frozen=True, slots=True, eq=False)
class Sample:
    path: Path
    labels: Detections  # as shares of the upright picture's width and height
    scale: float | None = None  # of a crop: that at which its roll or picture was inspected. None is `auto`
    shows: tuple[str, ...] = ()  # names of faults or photos; pictures that share one stay in one part of a split

    def load(self) -> tuple[Picture, Detections]:
        """The picture, and its labels in pixels."""
        try:
            picture = read_picture(self.path)
        except SourceError as error:
            raise ConfigError(unreadable(self.path, error)) from error
        return picture, self.labels.mapped(gain=(picture.shape[1], picture.shape[0]))


def unreadable(path: Path, error: SourceError) -> str:
    return f"{path}: {error}. Replace the file, or take it out of the data set."
