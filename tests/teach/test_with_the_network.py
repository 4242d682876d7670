"""A taught cloth beside a network: one result, which survives scoring and a change of model."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from app.config import load_recipe, with_rules
from app.detections import Detections
from app.engine.candidates import Candidates, Thresholds
from app.engine.model_folder import INFO_FILE
from app.errors import ConfigError
from app.setup import set_up
from app.teach.detector import OTHER_CLOTH, OTHER_CLOTH_EARLIER, ClothWatch
from app.teach.learning import learn
from app.teach.storage import StoredSamples, load_cloth, save_cloth
from app.training.adoption import adopt, roll_back, successor
from app.training.comparison import compare
from app.training.dataset import load_dataset
from app.training.evaluation import survey_dataset
from tests.teach.cloths import Bolt, saved
from tests.training.made_runs import finished_run


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    save_cloth(learn(Bolt().good()), file := tmp_path_factory.mktemp("cloth") / "taught.safetensors")
    return replace(load_recipe(), taught=file)


@pytest.fixture
def collection(tmp_path):
    """As Review fills it from a taught cloth: it lists `unknown`, though no label has that class."""
    picture, (x1, y1, x2, y2) = Bolt().view(10, "hole")
    for part, shown in (("train", picture[::-1]), ("val", picture)):
        saved(tmp_path / "set" / part, [shown])
        label = np.divide([(x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1], (640, 448) * 2)
        (tmp_path / "set" / part / "0.txt").write_text(" ".join(map(str, [0, *label])))
    (tmp_path / "set" / "data.yaml").write_text("train: train\nval: val\nnames: [hole, unknown]\n")
    return tmp_path / "set"


def classes_in(setup, picture):
    found = setup.detector.look(picture, min(setup.thresholds.confidence)).resolve(setup.thresholds)
    return [setup.detector.classes[index] for index in found.classes]


def test_a_network_that_has_learnt_unknown_keeps_its_own_confidence_for_it(recipe, tmp_path):
    info = shutil.copytree(recipe.weights, tmp_path / "model") / INFO_FILE
    info.write_text(json.dumps(json.loads(info.read_text().replace('"hole"', '"unknown"'))))
    setup = set_up(replace(recipe, weights=info.parent, classes=None, confidence={"unknown": 0.2}), "cpu")
    assert setup.as_recipe().confidence["unknown"] == 0.2
    assert classes_in(setup, holed := Bolt().view(10, "hole")[0]) == ["unknown"]

    limits = {name: replace(limit, low=1e9, high=1e9) for name, limit in setup.detector.cloth.limits.items()}
    alone = replace(setup, detector=replace(setup.detector, cloth=replace(setup.detector.cloth, limits=limits)))
    assert classes_in(alone, holed) == ["unknown"]
    assert classes_in(alone.with_thresholds(1.0, None), holed) == []


def test_a_confidence_for_the_taught_part_points_to_the_sensitivity(recipe):
    with pytest.raises(ConfigError, match="Set `sensitivity`"):
        set_up(replace(recipe, confidence={"unknown": 0.4}), "cpu")


def test_in_a_margin_the_network_is_quiet_only_about_what_it_saw_in_the_samples(recipe):
    setup, (picture, (x1, *_)) = set_up(recipe, "cpu"), Bolt().view(10, "hole")
    picture = np.roll(picture, 70 - x1, axis=1)
    picture[:, :48] = np.random.default_rng(0).normal(50, 2, (len(picture), 48, 1))
    for raised, shown in ((("warp",), True), (("warp", "hole"), False)):
        cloth = replace(setup.detector.cloth, margins=("left",), network_alarm=1.1, alarmed_classes=raised)
        assert ("hole" in classes_in(replace(setup, detector=replace(setup.detector, cloth=cloth)), picture)) == shown


def test_in_a_ranking_a_faint_guess_does_not_swallow_an_unknown_fault():
    box = 10, 10, 40, 40
    seen = Candidates(((0, 0, 99, 99),), (Detections.of(box, [0], [0.002]),), unknown=Detections.of(box, [1], [0.9]))
    assert seen.ranked(0.001, Thresholds((0.25, 0.5))).scores.max() == 0.9


def test_a_class_that_no_label_has_does_not_stop_an_evaluation(collection):
    setup = set_up(load_recipe(), "cpu")
    assert survey_dataset(setup, load_dataset(collection)).figures(setup.thresholds)["recall"] == 1


def test_a_change_of_model_keeps_the_cloth(recipe, collection):
    classes = (plain := set_up(load_recipe(), "cpu")).detector.classes
    assert with_rules(plain.recipe, classes, recipe, classes).taught == recipe.taught

    taught, data, run = set_up(recipe, "cpu"), load_dataset(collection), finished_run(collection, 0.4)
    assert successor(taught, run).taught == recipe.taught
    assert "unknown" not in " ".join(compare(taught, taught, replace(data, classes=("hole", "stain"))).doubts)

    comparison = compare(plain, set_up(successor(plain, run), "cpu"), data)
    taught_since = replace(adopt(comparison, "", comparison.concerns), taught=recipe.taught)
    restored = load_recipe(roll_back(taught_since, "").path)
    assert (restored.weights, restored.taught) == (plain.recipe.weights, recipe.taught)


def test_adoption_replaces_the_old_models_drop_rule_and_roll_back_restores_it(recipe, collection, tmp_path):
    cloth = replace(load_cloth(recipe.taught), network_alarm=1.1, alarmed_classes=("hole",))
    save_cloth(cloth, path := tmp_path / "taught.safetensors", StoredSamples.from_images(Bolt().good(2), [None] * 2))
    old = set_up(replace(recipe, taught=path), "cpu")
    new = set_up(successor(old, finished_run(collection, 0.4)), "cpu")
    comparison = compare(old, new, load_dataset(collection))
    adopted = load_recipe(adopt(comparison, "", comparison.concerns).path)
    assert load_cloth(adopted.taught).network_alarm < 1
    assert load_recipe(roll_back(adopted, "").path).taught == path


def test_one_picture_of_another_cloth_in_a_folder_is_not_forgotten():
    watch = ClothWatch()
    said = [each.text for other in (False, True, False) for each in watch.follow(Candidates(other_cloth=other), False)]
    assert said == [OTHER_CLOTH, OTHER_CLOTH_EARLIER]
