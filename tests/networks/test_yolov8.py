"""YOLOv8's blocks, assigner and losses, and FPCA's changes to them, against values worked out by hand."""

import math

import pytest
import torch
from torch import nn

from models.attention import CBAM, CoordinateAttention, SqueezeExcite
from models.c2f import C2f
from models.heads import BINS, DistributionHead
from models.losses.boxes import CompleteIoU, FocalCompleteIoU
from models.losses.classes import focal
from models.losses.distribution_loss import DistributionLoss, dfl
from models.losses.simota import Labels, padded
from models.losses.task_aligned import align

PATCH = torch.tensor([[[[1.0, 3.0], [5.0, 7.0]]]])


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


@torch.no_grad()
def with_weights_of_one(block):
    for layer in block.modules():
        if isinstance(layer, nn.Conv2d):
            layer.weight.fill_(1)
            if layer.bias is not None:
                layer.bias.zero_()
    return block.eval()


def test_coordinate_attention_gates_each_row_and_each_column_by_its_own_mean():
    def gate(mean):  # eight hidden channels, each a HardSwish of the mean
        return sigmoid(8 * mean * (mean + 3) / 6)

    gated = with_weights_of_one(CoordinateAttention(1))(PATCH / 100)
    gates = torch.tensor([[gate(row) * gate(column) for column in (0.03, 0.05)] for row in (0.02, 0.06)])
    torch.testing.assert_close(gated, PATCH / 100 * gates)


def test_squeeze_and_excite_gates_by_the_mean():
    torch.testing.assert_close(with_weights_of_one(SqueezeExcite(1))(PATCH), PATCH * sigmoid(4))


def test_cbam_gates_by_mean_and_most_then_by_place():
    by_channel = PATCH / 100 * sigmoid(0.04 + 0.07)
    torch.testing.assert_close(with_weights_of_one(CBAM(1))(PATCH / 100), by_channel * sigmoid(2 * by_channel.sum()))


@pytest.mark.parametrize(("residual", "steps"), [(False, 1 + 1 + 1 + 1), (True, 1 + 1 + 2 + 4)])
def test_both_halves_and_every_step_of_a_c2f_reach_its_exit(residual, steps):
    block = with_weights_of_one(C2f(1, 2, nn.ReLU, depth=2, residual=residual))
    assert block(torch.ones(1, 1, 1, 1)).flatten().tolist() == pytest.approx([steps] * 2, rel=0.01)


def test_a_distance_is_the_mean_of_its_bins():
    values = torch.full((4, BINS), -50.0)
    values[0, 2], values[1, 15], values[2, 1:3], values[3] = 0, 0, 0, 0
    box = DistributionHead((16, 32, 64), 2, nn.SiLU).boxes(values.flatten(), torch.tensor([200.0, 200]), 8)
    assert box.tolist() == pytest.approx([200 - 16, 200 - 120, 200 + 12, 200 + 60])


def test_dfl_shares_a_distance_between_its_two_bins():
    odds = torch.full((BINS,), 0.3 / 14)
    odds[2], odds[3] = 0.5, 0.2
    bins = odds.log().expand(2, 4, BINS)
    losses = dfl(bins, torch.tensor([[2.25] * 4, [99.0] * 4]))
    assert losses.tolist() == pytest.approx([-0.75 * math.log(0.5) - 0.25 * math.log(0.2), -math.log(0.3 / 14)])


def test_focal_ciou_is_ciou_times_the_root_of_the_overlap():
    found, truth = torch.tensor([8.0, 8, 16, 16]), torch.tensor([9.0, 9, 17, 17])
    assert FocalCompleteIoU()(found, truth)[0].item() == pytest.approx(math.sqrt(49 / 79) * (30 / 79 + 2 / 162))


def test_focal_loss_discounts_what_is_already_right():
    logit = torch.tensor([math.log(4)])  # a belief of 0.8
    assert focal(logit, torch.ones(1)).item() == pytest.approx(-0.25 * 0.2**1.5 * math.log(0.8))
    assert focal(logit, torch.zeros(1)).item() == pytest.approx(-0.75 * 0.8**1.5 * math.log(0.2))


def aligned(boxes, scores, centres, *labels):
    truth = padded([Labels(torch.tensor(labels), torch.zeros(len(labels), dtype=torch.long))], "cpu")
    matches, targets = align(torch.tensor([boxes]), torch.tensor([scores])[..., None], torch.tensor(centres), truth)
    return matches.predictions.tolist(), matches.boxes.tolist(), targets.tolist()


def test_the_assigner_takes_cells_inside_the_label_and_grades_them_by_score_and_overlap():
    label, concentric = [0.0, 0, 20, 20], [2.0, 2, 18, 18]
    cells, _, targets = aligned([label, concentric, label], [0.25, 1.0, 1.0], [[4.0, 4], [12, 12], [20, 12]], label)
    assert cells == [0, 1]  # the third lies on the edge
    assert targets == pytest.approx([1, 0.64**6 / 0.5], rel=1e-4)


def test_a_label_takes_its_ten_best_cells_and_one_between_cells_takes_none():
    label, centres = [0.0, 0, 20, 20], [[1.0 + cell, 4] for cell in range(12)]
    assert aligned([label] * 12, [cell / 12 for cell in range(12)], centres, label)[0] == list(range(2, 12))
    assert aligned([label] * 12, [0.5] * 12, centres, [1.2, 0, 1.8, 20])[0] == []


def test_a_contested_cell_goes_to_the_label_that_it_overlaps_most():
    large, small = [0.0, 0, 20, 20], [2.0, 2, 10, 10]
    assert aligned([[2.0, 2, 11, 11]], [0.5], [[4.0, 4]], large, small)[1] == [small]


def test_the_whole_loss_of_one_positive():
    cell = torch.full((4 * BINS + 2,), -50.0)
    cell[0 : 4 * BINS : BINS], cell[1 : 4 * BINS : BINS], cell[-2:] = 0, 0, -2  # each side is half a cell away
    raw = [cell.view(1, -1, 1, 1).repeat(1, 1, side, side) for side in (4, 2, 1)]
    fault = Labels(torch.tensor([[9.0, 9, 15, 15]]), torch.tensor([1]))  # within the box (8, 8, 16, 16)
    parts = DistributionLoss(CompleteIoU())(DistributionHead((16, 32, 64), 2, nn.SiLU), raw, [fault])
    overlap = 36 / 64
    assert {name: part.item() for name, part in parts.items()} == pytest.approx(
        {
            "box": 7.5 * overlap * (1 - overlap),
            "class": 0.5 * (42 * math.log1p(math.exp(-2)) + 2 * overlap),
            "dfl": 1.5 * overlap * math.log(2),
        },
        rel=1e-4,
    )
