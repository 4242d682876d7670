"""Defects of a few percent of gray, as a mill's line shows them. Their amplitude is set against the fabric's noise."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array
from app.imaging.normalization import LEVELS_PER_SIGMA, ZERO_LEVEL, normalize_contrast
from app.simulator.noise import generate_smooth_noise, sample_log_uniform
from app.simulator.smooth_fabric import MAX_DUST_DEPTH

MIN_AMPLITUDE, MAX_AMPLITUDE = 0.014, 0.75  # as a fraction of the fabric's brightness
OUTLINE_LEVEL = 0.25  # of a defect's peak
MIN_VIEW_PX = 48
MIN_DUST_AREA_PX = 30  # a larger spot must be darker than the shadow of dust
WHITE_NOISE_FRACTION = 0.4  # added to the spectrum: an ideal filter would find, in a regular weave, what no eye can
MAX_LOCAL_DEVIATION = 1.5  # mean, in sigmas; above it, the area is an edge or a motif

type _Shape = tuple[Array, Array]  # a float32 pattern with a peak near 1, and its boolean outline


@dataclass(frozen=True, slots=True)
class FaintDefect:
    class_name: str
    modulation: Array  # float32 [H, W]: the image is multiplied by 1 + this
    outline: Array  # bool [H, W]


def generate_faint_defects(
    gray: Array, count: int, snr_range: tuple[float, float], rng: Generator
) -> Iterator[FaintDefect]:
    """Yield up to `count` separate defects for uint8 `gray`, with a matched-filter SNR in `snr_range`."""
    height, width = gray.shape
    if min(height, width) < MIN_VIEW_PX:
        return
    spectrum, occupied = _NoiseSpectrum(gray), np.zeros(gray.shape, bool)
    for _ in range(count):
        generate, is_line, snr_gain, _ = _GENERATORS[rng.choice(len(_GENERATORS), p=_PROBABILITIES)]
        is_vertical = rng.random() < 0.5
        pattern, outline = generate(height, width, rng) if is_vertical else generate(width, height, rng)
        if is_vertical:
            pattern, outline = np.ascontiguousarray(pattern.T), np.ascontiguousarray(outline.T)
        if not outline.any() or occupied[outline].any() or spectrum.deviations[outline].mean() > MAX_LOCAL_DEVIATION:
            continue
        unit_snr = spectrum.compute_snr(pattern)
        amplitude = min(max(snr_gain * sample_log_uniform(*snr_range, rng) / unit_snr, MIN_AMPLITUDE), MAX_AMPLITUDE)
        if amplitude * unit_snr < snr_gain * snr_range[0] * 0.99:
            continue
        if generate is _generate_spot and outline.sum() > MIN_DUST_AREA_PX:
            amplitude = max(amplitude, 1.6 * MAX_DUST_DEPTH)
        occupied |= cv2.dilate(outline.view(np.uint8), np.ones((25, 25), np.uint8)) > 0
        class_name = ("warp" if is_vertical else "weft") if is_line else "stain"
        yield FaintDefect(class_name, amplitude * pattern, outline)


class _NoiseSpectrum:
    def __init__(self, gray: Array) -> None:
        normalized, self._noise = normalize_contrast(gray)
        deviations = (normalized.astype(np.float32) - ZERO_LEVEL) / LEVELS_PER_SIGMA
        self.deviations = np.abs(deviations)
        self._power = _compute_power(deviations) / gray.size
        self._power += WHITE_NOISE_FRACTION * self._power.mean()
        smoothed = cv2.blur(self._power, (5, 5))
        # The flat field absorbs the lowest frequencies, so that they carry no signal.
        frequencies = np.fft.fftfreq(self._power.shape[0]), np.linspace(0, 0.5, self._power.shape[1])
        self._passband = (1 - np.outer(*(np.exp(-((axis * 80) ** 2)).astype(np.float32) for axis in frequencies))) ** 2
        self._whitening = 1 / (smoothed + 1e-6)
        self._pixel_count = 2 * self._power.size

    def compute_snr(self, pattern: Array) -> float:
        """Return the SNR of a whitened matched filter for a relative modulation by `pattern`."""
        signal = _compute_power(pattern) * self._passband * self._whitening
        variance = (signal * self._whitening * self._power).sum() * self._pixel_count / 2
        return float(signal.sum() / np.sqrt(variance + 1e-6) / self._noise) + 1e-6


def _compute_power(plane: Array) -> Array:
    """Return half of the power spectrum of `plane`, zero-padded to a size whose transform is fast."""
    spectrum = np.fft.rfft2(plane, [cv2.getOptimalDFTSize(side) for side in plane.shape], (0, 1))
    return spectrum.real**2 + spectrum.imag**2


def _generate_path(width: int, height: int, rng: Generator) -> tuple[Array, Array]:
    """Return each pixel's vertical offset [H, W] from a nearly horizontal path, and the path's envelope [1, W]."""
    x = np.arange(width, dtype=np.float32)[None] - width / 2
    slope = rng.normal(0, rng.choice([0.004, 0.02, 0.09], p=[0.45, 0.4, 0.15]))
    bow = rng.normal(0, 6e-5) * x**2 + rng.uniform(0, 1.4) ** 2 * generate_smooth_noise(width, 1, (90, 1), rng)
    offsets = np.arange(height, dtype=np.float32)[:, None] - (rng.uniform(2, height - 2) + slope * x + bow)
    envelope = (1 + rng.uniform(0, 0.35) * generate_smooth_noise(width, 1, (rng.uniform(15, 90), 1), rng)).clip(0.35)
    if rng.random() < 0.45:
        half_length, center = sample_log_uniform(20, max(width / 2, 21), rng), rng.uniform(-0.45, 0.45) * width
        envelope *= ((half_length - np.abs(x - center)) / rng.uniform(2, 0.5 * half_length)).clip(0, 1)
    return offsets.astype(np.float32), envelope


def _compute_gaussian(offsets: Array, sigma: float) -> Array:
    return np.exp(-0.5 * np.minimum(np.square(offsets / np.float32(sigma)), 50))


def _outline_path(offsets: Array, half_width: float, envelope: Array) -> Array:
    return (np.abs(offsets) < half_width + 0.5) & (envelope > OUTLINE_LEVEL)


def _generate_thread(width: int, height: int, rng: Generator) -> _Shape:
    """A missing, doubled or floating thread: a thin line, which may be dashed."""
    offsets, envelope = _generate_path(width, height, rng)
    sigma = sample_log_uniform(0.55, 2.2, rng)
    pattern = _compute_gaussian(offsets, sigma) * envelope * int(rng.choice([-1, 1]))
    if rng.random() < 0.25:
        pattern *= (0.7 + np.sin(np.arange(width, dtype=np.float32) * rng.uniform(0.6, 2.4))).clip(0, 1)
    return pattern, _outline_path(offsets, 1.5 * sigma, envelope)


def _generate_fold(width: int, height: int, rng: Generator) -> _Shape:
    """A tight or missing end draws the fabric into a fold, with a lit and a shaded flank."""
    offsets, envelope = _generate_path(width, height, rng)
    lit_sigma, shaded_sigma = sample_log_uniform(0.6, 2, rng), sample_log_uniform(0.9, 4, rng)
    spacing = int(rng.choice([-1, 1])) * rng.uniform(0.4, 1) * (lit_sigma + shaded_sigma)
    lit = rng.uniform(0.2, 1) * _compute_gaussian(offsets - spacing, lit_sigma)
    shaded = rng.uniform(0.3, 1) * _compute_gaussian(offsets + spacing, shaded_sigma)
    return (lit - shaded) * envelope, _outline_path(offsets, abs(spacing) + shaded_sigma, envelope)


def _generate_bar(width: int, height: int, rng: Generator) -> _Shape:
    """Several wrong picks side by side: a band of another shade, with fine lines in it."""
    offsets, envelope = _generate_path(width, height, rng)
    half_width = sample_log_uniform(4, 22, rng)
    distances = np.arange(-64, 64, 0.25, dtype=np.float32)
    window = ((half_width - np.abs(distances)) / rng.uniform(0.7, 3) + 0.5).clip(0, 1)
    ripple = np.sin(distances * 2 * np.pi / sample_log_uniform(3.5, 13, rng) + rng.uniform(0, 7))
    ripple += 0.6 * generate_smooth_noise(len(distances), 1, (rng.uniform(6, 22), 1), rng)[0]
    profile = window * (rng.uniform(0.15, 1) * ripple + rng.normal(-0.3, 0.6))
    profile /= np.abs(profile).max()
    indices = ((offsets + 64) * 4).clip(0, len(distances) - 1).astype(np.int32)
    return profile[indices] * envelope, _outline_path(offsets, half_width, envelope)


def _generate_stop_mark(width: int, height: int, rng: Generator) -> _Shape:
    """Where a loom stopped: the shade changes in one sharp step, and recovers over many uneven picks."""
    offsets, envelope = _generate_path(width, height, rng)
    offsets *= int(rng.choice([-1, 1]))
    depth_px = sample_log_uniform(8, 45, rng)
    distances = np.arange(-2, 2 * depth_px, 0.25, dtype=np.float32)
    picks = generate_smooth_noise(len(distances), 1, (rng.uniform(4, 9), 1), rng)[0]
    shade = -1 if rng.random() < 0.7 else 1
    profile = (
        (distances + 0.5).clip(0, 1)
        * _compute_gaussian(distances, depth_px / 1.5)
        * (shade + rng.uniform(0.15, 0.6) * picks)
    )
    indices = ((offsets + 2) * 4).clip(0, len(distances) - 1).astype(np.int32)
    return profile[indices] * envelope, _outline_path(offsets - depth_px / 2, depth_px / 2, envelope)


def _generate_smear(width: int, height: int, rng: Generator) -> _Shape:
    """Size or oil that a roller printed across the fabric: a row of dark blotches."""
    offsets, envelope = _generate_path(width, height, rng)
    sigma, grain = sample_log_uniform(0.8, 7, rng), sample_log_uniform(1.5, 7, rng)
    blotches = generate_smooth_noise(width, height, (grain, grain * rng.uniform(0.6, 3)), rng)
    pattern = -(blotches + rng.uniform(-0.8, 0.8)).clip(0, 1.3) * _compute_gaussian(offsets, sigma) * envelope
    return pattern, _outline_path(offsets, 1.5 * sigma, envelope)


def _compute_radii(width: int, height: int, radius: float, rng: Generator) -> Array:
    """Return each pixel's distance from a random center, in units of an ellipse with about this `radius`."""
    aspect = sample_log_uniform(1, 1.8, rng)
    x = (np.arange(width, dtype=np.float32) - rng.uniform(0, width)) / (radius * aspect)
    y = (np.arange(height, dtype=np.float32) - rng.uniform(0, height)) / (radius / aspect)
    return np.sqrt(x[None] ** 2 + y[:, None] ** 2)


