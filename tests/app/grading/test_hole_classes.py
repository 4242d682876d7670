"""A hole scores as a hole whatever the model calls it."""

import io

import pytest

from app.cli import questions
from app.config import load_recipe
from app.grading.hole_classes import is_hole_name
from app.roll.grading import Flaw, total_points
from app.setup import set_up
from tests.inputs.onnx_files import NAMES, ultralytics


def write_recipe(directory, classes, lines=""):
    model = ultralytics(directory, NAMES | {"names": repr(dict(enumerate(classes)))})
    (directory / "recipe.yaml").write_text(f"weights: {model.name}\n{lines}", encoding="utf-8")
    return directory / "recipe.yaml"


def score_60_mm(setup):
    """Return the points of a 60 mm defect of each of the network's classes."""
    flaws = (Flaw(name, 1.0, 60, 60, None) for name in setup.detector.network_classes)
    return [total_points([flaw], setup.recipe.grading) for flaw in flaws]


@pytest.mark.parametrize("name", ["Hole", "HOLES", "small_hole", "BigHole", "2-hole", "破洞", "ｈｏｌｅ", "Delik"])
def test_hole_names(name):
    assert is_hole_name(name)


@pytest.mark.parametrize("name", ["whole", "buttonhole", "button_hole", "no hole", "扣眼", "stain", "defect"])
def test_other_names(name):
    assert not is_hole_name(name)


@pytest.mark.parametrize(
    ("classes", "lines", "points"),
    [
        (["Hole", "Stain"], "", [4, 1]),
        (["污渍", "破洞"], "", [1, 4]),
        (["pd", "wz"], "classes: [Hole, Stain]", [4, 1]),
        (["Hole", "Cut"], "grading: {holes: [Cut]}", [1, 4]),
    ],
)
def test_hole_class_takes_four_points(tmp_path, classes, lines, points):
    setup = set_up(load_recipe(write_recipe(tmp_path, classes, lines)))
    assert (score_60_mm(setup), setup.lacks_hole_classes) == (points, False)


@pytest.mark.parametrize(("typed", "points"), [("7\n\n2\n", [1, 4]), ("0\n", [1, 1])])
def test_operator_is_asked_once(tmp_path, monkeypatch, typed, points):
    recipe = load_recipe(write_recipe(tmp_path, ["wz", "pd"]))
    assert questions.ask_hole_classes(set_up(recipe)).lacks_hole_classes  # without a terminal
    monkeypatch.setattr(questions, "is_interactive", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    for setup in (questions.ask_hole_classes(set_up(recipe)), set_up(recipe)):
        assert (score_60_mm(setup), setup.lacks_hole_classes) == (points, False)
