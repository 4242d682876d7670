"""How far the cloth has shifted between two pictures, by phase correlation."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import cv2
import numpy as np

from app.detections import Array, Picture

# At full resolution the correlation locks onto the weave, so every side is at least halved.
LEAST_SHRINK, LONGEST_SIDE = 2, 384
LEAST_SIDE = 16
LEAST_PEAK = 11  # in standard deviations of the correlation of unrelated pictures
LEAST_LEAD = 1.8  # over the next peak: where a pattern repeats, no shift is better than a wrong one
EXPECTED_SHARE = 0.7  # of the least peak and of its rivals, for one that lies where the cloth's last speed puts it
LEAST_MOVING_SHARE = 0.15  # of the peak that dust and the machine bed make at no shift
LEAST_STILL_AGREEMENT = 0.2
PEAK_RADIUS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Texture:
    """A picture's fine detail, freed of its lighting."""

    detail: Array
    phases: Array  # [rows, columns, (real, imaginary)]
    shrink: Array  # picture pixels for one of `detail`, as (x, y)
    gray: Array  # uint8, at full resolution

    @classmethod
    def of(cls, picture: Picture) -> Self:
        size = np.array(picture.shape[1::-1])
        shrink = np.minimum(np.maximum(LEAST_SHRINK, np.ceil(size / LONGEST_SIDE)), size).astype(int)
        width, height = (size // shrink).tolist()
        grey = cv2.cvtColor(picture[: height * shrink[1], : width * shrink[0]], cv2.COLOR_RGB2GRAY)
        small = cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA).astype(np.float32)
        light = cv2.blur(small, (15, 15))
        detail = (small - light) / (light + 8)
        usual = 3 * float(np.abs(detail[::4, ::4]).mean())
        detail.clip(-usual, usual, out=detail)  # a hard edge counts no more than the weave
        taper, weights, padded = _filters(height, width)
        spectrum = _spectrum(detail * taper, padded)
        phases = (spectrum * (weights / (np.abs(spectrum) + 1e-12)))[..., None].view(np.float32)
        return cls(detail, phases, shrink, grey)


class Match(NamedTuple):
    shift: Array  # the (x, y) at which the later picture's corner lies in the earlier
    clarity: float
    as_expected: bool


def shift_between(earlier: Texture, later: Texture, expected: Array | None = None) -> Match | None:
    if min(earlier.detail.shape) < LEAST_SIDE:
        return None
    padded = _filters(*earlier.detail.shape)[2]
    cross = cv2.mulSpectrums(earlier.phases, later.phases, 0, conjB=True)
    surface: Array = cv2.idft(cross, flags=cv2.DFT_REAL_OUTPUT | cv2.DFT_SCALE)
    least = LEAST_PEAK * _noise(padded)
    peak = _likeliest(earlier, later, surface, least)
    rival = _without(_without(surface.copy(), peak), (0, 0)).max()
    place = np.full(2, np.inf) if expected is None else (expected / earlier.shrink)[::-1]
    foreseen = _highest_near(surface, place) if (2 * np.abs(place) < padded).all() else None
    if surface[peak] < max(least, LEAST_LEAD * rival) and not _leads_what_moves(surface, peak, least):
        if foreseen is None or surface[foreseen] < EXPECTED_SHARE * max(least, rival, surface[peak] * any(peak)):
            return None
        peak = foreseen
    as_expected = foreseen is not None and math.dist(peak, foreseen) < PEAK_RADIUS
    plain = as_expected and (3 * np.abs(place) < padded).all()
    shift = _signed(peak, padded) if plain else _unwrapped(earlier.detail, later.detail, peak, padded)
    shift = shift + _refined(surface, peak)
    return Match(shift[::-1] * earlier.shrink, float(surface[peak]), as_expected)


def _likeliest(earlier: Texture, later: Texture, surface: Array, least: float) -> tuple[int, int]:
    peak, padded = _highest(surface), surface.shape
    if not _is_near_zero(peak, padded):
        return peak
    one_sided = _one_sided(surface)
    creeping, moving = _highest(one_sided), _highest(_without(one_sided, (0, 0)))
    if one_sided[moving] > max(least, LEAST_MOVING_SHARE * surface[peak]):
        return moving
    fitting = (at for at in (peak, creeping) if _middle_fits(earlier.detail, later.detail, _signed(at, padded)))
    return next(fitting, moving)


def _one_sided(surface: Array) -> Array:
    """What stands still correlates alike at d and at -d. Cloth that moves past it does not."""
    return surface - np.roll(surface[::-1, ::-1], 1, (0, 1))


def _leads_what_moves(surface: Array, peak: tuple[int, int], least: float) -> bool:
    """A row of bolts on the machine bed makes peaks of its own, and they are no rivals."""
    if _is_near_zero(peak, surface.shape) or not _is_near_zero(_highest(surface), surface.shape):
        return False
    own = (one_sided := _one_sided(surface))[peak]
    return bool(own > max(least, LEAST_LEAD * _without(_without(one_sided, peak), (0, 0)).max()))


def _highest_near(surface: Array, place: Array) -> tuple[int, int]:
    rows, columns = ((round(at) + np.arange(-2, 3)) % side for at, side in zip(place, surface.shape, strict=True))
    row, column = _highest(surface[rows[:, None], columns])
    return int(rows[row]), int(columns[column])


