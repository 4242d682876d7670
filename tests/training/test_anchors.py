"""Anchors are fitted to the labels only when they do not suit them."""

import numpy as np
import pytest
import torch
from torch import nn

from app.training.anchors import fit_anchors
from models.heads import COCO_ANCHORS, AnchorHead

THREAD, PATCH = (300, 4), (40, 30)


@pytest.fixture
def head():
    return AnchorHead((4, 4, 4), 2, nn.SiLU)


@pytest.mark.parametrize(("threads", "refitted"), [(0, False), (1, False), (3, True)])
def test_anchors_change_when_under_98_in_100_labels_fit(head, threads, refitted):
    assert fit_anchors(head, np.array([THREAD] * threads + [PATCH] * (100 - threads))) == refitted
    assert torch.equal(head.anchors, torch.tensor(COCO_ANCHORS).float()) != refitted


def test_nine_sizes_become_the_nine_anchors_from_small_to_large(head):
    sizes = [(2, 2), (8, 3), (3, 20), (12, 12), (100, 3), (3, 200), THREAD, (60, 60), (200, 150)]
    assert fit_anchors(head, np.array(sizes[::-1] * 5))
    np.testing.assert_allclose(head.anchors.view(9, 2), sizes, rtol=1e-5)


def test_a_single_label_is_enough(head):
    assert fit_anchors(head, np.array([THREAD]))
    np.testing.assert_allclose(head.anchors.view(9, 2), [THREAD] * 9, rtol=1e-5)
