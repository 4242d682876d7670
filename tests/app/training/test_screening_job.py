"""Training the screening networks, and choosing their thresholds."""

import itertools
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch

from app.config import load_recipe
from app.detections import Detections
from app.setup import set_up
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.training.data import screening_batches
from app.training.data.screening_batches import VIEW_PROFILES, ScreeningBatches
from app.training.plan import Plan
from app.training.sample import Sample
from app.training.screening_job import measure_proposal_recall, select_thresholds
from app.training.screening_trainer import ScreeningTrainer
from models.screening import ScreeningModel
from tests.support import BLUE_TWILL

STAIN_BOX, SIZE = (200, 150, 260, 210), (640, 448)


@pytest.fixture(scope="module")
def screener():
    return set_up(load_recipe("fabric"), "cpu").detector.screener


def write_sample(path, strength, is_labeled=True):
    cv2.imwrite(path, Scene(BLUE_TWILL, (Fault("stain", STAIN_BOX, 1, strength),), *SIZE).picture())
    return Sample(path, Detections.of(np.divide(STAIN_BOX, SIZE * 2), [0]) if is_labeled else Detections.of(), 1.0)


def test_the_targets_of_a_label_lie_on_its_defect_in_every_view(tmp_path):
    profile = replace(VIEW_PROFILES["evidence"], source_fractions=(1, 0, 0))
    batches, rng = ScreeningBatches([write_sample(tmp_path / "a.png", 1)], [], profile), np.random.default_rng(0)
    pairs = [pair for _ in range(8) for pair in zip(*batches.generate_batch(4, rng), strict=True) if pair[1].max() > 0]
    assert len(pairs) > 10
    for image, targets in pairs:
        cells = cv2.resize(image, targets.shape[::-1], interpolation=cv2.INTER_AREA)
        assert targets.flat[cells.argmin()] != 0


def test_a_few_steps_from_random_weights_lower_the_loss(tmp_path, monkeypatch):
    monkeypatch.setattr(screening_batches, "SIMULATED_IMAGE_COUNT", 1)
    torch.manual_seed(0)
    trainer, steps = (
        ScreeningTrainer(ScreeningModel().proposal, torch.device("cpu"), is_fine_tuning=False),
        itertools.count(),
    )
    batches = ScreeningBatches(
        [write_sample(tmp_path / "a.png", 1)], [], replace(VIEW_PROFILES["proposal"], sizes=((96, 64),))
    )
    losses = list(trainer.run(batches, 12, 0, 0, lambda: next(steps) / 50))
    assert np.mean(losses[-10:]) < 0.8 * np.mean(losses[:10])


@pytest.mark.parametrize(("strength", "expected"), [(1, 1), (0.005, 0)])
def test_training_learns_whether_a_mills_defects_are_too_faint_to_propose(screener, tmp_path, strength, expected):
    assert measure_proposal_recall(screener, [write_sample(tmp_path / "a.png", strength)], Plan("")) == expected


@pytest.mark.parametrize(("strength", "is_raised"), [(0, False), (0.6, True)])
def test_the_threshold_rises_above_what_good_fabric_shows(screener, tmp_path, strength, is_raised):
    thresholds = select_thresholds(screener, [write_sample(tmp_path / "a.png", strength, False)], Plan(""))
    assert (thresholds.evidence_logit > screener.thresholds.evidence_logit) == is_raised
