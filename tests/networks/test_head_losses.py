"""The two heads' losses against values worked out by hand, on pictures of 32×32 px."""

import math

import pytest
import torch
from torch import nn

from models.heads import AnchorHead, PointHead
from models.losses.anchor_loss import AnchorLoss, candidates
from models.losses.boxes import CompleteIoU
from models.losses.point_loss import PointLoss
from models.losses.simota import Labels

# Its one match is the box (8, 8, 16, 16) of the finest level: IoU 49/79, ρ² 2, D² 162.
FAULT = Labels(torch.tensor([[9.0, 9, 17, 17]]), torch.tensor([1]))
CLEAN = Labels(torch.zeros(0, 4), torch.zeros(0, dtype=torch.long))
BOX_LOSS = 30 / 79 + 2 / 162


def softplus(x):
    return math.log1p(math.exp(x))


def maps(cell, pictures=1):
    return [torch.tensor(cell).view(1, -1, 1, 1).repeat(pictures, 1, side, side) for side in (4, 2, 1)]


def parts(loss, head, cell, labels):
    return {name: part.item() for name, part in loss(CompleteIoU())(head, maps(cell, len(labels)), labels).items()}


def anchor_head(classes=2):
    head = AnchorHead((4, 4, 4), classes, nn.SiLU)
    head.anchors.fill_(1000)[0, 0] = 8
    return head


@pytest.mark.parametrize(
    ("box", "cells"),
    [
        ([9, 9, 17, 17], [(1, 1), (2, 1), (1, 2)]),
        ([5, 9, 13, 17], [(0, 1), (1, 1), (1, 2)]),
        ([0, 0, 4, 4], [(0, 0)]),
        ([0, 9, 32, 17], []),
    ],
)
def test_candidates_are_fitting_anchors_at_the_cell_and_its_nearer_neighbours(box, cells):
    chosen = candidates(anchor_head(), maps([0.0] * 21), torch.tensor([box], dtype=torch.float32))
    assert chosen.nonzero().flatten().tolist() == [3 * (4 * row + column) for column, row in cells]


@pytest.mark.parametrize("copies", [1, 3])
def test_anchor_loss(copies):
    expected = {
        "box": 0.05 * BOX_LOSS,
        "object": 0.7 * (32 / 640) ** 2 * ((4 + 1 + 0.4) * softplus(1) - 4 * (1 - BOX_LOSS) / 48),
        "class": 0.3 * 2 / 80 * (softplus(-1) + softplus(-2)) / 2,
    }
    found = parts(AnchorLoss, anchor_head(), [0.0, 0, 0, 0, 1, -1, 2] * 3, [FAULT] * copies)
    assert found == pytest.approx({name: copies * part for name, part in expected.items()}, rel=1e-5)


def test_anchor_loss_of_good_cloth_and_one_class():
    expected = {"box": 0, "object": 0.7 * (32 / 640) ** 2 * 5.4 * math.log(2)}
    assert parts(AnchorLoss, anchor_head(1), [0.0] * 18, [CLEAN]) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize(("labels", "faulty"), [([FAULT], 1), ([CLEAN, FAULT], 1 / 2), ([CLEAN], 0)])
def test_point_loss(labels, faulty):
    sides = (math.asinh(5 / 8) - math.asinh(3 / 8)) / 2
    expected = {
        "box": faulty * (2.5 * BOX_LOSS + 0.75 * sides),
        "class": 0.5 * (21 * (softplus(-1) + softplus(2)) - faulty * 2 * (1 - BOX_LOSS)),
    }
    found = parts(PointLoss, PointHead((4, 4, 4), 2, nn.SiLU), [math.asinh(0.5)] * 4 + [-1, 2], labels)
    assert found == pytest.approx(expected, rel=1e-5)


def test_a_speck_between_cell_centres_is_still_learnt():
    speck = Labels(torch.tensor([[7.0, 15, 9, 17]]), torch.tensor([0]))
    assert parts(PointLoss, PointHead((4, 4, 4), 1, nn.SiLU), [0.5] * 5, [speck])["box"] > 0
