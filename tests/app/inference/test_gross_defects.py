"""Gross defects in still images, through the shipped detector."""

import numpy as np
import pytest

from app.detections import Detections
from app.inference.gross_merging import CERTAIN_SCORE, PROBABLE_SCORE, merge_gross_defects
from app.simulator.patterns import PATTERNS
from tests.app.gross_factory import plant_defect, render_fabric
from tests.moving.films import shipped


def detect_gross(image):
    detector = shipped().detector
    gross = detector.look(np.ascontiguousarray(image), 0.5).gross
    return [detector.classes[index] for index in gross.classes], gross.boxes


@pytest.mark.parametrize("bed_gray", [35, 250])
@pytest.mark.parametrize("is_transposed", [False, True])
@pytest.mark.parametrize(
    ("kind", "expected_class"),
    [
        *((kind, "hole") for kind in ("hole", "long hole", "slit", "bite")),
        *((kind, "unknown") for kind in ("streak", "seam", "crease")),
    ],
)
def test_a_gross_defect_has_one_tight_box(kind, expected_class, is_transposed, bed_gray):
    image, box = plant_defect(kind, 400, bed_gray=bed_gray)
    classes, boxes = detect_gross(image.swapaxes(0, 1) if is_transposed else image)
    assert classes == [expected_class]
    np.testing.assert_allclose(boxes[0, [1, 0, 3, 2]] if is_transposed else boxes[0], box, atol=12)


@pytest.mark.parametrize("options", [{"has_bed": False}, {"has_bed": False, "bed_gray": 255}, {"pattern": "print"}])
def test_a_hole_needs_neither_a_visible_bed_nor_plain_fabric(options):
    image, box = plant_defect("hole", 400, **options)
    classes, boxes = detect_gross(image)
    assert classes == ["hole"]
    np.testing.assert_allclose(boxes[0], box, atol=12)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_pattern_is_no_gross_defect(pattern):
    assert [detect_gross(render_fabric(320, pattern, seed))[0] for seed in range(6)] == [[]] * 6


def test_a_soft_shadow_is_no_gross_defect():
    gain = 1 - 0.5 * np.exp(-(((np.arange(400) - 200) / 60) ** 2))
    assert detect_gross((render_fabric(400) * gain[:, None, None]).astype(np.uint8))[0] == []


def test_an_opening_replaces_its_fragments_but_not_a_defect_beside_it():
    detections = Detections.of([(100, 100, 130, 140), (95, 95, 300, 300), (400, 50, 420, 70)], [0, 1, 1], [0.9] * 3)
    gross = Detections.of([(100, 100, 300, 300)], [0], [CERTAIN_SCORE])
    merged = merge_gross_defects(detections, gross, np.ones(3, bool))
    assert merged.boxes.tolist() == [[100, 100, 300, 300], [400, 50, 420, 70]]


@pytest.mark.parametrize(("is_above_threshold", "expected_classes"), [(True, [2]), (False, [6])])
def test_a_line_that_the_network_names_keeps_its_class(is_above_threshold, expected_classes):
    detections = Detections.of([(98, 20, 122, 380)], [2], [0.3])
    gross = Detections.of([(100, 0, 120, 400)], [6], [PROBABLE_SCORE])
    assert merge_gross_defects(detections, gross, np.array([is_above_threshold])).classes.tolist() == expected_classes
