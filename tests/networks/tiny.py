"""Networks small enough to run in a test, and the mark of tests that run them on a GPU."""

from dataclasses import replace

import pytest
import torch

from models.variants import VARIANTS, build

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")


def tiny_network(name="prc-light", classes=2):
    """An eighth of the paper's width: the head's inputs have 16, 32 and 64 channels."""
    torch.manual_seed(0)
    return build(replace(VARIANTS[name], width=0.125), classes)