def _generate_spot(width: int, height: int, rng: Generator) -> _Shape:
    radius = sample_log_uniform(1.3, 5, rng) if rng.random() < 0.75 else sample_log_uniform(5, 22, rng)
    radii = _compute_radii(width, height, radius, rng)
    radii *= (1 + 0.2 * generate_smooth_noise(width, height, (radius + 1, radius + 1), rng)).clip(0.5)
    pattern = np.exp(-(np.minimum(radii, 4) ** rng.uniform(2, 4)))
    return pattern * (1 if radius < 5 and rng.random() < 0.3 else -1), pattern > OUTLINE_LEVEL


def _generate_speckles(width: int, height: int, rng: Generator) -> _Shape:
    radii = _compute_radii(width, height, sample_log_uniform(5, 30, rng), rng)
    grain = rng.uniform(1.5, 3.5)
    dots = (generate_smooth_noise(width, height, (grain, grain), rng) - rng.uniform(0.6, 1.4)).clip(0, 1)
    pattern = -dots * np.exp(-(np.minimum(radii, 3) ** 3))
    return pattern, (radii < 0.9) & (pattern.min() < -0.4)


# Each generator, whether it is a thread defect, its SNR factor (a random shape cannot be matched), and its weight.
_GENERATORS: list[tuple[Callable[[int, int, Generator], _Shape], bool, float, float]] = [
    (_generate_thread, True, 1.0, 2.5),
    (_generate_fold, True, 1.0, 2.0),
    (_generate_bar, True, 1.3, 2.4),
    (_generate_stop_mark, True, 1.3, 1.0),
    (_generate_smear, False, 1.5, 1.0),
    (_generate_spot, False, 0.9, 2.5),
    (_generate_speckles, False, 1.5, 0.7),
]
_PROBABILITIES = np.array([weight for *_, weight in _GENERATORS]) / sum(weight for *_, weight in _GENERATORS)
