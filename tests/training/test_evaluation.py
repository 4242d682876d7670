"""The figures on cases worked out by hand, and the `evaluate` command."""

import json
import shutil

import pytest
from PIL import Image

from app.engine.candidates import Thresholds
from app.training import metrics
from app.training.charts import write_evaluation
from tests.support import loomsight
from tests.training.surveys import box, survey

HALF = Thresholds((0.5, 0.5, 0.5))
MIXED = survey(
    ("hole", "$5 stain_$", "unused"),
    ([(box(0), 0, 0.9), (box(1), 0, 0.7)], [(box(0), 0), (box(1), 0)]),
    ([(box(0), 0, 0.8)], []),  # a false alarm, ranked between the two holes
    ([(box(0), 0, 0.6)], [(box(0), 1)]),  # a stain taken for a hole
    ([(box(0, 14.5), 1, 0.3)], [(box(0), 1)]),  # under the threshold; a match up to IoU 0.7
    ([], []),
)


def test_the_confusion_matrix():
    assert metrics.confusion(MIXED.at(HALF), 3).tolist() == [[2, 0, 0, 0], [1, 0, 0, 1], [0, 0, 0, 0], [1, 0, 0, 0]]


def test_the_figures():
    hole, stain = (51 + 50 * 2 / 3) / 101, 51 / 101  # precision at COCO's 101 recalls
    figures = MIXED.figures(HALF)
    assert list(figures.pop("classes").values()) == [
        pytest.approx({"labels": 2, "precision": 0.5, "recall": 1, "f1": 2 / 3, "ap50": hole, "ap50_95": hole}, 1e-3),
        pytest.approx({"labels": 2, "precision": 0, "recall": 0, "f1": 0, "ap50": stain, "ap50_95": stain / 2}, 1e-3),
    ]
    expected = {
        "pictures": 5,
        "map50": (hole + stain) / 2,
        "map50_95": (hole + stain / 2) / 2,
        "precision": 1 / 4,
        "recall": 1 / 2,
        "f1": 1 / 3,
        "faults_found": 3 / 4,
        "faults_boxed_twice": 0,
        "faulty_pictures_caught": 2 / 3,
        "clean_pictures_alarmed": 1 / 2,
        "false_boxes_per_picture": 1 / 5,
    }
    assert figures == pytest.approx(expected, abs=1e-4)


def test_finding_nothing_scores_zero():
    figures = survey(("hole",), ([], [(box(0), 0)])).figures(Thresholds((0.5,)))
    assert [figures[name] for name in ("map50", "precision", "recall", "faults_found")] == [0, 0, 0, 0]


def test_a_fault_in_two_pieces_is_boxed_twice_and_a_huge_box_is_no_hit():
    pieces = [((0, 0, 20, 8), 0, 0.9), ((0, 12, 20, 20), 0, 0.9)]
    seen = survey(("hole",), (pieces, [(box(0), 0)]), ([((0, 0, 1000, 100), 0, 0.9)], [(box(0), 0)]))
    alarms = metrics.alarms(seen.at_confidence(0.5))
    assert (alarms.faults_found, alarms.faults_boxed_twice, alarms.false_boxes_per_picture) == (0.5, 1, 0.5)


def evaluate_as(names, tiny_set, tmp_path, *options):
    """With the labels renumbered for `names`: stains have the first name, and holes the last."""
    data = shutil.copytree(tiny_set, tmp_path / "data")
    (data / "data.yaml").write_text(f"train: images/val\nval: images/train\nnames: {names}\n")
    for file in data.glob("labels/*/*.txt"):
        label = file.read_text()
        file.write_text(f"{len(names) - 1 if label[0] == '0' else 0}{label[1:]}")
    return loomsight("evaluate", data, *options)


def test_evaluate_matches_classes_by_name(tiny_set, tmp_path):
    figures = evaluate_as(["stain", "hole"], tiny_set, tmp_path, "--json").json
    holes = sum(file.read_text()[0] == "0" for file in tiny_set.glob("labels/train/*.txt"))
    assert {name: row["labels"] for name, row in figures["classes"].items()} == {"hole": holes, "stain": 8 - holes}


def test_against_one_foreign_class_every_fault_counts(tiny_set, tmp_path):
    ran = evaluate_as(["defect"], tiny_set, tmp_path, "--out", tmp_path / "charts")
    assert ran.status == 0, ran.err
    figures = json.loads((tmp_path / "charts/metrics.json").read_text(encoding="utf-8"))
    assert figures["classes"]["defect"]["labels"] == 8
    assert figures["faults_found"] >= 0.5
    assert f"{figures['map50']:.3f}" in ran.out


def test_a_class_that_the_model_lacks_is_named(tiny_set, tmp_path):
    ran = evaluate_as(["knot", "hole"], tiny_set, tmp_path)
    assert ran.status == 2
    assert "`knot`" in ran.err


def test_the_test_part_is_scored_where_there_is_one(tiny_set, tmp_path):
    data = shutil.copytree(tiny_set, tmp_path / "data")
    refused = loomsight("evaluate", data, "--split", "test")
    assert (refused.status, "no labelled `test`" in refused.err) == (2, True)
    for kind in ("images", "labels"):
        (data / kind / "test").mkdir()
        for file in sorted((data / kind / "train").iterdir())[:3]:
            file.move_into(data / kind / "test")
    (data / "data.yaml").write_text("train: images/train\nval: images/val\ntest: images/test\nnames: [hole, stain]\n")
    assert loomsight("evaluate", data, "--split", "test", "--json").json["pictures"] == 3


def test_the_figures_and_the_charts_are_written(tmp_path):
    write_evaluation(MIXED, HALF, tmp_path)
    assert json.loads((tmp_path / "metrics.json").read_text(encoding="utf-8")) == MIXED.figures(HALF)
    for name in ("precision_recall", "precision", "recall", "f1", "confusion_matrix"):
        with Image.open(tmp_path / f"{name}.png") as chart:
            assert chart.convert("L").getextrema() == (0, 255)
