"""Learns a cloth's limits from pictures of it that are good, or nearly all good."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array, Picture
from app.engine.layers import LEAST_SIDE_PX, Layers
from app.engine.probes import speck_filters
from app.errors import ConfigError
from app.imaging.texture import can_measure_cells, measure_sharpness
from app.teach.cloth import Limit, TaughtCloth, all_answers, at_scale, look_of, pattern_planes
from app.teach.margins import SIDES, cloth_within, sides_with_margins
from app.teach.pattern import Pattern
from app.teach.weave import weave_of

LEAST_PIXELS, LEAST_PIECES, MOST_PIECE_CELLS = 250_000, 8, 17_000
LIGHTS = 1.0, 0.78, 1.25, 1.12  # a brighter one burns out the highlights of a pale cloth
HEADROOM = 1.22  # of a limit over what good cloth reaches again and again
TAIL = 1.5  # a cloth whose samples differ much, as one with slubs does, has more to come
LEAST_LIMIT, LEAST_PATTERN_LIMIT = 5.3, 2.0  # in spreads: noise gets this far on a roll, however calm the samples
HELD_BACK_HEADROOM, MOST_WIDENING = 1.1, 1.35
PATTERNED_CONTRAST, HELD_BACK_EVERY = 0.045, 3
PATTERN_CELLS, PATTERN_VIEWS, MOST_SKEW_DEGREES = 300_000, (2, 12), 1.0
LOOK_SLACK = 0.12, 0.12, 0.5, 0.4, 0.4, 0.5, 0.6, 0.6  # for each of `look_of`'s figures


def learn(pictures: Sequence[Picture], scale: float = 1.0, cut_away: Iterable[str] = ()) -> TaughtCloth:
    """`cut_away` names the side of each margin that a picture had before it was cut down."""
    rng, shown = np.random.default_rng(0), (at_scale(picture, scale) for picture in pictures)
    wholes = [Layers.of(picture) for picture in shown if min(picture.shape[:2]) >= LEAST_SIDE_PX]
    shown_on = Counter(cut_away) + Counter(side for whole in wholes for side in sides_with_margins(whole))
    margins = tuple(side for side in SIDES if 2 * shown_on[side] > len(wholes))
    pieces = _pieces([whole.cut(*cloth_within(whole, margins)) for whole in wholes])
    filters, patterns = speck_filters(pieces), _patterns(pieces, rng)
    spreads, extremes, looks = [], [], []
    for view in (_laid_again(piece, light, 0, rng) for piece in pieces for light in LIGHTS):
        said = list(all_answers(view, filters, patterns))
        spreads.append([answer.spread for answer in said])
        extremes.append([(-answer.cells.min(), answer.cells.max()) for answer in said])
        looks.append(look_of(view, said))
    usual, by_piece = np.median(spreads, axis=0), (len(pieces), len(LIGHTS), -1)
    reach = np.maximum(extremes / Limit.spread_for(np.array(spreads), usual)[..., None], 1e-3)
    of_pattern = np.array([answer.name.startswith("pattern") for answer in said])
    caution = np.array([answer.caution for answer in said])
    limits = _limits(reach.reshape(*by_piece, 2).max(axis=1), of_pattern, caution)
    look, slack = np.reshape(looks, by_piece), np.array(LOOK_SLACK[: len(looks[0])])
    sharpness_by_picture = [measure_sharpness(picture) for picture in pictures if can_measure_cells(picture)]
    return TaughtCloth(
        scale,
        margins,
        filters,
        {each.name: Limit(*row) for each, row in zip(said, np.column_stack([usual, limits]).tolist(), strict=True)},
        patterns,
        np.array([-recurring(-look.min(axis=1)) - slack, recurring(look.max(axis=1)) + slack]),
        np.array([weave for piece in pieces if (weave := weave_of(piece.picture)) is not None]),
        sharpness=tuple(np.min(sharpness_by_picture, axis=0).tolist()) if sharpness_by_picture else (),
    )


def recurring(values: Array) -> Array:
    """The most that several samples reach, along the first axis. What only one or two reach is a stray fault."""
    strays = 2 + len(values) // 24 if len(values) >= LEAST_PIECES - 1 else len(values) // 3
    return np.sort(values, axis=0)[-1 - strays]


def _limits(reach: Array, of_pattern: Array, caution: Array) -> Array:
    """From how far each probe swings on each piece, [piece, probe, (low, high)], in spreads.

    Each piece is held back in turn, and tried on limits from the others. The limits widen until good pieces pass.
    """
    # A mixture knows the pieces that it was learnt from too well; the others say how much further good cloth strays.
    unlearnt = np.maximum(1, np.median(reach[::HELD_BACK_EVERY], axis=0) / np.median(reach, axis=0))
    reach = reach * np.where(of_pattern[:, None], unlearnt, 1)
    least = np.where(of_pattern, LEAST_PATTERN_LIMIT, LEAST_LIMIT)[:, None]

    def limits_from(pieces: Array) -> Array:
        usual, most = np.median(pieces, axis=0), recurring(pieces)
        return np.maximum(np.maximum(HEADROOM * most, most + TAIL * (most - usual)), least) * caution[:, None]

    held_back = np.array([(own / limits_from(np.delete(reach, index, 0))).max() for index, own in enumerate(reach)])
    return limits_from(reach) * np.clip(HELD_BACK_HEADROOM * recurring(held_back), 1, MOST_WIDENING)


def _pieces(cloths: list[Layers]) -> list[Layers]:
    """Each stands for one sample. Large pictures are cut up, and so are a few small ones."""
    cells = sum(cloth.grey8.size for cloth in cloths)
    if 64 * cells < LEAST_PIXELS:
        raise ConfigError(
            f"The samples show only {64 * cells / 1e6:.2f} megapixels of cloth, and teaching needs "
            f"{LEAST_PIXELS / 1e6:g}. Give more pictures, or a longer stretch."
        )
    most = MOST_PIECE_CELLS if len(cloths) >= LEAST_PIECES else min(MOST_PIECE_CELLS, math.ceil(cells / LEAST_PIECES))
    return [piece for cloth in cloths for piece in _halves(cloth, most)]


def _halves(layers: Layers, most_cells: int) -> Iterator[Layers]:
    rows, columns = layers.grey8.shape
    if rows * columns <= most_cells:
        yield layers
        return
    x, y = columns // 2, rows // 2
    halves = [(0, 0, x, rows), (x, 0, columns, rows)] if columns > rows else [(0, 0, columns, y), (0, y, columns, rows)]
    for half in halves:
        yield from _halves(layers.cut(*half), most_cells)


def _patterns(pieces: list[Layers], rng: Generator) -> tuple[Pattern, ...]:
    """A plain cloth is told well enough by the probes, and much quicker."""
    contrast = np.median([np.std(piece.colour4 - cv2.blur(piece.colour4, (15, 15))) for piece in pieces])
    if contrast < PATTERNED_CONTRAST:
        return ()
    learnt = [piece for index, piece in enumerate(pieces) if index % HELD_BACK_EVERY]
    views = int(np.clip(PATTERN_CELLS / sum(piece.grey8.size for piece in learnt), *PATTERN_VIEWS))
    lights = rng.uniform(min(LIGHTS), max(LIGHTS), (len(learnt), views))
    planes = [
        [pattern_planes(_laid_again(piece, light, MOST_SKEW_DEGREES, rng)) for light in its]
        for piece, its in zip(learnt, lights, strict=True)
    ]
    return tuple(Pattern.learn([[view[level] for view in piece] for piece in planes]) for level in range(2))


def _laid_again(piece: Layers, light: float, most_degrees: float, rng: Generator) -> Layers:
    """Shifted against the cells, askew and under another light, as the next stretch of the same cloth will lie."""
    picture = piece.picture
    height, width = picture.shape[:2]
    if most_degrees:
        turn = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(-most_degrees, most_degrees), 1)
        picture = cv2.warpAffine(picture, turn, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    left, top, right, bottom = rng.integers(0, 12, 4) * (light != 1)
    return Layers.of(cv2.convertScaleAbs(picture[top : height - bottom, left : width - right], alpha=light))
