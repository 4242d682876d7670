"""Each block against values worked out by hand, or against a plain reference."""

import pytest
import torch
from torch import nn
from torch.nn import functional as F

from models.carafe import CARAFE, reassemble
from models.context import RFB
from models.convs import Conv, PConv
from models.elan import ELAN


def with_kernels_of_ones(block):
    """Batch norms pass values unchanged."""
    for layer in block.modules():
        if isinstance(layer, nn.Conv2d):
            nn.init.ones_(layer.weight)
        elif isinstance(layer, nn.BatchNorm2d):
            layer.running_var.fill_(1 - layer.eps)
    return block.eval().requires_grad_(False)


def test_a_unit_ends_in_its_activation():
    unit = with_kernels_of_ones(Conv(1, 1, nn.Hardswish))
    result = unit(torch.tensor([-4.0, -1, 0, 1, 4]).view(1, 1, 1, 5))
    assert result.flatten().tolist() == pytest.approx([0, -1 / 3, 0, 2 / 3, 4])


def test_pconv_convolves_the_first_quarter_only():
    block = with_kernels_of_ones(PConv(4, 1, nn.Identity))
    x = torch.tensor([1.0, 10, 20, 70]).view(1, 4, 1, 1).expand(1, 4, 3, 3)
    torch.testing.assert_close(block(x)[0, 0], torch.tensor([[104.0, 106, 104], [106, 109, 106], [104, 106, 104]]))


def test_rfb_adds_a_tenth_of_its_branches_to_the_shortcut():
    block = with_kernels_of_ones(RFB(1, 8, nn.Identity))
    # On one pixel each layer multiplies by its input's width, and four channels leave each branch.
    branches = 4 * (2 * 4 + 2 * 4 + 2 * 3 * 4)
    assert block(torch.ones(1, 1, 1, 1)).flatten().tolist() == pytest.approx([0.1 * branches + 1] * 8)


def test_rfb_branches_reach_ever_further():
    impulse = F.pad(torch.ones(1, 1, 1, 1), [10] * 4)
    branches = with_kernels_of_ones(RFB(1, 8, nn.Identity)).branches
    assert [branch(impulse)[0, 0, 10].nonzero().max().item() - 10 for branch in branches] == [1 + 2, 1 + 3, 2 + 5]


@pytest.mark.parametrize(("tap", "joined"), [(2, [16, 4, 1, 1]), (1, [16, 8, 4, 2, 1, 1])])
def test_elan_joins_the_tapped_units_and_both_entries(tap, joined):
    block = with_kernels_of_ones(ELAN(1, 1, 1, nn.Identity, tap=tap))
    for unit in block.chain:
        unit[0].weight.mul_(2)
    block.exit = nn.Identity()
    assert block(torch.ones(1, 1, 1, 1)).flatten().tolist() == pytest.approx(joined)


@pytest.mark.parametrize("window", [3, 7])
def test_carafe_equals_unfolding_at_the_high_resolution(window):
    torch.manual_seed(0)
    x, logits = torch.randn(2, 5, 3, 4, requires_grad=True), torch.randn(2, 4 * window**2, 3, 4, requires_grad=True)
    weights = F.pixel_shuffle(logits, 2).softmax(dim=1)
    windows = F.interpolate(F.unfold(x, window, padding=window // 2).view(2, -1, 3, 4), scale_factor=2)
    plain, quick = (windows.view(2, 5, window**2, 6, 8) * weights[:, None]).sum(dim=2), reassemble(x, logits, window)
    torch.testing.assert_close(quick, plain)
    torch.testing.assert_close(*(torch.autograd.grad(y.square().sum(), (x, logits)) for y in (quick, plain)))


def test_carafe_with_even_kernels_averages_a_zero_padded_window_of_seven():
    block = with_kernels_of_ones(CARAFE(1, nn.Hardswish, hidden=2))
    torch.testing.assert_close(block(torch.tensor([[[[1.0, 2], [3, 4]]]])), torch.full((1, 1, 4, 4), 10 / 49))
