"""Flat-field correction and contrast normalization."""

import numpy as np
import pytest

from app.imaging.normalization import LEVELS_PER_SIGMA, ZERO_LEVEL, normalize_contrast


def make_fabric(width, height, brightness, rng, noise=0.03):
    """Return a float image under light that falls by 40% from top to bottom."""
    light = np.linspace(1, 0.6, height)[:, None]
    return brightness * light * (1 + rng.normal(0, noise, (height, width)))


def to_sigmas(normalized):
    return (normalized.astype(float) - ZERO_LEVEL) / LEVELS_PER_SIGMA


@pytest.mark.parametrize("seed", range(8))
def test_fabric_of_any_size_and_brightness_becomes_unit_noise_up_to_its_border(seed):
    rng = np.random.default_rng(seed)
    width, height = rng.integers(130, 500, 2)
    normalized, noise = normalize_contrast(make_fabric(width, height, rng.uniform(90, 220), rng).round().astype("u1"))
    sigmas = to_sigmas(normalized)
    assert noise == pytest.approx(0.03, rel=0.15)
    assert sigmas.std() == pytest.approx(1, abs=0.12)
    assert np.abs(sigmas.mean(axis=1)).max() < 0.5


def test_a_running_defect_does_not_become_the_norm():
    image = make_fabric(400, 300, 150, np.random.default_rng(0))
    image[:, 200:204] *= 0.88
    assert to_sigmas(normalize_contrast(image.astype("u1"))[0])[:, 200:204].mean() < -3


def test_the_bed_affects_nothing_outside_the_mask():
    image = make_fabric(400, 300, 150, np.random.default_rng(0)).astype("u1")
    image[:, :250] = 20
    mask = np.broadcast_to(np.arange(400) >= 250, image.shape).astype("u1")
    sigmas = to_sigmas(normalize_contrast(image, mask)[0])
    assert not sigmas[:, :250].any()
    assert sigmas[:, 250:].std() == pytest.approx(1, abs=0.12)
    assert np.abs(sigmas[:, 250:].mean(axis=0)).max() < 0.5


@pytest.mark.parametrize("shape", [(1, 1), (3, 500), (21, 39)])
@pytest.mark.parametrize("level", [0, 255])
def test_a_uniform_or_tiny_image_has_no_contrast(shape, level):
    image = np.full(shape, level, "u1")
    for mask in (None, np.zeros(shape, "u1")):
        assert (normalize_contrast(image, mask)[0] == ZERO_LEVEL).all()
