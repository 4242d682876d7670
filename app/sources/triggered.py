"""Sources of a triggered camera: the image files of one directory are the frames of one item."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from app.detections import Picture
from app.errors import SourceError
from app.events import Notice
from app.sources.cameras import Camera
from app.sources.catalogue import VIDEO_SUFFIXES, File, Source, WatchedFolder, all_arrivals
from app.sources.files import _natural
from app.sources.frame_numbers import count_triggers, infer_stride
from app.sources.frames import Arrival, Failure, Frame, Item, ItemEnded
from app.text import as_unicode

FILE_FRAME_SECONDS = 0.5  # files have no capture time; this sets the frame rate of the annotated video


def is_single_image(sources: Sequence[Source]) -> bool:
    """Return whether `sources` is one image file, which a triggered station inspects as a still."""
    return len(sources) == 1 and _is_image_file(sources[0])


def _is_image_file(source: Source) -> bool:
    return isinstance(source, File) and not (source.path.is_dir() or source.path.suffix.lower() in VIDEO_SUFFIXES)


def group_triggered_sources(sources: Sequence[Source]) -> list[Source]:
    """Return `sources` with the files of each directory as one source, in natural order."""
    grouped: list[Source] = []
    files_by_directory: dict[Path, list[File]] = {}
    for source in sources:
        if isinstance(source, Camera):
            grouped.append(replace(source, is_triggered=True))
        elif isinstance(source, WatchedFolder):
            grouped.append(WatchedFrames(source))
        elif isinstance(source, File) and _is_image_file(source):
            directory = source.path.parent
            if directory not in files_by_directory:
                files_by_directory[directory] = []
                grouped.append(FrameFiles(directory, files_by_directory[directory]))
            files_by_directory[directory].append(source)
        else:
            grouped.append(source)
    return grouped


@dataclass(frozen=True, eq=False)
class FrameFiles:
    directory: Path
    files: Sequence[File]

    @property
    def name(self) -> str:
        return as_unicode(str(self.directory))

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        files = sorted(self.files, key=lambda file: _natural(file.path.name))
        stride = infer_stride([file.path.stem for file in files])
        return _join_files(files, Item(self.name, "video", expected_frames=len(files)), stride)


@dataclass(frozen=True)
class WatchedFrames:
    directory: WatchedFolder

    @property
    def name(self) -> str:
        return self.directory.name

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        return _join_files(self.directory.files(stopped), Item(self.name, "live"), stride=1)


def _join_files(files: Iterable[File | Notice | Failure], item: Item, stride: int) -> Iterator[Arrival]:
    """Yield the images in `files` as frames of `item`, which a video among them ends."""
    sequence = _FrameSequence(item, stride)
    for file in files:
        if not isinstance(file, File):
            yield file
            continue
        arrivals = all_arrivals([file], threading.Event())  # a file that was handed over is read after a stop too
        for arrival in arrivals:
            if isinstance(arrival, Frame) and arrival.item.kind == "video":
                yield from sequence.end()
                yield arrival
                yield from arrivals
                sequence = _FrameSequence(replace(item), stride)
            elif isinstance(arrival, Frame | Failure):
                yield from sequence.add(file, arrival)
    yield from sequence.end()


class _FrameSequence:
    """Numbers the frames of one item by trigger. An unreadable file keeps its index, as an unusable frame."""

    def __init__(self, item: Item, stride: int) -> None:
        self._item = item
        self._stride = stride
        self._start_time = time.monotonic()
        self._last_file: File | None = None  # with the highest index
        self._last_index = -1
        self._missing_indices: set[int] = set()
        self._frame_count = 0
        self._shape: tuple[int, ...] | None = None
        self._unreadable: list[Frame] = []  # held until a readable frame gives them a shape

    def add(self, file: File, arrival: Frame | Failure) -> Iterator[Arrival]:
        index, is_interrupted = self._assign_index(file)
        is_live = self._item.kind == "live"
        seconds = time.monotonic() - self._start_time if is_live else self._frame_count * FILE_FRAME_SECONDS
        self._frame_count += 1
        frame = Frame(self._item, self._make_placeholder, 0, index, seconds, is_interrupted=is_interrupted)
        if isinstance(arrival, Frame):
            try:
                image = arrival.read()
            except SourceError as error:
                arrival = Failure(file.name, str(error))
            else:
                self._shape = self._shape or image.shape
                yield from self._release_unreadable()
                yield replace(frame, read=lambda: image, pixels=arrival.pixels)
                return
        self._unreadable.append(replace(frame, unusable=arrival.reason))
        yield from self._release_unreadable()
        yield arrival

    def end(self) -> Iterator[Arrival]:
        if self._shape:
            yield ItemEnded(self._item)

    def _assign_index(self, file: File) -> tuple[int, bool]:
        """Return the trigger index of the next frame of `file`, and whether an unknown count was lost before it."""
        step: int | None = 1
        if self._last_file:
            step = count_triggers(self._last_file.path.stem, file.path.stem, self._stride)
        if step and self._last_index + step in self._missing_indices:  # a watched file that was finished late
            self._missing_indices.remove(self._last_index + step)
            return self._last_index + step, False
        index = self._last_index + max(step or 1, 1)
        self._missing_indices.update(range(self._last_index + 1, index))
        self._last_file = file
        self._last_index = index
        return index, step is None or step < 0

    def _release_unreadable(self) -> Iterator[Frame]:
        while self._shape and self._unreadable:
            yield self._unreadable.pop(0)

    def _make_placeholder(self) -> Picture:
        assert self._shape
        return np.zeros(self._shape, np.uint8)
