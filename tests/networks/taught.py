"""A tiny network for each family of head, taught two simulated faults once for all the tests."""

from dataclasses import replace
from functools import cache
from unittest.mock import patch

import numpy as np
import torch
from torch import nn

from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.training import optimiser
from app.training.learner import Learner
from app.training.team import Team
from models.heads import PointHead
from models.variants import VARIANTS, build
from tests.networks.tiny import tiny_network
from tests.support import BLUE_TWILL

CLASSES, SIDE, CPU = ("hole", "stain"), 64, torch.device("cpu")
HEADS = {"anchor": 120, "point": 80, "distribution": 80}  # and the steps that each needs


def batch(count, rng):
    faults = [Fault.random(CLASSES[n % 2], (2, 2, SIDE - 2, SIDE - 2), rng, zoom=0.4) for n in range(count)]
    scenes = [Scene(BLUE_TWILL, (fault,), SIDE, SIDE) for fault in faults]
    return np.stack([scene.picture() for scene in scenes]), [scene.labels(CLASSES) for scene in scenes]


@cache
def taught(head):
    network, design, rng = tiny_network(), VARIANTS["prc-light"], np.random.default_rng(0)
    if head == "point":
        network.head = PointHead((16, 32, 64), len(CLASSES), nn.Hardswish, hidden=16)
    elif head == "distribution":
        network = build(design := replace(VARIANTS["yolov8n"], p2=True, width=0.5), len(CLASSES))
    # The usual rate and batch-norm momentum are for runs of thousands of steps.
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = 0.3
    with patch.object(optimiser, "PEAK_RATE", 0.03):
        learner = Learner(network, design, pretrained=False, team=Team(CPU))
        for step in range(HEADS[head]):
            learner.step(*batch(8, rng), step / HEADS[head])
    return learner.average
