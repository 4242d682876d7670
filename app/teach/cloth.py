"""What was learnt of a good cloth, and what in a picture is unlike it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from app.detections import Array, Box, Detections, Picture
from app.engine.layers import LEAST_SIDE_PX, Layers
from app.engine.probes import CELL_PX, Answer, answers
from app.engine.scale import resized
from app.teach.margins import cloth_within
from app.teach.pattern import STEP, Pattern
from app.teach.weave import unlikeness, weave_of

# A level is a probe's answer as a share of its limit, so at 1 a place is a fault.
LEAST_LEVEL, BOXED_SHARE, STEEPNESS = 0.77, 0.55, 4
JOINED_CELLS, LEAST_BOX_PX = 5, 12
MOST_FINDS, CELLS_FOR_MOST_FINDS = 100, 32_000
# A rougher piece of the same cloth gets wider limits. A fault that fills much of the view may not widen them far.
ROUGHNESS_RANGE = 0.85, 2.0
PATTERN_CAUTION = 1.15
LEAST_PIXELS_TO_COMPARE, MOST_UNLIKE_WEAVE = 40_000, 0.25


@dataclass(frozen=True, slots=True)
class Limit:
    spread: float  # on the good samples
    low: float  # in spreads
    high: float

    @staticmethod
    def spread_for[T: (float, Array)](own: T, usual: T) -> T:
        return np.minimum(np.maximum(own, ROUGHNESS_RANGE[0] * usual), ROUGHNESS_RANGE[1] * usual)

    def sizes(self, answer: Answer) -> tuple[float, float]:
        spread = self.spread_for(answer.spread, self.spread)
        return self.low * spread, self.high * spread


@dataclass(frozen=True, slots=True)
class Oddities:
    found: Detections  # all of class 0
    other_cloth: bool | None  # None where too little shows to tell
    levels: Array
    window: Box | None  # that the levels cover

    @property
    def scores(self) -> Array:
        return score_of(self.levels)


@dataclass(frozen=True, eq=False)
class TaughtCloth:
    scale: float  # at which pictures are looked at
    margins: tuple[str, ...]  # the sides on which the samples showed the machine
    filters: Array
    limits: dict[str, Limit]
    patterns: tuple[Pattern, ...]  # over ever coarser patches; none for a plain cloth
    looks: Array  # the least and the most of each of `look_of`'s figures
    weaves: Array
    network_alarm: float = 0.0  # up to this score, the network also finds things on good samples
    alarmed_classes: tuple[str, ...] = ()  # of those things
    sharpness: tuple[float, ...] = ()  # the samples' least `measure_sharpness`; empty in a file from before 0.3.0

    def examine(self, picture: Picture) -> Oddities:
        shown = at_scale(picture, self.scale)
        if min(shown.shape[:2]) < LEAST_SIDE_PX:
            return Oddities(Detections.of(), None, np.zeros((0, 0)), None)
        whole = Layers.of(shown)
        layers = whole.cut(*(part := cloth_within(whole, self.margins)))
        levels, said = np.zeros(layers.grey8.shape, np.float32), list(all_answers(layers, self.filters, self.patterns))
        for answer in said:
            answer.mark(levels, *self.limits[answer.name].sizes(answer), LEAST_LEVEL)
        gain = picture.shape[1] / shown.shape[1], picture.shape[0] / shown.shape[0]
        window = tuple((CELL_PX * np.multiply(part, 2 * gain)).tolist())
        found = _boxed(levels).mapped(shift=(CELL_PX * part[0], CELL_PX * part[1])).mapped(gain)
        return Oddities(
            found.clipped((0, 0, picture.shape[1], picture.shape[0])), self._is_other(layers, said), levels, window
        )

    def _is_other(self, layers: Layers, said: list[Answer]) -> bool | None:
        if layers.grey8.size * CELL_PX**2 < LEAST_PIXELS_TO_COMPARE or (weave := weave_of(layers.picture)) is None:
            return None
        look, (least, most) = look_of(layers, said), self.looks
        other_weave = len(self.weaves) > 0 and unlikeness(weave, self.weaves) > MOST_UNLIKE_WEAVE
        return other_weave or bool(((look < least) | (look > most)).any())


def at_scale(picture: Picture, scale: float) -> Picture:
    return resized(picture, *(max(1, round(side * scale)) for side in picture.shape[1::-1]))


def pattern_planes(layers: Layers) -> list[Array]:
    """Without their outermost cells, where shrinking has mirrored the pattern into shapes that it does not have."""
    return [plane[1:-1, 1:-1] for plane in (layers.colour4, cv2.pyrDown(layers.colour4))]


def all_answers(layers: Layers, filters: Array, patterns: tuple[Pattern, ...]) -> Iterator[Answer]:
    yield from answers(layers, filters)
    for index, (pattern, plane) in enumerate(zip(patterns, pattern_planes(layers) if patterns else (), strict=True)):
        # Even a speck lies in four patches. One alone is a rare piece of the pattern that fell to the wrong kind.
        cells = cv2.erode(pattern.strangeness(plane), np.ones((2, 2), np.uint8))
        cells = np.pad(cells, [(1, 0)] * 2, "edge")
        yield Answer(
            f"pattern {index}", cells, 4 * STEP << index, float(np.median(cells[::3, ::3])) + 1e-3, PATTERN_CAUTION
        )


def look_of(layers: Layers, said: list[Answer]) -> Array:
    """What tells one cloth from another, whatever the light and however it is turned: its hue and its textures."""
    red, green, blue, _ = cv2.mean(layers.colour4)
    spreads = [each.spread for each in said if each.name in ("speck", "spot", "patch") or "pattern" in each.name]
    return np.array([red - green, blue - green, np.median(layers.grain8[::2, ::2]), *np.log(spreads)])


def score_of(level: Array | float) -> Array:
    """0.5 at the limit."""
    return 1 - 1 / (1 + np.power(level, STEEPNESS))


def _boxed(levels: Array) -> Detections:
    """Marks that lie close are one fault. Its box leaves out what is far fainter than its peak."""
    if not (marked := levels > 0).any():
        return Detections.of()
    near = cv2.dilate(marked.astype(np.uint8), np.ones((JOINED_CELLS, JOINED_CELLS), np.uint8))
    count, groups = cv2.connectedComponents(near)
    places = np.argwhere(marked)[:, ::-1]
    group, level, peaks = groups[marked].astype(int), levels[marked], np.zeros(count)
    np.maximum.at(peaks, group, level)
    strong = level >= np.minimum(BOXED_SHARE * peaks, np.sqrt(peaks))[group]
    boxes = np.tile([np.inf, np.inf, -np.inf, -np.inf], (count, 1))
    np.minimum.at(boxes[:, :2], group[strong], CELL_PX * (places[strong] + 0.5) - LEAST_BOX_PX / 2)
    np.maximum.at(boxes[:, 2:], group[strong], CELL_PX * (places[strong] + 0.5) + LEAST_BOX_PX / 2)
    best = 1 + np.argsort(-peaks[1:], kind="stable")[: MOST_FINDS * math.ceil(levels.size / CELLS_FOR_MOST_FINDS)]
    return Detections.of(boxes[best], np.zeros(len(best)), score_of(peaks[best]))
