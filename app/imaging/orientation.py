"""The rotation, mirroring and pixel aspect ratio that a file records for its pixels."""

import cv2

from app.detections import Array

TRANSPOSING_ORIENTATIONS = frozenset({5, 6, 7, 8})
# A ratio outside these limits is a placeholder in the header, and not a measurement.
MIN_PIXEL_ASPECT_RATIO, MAX_PIXEL_ASPECT_RATIO = 1 / 8, 8
_FLIP_CODES = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}  # `cv2.flip`'s argument, after any transposition


def apply_orientation(pixels: Array, orientation: int) -> Array:
    """Return `pixels` ([H, W] or [H, W, 3]) upright. `orientation` is EXIF's, from 1 to 8."""
    if orientation in TRANSPOSING_ORIENTATIONS:
        pixels = cv2.transpose(pixels)
    if orientation in _FLIP_CODES:
        pixels = cv2.flip(pixels, _FLIP_CODES[orientation], pixels if pixels.flags.writeable else None)
    return pixels


def resample_to_square_pixels(pixels: Array, pixel_aspect_ratio: float, is_transposed: bool = False) -> Array:
    """Scale the stored rows of `pixels` by `pixel_aspect_ratio`, a stored pixel's width over its height.

    With `is_transposed`, the stored rows are the columns of `pixels`.
    """
    stored_width = pixels.shape[0 if is_transposed else 1]
    display_width = max(1, round(stored_width * pixel_aspect_ratio))
    is_plausible = MIN_PIXEL_ASPECT_RATIO <= pixel_aspect_ratio <= MAX_PIXEL_ASPECT_RATIO
    if abs(display_width - stored_width) <= 1 or not is_plausible:
        return pixels
    size = (pixels.shape[1], display_width) if is_transposed else (display_width, pixels.shape[0])
    return cv2.resize(pixels, size, interpolation=cv2.INTER_CUBIC if display_width > stored_width else cv2.INTER_AREA)
