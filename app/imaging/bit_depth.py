"""Conversion of 16-bit, 32-bit and floating-point samples to 8 bits."""

import numpy as np

from app.detections import Array
from app.errors import SourceError

BIT_DEPTHS = (10, 12, 14, 16, 20, 24, 32)
# Resampling and flat-field correction push floating-point samples past their nominal range by up to this fraction.
MAX_OVERSHOOT = 0.25


def infer_bit_depth(peak: float) -> int:
    """Return the least of `BIT_DEPTHS` that holds `peak`. Cameras store 10 or 12 bits in 16 without declaring it."""
    for bit_depth in BIT_DEPTHS:
        if peak < 2**bit_depth:
            return bit_depth
    raise SourceError(f"its largest value, {peak:g}, is not a brightness of 8 to 32 bits")


def reduce_bit_depth(samples: Array, bit_depth: int) -> Array:
    """Return the upper 8 of the `bit_depth` bits of unsigned `samples`, as uint8."""
    return np.right_shift(samples, bit_depth - 8, out=np.empty(samples.shape, np.uint8), casting="unsafe")


def convert_to_uint8(samples: Array) -> Array:
    """Return `samples` (any shape and dtype) as uint8, inferring their range from the largest one."""
    if samples.dtype == np.uint8:
        return samples
    if samples.dtype.kind == "f":
        return _convert_floats(samples)
    limits = np.iinfo(samples.dtype)
    if samples.min() < 0:  # the signed range starts at black
        return reduce_bit_depth(samples.astype(np.int64) - limits.min, limits.bits)
    peak = int(samples.max())
    if peak >= 256:
        return reduce_bit_depth(samples, min(infer_bit_depth(peak), limits.max.bit_length()))
    if samples.dtype.itemsize == 2:  # amplified, the noise of a covered lens would pass for fabric
        raise SourceError("it is almost black for a 16-bit file. Check the light and the lens, or save it with 8 bits")
    return samples.astype(np.uint8)


def _convert_floats(samples: Array) -> Array:
    """The range is 0 to 1, 0 to 255, or that of a camera's integers."""
    lowest = float(samples.min())
    peak = float(samples.max())
    if not np.isfinite([lowest, peak]).all() or lowest < -MAX_OVERSHOOT * abs(peak):
        raise SourceError(f"its values, from {lowest:g} to {peak:g}, are not brightnesses")
    if peak <= 1 + MAX_OVERSHOOT:
        gain = 255.0
    elif peak <= 255 * (1 + MAX_OVERSHOOT):
        gain = 1.0
    else:
        gain = 255 / (2 ** infer_bit_depth(peak) - 1)
    return np.rint(samples * np.float32(gain)).clip(0, 255).astype(np.uint8)
