"""Simulated seams: their labels lie on their faults, and they make a data set that trains and scores."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.simulator.garments import Garment
from app.simulator.seams import PAPER_KINDS, SEAM_KINDS
from app.training import trainer
from app.training.dataset import load_dataset
from tests.support import loomsight


@pytest.mark.parametrize("kind", [*SEAM_KINDS, "hole"])
@settings(derandomize=True, database=None, deadline=None, max_examples=5)
@given(seed=st.integers(0, 2**32))
def test_a_fault_changes_the_picture_within_its_box(kind, seed):
    garment = Garment.random(480, 320, [kind], np.random.default_rng(seed))
    changed = (abs(garment.picture().astype(int) - replace(garment, faults=()).picture()) > 20).any(axis=2)
    ((x1, y1, x2, y2),) = garment.labels([kind]).boxes.round().astype(int)
    assert changed[y1:y2, x1:x2].sum() > max(8, 0.9 * changed.sum())


def test_a_set_of_seams_is_split_7_2_1_and_its_test_part_is_scored(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "LEAST_STEPS_AN_EPOCH", 1)
    seams, out = tmp_path / "seams", tmp_path / "run"
    loomsight("simulate", "--seams", "--out", seams, "--pictures", 20, "--width", 192, "--height", 192, "--faults", 2)
    data = load_dataset(seams)
    assert (data.classes, len(data.train), len(data.val), len(data.test)) == (PAPER_KINDS, 14, 4, 2)

    tiny = "--width", 0.25, "--side", 96, "--batch", 4, "--minutes", 0.02, "--device", "cpu"
    switches = "--model", "fpca-n", "--attention", "cbam", "--focal-loss", "--mix", "mixup"
    trained = loomsight("train", seams, "--out", out, *tiny, *switches)
    assert trained.status == 0, trained.err
    assert "dfl" in trained.err
    assert loomsight("evaluate", seams, "--cfg", out / "config.yaml", "--split", "test", "--json").json["pictures"] == 2
