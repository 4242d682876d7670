"""An annotated video in parts. A new one begins after trouble with the disk, and when a live source's grows large."""

import glob
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from app.events import Inspected
from app.records.heat_pictures import heat_picture
from app.records.run_folder import RunFolder

if TYPE_CHECKING:
    from app.records.video_writer import VideoWriter

LIVE_PART_BYTES = 250_000_000  # the disk budget can drop a part once it is closed


def part_of(first: Path, number: int) -> Path:
    """`roll.mp4` goes on in `roll.part2.mp4`."""
    return first.with_suffix(f".part{number}{first.suffix}") if number > 1 else first


def saved_parts(first: Path) -> Iterator[Path]:
    """Those that are on the disk, in order. A picture is its own only part."""
    numbers = {1}
    if first.suffix == ".mp4":
        tails = (file.stem.rpartition(".part")[2] for file in first.parent.glob(f"{glob.escape(first.stem)}.part*.mp4"))
        numbers |= {int(tail) for tail in tails if tail.isdecimal()}
    return filter(Path.is_file, (part_of(first, number) for number in sorted(numbers)))


class Reel:
    def __init__(self, folder: RunFolder) -> None:
        self.place: str | None = None  # of the first part, within the run's folder
        self._folder, self._numbers, self._mishaps = folder, itertools.count(2), 0
        self._part: Path | None = None
        self._writers: dict[Path, VideoWriter] = {}

    def add(self, result: Inspected) -> None:
        folder = self._folder
        if self._mishaps != folder.watch.mishaps:  # the open part may be torn, or deleted
            self.close()
            self._mishaps = folder.watch.mishaps
        if not folder.watch.trouble and folder.wants(result):
            with folder.watch.attempt():
                part = self._part = self._part or self._next_part(result)
                self._writer(part).write(folder.annotated(result), result.seconds)
                if result.heat:
                    self._writer(folder.heat_file(part)).write(heat_picture(result, folder.labels), result.seconds)
                if result.item.kind == "live" and self._writers[part].bytes > LIVE_PART_BYTES:
                    self.close()

    def close(self) -> None:
        self._part = None
        while self._writers:
            with self._folder.watch.attempt():
                self._writers.popitem()[1].close()

    def _next_part(self, result: Inspected) -> Path:
        if self.place is None:
            first = self._folder.claim_name(result.item, ".mp4")
            self.place = first.relative_to(self._folder.path).as_posix()
            return first
        (first := self._folder.path / self.place).parent.mkdir(exist_ok=True)
        return next(part for number in self._numbers if not (part := part_of(first, number)).exists())

    def _writer(self, path: Path) -> VideoWriter:
        from app.records.video_writer import VideoWriter  # pictures alone need not wait for FFmpeg to load

        if path not in self._writers:
            self._writers[path] = VideoWriter(path)
        return self._writers[path]
