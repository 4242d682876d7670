"""Image files and their pages. Pillow identifies and decodes them, and FFmpeg those that Pillow does not know."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL.ImageFile import ImageFile

from app.detections import Picture
from app.errors import SourceError
from app.imaging.pillow_decoder import (
    DAMAGED,
    MAX_PIXELS,
    check_pixel_count,
    decode_frame,
    is_buffered,
    iter_frames,
    list_pixel_counts,
    open_image,
    translate_errors,
)
from app.imaging.tiff_pages import check_readable_by_ffmpeg

# For file dialogs and data sets. A file's content, and not its suffix, selects its decoder.
PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".apng", ".bmp", ".tif", ".tiff", ".webp", ".avif", ".gif"}
    | {".heic", ".heif", ".hif", ".jp2", ".j2k", ".pbm", ".pgm", ".ppm", ".pnm"}
)
MOST_PIXELS = MAX_PIXELS

type Reader = Callable[[], Picture]


class VideoFileError(SourceError):
    """A file that was opened as an image holds a video."""


@dataclass(frozen=True, slots=True)
class Page:
    """One image in a file, known from the header alone. `number` counts from 1 in a file of several."""

    path: Path
    pixels: int
    number: int | None = None

    def read(self) -> Picture:
        """Return upright uint8 RGB with square pixels, [H, W, 3]."""
        with open_image(self.path) as image:
            if image is None:
                return _decode_with_ffmpeg(self.path)
            return _decode(image, self.path, self.number or 1)


def pages_of(path: Path) -> list[Page]:
    """Return the pages of the image file at `path`, in which each frame of an animation is a page."""
    with open_image(path) as image:
        return _list_pages(image, path)


def stream_pages(path: Path) -> Iterator[tuple[Page, Reader]]:
    """Yield each page with its reader, in linear time: the pages of a multi-page file are decoded here, in order."""
    with open_image(path) as image:
        pages = _list_pages(image, path)
        if image and len(pages) > 1:
            for page, frame in zip(pages, iter_frames(image), strict=True):
                yield page, _decode_now(frame, path)
            return
        read = _decode_later(image, pages[0]) if image and is_buffered(image) else pages[0].read
    yield pages[0], read


def read_picture(path: Path) -> Picture:
    with open_image(path) as image:
        page_count = len(_list_pages(image, path))
        if page_count > 1:
            raise SourceError(f"it has {page_count} pages where one picture is expected")
        return _decode(image, path) if image else _decode_with_ffmpeg(path)


def _list_pages(image: ImageFile | None, path: Path) -> list[Page]:
    pixel_counts = list_pixel_counts(image) if image else [_probe_with_ffmpeg(path)]
    if len(pixel_counts) == 1:
        return [Page(path, pixel_counts[0])]
    return [Page(path, pixel_count, number) for number, pixel_count in enumerate(pixel_counts, 1)]


def _decode(image: ImageFile, path: Path, page_number: int = 1) -> Picture:
    with translate_errors():
        for number, frame in enumerate(iter_frames(image), 1):
            if number == page_number:
                return decode_frame(frame, path)
    raise SourceError(DAMAGED)


def _decode_now(frame: ImageFile, path: Path) -> Reader:
    """Return a reader that returns the decoded `frame`, or raises the error that decoding it raised."""
    result = Future[Picture]()
    try:
        with translate_errors():
            result.set_result(decode_frame(frame, path))
    except SourceError as error:
        result.set_exception(error)
    return result.result


def _decode_later(image: ImageFile, page: Page) -> Reader:
    """Return a reader whose first call reuses the parsed header in `image`."""
    readers: list[Reader] = [partial(_decode, image, page.path)]
    return lambda: (readers.pop() if readers else page.read)()


def _probe_with_ffmpeg(path: Path) -> int:
    """Return the pixel count of a still image that Pillow does not know."""
    from app.imaging.ffmpeg_decoder import UnknownFormatError, get_video_streams, is_still, open_container

    if path.stat().st_size == 0:
        raise SourceError("the file is empty")
    try:
        with open_container(path) as container:
            decoder = get_video_streams(container)[0].cctx
            if not is_still(container):
                raise VideoFileError("it is a video where one picture is expected")
            if decoder.name == "tiff":
                check_readable_by_ffmpeg(path)
            return decoder.width * decoder.height
    except UnknownFormatError as error:
        raise SourceError("it is not a picture, or its header is damaged") from error


def _decode_with_ffmpeg(path: Path) -> Picture:
    from app.imaging.ffmpeg_decoder import convert_still, decode_still, get_video_streams, open_container

    check_pixel_count(_probe_with_ffmpeg(path))
    with open_container(path) as container:
        return convert_still(decode_still(container), get_video_streams(container)[0])
