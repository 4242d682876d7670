"""Batches, as they reach the learner."""

import itertools
import subprocess
import sys

import pytest
import torch

from app.detections import Detections
from app.errors import ConfigError
from app.simulator.faults import KINDS
from app.training.batches import Batches, Pool
from app.training.sample import Sample
from app.training.supply import Supply
from app.training.synthetic import simulated_samples
from tests.support import ROOT


def drawn(samples, helpers, first_step=0):
    supply = Supply(Batches([Pool(samples, 1)], KINDS, 96, 1.0), 2, helpers)
    return [pictures for pictures, _ in itertools.islice(supply.batches([0], first_step), 3)]


def test_a_helper_cuts_the_same_batches():
    """In a process of its own: torch's loader installs a signal handler, and never removes it."""
    compare = (
        "from tests.training.test_supply import *; samples = simulated_samples(3, KINDS, 0); "
        "print(list(map(torch.equal, drawn(samples, 0), drawn(samples, 1), strict=True)))"
    )
    done = subprocess.run([sys.executable, "-c", compare], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.strip() == "[True, True, True]", done.stderr


def test_a_step_has_the_same_batch_after_a_resume():
    samples = simulated_samples(3, KINDS, 0)
    alone = drawn(samples, 0)
    assert torch.equal(alone[2], drawn(samples, 0, first_step=2)[0])
    assert not torch.equal(alone[0], alone[1])


def test_a_picture_that_is_gone_is_named(tmp_path):
    with pytest.raises(ConfigError, match=r"gone\.png"):
        drawn([Sample(tmp_path / "gone.png", Detections.of())], 0)
