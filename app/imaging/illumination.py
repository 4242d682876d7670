"""A smooth model of the fabric's brightness that holes, streaks and stains do not bend."""

import math
from functools import lru_cache

import numpy as np

from app.detections import Array

DEGREE, SAMPLE_COUNT, RIDGE = 3, 400, 0.02
INLIER_LIMITS = 0.22, 0.14, 0.1  # of the residual, in each iteration
_Y_POWERS, _X_POWERS = np.array([(y, x) for y in range(DEGREE + 1) for x in range(DEGREE + 1 - y)]).T


def fit_illumination(level: Array, is_valid: Array, initial_level: float) -> Array:
    """Return the cubic surface through the valid cells of `level` ([rows, columns]) that connect to `initial_level`."""
    stride = max(1, round(math.sqrt(level.size / SAMPLE_COUNT)))
    y_basis, x_basis, design = _build_bases(*level.shape, stride)
    samples = level[::stride, ::stride].ravel() - initial_level
    is_sampled = is_valid[::stride, ::stride].ravel()
    residuals = samples
    for limit in INLIER_LIMITS:
        weighted = design * (is_sampled & (np.abs(residuals) < limit))
        solution = np.linalg.solve(weighted @ design.T + RIDGE * np.eye(len(design)), weighted @ samples)
        residuals = samples - solution @ design
    return np.asarray((y_basis * solution.astype(np.float32)) @ x_basis.T + initial_level)


@lru_cache(32)
def _build_bases(row_count: int, column_count: int, stride: int) -> tuple[Array, Array, Array]:
    """Return the monomials by row [rows, terms], by column [columns, terms] and by sample [terms, samples]."""
    y_basis = (np.linspace(-1, 1, row_count)[:, None] ** _Y_POWERS).astype(np.float32)
    x_basis = (np.linspace(-1, 1, column_count)[:, None] ** _X_POWERS).astype(np.float32)
    design = (y_basis[::stride, None] * x_basis[::stride]).reshape(-1, len(_X_POWERS))
    return y_basis, x_basis, np.ascontiguousarray(design.T)
