"""`train` as a user runs it: once from end to end, and each refusal."""

import json
import shutil

import pytest
import safetensors.torch
import torch

from app.config import load_recipe
from app.engine.model_folder import ModelInfo
from app.simulator.faults import KINDS
from app.training import packing, trainer
from app.training.checkpoint import load_checkpoint
from app.training.plan import CHECKPOINT_FILE
from tests.support import ROOT, loomsight

TINY = "--model", "prc-light", "--width", 0.06, "--side", 96, "--batch", 2, "--device", "cpu"


def test_a_run_leaves_a_config_that_detect_loads_from_anywhere(tiny_set, tmp_path):
    out = tmp_path / "模型 [1]"
    ran = loomsight("train", tiny_set, "--out", out, *TINY, "--epochs", 1)
    assert (ran.status, ran.out) == (0, f"{out / 'config.yaml'}\n"), ran.err
    assert "epoch 1  100%" in ran.err
    assert {"losses.png", "map.png", "confusion_matrix.png"} <= {file.name for file in out.iterdir()}
    assert json.loads((out / "metrics.json").read_text(encoding="utf-8"))["pictures"] == 2

    info = ModelInfo.read(out / "model")
    assert (info.name, info.classes, info.side) == ("prc-light", tuple(KINDS), 96)
    checkpoint = load_checkpoint(out)[0]
    for name, tensor in safetensors.torch.load((out / "model/weights.safetensors").read_bytes()).items():
        assert torch.equal(tensor, checkpoint[f"best.{name}"])

    config = shutil.move(out, tmp_path / "moved") / "config.yaml"
    detected = loomsight("detect", tiny_set / "images/val", "--cfg", config, "--out", tmp_path / "runs")
    assert detected.status == 0, detected.err
    assert "2 inspected, 0 not" in detected.out


def test_int8_is_left_for_a_later_sitting_when_the_time_is_up(tiny_set, tmp_path, monkeypatch):
    quantised = []
    monkeypatch.setattr(packing, "int8_graph", lambda graph, _: quantised.append(graph) or graph)
    ran = loomsight("train", tiny_set, "--out", tmp_path, *TINY, "--minutes", 0.01)
    assert (ran.status, "No time is left for int8" in ran.err, quantised) == (0, True, [])
    assert load_recipe(tmp_path).weights.is_dir()
    again = loomsight("train", tiny_set, "--out", tmp_path, "--resume", "--device", "cpu")
    assert (again.status, "epoch " in again.err, len(quantised)) == (0, False, 1)


def test_the_rules_of_the_starting_recipe_are_carried_over(tiny_set, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "LEAST_STEPS_AN_EPOCH", 1)
    monkeypatch.setattr(packing, "int8_graph", lambda graph, _: graph)
    data = shutil.copytree(tiny_set, tmp_path / "data")
    (data / "data.yaml").write_text("train: images/train\nval: images/val\nnames: [hole, stain]\n")
    (tmp_path / "buyer.yaml").write_text(
        f"weights: {ROOT / 'weights/prc-light-fabric'}\nclasses: [Loch, Fleck, c, d, e, f]\nsmallest_defect_mm: 3\n"
        "grading: {every_hole_four: true, unscored: [Fleck, abrasion]}\n",
        encoding="utf-8",
    )
    options = "--from", tmp_path / "buyer.yaml", "--epochs", 1, "--side", 96, "--device", "cpu", "--batch", 8
    ran = loomsight("train", data, "--out", tmp_path / "out", *options)
    assert ran.status == 0, ran.err
    recipe = load_recipe(tmp_path / "out")
    assert (recipe.smallest_defect_mm, recipe.grading.every_hole_four, recipe.grading.unscored) == (3, True, ("stain",))


@pytest.mark.parametrize("name", [CHECKPOINT_FILE, "config.yaml", "model"])
def test_an_earlier_result_is_not_overwritten(tiny_set, tmp_path, name):
    (tmp_path / name).write_text("precious")
    ran = loomsight("train", tiny_set, "--out", tmp_path, *TINY)
    assert ran.status == 2
    assert "already holds" in ran.err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "precious")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--model", "prc-lite"], "prc-light"),
        (["--model", "yolov7", "--init", "imagenet"], "no ImageNet trunk"),
        (["--width", 0.5], "width of its own"),
        (["--from", "fabric", "--width", 0.5], "width of its own"),
        (["--resume"], "no training run to resume"),
        (["--epochs", 0], "not at least 1"),
        (["--epochs", 1, "--minutes", 1], "not allowed with"),
        ([*TINY, "--clean", "no-such-folder"], "no-such-folder"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(tiny_set, tmp_path, options, message):
    ran = loomsight("train", tiny_set, "--out", tmp_path / "out", *options)
    assert ran.status == 2
    assert message in ran.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "content",
    [b"", b"cut off", safetensors.torch.save({"weight": torch.zeros(1)})],
    ids=["empty", "cut off", "of another program"],
)
def test_a_damaged_checkpoint_is_named(tiny_set, tmp_path, content):
    (tmp_path / CHECKPOINT_FILE).write_bytes(content)
    ran = loomsight("train", tiny_set, "--out", tmp_path, "--resume")
    assert ran.status == 2
    assert f"{CHECKPOINT_FILE} is damaged" in ran.err


def test_a_folder_that_cannot_be_made_is_named(tiny_set, tmp_path):
    (tmp_path / "file").touch()
    ran = loomsight("train", tiny_set, "--out", tmp_path / "file/out", *TINY)
    assert ran.status == 1
    assert "cannot be written" in ran.err
