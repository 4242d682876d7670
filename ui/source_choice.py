"""What is to be inspected."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from app.language import retold
from app.simulator.demo import DemoRoll, DemoSeams
from app.simulator.garments import is_sewing
from app.sources.addresses import STATION_CAMERAS, WATCH, name_of
from app.sources.catalogue import VIDEO_SUFFIXES, Source, find_sources, live_source
from app.station import load_station

STATION_CAMERAS_NAME = "This station's cameras"


@dataclass(frozen=True)
class SourceChoice:
    kind: str  # the button that stands for it
    name: str  # safe to show and to store
    find: Callable[[], Sequence[Source]]  # may be slow
    watched: bool = False  # a folder, whose pictures come one by one
    several: bool = False  # files

    @classmethod
    def files(cls, paths: Sequence[str]) -> Self:
        first = Path(paths[0])
        kind = "folder" if first.is_dir() else "video" if first.suffix.lower() in VIDEO_SUFFIXES else "image"
        name = str(first) if len(paths) == 1 else f"{len(paths)} files in {first.parent}"
        return cls(kind, name, lambda: find_sources(paths), several=len(paths) > 1)

    @classmethod
    def camera(cls, address: str) -> Self:
        """Or a watched folder."""
        name = STATION_CAMERAS_NAME if address == STATION_CAMERAS else name_of(address).removeprefix(WATCH)
        return cls("camera", name, lambda: [live_source(address, load_station())], address.startswith(WATCH))

    @classmethod
    def demo(cls, classes: Sequence[str] = ()) -> Self:
        """The one that suits a model of these classes."""
        demo = DemoSeams() if is_sewing(classes) else DemoRoll()
        return cls("demo", demo.name, lambda: [demo])

    @property
    def title(self) -> str:
        ours = (self.kind in ("demo", "camera") and not self.watched) or self.several
        return retold(self.name) if ours else self.name

    @property
    def shows_a_roll(self) -> bool:
        return self.kind in ("video", "camera") and not self.watched
