"""Our Muon takes the steps that torch's takes."""

import pytest
import torch

from app.training.muon import Muon


@pytest.mark.parametrize("shape", [(8, 4, 3, 3), (24, 8, 1, 1)])
def test_steps_equal_torchs_but_for_its_bf16(shape):
    torch.manual_seed(0)
    kernel = torch.randn(shape).contiguous(memory_format=torch.channels_last)
    start, matrix = kernel.clone(), kernel.flatten(1).clone()
    ours = Muon([{"params": [kernel], "lr": 0.1}], 0.1, torch.float32)
    theirs = torch.optim.Muon([matrix], 0.1, weight_decay=0.1, momentum=0.9, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        kernel.grad = torch.randn(shape)
        matrix.grad = kernel.grad.flatten(1)
        ours.step()
        theirs.step()
    assert (kernel - start).abs().max() > 0.1
    torch.testing.assert_close(kernel.flatten(1), matrix, atol=0.005, rtol=0)
