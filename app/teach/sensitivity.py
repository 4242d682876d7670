"""The one setting of a taught cloth, and the score that `unknown` then needs."""

import numpy as np

USUAL = 0.5  # the limits that teaching set
_SENSITIVITIES, _SCORES = (0, USUAL, 1), (0.96, 0.5, 0.26)


def threshold_at(sensitivity: float | None) -> float:
    return round(float(np.interp(sensitivity or USUAL, _SENSITIVITIES, _SCORES)), 4)


def sensitivity_at(threshold: float) -> float:
    return round(float(np.interp(threshold, _SCORES[::-1], _SENSITIVITIES[::-1])), 2)
