"""Faint defects on smooth fabric."""

import numpy as np

from app.simulator.faint_defects import generate_faint_defects


def generate_on_noise(deviation, seed):
    gray = np.random.default_rng(0).normal(120, deviation, (160, 256)).astype("u1")
    return list(generate_faint_defects(gray, 1, (25, 25), np.random.default_rng(seed)))


def test_the_amplitude_follows_the_fabrics_noise():
    ratios = []
    for seed in range(20):
        for quiet, noisy in zip(generate_on_noise(4, seed), generate_on_noise(8, seed), strict=False):
            ratios.append(np.abs(noisy.modulation).max() / np.abs(quiet.modulation).max())
    assert 1.8 < np.median(ratios) < 2.2


def test_the_outline_holds_the_defect_and_its_direction_gives_the_class():
    defects = [defect for seed in range(40) for defect in generate_on_noise(3, seed)]
    assert {defect.class_name for defect in defects} == {"warp", "weft", "stain"}
    for defect in defects:
        energy = defect.modulation**2
        assert energy[defect.outline].sum() > 0.6 * energy.sum()
        longest_row, longest_column = (defect.outline.sum(axis=axis).max() for axis in (1, 0))
        if defect.class_name != "stain" and max(longest_row, longest_column) > 60:
            assert (longest_row > longest_column) == (defect.class_name == "weft")
