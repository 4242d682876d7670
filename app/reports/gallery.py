"""The list of defects in a PDF: for each a close-up with its box, and its figures."""

import io
import itertools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from reportlab.lib.colors import HexColor, white
from reportlab.lib.utils import ImageReader

from app.detections import Box, Picture, Region
from app.errors import SourceError
from app.language import tr
from app.records.crops import LEAST_CONTEXT_PX, close_up, surroundings
from app.reports.facts import Facts
from app.reports.lettering import Style
from app.reports.paper import LEFT, SHADE, SMALL, WIDTH, Paper
from app.reports.statements import file_name, place
from app.roll.assessment import Placed
from app.roll.record import Entry
from app.sources.pictures import Page

COLUMNS, GAP, CAPTION_HEIGHT = 6, 7.0, 44.0
SIDE = (WIDTH - GAP * (COLUMNS - 1)) / COLUMNS
ROW_HEIGHT = SIDE + CAPTION_HEIGHT + 4
BOX = HexColor("#E8261C")
KEPT_CROPS = 4096  # of about 6 kB
_FIRST_LINE, _LINE = Style(7.5, bold=True), Style(7)


class _Jpeg(ImageReader):
    """Goes into the PDF as it is. reportlab's own reader would decode it, only to tell it from other pictures."""

    _dataA = None  # no transparency

    def __init__(self, data: bytes) -> None:
        self._jpeg = data

    def getRGBData(self) -> bytes:
        return self._jpeg

    def jpeg_fh(self) -> Any:
        return io.BytesIO(self._jpeg)


@dataclass(frozen=True, slots=True)
class _Origin:
    path: Path
    page: int | None
    stamp: tuple[int, int]  # a file that has changed is another origin


@dataclass(frozen=True, slots=True)
class _Crop:
    jpeg: bytes
    window: Region  # in its picture's pixels, as is the box
    box: Box


def draw_gallery(paper: Paper, facts: Facts, defects: Sequence[Placed]) -> None:
    for row in itertools.batched(defects, COLUMNS, strict=False):
        y = paper.take(ROW_HEIGHT) + CAPTION_HEIGHT
        for column, placed in enumerate(row):
            x = LEFT + column * (SIDE + GAP)
            _draw_crop(paper, x, y, _crop_of(facts, placed.entry))
            for line, text in enumerate(_caption(facts, placed)):
                style = (_FIRST_LINE, _LINE, _LINE, SMALL)[line]
                paper.letters.draw(x, y - 9.5 * (line + 1), paper.letters.shortened(text, style, SIDE + 3), style)
    _read.cache_clear()


def _caption(facts: Facts, placed: Placed) -> tuple[str, ...]:
    entry, flaw, calibrated = placed.entry, placed.flaw, facts.assessment.calibrated
    if flaw:
        where = tr(t"at {place(facts, flaw.at_m)}") if facts.assessment.travelled else tr("place unknown")
        size = f"{flaw.along_mm:.0f} × {flaw.across_mm:.0f} {'mm' if calibrated else 'px'}"
    else:
        where = file_name(facts.sources[entry.item_id].name) + (tr(t", page {entry.page}") if entry.page else "")
        size = f"{entry.box[2] - entry.box[0]:.0f} × {entry.box[3] - entry.box[1]:.0f} px"
    return (
        f"{entry.number}  {facts.label_of(entry.class_name)}",
        where + (tr(t" · {placed.points} pt") if calibrated else ""),
        size,
        tr(t"by {entry.reviewer}") if entry.state == "confirmed" else tr("not reviewed"),
    )


def _crop_of(facts: Facts, entry: Entry) -> _Crop | None:
    """On another PC a still picture itself is gone, but the run's folder may have its annotated copy."""
    copy = facts.sources[entry.item_id].annotated if facts.stills else None
    origin = _origin_of(entry.picture, entry.page) or _origin_of(copy, None)
    (x1, y1, x2, y2), (x, y) = entry.box, entry.corner
    try:
        return _cut(origin, (x1 - x, y1 - y, x2 - x, y2 - y)) if origin else None
    except SourceError, ValueError:  # an empty file cannot be mapped
        return None


def _origin_of(path: Path | None, page: int | None) -> _Origin | None:
    with suppress(OSError, ValueError):  # a view that was not saved goes by its camera's name
        if path and (file := path.stat()):
            return _Origin(path, page, (file.st_size, file.st_mtime_ns))
    return None


@lru_cache(KEPT_CROPS)  # cutting is most of a report's time, and each review rewrites the report
def _cut(origin: _Origin, box: Box) -> _Crop:
    picture = _read(origin)
    window = surroundings(box, (0, 0, picture.shape[1], picture.shape[0]), (LEAST_CONTEXT_PX, np.inf))
    pixels = cv2.cvtColor(close_up(picture, box), cv2.COLOR_RGB2BGR)
    return _Crop(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 78])[1].tobytes(), window, box)


@lru_cache(1)  # a still picture's defects follow one another
def _read(origin: _Origin) -> Picture:
    return Page(origin.path, 0, origin.page).read()


def _draw_crop(paper: Paper, x: float, y: float, crop: _Crop | None) -> None:
    canvas = paper.canvas
    paper.fill(x, y, SIDE, SIDE, SHADE)
    if crop is None:
        paper.letters.draw(x + SIDE / 2, y + SIDE / 2 - 2, tr("no picture"), SMALL, 0.5)
        return
    (left, top, right, bottom), (x1, y1, x2, y2) = crop.window, crop.box
    scale = SIDE / max(right - left, bottom - top)
    width, height = scale * (right - left), scale * (bottom - top)
    x, y = x + (SIDE - width) / 2, y + (SIDE - height) / 2
    canvas.drawImage(_Jpeg(crop.jpeg), x, y, width, height)
    # The box stands just outside its fault, so that it hides none of it.
    near, far = (min(max(scale * (edge - left) + out, 0), width) for edge, out in ((x1, -2), (x2, 2)))
    low, high = (min(max(scale * (bottom - edge) + out, 0), height) for edge, out in ((y2, -2), (y1, 2)))
    for colour, line in ((white, 1.7), (BOX, 0.8)):
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(line)
        canvas.rect(x + near, y + low, far - near, high - low)
