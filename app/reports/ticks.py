"""The spacing of the marks on an axis, on paper and in the window."""

import math


def round_step(least: float) -> float:
    """1, 2 or 5 times a power of ten."""
    decade = 10.0 ** math.floor(math.log10(least or 1))
    return next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= least)
