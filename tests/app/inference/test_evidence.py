"""Boxes from a screening map whose cells are 8 px."""

import numpy as np
import pytest

from app.detections import Detections
from app.engine.unknown import with_unknown
from app.inference.evidence import LogitMap, discount_unsupported_lines, extract_evidence, refine_boxes


def make_map(*regions):
    logits = np.full((60, 120), -9, np.float32)
    for left, top, right, bottom, logit in regions:
        logits[top:bottom, left:right] = logit
    return LogitMap(logits, (960, 480))


def test_good_fabric_gives_no_evidence():
    assert not len(extract_evidence(make_map()))


def test_the_stretches_of_a_line_are_one_detection_and_a_distant_spot_is_another():
    evidence = extract_evidence(make_map((0, 10, 40, 12, 3), (55, 10, 120, 12, -1), (70, 40, 72, 42, 0)))
    assert evidence.boxes.tolist() == [[0, 80, 960, 96], [560, 320, 576, 336]]
    assert evidence.scores[0] > evidence.scores[1] == pytest.approx(0.5)


def test_the_weak_fringe_of_a_line_does_not_thicken_it():
    evidence = extract_evidence(make_map((0, 8, 120, 14, -2), (0, 10, 120, 12, 5)))
    assert evidence.boxes.tolist() == [[0, 80, 960, 96]]


def test_a_loose_box_is_narrowed_to_its_thread_and_keeps_its_length():
    loose = Detections.of([(10, 20, 900, 292)], [3], [0.6])
    assert list(refine_boxes(loose, make_map((0, 10, 120, 14, 4)))) == [((10, 80, 900, 112), 0.6, 3)]


@pytest.mark.parametrize("region", [(0, 10, 20, 14, 4), (0, 50, 120, 54, 4)], ids=["short", "elsewhere"])
def test_a_box_that_the_map_does_not_show_stays(region):
    box = Detections.of([(10, 20, 900, 292)], [3], [0.6])
    assert list(refine_boxes(box, make_map(region))) == list(box)


def test_two_spots_near_each_other_stay_two():
    assert len(extract_evidence(make_map((10, 10, 16, 16, 4), (20, 12, 26, 18, 4)))) == 2


def test_named_stretches_along_a_line_of_evidence_are_one_defect_and_a_speck_keeps_its_size():
    named = Detections.of([(0, 80, 300, 96), (500, 82, 800, 98), (400, 300, 410, 310)], [3, 3, 4], [0.5, 0.7, 0.6])
    evidence = Detections.of([(0, 80, 960, 96), (384, 288, 432, 336)], [6, 6], [0.9, 0.9])
    merged = with_unknown(named, evidence, np.ones(3, bool))
    assert list(merged) == [((0, 80, 960, 98), 0.7, 3), ((400, 300, 410, 310), 0.6, 4)]


def test_only_a_weak_line_without_evidence_is_discounted():
    boxes = [(0, 80, 300, 96), (0, 300, 300, 316), (0, 400, 300, 416), (500, 300, 520, 320)]
    detections = Detections.of(boxes, [3, 3, 3, 4], [0.3, 0.3, 0.7, 0.3])
    discounted = discount_unsupported_lines(detections, make_map((0, 10, 20, 12, -1)))
    assert discounted.scores.tolist() == [0.3, 0.15, 0.7, 0.3]
