"""Pictures that show no cloth. A network finds nothing in them, which must not pass for good cloth."""

import cv2
import numpy as np

from app.detections import Array, Picture

SAMPLES_A_SIDE = 64
DARK_LEVEL, BLOWN_LEVEL = 20, 250
LEAST_USABLE_SHARE = 0.03
MIN_STILL_USABLE_FRACTION = 0.2  # a roll's fabric may be narrow, and is judged against its other frames instead
LEAST_DETAIL = 0.5  # grey levels by which a sample differs from its neighbours; the smoothest cloth tried has 2
LEAST_SIDE_FOR_DETAIL = 8
BLOCK_SAMPLES = 4
MIN_IDENTICAL_FRACTION = 0.85  # of the textured blocks: the rest may be a clock overlay
MIN_NOISE_TEST_SIDE = 256
MIN_LEVEL_SAMPLES = 1000
MAX_NOISE_SCALE_RATIO = 1.3
MAX_NOISE_AMPLITUDE = 18.0  # gray levels: a stronger random texture is fabric
MAX_CODEC_AMPLITUDE = 3.5  # gray levels of white noise that JPEG blocks can imitate
MAX_NOISE_LINE_RATIO = 1.5


def why_unusable(picture: Picture, min_usable_fraction: float = LEAST_USABLE_SHARE) -> str | None:
    height, width = picture.shape[:2]
    size = min(width, SAMPLES_A_SIDE), min(height, SAMPLES_A_SIDE)
    grey = cv2.cvtColor(cv2.resize(picture, size, interpolation=cv2.INTER_NEAREST), cv2.COLOR_RGB2GRAY)
    if np.count_nonzero(grey > DARK_LEVEL) < min_usable_fraction * grey.size:
        return "it is almost black. Check the light, and that the lens is not covered"
    if np.count_nonzero(grey < BLOWN_LEVEL) < min_usable_fraction * grey.size:
        return "it is blown out to white. Lower the exposure or the light"
    detail = cv2.norm(cv2.Laplacian(grey, cv2.CV_16S), cv2.NORM_L1) / (4 * grey.size)
    if detail < LEAST_DETAIL and min(size) >= LEAST_SIDE_FOR_DETAIL:
        return "it shows no texture at all. Check the focus, and that the lens is not covered"
    return None


def find_still_error(image: Picture) -> str | None:
    """Return why a still image shows no fabric to inspect, or None."""
    error = why_unusable(image, MIN_STILL_USABLE_FRACTION)
    if not error and is_only_noise(image):
        return "it shows nothing but sensor noise. Check that there is cloth under the camera"
    return error


def is_only_noise(image: Picture) -> bool:
    """Return whether `image` is smooth shading plus white noise. Even smooth fabric has streaks or coarse structure."""
    height, width = image.shape[:2]
    if min(height, width) < MIN_NOISE_TEST_SIDE:
        return False
    channel = cv2.extractChannel(image, 1)
    level = cv2.resize(channel[: height // 2 * 2, : width // 2 * 2], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    level = level.astype(np.float32)
    amplitudes = []  # of the white noise that would explain each level of a pyramid
    while True:
        level = level[: len(level) // 2 * 2, : level.shape[1] // 2 * 2]
        level = cv2.resize(level, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        if level.size < MIN_LEVEL_SAMPLES or min(level.shape) < 16:
            break
        detail = np.diff(np.diff(level, 2, axis=0), 2, axis=1)
        amplitude = float(detail.std()) / 6
        if _measure_line_amplitude(level) > MAX_NOISE_LINE_RATIO * amplitude:
            return False
        amplitudes.append(amplitude * width / level.shape[1])
    is_white = max(amplitudes) < min(MAX_NOISE_SCALE_RATIO * min(amplitudes), MAX_NOISE_AMPLITUDE)
    return (is_white or max(amplitudes) < MAX_CODEC_AMPLITUDE) and not _has_fine_texture(channel, max(amplitudes))


def _measure_line_amplitude(level: Array) -> float:
    """Return the amplitude of the white noise that would explain the variation of the row and column means."""
    variances = [np.diff(level.mean(axis=axis), 3).var() * level.shape[axis] / 20 for axis in (0, 1)]
    return float(np.sqrt(np.mean(variances)))


def _has_fine_texture(channel: Array, noise_amplitude: float) -> bool:
    height, width = channel.shape
    center = channel[max(height // 2 - 128, 0) :][:256, max(width // 2 - 128, 0) :][:, :256].astype(np.float32)
    deviation = float((center - cv2.blur(center, (9, 9))).std())
    return deviation > MAX_NOISE_SCALE_RATIO * noise_amplitude


def is_same_exposure(first: Picture, second: Picture) -> bool:
    """Return whether two images of one size have the same sensor noise, apart from an overlay such as a clock."""
    stride = max(1, min(first.shape[:2]) // SAMPLES_A_SIDE)
    channel = first.shape[2] // 2  # green, or the only one
    samples = np.array([first[::stride, ::stride, channel], second[::stride, ::stride, channel]])
    row_count, column_count = (length // BLOCK_SAMPLES for length in samples.shape[1:])
    is_equal = samples[0] == samples[1]
    if is_equal.mean() < 0.5 or not row_count * column_count:
        return bool(is_equal.all())
    samples = samples[:, : row_count * BLOCK_SAMPLES, : column_count * BLOCK_SAMPLES]
    blocks = samples.reshape(2, row_count, BLOCK_SAMPLES, column_count, BLOCK_SAMPLES)
    is_textured = np.ptp(blocks[0], axis=(1, 3)) > 0  # a clipped or padded area is always identical
    is_identical = (blocks[0] == blocks[1]).all(axis=(1, 3))
    return bool(is_identical[is_textured | ~is_textured.any()].mean() >= MIN_IDENTICAL_FRACTION)
