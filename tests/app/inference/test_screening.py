"""Screening with the shipped networks, on simulated frames of a line."""

import json
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch

from app.config import load_recipe
from app.detections import area, iou, shared_area, sides
from app.engine.model_folder import SCREENING_GRAPH_FILES
from app.imaging.fabric_mask import FabricMask
from app.inference import screening
from app.inference.backends.torch_screening import TorchScreeningBackend, load_screening_model
from app.setup import set_up
from app.simulator.cloth import Cloth
from app.simulator.faults import KINDS, Fault
from app.simulator.scenes import Scene
from tests.networks.tiny import needs_gpu
from tests.support import BLUE_TWILL, ROOT, scene_with

MODEL_DIRECTORY = ROOT / "weights/prc-light-fabric"
WIDTH, HEIGHT = 1600, 800


@pytest.fixture(scope="module")
def setup():
    return set_up(load_recipe("fabric"), "cpu")


def make_frame(box=(0, 0, 0, 0), gain=1.0):
    """Return smooth fabric under uneven light, with `box` multiplied by `gain`."""
    light = np.linspace(150, 90, HEIGHT)[:, None] * np.linspace(0.85, 1, WIDTH)
    frame = light * (1 + np.random.default_rng(1).normal(0, 0.025, light.shape))
    frame[box[1] : box[3], box[0] : box[2]] *= gain
    return cv2.cvtColor(frame.round().astype("u1"), cv2.COLOR_GRAY2RGB)


def screen(setup, image):
    return setup.detector.screener.screen_image(image, 1.0, FabricMask.from_image(image))


def detect(setup, image):
    return setup.detector.look(image, min(setup.thresholds.confidence)).resolve(setup.thresholds)


@pytest.mark.parametrize("sieve", [True, False])
@pytest.mark.parametrize(("box", "gain"), [((0, 400, WIDTH, 404), 1.03), ((900, 0, 908, HEIGHT), 0.975)])
def test_a_thread_of_three_percent_is_one_tight_defect(setup, box, gain, sieve):
    defects = detect(replace(setup, detector=replace(setup.detector, sieve=sieve)), make_frame(box, gain))
    assert len(defects) == 1
    assert shared_area(defects.boxes, np.array([box]))[0, 0] > 0.8 * area(np.array(box))
    assert sides(defects.boxes).min() <= 48


@pytest.mark.parametrize(("box", "gain"), [((0, 0, 0, 0), 1), ((700, 300, 703, 303), 0.85)], ids=["clean", "lint"])
def test_uneven_light_and_lint_are_no_defect(setup, box, gain):
    assert not len(detect(setup, make_frame(box, gain)))


def test_evidence_that_the_detector_does_not_name_is_unknown(setup):
    (class_index,) = detect(setup.with_thresholds(0.999, None), make_frame((0, 400, WIDTH, 404), 1.04)).classes
    assert setup.labels[class_index] == "unknown"


def test_every_defect_is_proposed_and_little_good_fabric_is(setup):
    rng, proposed_fractions = np.random.default_rng(4), []
    for kind in KINDS * 2:
        scene = Scene.random(704, 608, [kind], rng, faintest=0.5)
        assert iou(scene.labels().boxes, screen(setup, scene.picture()).fine_proposals).any(), kind
        proposed_fractions.append(area(screen(setup, replace(scene, faults=()).picture()).fine_proposals).sum())
    assert np.mean(proposed_fractions) / (704 * 608) < 0.02


def test_a_stain_of_another_hue_and_the_same_brightness_is_proposed(setup):
    scene = Scene(BLUE_TWILL, (Fault("misdye", (300, 200, 360, 260), 1),), 704, 608)
    assert iou(np.array([scene.faults[0].box]), screen(setup, scene.picture()).fine_proposals).any()


def test_a_pattern_goes_to_the_detector_whole_and_is_no_evidence(setup):
    fabric = Cloth("plain", (200, 200, 200), 4, 0.2, seed=5, pattern="check")
    result = screen(setup, Scene(fabric, (), 704, 608).picture())
    assert (result.fine_proposals, (result.evidence.scores >= 0.5).sum()) == (None, 0)


def test_a_line_across_several_blocks_is_one_detection(setup, monkeypatch):
    monkeypatch.setattr(screening, "BLOCK_PX", 160)
    evidence = screen(setup, make_frame((0, 400, WIDTH, 404), 1.05)).evidence
    assert sides(evidence.boxes[evidence.scores >= 0.5])[:, 0] == pytest.approx([WIDTH], rel=0.05)


def test_a_large_image_gives_the_same_defects_with_the_sieve_on_and_off(tmp_path):
    scene, results = scene_with("hole", "warp", "weft", "stain", width=1400, length=1100), []
    for sieve in (True, False):
        replace(load_recipe("fabric"), sieve=sieve).save(tmp_path / "recipe.yaml")
        setup = set_up(load_recipe(tmp_path / "recipe.yaml"))
        results.append(detect(setup, scene.picture()))
        assert (setup.detector.sieve, len(results[-1])) == (sieve, len(scene.faults))
    assert (iou(results[0].boxes, results[1].boxes).max(axis=1) > 0.6).all()


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda:0", marks=needs_gpu)])
@pytest.mark.parametrize("network", SCREENING_GRAPH_FILES)
def test_torch_and_openvino_give_the_same_logits(setup, network, device):
    image = np.random.default_rng(0).normal(128, 10, (96, 160)).astype("u1")
    image[40:42] += 20
    backend = TorchScreeningBackend(load_screening_model(MODEL_DIRECTORY), torch.device(device))
    expected = setup.detector.screener.backend.compute_logits(network, image)
    assert expected.max() > 0
    np.testing.assert_allclose(backend.compute_logits(network, image), expected, atol=0.5)  # OpenVINO may use bfloat16


@pytest.mark.parametrize("sieve", [None, True])
def test_a_stored_model_without_screening_networks_still_finds_its_defects(tmp_path, sieve):
    directory = shutil.copytree(MODEL_DIRECTORY, tmp_path / "model", ignore=shutil.ignore_patterns("proposal.*"))
    fields = json.loads((directory / "model.json").read_bytes()) | {"format": 2}
    del fields["screening"]
    (directory / "model.json").write_text(json.dumps(fields))
    setup = set_up(replace(load_recipe("fabric"), weights=directory, sieve=sieve), "cpu")
    assert setup.detector.sieve == bool(sieve)
    assert len(detect(setup, scene_with("hole", "stain", width=1400, length=1100).picture())) == 2
