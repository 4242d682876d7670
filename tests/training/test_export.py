"""`export`: the file alone, read by our own ONNX loader, sees what the network sees."""

import ast
from dataclasses import asdict, replace

import numpy as np
import onnx
import pytest
import safetensors.torch
import torch

from app.config import load_recipe
from app.engine.model_folder import WEIGHTS_FILE, ModelInfo, checksum
from app.engine.onnx_backend import OnnxBackend
from app.engine.torch_backend import TorchBackend, load_network
from app.training.onnx_export import export_onnx
from models.variants import VARIANTS
from tests.networks.tiny import tiny_network
from tests.support import ROOT, loomsight, scene_with


def test_the_shipped_model_gives_the_same_boxes_from_one_file(tmp_path):
    out = tmp_path / "模型" / "cloth.onnx"
    ran = loomsight("export", "--out", out)
    assert (ran.status, ran.out) == (0, f"{out}\n"), ran.err
    assert list(out.parent.iterdir()) == [out]
    assert ROOT.as_posix().encode() not in out.read_bytes()

    folder = load_recipe().weights
    info, model = ModelInfo.read(folder), onnx.load(out)
    onnx.checker.check_model(model)
    metadata = {entry.key: entry.value for entry in model.metadata_props}
    assert (metadata["task"], ast.literal_eval(metadata["imgsz"])) == ("detect", [info.side] * 2)
    assert (model.graph.input[0].name, model.graph.output[0].name) == ("images", "output0")

    exported, native = OnnxBackend(out), TorchBackend(load_network(folder), info.side, torch.device("cpu"))
    tile = scene_with("hole", "stain", width=info.side, length=info.side).picture()
    found, expected = exported(tile, 0.2), native(tile, 0.2)
    assert (exported.names, len(found) >= 2) == (info.classes, True)
    assert found.classes.tolist() == expected.classes.tolist()
    np.testing.assert_allclose(found.boxes, expected.boxes, atol=0.05)
    np.testing.assert_allclose(found.scores, expected.scores, atol=1e-3)


@pytest.mark.parametrize(("name", "classes"), [("yolov7", ("it's",)), ("prc-light", ("破洞", "stain"))])
def test_the_papers_networks_give_the_same_boxes(name, classes, tmp_path):
    network, design = tiny_network(name, len(classes)), asdict(replace(VARIANTS[name], width=0.125))
    (tmp_path / WEIGHTS_FILE).write_bytes(weights := safetensors.torch.save(network.state_dict()))
    confidence = dict.fromkeys(classes, 0.5)
    ModelInfo(name, design, classes, 32, 1.0, confidence, {WEIGHTS_FILE: checksum(weights)}).write(tmp_path)
    export_onnx(tmp_path, tmp_path / "model.onnx")

    exported, tile = OnnxBackend(tmp_path / "model.onnx"), scene_with(width=32, length=32).picture()
    found, expected = exported(tile, 0), TorchBackend(network, 32, torch.device("cpu"))(tile, 0)
    assert (exported.names, len(found)) == (classes, 63 * len(classes))
    same_box = abs(expected.boxes[:, None] - found.boxes).max(axis=2) < 0.01
    same_score = np.isclose(expected.scores[:, None], found.scores, 1e-3) & (expected.classes[:, None] == found.classes)
    assert (same_box & same_score).any(axis=1).all()


def test_a_file_of_another_kind_is_not_replaced(tmp_path):
    (tmp_path / "config.yaml").write_text("precious")
    ran = loomsight("export", "--out", tmp_path / "config.yaml")
    assert (ran.status, ".onnx" in ran.err, (tmp_path / "config.yaml").read_text()) == (2, True, "precious")
