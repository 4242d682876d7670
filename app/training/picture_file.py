"""What a picture's file tells without being decoded."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from app.errors import SourceError
from app.imaging.orientation import TRANSPOSING_ORIENTATIONS
from app.imaging.pillow_decoder import JPEG_FORMATS, get_orientation, open_image
from app.sources.pictures import read_picture


@dataclass(frozen=True, slots=True)
class Header:
    size: tuple[int, int]  # upright
    orientation: int  # EXIF's
    jpeg: bool

    @property
    def sideways(self) -> bool:
        return self.orientation in TRANSPOSING_ORIENTATIONS


def read_header(path: Path) -> Header:
    with open_image(path) as image:
        if image is None:
            height, width = read_picture(path).shape[:2]  # FFmpeg reports the geometry only of a decoded frame
            return Header((width, height), 1, jpeg=False)
        orientation = get_orientation(image)
        size = image.size[::-1] if orientation in TRANSPOSING_ORIENTATIONS else image.size
        return Header(size, orientation, image.format in JPEG_FORMATS)


def content_of(path: Path) -> tuple[bytes, str]:
    """A file's bytes, and their digest."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise SourceError(f"it cannot be read: {error.strerror}") from error
    return content, hashlib.sha256(content).hexdigest()[:20]
