import cv2
import numpy as np
import pytest

from app.sources.exposure import find_still_error, is_same_exposure
from app.sources.pictures import read_picture
from tests.moving.films import VIEW, cloth
from tests.support import SHARED, needs_shared


def add_noise(image, seed, deviation=3):
    noise = np.random.default_rng(seed).normal(0, deviation, image.shape[:2])
    return (image + noise[..., None]).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("level", [0, 255])
@pytest.mark.parametrize(("hidden_fraction", "is_refused"), [(0.9, True), (0.5, False)])
def test_a_still_that_is_mostly_black_or_white_is_refused(level, hidden_fraction, is_refused):
    image = cloth()[:VIEW].copy()
    image[: round(hidden_fraction * VIEW)] = level
    assert bool(find_still_error(image)) == is_refused


@pytest.mark.parametrize("deviation", [1, 3, 12])
@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_an_empty_table_is_refused(deviation, suffix):
    table = np.broadcast_to(np.linspace(110, 170, 640)[:, None], (480, 640, 3))
    image = cv2.imdecode(cv2.imencode(suffix, add_noise(table, 0, deviation))[1], cv2.IMREAD_COLOR)
    assert find_still_error(image)


def test_faint_fabric_under_stronger_noise_is_inspected():
    assert find_still_error(add_noise(0.15 * cloth()[:VIEW] + 40, 0)) is None


@needs_shared
@pytest.mark.parametrize("pattern", ["mill/good/*_3.jpg", "mill/edge/oil*", "strips/*/good/*", "cloths/**/1*.jpg"])
def test_real_fabric_is_inspected(pattern):
    paths = sorted((SHARED / "data").glob(pattern))[:12]
    assert {find_still_error(read_picture(path)) for path in paths} == {None}


def test_a_clock_overlay_does_not_hide_a_frozen_image():
    frozen = add_noise(cloth()[:VIEW], 0)
    first, second = (cv2.putText(frozen.copy(), clock, (5, 20), 0, 0.6, (255,) * 3, 2) for clock in ("09:59", "10:00"))
    assert is_same_exposure(first, second)
    assert not is_same_exposure(frozen, add_noise(cloth()[:VIEW], 1, deviation=1))
