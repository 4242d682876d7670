"""The screening networks, their loss, and the detector's contrast channel."""

import pytest
import torch

from models.losses.screening import BACKGROUND, IGNORED, MAX_OUTLINED_ID, compute_screening_loss
from models.network import fuse_layers
from models.normalization import compute_local_contrast
from models.screening import ScreeningModel


@pytest.mark.parametrize("name", ["proposal", "evidence"])
def test_a_fused_network_gives_the_same_logit_for_each_cell(name):
    torch.manual_seed(0)
    network, images = ScreeningModel().get_submodule(name), torch.randint(256, (2, 48, 80), dtype=torch.uint8)
    network(images)  # moves the norms' statistics
    expected = network.eval()(images)
    assert expected.shape == (2, 12, 20)
    torch.testing.assert_close(fuse_layers(network)(images), expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(("defect_id", "is_penalized"), [(MAX_OUTLINED_ID + 1, False), (1, True)])
def test_one_high_cell_satisfies_a_box_but_not_an_outline(defect_id, is_penalized):
    logits, targets = torch.full((1, 8, 8), -12.0), torch.full((1, 8, 8), BACKGROUND)
    targets[0, :4, :4], targets[0, 7] = defect_id, IGNORED
    logits[0, 1, 1] = logits[0, 7] = 12
    assert (compute_screening_loss(logits, targets) > 0.01) == is_penalized


def test_a_missed_defect_and_a_false_cell_are_each_corrected():
    logits, targets = torch.zeros(1, 8, 8), torch.full((1, 8, 8), BACKGROUND)
    targets[0, 0, 0], logits[0, 5, 5] = MAX_OUTLINED_ID + 1, 3
    compute_screening_loss(logits.requires_grad_(), targets).backward()
    assert logits.grad[0, 0, 0] < 0 < logits.grad[0, 5, 5] == logits.grad.max()


def test_local_contrast_is_nearly_the_same_under_dim_and_bright_light():
    torch.manual_seed(0)
    images = (0.7 + 0.1 * torch.randn(1, 1, 96, 128)).expand(-1, 3, -1, -1)
    torch.testing.assert_close(
        compute_local_contrast(0.4 * images), compute_local_contrast(images), atol=0.01, rtol=0.05
    )
