"""Teaching drops the network's detections only with the operator's consent, and only for that network."""

from dataclasses import replace

import numpy as np
import pytest

from app.config import load_recipe
from app.setup import set_up
from app.teach.drop_rule import refit_drop_rule
from app.teach.storage import load_cloth, save_cloth
from tests.inputs.onnx_files import NAMES, onnx_file, padded
from tests.support import loomsight
from tests.teach.cloths import Bolt, saved


def write_recipe(directory, score):
    """The model reports a `tear` with `score` on every image, as for a running defect."""
    directory.mkdir()
    model = onnx_file(directory, {"output0": padded([[140, 120, 180, 200, score, 0]], 300)}, NAMES)
    (directory / "recipe.yaml").write_text(f"weights: {model.name}")
    return directory / "recipe.yaml"


def detect_classes(recipe):
    setup = set_up(recipe, "cpu")
    found = setup.detector.look(Bolt().view(20)[0], min(setup.thresholds.confidence)).resolve(setup.thresholds)
    return [setup.detector.classes[index] for index in np.unique(found.classes)]


def teach(directory, *options):
    samples = saved(directory / "good", Bolt().good(3))
    result = loomsight(
        "teach", samples, "--cfg", write_recipe(directory / "old", 0.5), "--out", directory / "out", *options
    )
    assert (result.status, "Looks like a fault" in result.err) == (0, True)
    return load_recipe(directory / "out")


def test_reported_defect_stays_a_defect_also_under_another_model(tmp_path):
    recipe = teach(tmp_path)
    assert detect_classes(recipe) == ["tear"]
    new_weights = load_recipe(write_recipe(tmp_path / "new", 0.3)).weights
    assert detect_classes(refit_drop_rule(replace(recipe, weights=new_weights), tmp_path)) == ["tear"]


def test_accepted_samples_are_good_and_their_rule_is_refitted_to_another_model(tmp_path):
    recipe = teach(tmp_path, "--accept")
    assert detect_classes(recipe) == []
    for score in (0.05, 0.3, 0.9):
        new_weights = load_recipe(write_recipe(tmp_path / f"new {score}", score)).weights
        refitted = refit_drop_rule(replace(recipe, weights=new_weights), tmp_path)
        expected_limit = 1.4 * score + 0.08 if score > 0.1 else 0
        assert load_cloth(refitted.taught).network_alarm == pytest.approx(expected_limit)
        assert detect_classes(refitted) == []

    save_cloth(load_cloth(recipe.taught), recipe.taught)  # without samples, as 0.2.0 wrote it
    assert detect_classes(refit_drop_rule(recipe, tmp_path)) == ["tear"]
