"""Cuts a picture into the tiles that the network sees, at one scale or at several."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from app.detections import Box, Detections, Picture, Region
from app.engine.scale import fit_scale, resized

OVERLAP_SHARE = 0.15  # of the network's side
# A large tile costs a quarter less for each pixel, and overlaps less. Each new shape costs time, so there are few.
TILE_LENGTHS = (0.7, 1.0, 1.3, 1.6, 1.9, 2.2)  # in the network's sides
MOST_SQUEEZE = 1.1  # a picture this much longer than a tile is squeezed into it
SCALE_STEP = 4.0  # from one pass to the next; the network knows faults over a wider range of sizes
THINNEST_PASS_PX = 96  # in a thinner one, the network takes uneven light for a band across the cloth


@dataclass(frozen=True, slots=True)
class Tile:
    pixels: Picture
    window: Box  # the part of the picture that it shows
    level: int  # 0 for the finest pass

    @property
    def whole(self) -> Region:
        return 0, 0, self.pixels.shape[1], self.pixels.shape[0]

    def part(self, region: Region) -> Tile:
        left, top, right, bottom = region
        ((window, *_),) = self.to_picture(Detections.of(region, [0]))
        return Tile(self.pixels[top:bottom, left:right], window, self.level)

    def to_picture(self, found: Detections) -> Detections:
        left, top, right, bottom = self.window
        gain = (right - left) / self.pixels.shape[1], (bottom - top) / self.pixels.shape[0]
        return found.mapped(gain, (left, top)).clipped(self.window)


def tile_lengths(side: int, step: int) -> list[int]:
    return [side] if step == 1 else [step * round(side * share / step) for share in TILE_LENGTHS]


def pass_scales(width: int, height: int, scale: float, side: int) -> list[float]:
    """`scale`, then coarser ones for large faults, until the picture fits the network or is too thin to look at."""
    coarsest, scales = fit_scale(width, height, side), [scale]
    while scales[-1] > 1.5 * SCALE_STEP * coarsest:
        scales.append(scales[-1] / SCALE_STEP)
    coarser = [*scales[1:], coarsest] if scales[-1] > 1.3 * coarsest else scales[1:]
    return [scale, *(each for each in coarser if each * min(width, height) >= THINNEST_PASS_PX)]


def cut_tiles(picture: Picture, scale: float, side: int, step: int) -> Iterator[Tile]:
    """A side shorter than a tile is stretched to a multiple of `step`: padding would draw a false edge."""
    height, width = picture.shape[:2]
    scaled = picture
    for level, pass_scale in enumerate(pass_scales(width, height, scale, side)):
        (across, columns), (down, rows) = (_spans(length * pass_scale, side, step) for length in (width, height))
        scaled = resized(scaled, across, down)
        for top, bottom in rows:
            for left, right in columns:
                window = left * width / across, top * height / down, right * width / across, bottom * height / down
                yield Tile(scaled[top:bottom, left:right], window, level)


def _spans(length: float, side: int, step: int) -> tuple[int, list[tuple[int, int]]]:
    """The length that the network sees, and the tiles along it that cost the least."""
    lengths, overlap = tile_lengths(side, step), OVERLAP_SHARE * side
    if length <= MOST_SQUEEZE * lengths[-1]:
        whole = min(lengths[-1], step * max(1, round(length / step)))
        return whole, [(0, whole)]
    whole = round(length)
    counts = {tile: math.ceil((whole - overlap) / (tile - overlap)) for tile in lengths if tile >= side}
    tile = min(counts, key=lambda tile: counts[tile] * (tile + overlap))
    starts = (round(index * (whole - tile) / (counts[tile] - 1)) for index in range(counts[tile]))
    return whole, [(start, start + tile) for start in starts]