def overlap(earlier: Array, later: Array, shift: Array) -> tuple[Array, Array]:
    """The parts of two arrays that show the same cloth, at a whole (row, column) shift."""
    (height, width), (down, across) = earlier.shape, shift.tolist()
    return (
        earlier[max(down, 0) : max(height + down, 0), max(across, 0) : max(width + across, 0)],
        later[max(-down, 0) : max(height - down, 0), max(-across, 0) : max(width - across, 0)],
    )


def _quick_size(height: int, width: int) -> tuple[int, int]:
    return cv2.getOptimalDFTSize(height), cv2.getOptimalDFTSize(width)


def _spectrum(values: Array, padded: tuple[int, int]) -> Array:
    """OpenCV's transform is three times as quick as NumPy's."""
    (height, width), (rows, columns) = values.shape, padded
    whole = cv2.copyMakeBorder(values, 0, rows - height, 0, columns - width, cv2.BORDER_CONSTANT)
    return cv2.dft(whole, flags=cv2.DFT_COMPLEX_OUTPUT).view(np.complex64)[..., 0]


@lru_cache(16)
def _filters(height: int, width: int) -> tuple[Array, Array, tuple[int, int]]:
    """A narrow taper keeps half a view of overlap in play; Gaussian weights make the peak a Gaussian too."""
    down, across = (np.minimum(np.minimum(np.arange(n), np.arange(n)[::-1]) / 6 + 0.08, 1) for n in (height, width))
    padded = _quick_size(height, width)
    weights = np.exp(-(np.fft.fftfreq(padded[0])[:, None] ** 2 + np.fft.fftfreq(padded[1]) ** 2) / 0.4**2)
    return np.outer(down, across).astype(np.float32), weights.astype(np.float32), padded


@lru_cache(16)
def _noise(padded: tuple[int, int]) -> float:
    return math.sqrt(float((_filters(*padded)[1] ** 4).sum())) / math.prod(padded)


def _highest(surface: Array) -> tuple[int, int]:
    return divmod(int(surface.argmax()), surface.shape[1])


def _signed(peak: tuple[int, int], padded: tuple[int, int]) -> Array:
    return np.array([(at + side // 2) % side - side // 2 for at, side in zip(peak, padded, strict=True)])


def _is_near_zero(peak: tuple[int, int], padded: tuple[int, int]) -> bool:
    return bool(np.abs(_signed(peak, padded)).max() <= 1)


def _without(surface: Array, peak: tuple[int, int]) -> Array:
    around = np.arange(-PEAK_RADIUS, PEAK_RADIUS + 1)
    surface[(peak[0] + around[:, None]) % surface.shape[0], (peak[1] + around) % surface.shape[1]] = 0
    return surface


def _refined(surface: Array, peak: tuple[int, int]) -> Array:
    """The peak's fraction of a pixel, from a parabola through the logarithms."""
    around, (row, column) = np.arange(-1, 2), peak
    lines = surface[(row + around) % surface.shape[0], column], surface[row, (column + around) % surface.shape[1]]
    before, top, after = np.log(np.maximum(lines, 0.02 * abs(surface[peak]) + 1e-20)).T
    return ((after - before) / np.maximum(2 * (2 * top - before - after), 1e-6)).clip(-1, 1)


def _unwrapped(earlier: Array, later: Array, peak: tuple[int, int], padded: tuple[int, int]) -> Array:
    """The correlation wraps round, so half a view forward looks like half a view back. The pixels tell."""
    shift = _signed(peak, padded)
    others = [
        shift - np.sign(shift) * padded * axis for axis in np.eye(2, dtype=int)[abs(shift) > np.divide(padded, 6)]
    ]
    return max([shift, *others], key=lambda tried: _likeness(earlier, later, tried)) if others else shift


def _likeness(earlier: Array, later: Array, shift: Array) -> float:
    """Of the overlap, in standard deviations. Its spectrum is flattened, so that a regular weave counts little."""
    a, b = overlap(earlier, later, shift)
    if min(a.shape) < 4:
        return -1.0
    return float(_agreement(a, b)[0].mean()) * math.sqrt(a.size)


def _middle_fits(earlier: Array, later: Array, shift: Array) -> bool:
    """The bed must not pass for cloth that stands, nor a weave that moved by whole repeats: the fibres must agree."""
    if np.abs(shift).max() > PEAK_RADIUS:
        return False
    agreement, strength = _agreement(*overlap(_middle(earlier), _middle(later), shift))
    return bool(agreement[strength <= cv2.blur(strength, (21, 21))].mean() >= LEAST_STILL_AGREEMENT)


def _agreement(a: Array, b: Array) -> tuple[Array, Array]:
    """For each frequency: the cosine between the two phases, and the logarithm of its strength."""
    cross = _spectrum(a, _quick_size(*a.shape)) * _spectrum(b, _quick_size(*a.shape)).conj()
    strength = np.abs(cross) + 1e-12
    return cross.real / strength, np.log(strength)


def _middle(detail: Array) -> Array:
    top, left = (max(0, min(side * 3 // 10, (side - 48) // 2)) for side in detail.shape)
    return detail[top : len(detail) - top, left : detail.shape[1] - left]
