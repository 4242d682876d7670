"""Old against new with the real engine, and what Adopt and Roll back leave behind."""

from dataclasses import replace

import pytest

from app.config import load_recipe
from app.errors import ConfigError, TrainingError
from app.setup import set_up
from app.training.adoption import adopt, predecessor, roll_back, successor
from app.training.comparison import Figure, compare
from app.training.dataset import load_dataset
from app.training.runs import model_title, plan_from
from tests.training.made_runs import BLIND, finished_run
from tests.window.operator import recorded_changes


@pytest.fixture
def data(tiny_set):
    """Twenty-four held-out pictures."""
    loaded = load_dataset(tiny_set)
    return replace(loaded, test=loaded.train[:8] * 3)


@pytest.fixture
def shipped():
    return set_up(load_recipe(), "cpu")


def against(old, run, data):
    return compare(old, set_up(successor(old, run), "cpu"), data)


def figure(comparison, name):
    return next(each for each in comparison.figures if each.name == name)


def test_a_model_against_itself_is_the_same_on_every_picture(shipped, data):
    comparison = compare(shipped, shipped, data)
    assert [case.sample for case in comparison.cases] == data.test
    assert {each.change for each in (*comparison.figures, *comparison.cases)} == {0}
    assert figure(comparison, "Faults found").out_of == sum(len(sample.labels) for sample in data.test)
    assert "test pictures" in comparison.basis


def test_without_test_pictures_it_says_what_little_the_figures_show(shipped, data):
    comparison = compare(shipped, shipped, replace(data, test=[]))
    assert [case.sample for case in comparison.cases] == data.val
    assert "flatters" in comparison.basis
    assert any("Too few pictures" in doubt for doubt in comparison.doubts)
    faulty = replace(data, test=[sample for sample in data.train if len(sample.labels)][:1])
    assert any("good cloth" in doubt for doubt in compare(shipped, shipped, faulty).doubts)
    assert any("perhaps forgotten" in doubt and "weft" in doubt for doubt in comparison.doubts)


def test_a_class_that_the_new_model_lacks_is_a_concern(shipped, data):
    classes = (*shipped.detector.network_classes[:-1], "slub", "unknown")
    new = replace(shipped, detector=replace(shipped.detector, classes=classes), labels=classes)
    assert f"The new model no longer has these classes: {shipped.labels[-2]}." in compare(shipped, new, data).concerns


def test_a_comparison_can_be_given_up(shipped, data):
    with pytest.raises(TrainingError, match="stopped"):
        compare(shipped, shipped, data, lambda: True)


@pytest.mark.parametrize(
    ("made", "change"),
    [
        (Figure("found", 3, 4, 5), 1),
        (Figure("false", 3, 4, fewer_is_better=True), -1),
        (Figure("score", 0.5, 0.495, noise=0.01), 0),
        (Figure("score", 0.5, 0.48, noise=0.01), -1),
    ],
)
def test_which_way_a_figure_went(made, change):
    assert made.change == change


def test_a_worse_model_is_adopted_only_once_that_is_accepted_and_the_record_says_so(shipped, data, tiny_set):
    run = finished_run(tiny_set, BLIND)
    comparison = against(shipped, run, data)
    assert figure(comparison, "Faults found").new == 0 < figure(comparison, "Faults found").old
    assert comparison.cases[0].change == -1
    with pytest.raises(ConfigError, match="Faults found got worse"):
        adopt(comparison, "Xi", comparison.doubts)
    assert (recorded_changes(), predecessor(comparison.new.recipe)) == ([], None)

    adopted = adopt(comparison, "Xi", comparison.concerns)
    assert load_recipe(adopted.path) == adopted
    assert model_title(adopted) == f"trained {run.folder.name}"
    [(who, what)] = recorded_changes()
    assert who == "Xi"
    assert all(part in what for part in ("model adopted", str(adopted.weights), "despite: Faults found got worse"))


def test_rolling_back_goes_through_the_adoptions_in_reverse(shipped, data, tiny_set):
    recipes, data = [shipped.recipe], replace(data, test=data.val)
    for confidence in (0.4, 0.5):
        comparison = against(set_up(recipes[-1], "cpu"), finished_run(tiny_set, confidence), data)
        recipes.append(adopt(comparison, "", comparison.concerns))
    assert [roll_back(recipe, "") for recipe in recipes[:0:-1]] == recipes[1::-1]
    assert [what.split(":")[0] for _, what in recorded_changes()] == ["model adopted"] * 2 + ["model rolled back"] * 2
    with pytest.raises(ConfigError, match="none to go back to"):
        roll_back(shipped.recipe, "")


def test_rules_names_and_moved_sliders_survive_both_ways(shipped, data, tiny_set):
    labels = ("破洞", *shipped.labels[1:-1])
    rules = replace(shipped.recipe.grading, unscored=("stain",))
    recipe = replace(shipped.recipe, classes=labels, grading=rules, smallest_defect_mm=3.0, scale=1.5, sieve=False)
    old = set_up(recipe, "cpu").with_thresholds(0.77, None)
    comparison = against(old, finished_run(tiny_set, 0.4), replace(data, test=[]))
    adopted = load_recipe(adopt(comparison, "", comparison.concerns).path)
    assert (adopted.classes, adopted.grading, adopted.smallest_defect_mm, adopted.scale) == (labels, rules, 3.0, 1.5)
    assert adopted.sieve is False

    restored = load_recipe(roll_back(replace(adopted, smallest_defect_mm=5.0), "").path)
    assert (restored.weights, restored.confidence) == (recipe.weights, 0.77)
    assert (restored.classes, restored.grading, restored.smallest_defect_mm) == (labels, rules, 5.0)


def test_a_plan_keeps_the_scale_in_use_and_refuses_an_onnx_start(shipped, tiny_set):
    plan = plan_from(replace(shipped.recipe, scale=0.5), tiny_set, {"minutes": 5})
    assert (plan.start, plan.scale, plan.minutes) == (str(shipped.recipe.path), 0.5, 5)
    with pytest.raises(ConfigError, match=r"cannot start from .*own\.onnx"):
        plan_from(replace(shipped.recipe, weights=tiny_set / "own.onnx"), tiny_set, {})
