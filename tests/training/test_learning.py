"""Tiny networks learn simulated faults, and the averaged copy follows them."""

import copy
import math

import numpy as np
import pytest
import torch

from app.engine.candidates import Thresholds
from app.engine.detector import Detector
from app.engine.torch_backend import TorchBackend
from app.training import metrics
from app.training.learner import Learner
from app.training.optimiser import rate_share
from app.training.team import Team
from models.variants import Architecture
from tests.networks.taught import CLASSES, CPU, HEADS, SIDE, batch, taught
from tests.networks.tiny import tiny_network


@pytest.mark.parametrize("head", HEADS)
def test_a_tiny_network_learns_to_find_faults_that_it_has_not_seen(head):
    pictures, labels = batch(20, np.random.default_rng(1))
    detector = Detector(TorchBackend(taught(head), SIDE, CPU), "tiny", CLASSES)
    found = [detector.look(picture, 0.001).resolve(Thresholds((0.001, 0.001))) for picture in pictures]
    assert metrics.rank(list(zip(found, labels, strict=True)), len(CLASSES)).map50 > 0.25  # untrained, it is under 0.05


@pytest.mark.parametrize(("steps", "decay"), [(1, 0.999 * (1 - math.exp(-1 / 2000))), (2000, 0.631488), (10**6, 0.999)])
def test_the_average_remembers_more_as_the_run_goes_on(steps, decay):
    learner = Learner(tiny_network(), Architecture(), pretrained=False, team=Team(CPU))
    learner.steps, before = steps - 1, copy.deepcopy(learner.average.state_dict())
    learner.step(*batch(2, np.random.default_rng(0)), 0.1)
    live, average = learner.network.state_dict(), learner.average.state_dict()
    for name in ("trunk.stages.0.0.0.weight", "neck.out3.exit.0.weight", "neck.out3.exit.1.running_var"):
        assert not torch.equal(live[name], before[name])
        torch.testing.assert_close(average[name], decay * before[name] + (1 - decay) * live[name], rtol=0, atol=3e-7)


def test_the_rate_warms_up_and_then_falls():
    assert [rate_share(p) for p in (0, 0.03, 0.5, 1, 2)] == pytest.approx([0.02, 0.9978, 0.51, 0.02, 0.02], abs=1e-4)


def test_the_gradient_scale_of_float16_is_resumed(monkeypatch):
    monkeypatch.setattr("app.training.learner.mixed_precision", lambda _: torch.float16)
    first, second = (Learner(tiny_network(), Architecture(), pretrained=False, team=Team(CPU)) for _ in range(2))
    state = first.state()
    assert state["scaler.scale"] > 64
    second.restore(state | {"scaler.scale": torch.tensor(64.0)})
    assert second.state()["scaler.scale"] == 64
    first.restore({name: tensor for name, tensor in state.items() if not name.startswith("scaler.")})
    assert first.state()["scaler.scale"] == state["scaler.scale"]
