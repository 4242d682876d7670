"""Pictures made ready for the screen. This is done off the window's thread."""

from dataclasses import dataclass
from typing import Self, cast

import numpy as np
from PyQt5.QtGui import QImage

from app.detections import Array, Picture
from app.engine.scale import resized
from app.records.heat_pictures import coloured

SMALLEST_LEVEL_PX = 1024


@dataclass(frozen=True, slots=True, eq=False)
class Pyramid:
    """A picture and its halvings, so that painting costs by the size of the view and not of the picture."""

    levels: tuple[Picture, ...]

    @classmethod
    def of(cls, picture: Picture) -> Self:
        levels = [picture]
        while max(levels[-1].shape) > SMALLEST_LEVEL_PX:
            height, width = levels[-1].shape[:2]
            levels.append(resized(levels[-1], max(1, width // 2), max(1, height // 2)))
        return cls(tuple(levels))

    @property
    def size(self) -> tuple[int, int]:
        return self.levels[0].shape[1], self.levels[0].shape[0]


def to_qimage(picture: Picture) -> QImage:
    return _converted(picture, QImage.Format.Format_RGB888, QImage.Format.Format_RGB32)


def heat_image(shades: Array) -> QImage:
    formats = QImage.Format.Format_RGBA8888_Premultiplied, QImage.Format.Format_ARGB32_Premultiplied
    return _converted(coloured(shades), *formats)


def _converted(picture: Array, given: QImage.Format, wanted: QImage.Format) -> QImage:
    pixels = np.ascontiguousarray(picture)
    height, width, channels = pixels.shape
    # The stride is stated, or Qt assumes rows padded to four bytes and skews the picture. Converting also copies.
    return QImage(cast("bytes", pixels.data), width, height, channels * width, given).convertToFormat(wanted)
