"""Simulated fabric with one gross defect, over a machine bed. The roll runs down the image."""

from dataclasses import replace
from functools import cache

import numpy as np

from app.simulator.scenes import Scene
from tests.support import BLUE_TWILL

WIDTH, BED_PX = 320, 32


@cache
def render_fabric(length, pattern=None, seed=1):
    return Scene(replace(BLUE_TWILL, pattern=pattern, seed=seed), (), WIDTH, length).picture()


def plant_defect(kind, length, pattern=None, bed_gray=35, has_bed=True):
    """Return the image, with the defect at the middle of its `length`, and the defect's box."""
    y, x = np.indices((length, WIDTH))
    y = y - length // 2
    distance = (y - 0.3 * (x - WIDTH / 2)) / 14
    opening = {
        "hole": np.hypot(x - 160, y) < 80,
        "long hole": np.hypot((x - 160) / 105, y / (0.4 * length)) < 1,
        "slit": abs(x - 140) < 7,
        "bite": (x < 100) & (abs(y) < 0.3 * length),
    }.get(kind, np.zeros(x.shape, bool))
    gain = {
        "streak": np.where(abs(x - 140) < 15, 0.6, 1),
        "seam": np.where(abs(y) < 20, 0.7, 1),
        "crease": 1 - 0.5 * distance * np.exp(-(distance**2)),
    }.get(kind, np.ones(x.shape))
    is_bed = ((x < BED_PX) | (x >= WIDTH - BED_PX)) & has_bed
    bed = np.random.default_rng(0).normal(bed_gray, 1, (length, WIDTH, 1))
    image = np.where((opening | is_bed)[..., None], bed, render_fabric(length, pattern) * gain[..., None])
    rows, columns = np.nonzero((opening | (abs(gain - 1) > 0.1)) & ~is_bed)
    box = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    return image.clip(0, 255).astype(np.uint8), box
