"""From what the user named (files, folders, a camera number, a URL) to the things to inspect."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from app.errors import ConfigError, SourceError
from app.events import Notice
from app.sources.addresses import STATION_CAMERAS, WATCH, is_camera, is_mistyped, public
from app.sources.cameras import Camera
from app.sources.files import files_under
from app.sources.frames import Arrival, Failure, Frame, Item, ItemEnded
from app.sources.pictures import PICTURE_SUFFIXES, Page, VideoFileError, pages_of, stream_pages
from app.sources.watching import STOPPED, whole_files
from app.station import Station
from app.text import as_unicode

# For file dialogs. A file with any other suffix is a video too, if FFmpeg finds several frames in it.
VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".wmv", ".asf", ".mpg", ".mpeg", ".flv", ".ogv", ".mxf"}
    | {".ts", ".mts", ".m2ts", ".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg", ".y4m"}
)
# Camera raw files, documents and archives. A decoder would read only the previews or the JPEGs inside them.
UNREADABLE_SUFFIXES = frozenset(
    {".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".rw2", ".orf", ".raw", ".pdf", ".pptx", ".zip", ".tar"}
)
# System, label and text files, which are ignored. Every other file is inspected or named under `failed`.
SIDECAR_SUFFIXES = frozenset(
    {".txt", ".json", ".jsonl", ".xml", ".yaml", ".yml", ".toml", ".csv", ".tsv", ".names", ".data", ".cache"}
    | {".db", ".ini", ".cfg", ".lnk", ".url", ".log", ".lock", ".md5", ".sha256"}
    | {".xmp", ".aae", ".thm", ".srt", ".m3u", ".m3u8"}
    | {".md", ".rtf", ".html", ".doc", ".docx", ".odt", ".xls", ".xlsx", ".ods", ".py", ".sh", ".bat"}
)
SIDECAR_NAMES = frozenset({"readme", "license", "licence", "copying", "copyright", "icon\r"})
# In a watched directory, a file under one of these is still being copied, and is renamed when it is complete.
PARTIAL_SUFFIXES = frozenset({".part", ".partial", ".filepart", ".crdownload", ".tmp", ".temp"})


class Source(Protocol):
    @property
    def name(self) -> str: ...

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        """Raises SourceError if nothing can be read."""
        ...


@dataclass(frozen=True, slots=True)
class File:
    path: Path

    @property
    def name(self) -> str:
        return as_unicode(str(self.path))

    def is_video(self) -> bool:
        """Return whether the file is read as a video. A file that cannot be read is judged by its suffix."""
        if self._has_video_suffix_or_frames():
            return True
        try:
            self.list_pages()
        except SourceError as error:
            return isinstance(error, VideoFileError)
        return False

    def list_pages(self) -> list[Page]:
        """Return the pages of an image file, undecoded."""
        self._check_path()
        return pages_of(self.path)

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        self._check_path()
        if not self._has_video_suffix_or_frames():
            with suppress(VideoFileError):
                for page, read in stream_pages(self.path):
                    yield Frame(Item(self.name, "picture", page.number), read, page.pixels)
                return
        from app.sources.video import video_frames

        yield from video_frames(self.path, self.name)

    def _check_path(self) -> None:
        if self.path.is_dir():
            raise SourceError("the folder holds no pictures or videos, or cannot be opened")
        if not self.path.is_file():
            raise SourceError("there is no such file")
        if (suffix := self.path.suffix.lower()) in UNREADABLE_SUFFIXES:
            raise SourceError(f"{suffix} pictures cannot be read. Save it as JPEG, PNG or TIFF")

    def _has_video_suffix_or_frames(self) -> bool:
        """FFmpeg is asked before Pillow, which takes a raw stream of JPEG or PNG frames for its first frame."""
        suffix = self.path.suffix.lower()
        if suffix in VIDEO_SUFFIXES | PICTURE_SUFFIXES or not self.path.is_file():
            return suffix in VIDEO_SUFFIXES
        from app.imaging.ffmpeg_decoder import has_several_frames, open_container

        with suppress(SourceError), open_container(self.path) as container:
            return has_several_frames(container)
        return False


@dataclass(frozen=True, slots=True)
class WatchedFolder:
    path: Path

    @property
    def name(self) -> str:
        return as_unicode(str(self.path))

    def files(self, stopped: threading.Event) -> Iterator[File | Notice | Failure]:
        try:
            for found in whole_files(self.path, _is_watched, stopped):
                yield File(found) if isinstance(found, Path) else found
        except SourceError as error:
            yield Failure(self.name, str(error))

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        for found in self.files(stopped):
            yield from all_arrivals([found], stopped) if isinstance(found, File) else [found]


def live_source(address: str, station: Station) -> Camera | WatchedFolder:
    if address == STATION_CAMERAS and not station.cameras.across:
        address = station.camera
    if address.startswith(WATCH):
        return WatchedFolder(Path(address.removeprefix(WATCH)).expanduser().absolute())
    return Camera(address, station.cameras)


def find_sources(named: Sequence[str], station: Station | None = None) -> list[Source]:
    """Folders are opened, and a file that is named twice is inspected once."""
    sources: dict[Source, None] = {}
    for name in named:
        if is_camera(name) or name.startswith(WATCH):
            sources[live_source(name, station or Station())] = None
            continue
        if is_mistyped(name):  # as a file's name, it would carry its password into the record
            raise ConfigError(f"{public(name)} is no stream. A stream's address begins with rtsp:// or http://.")
        path = Path(name).expanduser().absolute()
        if path.is_dir():
            sources |= dict.fromkeys(map(File, [file for file in files_under(path) if not _is_sidecar(file)] or [path]))
        elif not (path.is_file() and _is_sidecar(path)):
            sources[File(path)] = None
    return list(sources) or [File(Path(name).absolute()) for name in named]


def all_arrivals(sources: Sequence[Source], stopped: threading.Event) -> Iterator[Arrival]:
    """Each source in turn. After a stop, whatever was left is named as not inspected."""
    for source in sources:
        if stopped.is_set():
            yield Failure(source.name, f"{STOPPED} before it")
            continue
        ends_itself = isinstance(source, WatchedFolder)
        try:
            for arrival in source.arrivals(stopped):
                if isinstance(arrival, Frame) and stopped.is_set() and arrival.item.kind != "live" and not ends_itself:
                    place = f"at {arrival.seconds:.1f} s" if arrival.index else "before it"
                    yield Failure(source.name, f"{STOPPED} {place}")
                    yield ItemEnded(arrival.item)
                    break
                yield arrival
        except SourceError as error:
            yield Failure(source.name, str(error))


def _is_sidecar(path: Path) -> bool:
    name = path.name.lower()
    is_ignored = path.suffix.lower() in SIDECAR_SUFFIXES or name in SIDECAR_NAMES or name.startswith(("._", ".ds_"))
    return is_ignored and not path.is_dir()


def _is_watched(path: Path) -> bool:
    return not _is_sidecar(path) and path.suffix.lower() not in PARTIAL_SUFFIXES
