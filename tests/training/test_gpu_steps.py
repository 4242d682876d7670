"""Training steps on a GPU, in both narrow types."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from app.simulator.faults import KINDS
from app.training import learner as learner_module
from app.training.anchors import fit_anchors
from app.training.learner import Learner
from app.training.team import Team
from models.variants import VARIANTS
from tests.networks.tiny import needs_gpu, tiny_network
from tests.support import scene_with


@needs_gpu
@pytest.mark.parametrize("precision", [torch.float16, torch.bfloat16], ids=["fp16", "bf16"])
@pytest.mark.parametrize("name", ["prc-light", "prc-light-n", "fpca-n"])
def test_steps_on_a_gpu_start_as_on_the_cpu_and_lower_the_loss(name, precision, monkeypatch):
    if precision == torch.bfloat16 and not torch.cuda.is_bf16_supported(including_emulation=False):
        pytest.skip("this GPU has no bf16")
    monkeypatch.setattr(learner_module, "mixed_precision", lambda device: precision if device.type == "cuda" else None)
    scenes = [scene_with("hole", "stain", width=256, length=192, seed=seed) for seed in range(4)]
    batch = np.stack([scene.picture() for scene in scenes]), [scene.labels() for scene in scenes]
    design = replace(VARIANTS[name], wise_iou=False, focal_box=False)  # these two grow as the boxes improve
    on_cpu, on_gpu = (
        Learner(tiny_network(name, len(KINDS)), design, pretrained=False, team=Team(torch.device(device)))
        for device in ("cpu", "cuda:0")
    )
    totals = [sum(on_gpu.step(*batch, 0.1).values()) for _ in range(60)]
    assert totals[0] == pytest.approx(sum(on_cpu.step(*batch, 0.1).values()), rel=0.25)
    assert min(totals[-5:]) < 0.9 * totals[0]


@needs_gpu
def test_anchors_are_fitted_on_a_gpu():
    head = tiny_network().head.cuda()
    assert fit_anchors(head, np.array([[300.0, 4.0]] * 20))
    assert head.anchors[0, 0].tolist() == pytest.approx([300, 4], rel=1e-3)
