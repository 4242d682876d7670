"""From raw maps to boxes, and from one set of classes to another."""

import math

import pytest
import torch
from torch import nn

from models.heads import AnchorHead, PointHead


def zero_maps(channels):
    """Of a picture 64 px wide and 32 px high."""
    return [torch.zeros(1, channels, 32 // stride, 64 // stride) for stride in (8, 16, 32)]


def test_an_anchor_is_moved_and_scaled():
    raw, three_quarters = zero_maps(21), math.log(3)
    raw[1][0, 7:14, 1, 2] = torch.tensor([1, 0, 1, 0, 1, 0, 1]) * three_quarters  # the 76×55 anchor
    boxes, scores = AnchorHead((4, 4, 4), 2, nn.SiLU).decode(raw)
    place = 3 * (32 + 4 + 2) + 1
    assert boxes[0, place].tolist() == pytest.approx([48 - 85.5, 24 - 27.5, 48 + 85.5, 24 + 27.5])
    assert scores[0, place].tolist() == pytest.approx([0.375, 0.5625])


def test_with_one_class_the_score_is_the_objectness():
    assert AnchorHead((4, 4, 4), 1, nn.SiLU).decode(zero_maps(18))[1].unique().tolist() == [0.5]


def test_a_point_reaches_out_to_four_sides():
    raw = zero_maps(5)
    raw[1][0, :, 1, 2] = torch.tensor([0.25, 1, 20, 0.5, 0]).asinh()
    boxes, scores = PointHead((4, 4, 4), 1, nn.SiLU).decode(raw)
    assert boxes[0, 32 + 4 + 2].tolist() == pytest.approx([40 - 4, 24 - 16, 40 + 320, 24 + 8])
    assert scores[0, 32 + 4 + 2].tolist() == [0.5]


@pytest.mark.parametrize("kind", [AnchorHead, PointHead])
def test_a_head_inherits_boxes_and_known_classes(kind):
    torch.manual_seed(0)
    trained, new = kind((4, 4, 4), 4, nn.SiLU).eval(), kind((4, 4, 4), 3, nn.SiLU).eval()
    new.inherit(trained, [3, None, 0])
    maps = [torch.randn_like(x) for x in zero_maps(4)]
    (old_boxes, old_scores), (boxes, scores) = (head.decode(head(maps)) for head in (trained, new))
    torch.testing.assert_close(boxes, old_boxes)
    torch.testing.assert_close(scores[..., [0, 2]], old_scores[..., [3, 0]], rtol=1e-4, atol=0)
    assert scores[..., 1].max() < 0.05
