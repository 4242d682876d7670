"""IoU, CIoU and Wise-IoU v3 against values worked out by hand."""

import pytest
import torch

from models.losses.boxes import CompleteIoU, WiseIoU, iou, wise_focus

SQUARE = torch.tensor([[0.0, 0, 2, 2]])
TWICE_AS_WIDE = torch.tensor([[0.0, 0, 4, 2]])  # IoU 1/2, ρ² 1, D² 20


@pytest.mark.parametrize(
    ("box", "overlap", "loss"),
    [
        ([0, 0, 2, 2], 1, 0),
        ([1, 1, 3, 3], 1 / 7, 6 / 7 + 2 / 18),
        ([4, 0, 6, 2], 0, 1 + 16 / 40),
        ([0, 0, 4, 2], 1 / 2, 1 / 2 + 1 / 20 + 0.041956**2 / 0.541956),  # v = 4/π² (atan 1 − atan 2)²
    ],
)
def test_complete_iou(box, overlap, loss):
    found = torch.tensor([box], dtype=torch.float32)
    assert iou(found, SQUARE).item() == pytest.approx(overlap)
    assert [part.item() for part in CompleteIoU()(found, SQUARE)] == pytest.approx([loss, max(1 - loss, 0)], abs=1e-6)


def test_the_wise_focus_is_one_at_three_and_peaks_before():
    outlierness = torch.arange(0, 10, 0.01)
    peak, place = wise_focus(outlierness).max(dim=0)
    assert wise_focus(torch.tensor(3.0)) == 1
    assert (peak.item(), outlierness[place].item()) == pytest.approx((1.31, 1.56), abs=0.005)


def test_wise_iou_has_no_gradient_through_its_focus_or_the_diagonal():
    found = TWICE_AS_WIDE.clone().requires_grad_()
    loss, quality = WiseIoU(100).eval()(found, SQUARE)
    loss.backward()
    gain = 0.829340 * 1.051271  # r(1/2) · exp(1/20)
    assert (loss.item(), quality.item()) == pytest.approx((gain / 2, 1 / 2), rel=1e-5)
    assert found.grad[0, 2].item() == pytest.approx(gain * (1 / 8 + 1 / 2 * 1 / 20), rel=1e-5)


def test_the_running_mean_settles_in_training_only_and_is_saved():
    loss = WiseIoU(settling_steps=10)
    for _ in range(10):
        loss(TWICE_AS_WIDE, SQUARE)
    loss(SQUARE[:0], SQUARE[:0])
    loss.eval()(SQUARE, SQUARE)
    assert loss.state_dict()["mean_miss"].item() == pytest.approx(0.05 * 1 + 0.95 * 0.5)


@pytest.mark.parametrize("loss", [CompleteIoU(), WiseIoU(100)], ids=["CIoU", "Wise-IoU"])
def test_empty_and_inside_out_boxes_have_finite_gradients(loss):
    found = torch.tensor([[1.0, 1, 1, 1], [2, 2, 0, 0], [0, 1, 2, 1], [0, 0, 2, 2]], requires_grad=True)
    loss(found, SQUARE)[0].sum().backward()
    assert found.grad.isfinite().all()
