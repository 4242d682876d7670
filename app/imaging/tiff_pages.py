"""The pages of a TIFF, in linear time.

Pillow's `seek` and libtiff both revisit every earlier directory for each page. So each page is opened as the first
of its file, through a private view of that file whose header points at the page's directory.
"""

import io
import mmap
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Literal, Self, cast

from PIL.TiffImagePlugin import II, MM, OPEN_INFO, TILEOFFSETS, ImageFileDirectory_v2, TiffImageFile

from app.errors import SourceError

_BIG_TIFF_VERSION = 43

# Pillow can unpack gray float64, NumPy's default type, but its table of TIFF layouts lacks it.
OPEN_INFO[II, 1, (3,), 1, (64,), ()] = "F", "F;64F"
OPEN_INFO[MM, 1, (3,), 1, (64,), ()] = "F", "F;64BF"


class _CopyOnWriteMap(mmap.mmap):
    def getvalue(self) -> Self:
        """Pillow passes this to libtiff, where it would otherwise copy the whole file for each page."""
        return self

    def fileno(self) -> int:
        raise io.UnsupportedOperation  # as for any in-memory file


def iter_tiff_pages(image: TiffImageFile) -> Iterator[TiffImageFile]:
    """Yield each page of the unloaded `image`. A page can be decoded only until the next one is requested."""
    if not image.is_animated:
        yield image
        return
    assert image.fp is not None
    byte_order: Literal["little", "big"] = "little" if image.tag_v2.prefix == II else "big"
    with _open_private_view(image.fp) as view:
        view.seek(2)
        is_big_tiff = int.from_bytes(view.read(2), byte_order) == _BIG_TIFF_VERSION
        offset_size = 8 if is_big_tiff else 4  # the header's offset field also starts at this position
        offset = image.tag_v2.offset
        visited_offsets = set()
        while offset and offset not in visited_offsets:
            visited_offsets.add(offset)
            view.seek(offset_size)
            view.write(offset.to_bytes(offset_size, byte_order))
            view.seek(0)
            page = TiffImageFile(view)
            offset = page.tag_v2.next
            yield page


def check_readable_by_ffmpeg(path: Path) -> None:
    """Raise SourceError if the TIFF at `path` has further pages or tiles, which FFmpeg omits without an error."""
    with path.open("rb") as file:
        directory = ImageFileDirectory_v2(file.read(8))
        file.seek(directory.next)
        directory.load(file)
    if directory.next or TILEOFFSETS in directory:
        raise SourceError("its pixel format can be read only from a file of one page, without tiles")


def _open_private_view(file: IO[bytes]) -> IO[bytes]:
    if isinstance(file, io.BytesIO):
        return io.BytesIO(file.getvalue())
    return cast(IO[bytes], _CopyOnWriteMap(file.fileno(), 0, access=mmap.ACCESS_COPY))
