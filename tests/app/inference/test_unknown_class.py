"""The class `unknown` of an untaught fabric detector."""

from dataclasses import replace

import pytest

from app.config import load_recipe, with_rules
from app.detections import Detections
from app.engine.candidates import Candidates, Thresholds
from app.engine.unknown import is_fabric_model
from app.setup import set_up


def test_only_a_roll_recipe_with_a_fabric_model_has_the_class():
    fabric, sewing = load_recipe(), load_recipe("sewing")
    assert set_up(fabric, "cpu").detector.classes == (*fabric.classes, "unknown")
    assert set_up(replace(fabric, pieces=sewing.pieces), "cpu").detector.classes == fabric.classes
    assert set_up(replace(sewing, pieces=None), "cpu").detector.classes == sewing.classes
    assert is_fabric_model((*fabric.classes, "seam"))


@pytest.mark.parametrize(("confidence", "expected"), [(0.3, 0.5), ({"unknown": 0.7}, 0.7), ({"unknown": 0.42}, 0.42)])
def test_the_threshold_ignores_a_scalar_confidence_and_survives_a_save(tmp_path, confidence, expected):
    setup = set_up(replace(load_recipe(), confidence=confidence), "cpu").with_thresholds(0.42, None)
    assert setup.thresholds.confidence == (*[0.42] * 6, expected)
    setup.as_recipe().save(tmp_path / "saved.yaml")
    assert set_up(load_recipe(tmp_path / "saved.yaml"), "cpu").thresholds == setup.thresholds


@pytest.mark.parametrize("network_threshold", [0.1, 0.9])
def test_evidence_needs_half_when_the_network_owns_the_threshold(network_threshold):
    evidence = Detections.of([(0, 0, 9, 9), (50, 50, 60, 60)], [0, 0], [0.45, 0.55])
    detections = Candidates(unknown=evidence, shared_class=0).resolve(Thresholds((network_threshold,)))
    assert detections.boxes.tolist() == [[50, 50, 60, 60]]


def test_a_change_of_model_keeps_a_rule_for_the_class():
    recipe = load_recipe()
    source = replace(recipe, grading=replace(recipe.grading, unscored=("unknown",)))
    assert with_rules(recipe, recipe.classes, source, recipe.classes).grading.unscored == ("unknown",)


def test_teaching_drops_the_confidence_that_the_sensitivity_replaces(tmp_path):
    recipe = replace(load_recipe(), confidence={"hole": 0.3, "unknown": 0.7})
    assert recipe.replace_taught(tmp_path / "taught.safetensors", None, recipe.classes).confidence == {"hole": 0.3}
