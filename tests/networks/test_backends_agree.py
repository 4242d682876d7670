"""The shipped models give the same answers in torch, in OpenVINO and on a GPU."""

import json
import os
import platform
import subprocess
import sys

import numpy as np
import openvino as ov
import pytest
import torch
from PIL import Image

from app.detections import iou
from app.engine import openvino_runner
from app.engine.candidates import Thresholds
from app.engine.cpu_backend import CpuBackend, load_graph
from app.engine.detector import Detector
from app.engine.model_folder import ModelInfo
from app.engine.torch_backend import TorchBackend, load_network
from app.simulator.garments import Garment
from app.training.cpu_graph import float_graph
from models.network import Deployed
from tests.networks.tiny import needs_gpu
from tests.support import ROOT, scene_with

SIDE = 320


@pytest.fixture(scope="module", params=["prc-light-fabric", "fpca-lite-sewing"])
def folder(request):
    return ROOT / "weights" / request.param


@pytest.fixture(scope="module")
def network(folder):
    return load_network(folder)


@pytest.fixture(scope="module")
def on_cpu(network):
    return TorchBackend(network, SIDE, torch.device("cpu"))


def faulty(info, width, length, seed):
    if "stitch" in info.classes:
        return Garment.random(width, length, ["hole", "loose", "broken"], np.random.default_rng(seed)).picture()
    return scene_with("hole", "stain", "foreign", width=width, length=length, seed=seed).picture()


def assert_same_faults(folder, backends, sizes, score_slack, least_iou):
    """Whatever one finds clearly above the thresholds, the other finds too."""
    info = ModelInfo.read(folder)
    least, compared = np.array([info.confidence[name] for name in info.classes]), 0
    for picture in (faulty(info, *size, seed) for seed, size in enumerate(sizes)):
        looks = (Detector(backend, info.name, info.classes, info.scale).look(picture, 0.05) for backend in backends)
        found = [look.resolve(Thresholds(tuple(least))) for look in looks]
        for one, other in (found, found[::-1]):
            sure = one[one.scores > least[one.classes] + score_slack]
            alike = (sure.classes[:, None] == other.classes) & (abs(sure.scores[:, None] - other.scores) <= score_slack)
            assert (alike & (iou(sure.boxes, other.boxes) >= least_iou)).any(axis=1).all(), (one, other)
            compared += len(sure)
    assert compared >= 2 * len(sizes)


def test_the_shipped_graph_finds_the_faults_that_torch_finds(folder, on_cpu):
    graph = CpuBackend(load_graph(folder, ModelInfo.read(folder)), SIDE)
    assert_same_faults(folder, [on_cpu, graph], [(640, 448)] * 4, score_slack=0.2, least_iou=0.6)  # it may be int8


@pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="of x86 alone")
def test_int8_gives_the_same_scores_on_a_cpu_without_vnni(tmp_path):
    picture = scene_with("hole", "stain", "foreign").picture()
    Image.fromarray(picture).save(tmp_path / "cloth.png")
    limited = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2", "OV_CPU_MAX_ISA": "AVX2", "LOOMSIGHT_HOME": str(tmp_path)}
    command = sys.executable, ROOT / "main.py", "detect", tmp_path / "cloth.png", "--json", "--device", "cpu"
    (item,) = json.loads(subprocess.run(command, env=limited, capture_output=True, check=True).stdout)["items"]
    in_float = TorchBackend(load_network(ROOT / "weights/prc-light-fabric"), SIDE, torch.device("cpu"))
    expected = Detector(in_float, "float", ()).look(picture, 0.05).resolve(Thresholds((0.24,) * 6))
    assert len(expected) == 3
    assert sorted(defect["score"] for defect in item["defects"]) == pytest.approx(sorted(expected.scores), abs=0.06)


def test_a_float_graph_equals_torch_at_any_size(network):
    graph = ov.Core().compile_model(float_graph(network, SIDE), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    for width, length in ((320, 224), (96, 160)):
        batch = scene_with("hole", width=width, length=length).picture()[None]
        boxes, scores = Deployed(network)(torch.from_numpy(batch))
        outputs = graph(batch)
        np.testing.assert_allclose(outputs[0], boxes, rtol=1e-3, atol=0.05)
        np.testing.assert_allclose(outputs[1], scores, atol=1e-4)


@needs_gpu
def test_cuda_graphs_in_fp16_find_the_faults_that_the_cpu_finds(folder, network, on_cpu):
    sizes = [(640, 448), (448, 640)] * 2  # each graph is replayed on new pixels, after the other has run
    on_gpu = TorchBackend(network, SIDE, torch.device("cuda:0"))
    assert_same_faults(folder, [on_cpu, on_gpu], sizes, score_slack=0.03, least_iou=0.8)


def test_a_shape_that_gets_its_own_graph_gives_the_same_boxes_before_and_after(folder, monkeypatch):
    monkeypatch.setattr(openvino_runner, "PIXELS_BEFORE_COMPILING", 1)
    monkeypatch.setattr(openvino_runner, "KEPT_SHAPES", 1)
    backend = CpuBackend(load_graph(folder, ModelInfo.read(folder)), SIDE)
    for width, length in ((320, 224), (192, 192)):
        tile = scene_with("hole", width=width, length=length).picture()
        before = backend(tile, 0.0)
        openvino_runner._compiler.submit(int).result()
        after = backend(tile, 0.0)
        np.testing.assert_allclose(after.boxes, before.boxes, atol=1e-3)
        np.testing.assert_allclose(after.scores, before.scores, atol=1e-5)
