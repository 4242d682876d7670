"""The pictures of cameras side by side, as one. Each thread of the cloth shows in it once, and so each fault."""

import math
from collections.abc import Sequence
from itertools import accumulate, product
from typing import NamedTuple

import cv2
import numpy as np

from app.detections import Array, Picture, Region
from app.engine.scale import resized
from app.errors import SourceError
from app.roll.registration import Match, Texture, shift_between
from app.sources.addresses import name_of
from app.sources.exposure import why_unusable
from app.sources.feed import SILENT, Capture
from app.sources.frames import has_proportions
from app.sources.settings import CameraSetup

# The cameras do not expose at the same instant. This share of the length is given up at each end, to slide them by.
SLACK_SHARE = 0.1
LEAST_ALIGNED_PX = 32  # of overlap
LEAST_ROWS = 64
MOST_GAIN = 2.0


class Joined(NamedTuple):
    picture: Picture
    blind: tuple[Region, ...]  # of the cameras that failed, unless all did
    why: str | None


class Mosaic:
    def __init__(self, cameras: Sequence[CameraSetup], has_common_trigger: bool = False) -> None:
        self._slack_share = 0 if has_common_trigger else SLACK_SHARE
        self._names = [name_of(camera.address) for camera in cameras]
        self._overlaps = [0, *(camera.overlap for camera in cameras[1:]), 0]
        self._tops = list(accumulate([0, *(camera.shift for camera in cameras[1:])]))
        self._shapes: list[tuple[int, int]] = []

    def join(self, captures: Sequence[Capture | None], troubles: Sequence[str | None]) -> Joined:
        if not self._shapes:
            self._lay_out(captures)
        checked = [self._checked(place, capture, troubles[place]) for place, capture in enumerate(captures)]
        pictures = [None if isinstance(each, str) else each for each in checked]
        whole = np.empty((self._rows, self._lefts[-1], 3), np.uint8)
        slide, gain, blind = 0, np.ones(3), []
        for place, picture in enumerate(pictures):
            left, right = self._lefts[place : place + 2]
            if picture is None:
                blind.append((left, 0, right, self._rows))
                continue
            if place and (neighbour := pictures[place - 1]) is not None and self._overlaps[place]:
                slide, gain = self._matched(place, neighbour, picture, slide, gain)
            top, start = self._first_row - self._tops[place] - slide, self._overlaps[place] // 2
            part = picture[top : top + self._rows, start : start + right - left]
            whole[:, left:right] = cv2.transform(part, np.diag(gain)) if (gain != 1).any() else part
        usual = next((cv2.mean(picture[::8, ::8])[:3] for picture in pictures if picture is not None), 0)
        for left, _, right, _ in blind:
            whole[:, left:right] = usual
        why = next((f"{name}: {c}" for name, c in zip(self._names, checked, strict=True) if isinstance(c, str)), None)
        return Joined(whole, tuple(blind) if len(blind) < len(pictures) else (), why)

    def _lay_out(self, captures: Sequence[Capture | None]) -> None:
        if any(capture and capture.scan for capture in captures):
            raise SourceError("line-scan cameras cannot stand side by side. Use one that spans the width")
        if not all(captures):
            raise SourceError("one of the cameras failed as they started. Check their cables, and start again")
        shapes = [(len(each.picture), each.picture.shape[1]) for each in captures if each]
        slack = round(self._slack_share * min(height for height, _ in shapes))
        end = min(top + height for top, (height, _) in zip(self._tops, shapes, strict=True))
        self._slack, self._first_row, self._rows = slack, max(self._tops) + slack, end - max(self._tops) - 2 * slack
        widths = []
        for (_, width), before, after in zip(shapes, self._overlaps, self._overlaps[1:], strict=False):
            if before + after > width or self._rows < LEAST_ROWS:
                raise SourceError("the overlaps and shifts do not fit the cameras' pictures. Measure them again")
            widths.append(width - before // 2 - (after + 1) // 2)
        self._shapes, self._lefts = shapes, [0, *accumulate(widths)]

    def _checked(self, place: int, capture: Capture | None, trouble: str | None) -> Picture | str:
        """The picture at its usual size, or why it cannot be used."""
        if capture is None:
            return trouble or SILENT
        picture, (height, width) = capture.picture, self._shapes[place]
        if not has_proportions(picture, width, height):
            return f"the picture changed its shape, from {width} × {height}"
        return why_unusable(picture) or (picture if len(picture) == height else resized(picture, width, height))

    def _matched(self, place: int, left: Picture, right: Picture, slide: int, gain: Array) -> tuple[int, Array]:
        """How far to slide the right picture, and how to brighten it, so that no seam shows."""
        columns, rows = self._overlaps[place], self._rows + 2 * self._slack
        tops = (self._first_row - self._slack - top for top in self._tops[place - 1 : place + 1])
        a, b = left[next(tops) :][:rows, -columns:], right[next(tops) :][:rows, :columns]
        match = _match(a, b)
        slide = int(np.clip(slide + round(match.shift[1]), -self._slack, self._slack)) if match else slide
        ratio = np.add(cv2.mean(a)[:3], 1) / np.add(cv2.mean(b)[:3], 1)
        return slide, (gain * ratio).clip(1 / MOST_GAIN, MOST_GAIN)


def measured_overlap(left: Picture, right: Picture) -> tuple[int, int] | None:
    """The overlap and the shift of the right camera, from two pictures of cloth that stands."""
    rows, widest = min(len(left), len(right)), min(left.shape[1], right.shape[1])
    widths = {max(1, round(widest / 2 * 0.75**step)) for step in range(12)}  # the nearest to the overlap shows it best
    found = []
    for columns, offset in product(sorted(widths), (0, rows // 6, -(rows // 6))):  # a narrow strip matches only nearby
        left_strip = left[max(offset, 0) : rows + min(offset, 0), -columns:]
        right_strip = right[max(-offset, 0) : rows + min(-offset, 0), :columns]
        if match := _match(left_strip, right_strip):
            found.append((match.clarity * math.sqrt(columns), columns - match.shift[0], offset + match.shift[1]))
    if not found:
        return None
    _, overlap, shift = max(found)
    return round(overlap), round(shift)


def _match(left: Picture, right: Picture) -> Match | None:
    """Pictures are halved to be compared, and a fine weave matches badly across half of such a pixel."""
    if min(left.shape[:2]) <= LEAST_ALIGNED_PX:
        return None
    known = Texture.of(left[:-1])
    if match := shift_between(known, Texture.of(right[:-1])):
        return match
    match = shift_between(known, Texture.of(right[1:]))
    return match and match._replace(shift=match.shift - (0, 1))
