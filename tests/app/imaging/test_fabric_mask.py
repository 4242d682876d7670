"""The fabric mask excludes the machine bed, and nothing that is fabric."""

from dataclasses import replace

import numpy as np
import pytest

from app.config import load_recipe
from app.detections import Detections
from app.imaging.fabric_mask import FabricMask
from app.setup import set_up
from app.simulator.faults import Fault
from app.simulator.patterns import PATTERNS
from app.simulator.scenes import Scene
from tests.support import BLUE_TWILL

WIDTH, HEIGHT = 644, 450
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH))
FABRIC = Scene(BLUE_TWILL, (), WIDTH, HEIGHT).picture()


def add_bed(is_bed, gray_value, fabric=FABRIC):
    bed = np.random.default_rng(0).normal(gray_value, 1, (HEIGHT, WIDTH, 1))
    return np.where(is_bed[..., None], bed, fabric).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("turn_count", range(4))
@pytest.mark.parametrize(("bed_gray", "fabric_gain"), [(20, 1), (255, 1), (190, 0.35)])
@pytest.mark.parametrize(("depth", "slope"), [(30, 0), (240, 0.08)])
def test_a_bed_on_any_side_is_excluded(turn_count, bed_gray, fabric_gain, depth, slope):
    distance = COLUMNS - depth - slope * ROWS - 3 * np.sin(ROWS / 9)
    image = np.rot90(add_bed(distance < 0, bed_gray, fabric_gain * FABRIC), turn_count).copy()
    is_fabric = np.rot90(FabricMask.from_image(image).rasterize(*image.shape[:2]), -turn_count)
    assert not is_fabric[distance < 0].any()
    assert is_fabric[distance > 36].all()


def test_a_slit_near_the_edge_is_no_selvedge():
    mask = FabricMask.from_image(add_bed((COLUMNS < 40) | (abs(COLUMNS - 80) < 8), 20))
    assert mask.rasterize(HEIGHT, WIDTH)[:, 66:].all()


def test_holes_and_bites_are_inside_the_mask():
    is_opening = (np.hypot(COLUMNS - 400, ROWS - 200) < 90) | ((COLUMNS < 150) & (ROWS > 300))
    mask = FabricMask.from_image(add_bed((COLUMNS < 40) | is_opening, 30))
    assert mask.rasterize(HEIGHT, WIDTH)[:, 70:].all()
    assert not mask.is_full


@pytest.mark.parametrize("pattern", PATTERNS)
def test_patterns_are_fabric(pattern):
    for seed in range(8):
        scene = Scene(replace(BLUE_TWILL, pattern=pattern, seed=seed), (), 480, 320)
        assert FabricMask.from_image(scene.picture()).is_full


@pytest.mark.parametrize("gain", [np.where(COLUMNS < 120, 0.45, 1), np.clip(COLUMNS / 200, 0.15, 1)])
def test_a_shadow_at_the_border_is_fabric(gain):
    assert FabricMask.from_image((FABRIC * gain[..., None]).astype(np.uint8)).is_full


@pytest.mark.parametrize("shape", [(1, 1), (47, 900), (48, 48), (2000, 50)])
def test_any_image_size_has_a_mask(shape):
    image = np.full((*shape, 3), 150, np.uint8)
    image[:, : shape[1] // 3] = 0
    assert FabricMask.from_image(image).contains(np.array(0.8 * shape[1]), np.array(0.5 * shape[0]))


def test_detections_on_the_bed_are_dropped_and_others_end_at_the_edge():
    mask = FabricMask.from_image(add_bed(COLUMNS < 100, 20))
    kept = mask.filter_detections(Detections.of([(20, 50, 60, 90), (0, 200, 600, 210)], [0, 1]))
    np.testing.assert_allclose(kept.boxes, [(100, 200, 600, 210)], atol=3)


def test_bolts_on_the_bed_of_a_still_image_are_no_holes():
    setup = set_up(load_recipe(), "cpu")
    image = Scene(BLUE_TWILL, (Fault("hole", (300, 200, 350, 250), seed=4),), WIDTH, HEIGHT, bed=110).picture()
    boxes = setup.detector.look(image, 0.01).all().boxes
    assert len(boxes)
    assert boxes[:, 0].min() > 105
    assert boxes[:, 2].max() < WIDTH - 105
