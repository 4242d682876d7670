"""However a picture is cut, turned and relit, its boxes stay on its faults."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.detections import Detections, sides
from app.engine.detector import classes_after_turn
from app.training import batches
from app.training.augment import cut_view, relight
from app.training.batches import Batches, Pool
from app.training.synthetic import SimulatedSample, plant

CLASSES, MIXES = ("hole", "warp", "weft"), ("mixup", "none")
generators = st.integers(0, 2**32).map(np.random.default_rng)
quickly = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def marked(box, kind, width=400, height=300):
    """Black cloth with a white ellipse that fills the box."""
    y, x = np.mgrid[:height, :width] + 0.5
    x1, y1, x2, y2 = box
    inside = np.hypot((2 * x - x1 - x2) / (x2 - x1), (2 * y - y1 - y2) / (y2 - y1)) <= 1
    return np.dstack([inside.astype(np.uint8) * 255] * 3), Detections.of([box], [CLASSES.index(kind)])


def white_box(view):
    left, top, width, height = cv2.boundingRect((view[..., 0] > 127).astype(np.uint8))
    return np.array([left, top, left + width, top + height])


@quickly
@given(generators, st.floats(0.2, 1.5), st.sampled_from([(128, 96), (96, 128), (64, 64)]), st.booleans())
def test_a_box_follows_its_fault(rng, scale, size, turned):
    turn = classes_after_turn(CLASSES) if turned else None
    view, labels = cut_view(*marked((150, 110, 180, 160), "warp"), size, scale, turn, rng)
    seen = white_box(view)
    assert view.shape == (size[1], size[0], 3)
    if sides(seen).min() > 0 and seen.min() > 0 and (seen[2:] < size).all():
        np.testing.assert_allclose(labels.boxes, [seen], atol=1.5)
        assert CLASSES[labels.classes[0]] == ("warp" if sides(seen)[1] > sides(seen)[0] else "weft")
    elif len(labels):
        assert (labels.boxes[0, :2] <= seen[:2] + 1.5).all()
        assert (labels.boxes[0, 2:] >= seen[2:] - 1.5).all()
        assert sides(seen).min() > 0


def test_a_stretch_of_a_long_fault_keeps_a_tight_label():
    picture, thread = marked((190, 0, 202, 1500), "warp", height=1500)
    views = [cut_view(picture, thread, (128, 96), 1.0, None, np.random.default_rng(seed)) for seed in range(20)]
    crossed = [labels for view, labels in views if (view[:, 8:-8, 0] > 127).any(axis=1).all()]
    assert len(crossed) >= 10
    for labels in crossed:
        np.testing.assert_allclose(sides(labels.boxes), [[12, 96]], atol=1.5)


def test_a_set_with_warp_but_no_weft_is_never_turned():
    assert classes_after_turn(("hole", "warp")) is None
    assert classes_after_turn(CLASSES).tolist() == [0, 2, 1]


@quickly
@given(generators)
def test_a_fault_stays_visible_under_any_light(rng):
    picture = 180 - marked((20, 10, 44, 38), "hole", 64, 48)[0] // 2
    lit = relight(picture, rng)
    assert (lit.shape, lit.dtype) == (picture.shape, np.uint8)
    assert lit[20:28, 28:36].mean() < lit[20:28, 8:16].mean() - 20


@pytest.mark.parametrize("mosaic", [False, True])
def test_the_boxes_of_a_batch_lie_on_faults(mosaic, monkeypatch):
    monkeypatch.setattr(batches, "relight", lambda view, _: view)
    picture, labels = marked((150, 110, 190, 150), "hole")
    source = Batches([Pool([SimulatedSample(SimpleNamespace(picture=lambda: picture), labels)], 1)], CLASSES, 160, 1.0)
    pictures, found = source.draw(40, mosaic, np.random.default_rng(0))
    assert max(map(len, found)) == (4 if mosaic else 1)
    for view, faults in zip(pictures, found, strict=True):
        assert faults.boxes.min(initial=0) >= 0
        for x1, y1, x2, y2 in faults.boxes.round().astype(int):
            assert view[y1:y2, x1:x2].mean() > 0.5 * 255


def test_mixup_shows_and_labels_the_faults_of_both_pictures(monkeypatch):
    monkeypatch.setattr(batches, "relight", lambda view, _: view)
    picture, labels = marked((150, 110, 190, 150), "hole")
    pools = [Pool([SimulatedSample(SimpleNamespace(picture=lambda: picture), labels)], 1)]
    blends, plain = (Batches(pools, CLASSES, 160, 1.0, mix).draw(30, True, np.random.default_rng(0)) for mix in MIXES)
    assert (max(map(len, blends[1])), max(map(len, plain[1]))) == (2, 1)
    for view, faults in zip(*blends, strict=True):
        for x1, y1, x2, y2 in faults.boxes.round().astype(int):
            assert view[y1:y2, x1:x2].mean() > 0.2 * 255


@quickly
@given(generators)
def test_planted_faults_change_only_the_cloth_in_their_boxes(rng):
    cloth = rng.integers(90, 170, (96, 128, 3), np.uint8)
    view, labels = plant(cloth, 130, ("hole", "stain", "warp", "weft", "foreign"), 1.0, rng)
    changed = (view != cloth).any(axis=2)
    assert len(labels) > 0
    for x1, y1, x2, y2 in labels.boxes.astype(int):
        assert changed[y1:y2, x1:x2].any()
        changed[y1:y2, x1:x2] = False
    assert not changed.any()
