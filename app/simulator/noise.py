"""Random fields and ranges that the simulator's generators share."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array


def sample_log_uniform(low: float, high: float, rng: Generator) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def generate_smooth_noise(width: int, height: int, grain: tuple[float, float], rng: Generator) -> Array:
    """Return float32 [height, width] of about unit variance, correlated over `grain` (x, y) pixels."""
    coarse = rng.standard_normal((int(height / grain[1]) + 2, int(width / grain[0]) + 2), np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
