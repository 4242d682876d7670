"""The `pieces` key of a recipe, and the verdicts and figures that follow from it."""

import random
from pathlib import Path

import pytest

from app.config import load_recipe, with_rules
from app.pieces.record import PieceFigures
from app.pieces.rules import PieceRules


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("yes", PieceRules()),
        ("no", None),
        ("3", PieceRules(3)),
        ("2 views", PieceRules(2)),
        ("{Views: 2.0, reject: tear, reject from: 5 defects, id_from: Folder}", PieceRules(2, ("tear",), 5, "folder")),
    ],
)
def test_the_key_is_read_as_people_type_it_and_saved_unchanged(table, typed, rules):
    recipe = load_recipe(table.recipe(typed))
    recipe.save(again := table.root / "again.yaml")
    assert recipe.pieces == load_recipe(again).pieces == rules


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "`0` is not a whole number from 1 to 50"),
        ("{views: 1.5}", "`1.5` is not a whole number"),
        ("{view: 2}", "Did you mean `views`?"),
        ("{reject: [taer]}", "taer"),
        ("{id_from: barcode}", "Use one of: name, folder"),
    ],
)
def test_a_faulty_key_is_refused_with_its_cause(table, typed, cause):
    ran = table.detect(".", pieces=typed)
    assert (ran.status, cause in ran.err, "`pieces`" in ran.err) == (2, True, True), ran.err


@pytest.mark.parametrize("sensitivity", ["0.4%", "12.5%"])
def test_a_recipe_is_saved_with_the_sensitivity_that_was_typed(table, sensitivity):
    recipe = load_recipe(table.recipe(f"no\ntaught: cloth\nsensitivity: {sensitivity}"))
    recipe.save(recipe.path)
    assert load_recipe(recipe.path) == recipe


def test_a_new_model_keeps_the_rules_for_the_classes_that_it_has(table):
    source = load_recipe(table.recipe("{views: 2, reject: [tear, oil]}"))
    new = with_rules(load_recipe(table.recipe("no")), ["oil", "skip"], source, ["tear", "oil"])
    assert new.pieces == PieceRules(2, ("oil",))


@pytest.mark.parametrize(
    ("classes", "missed", "verdict"),
    [
        ([], 0, "pass"),
        ([], 1, "incomplete"),
        (["stitch", "stitch"], 0, "rework"),
        (["stitch"], 1, "rework"),
        (["stitch"] * 3, 0, "reject"),
        (["hole"], 1, "reject"),
    ],
)
def test_verdicts(classes, missed, verdict):
    assert PieceRules(2, ("hole",), 3).verdict(classes, missed) == verdict


@pytest.mark.parametrize(
    ("id_from", "views", "path", "its_id"),
    [
        ("name", 2, "x/A-17_front.jpg", "A-17"),
        ("name", 2, "x/A17 - 2.jpg", "A17"),
        ("name", 2, "x/A17.tif", "A17"),
        ("name", 1, "x/A-17.jpg", "A-17"),
        ("folder", 2, "A-17/front.jpg", "A-17"),
        (None, 2, "A-17/front.jpg", ""),
    ],
)
def test_ids_of_picture_files(id_from, views, path, its_id):
    assert PieceRules(views, id_from=id_from).id_of(Path(path)) == its_id


def test_rates_of_a_sum_are_weighted_by_pieces():
    chance = random.Random(1)
    for _ in range(100):
        parts = [PieceFigures(*(chance.randrange(1, 99) for _ in range(7))) for _ in range(3)]
        whole = sum(parts, PieceFigures())
        assert whole.dhu * whole.pieces == pytest.approx(sum(part.dhu * part.pieces for part in parts))
        assert whole.defective_percent == pytest.approx(100 - 100 * sum(part.passed for part in parts) / whole.pieces)


def test_without_a_judged_piece_there_is_no_rate():
    assert {key: PieceFigures(incomplete=2).as_keys()[key] for key in ("dhu", "defective_percent")} == {
        "dhu": None,
        "defective_percent": None,
    }
