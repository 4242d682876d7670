"""A slim network that is pruned from a trained one, and learns from it."""

from dataclasses import replace

import pytest
import torch

from app.detections import iou
from app.engine.candidates import Thresholds
from app.engine.detector import Detector
from app.engine.model_folder import ModelInfo
from app.engine.torch_backend import TorchBackend
from app.errors import ConfigError
from app.training.learner import Learner, as_tensors
from app.training.plan import Plan
from app.training.start import starting_point
from app.training.team import Team
from models.losses.choice import loss_for
from models.pruning import prune
from models.variants import build
from tests.support import ROOT, scene_with

CLASSES = ModelInfo.read(ROOT / "weights/prc-light-fabric").classes
CPU, SLIM = torch.device("cpu"), Plan("unused", "prc-light-t", teacher="fabric")


def batch_of(seeds):
    scenes = [scene_with("hole", width=192, length=160, seed=seed) for seed in seeds]
    return torch.stack([torch.from_numpy(s.picture()) for s in scenes]), [s.labels(CLASSES) for s in scenes]


def test_a_pruned_network_finds_a_hole_before_any_training():
    start = starting_point(SLIM, CLASSES)
    slim, batches = build(start.design, len(CLASSES)), [as_tensors(*batch_of(range(n, n + 8)), CPU) for n in (0, 8, 16)]
    prune(start.parent, slim, batches, loss_for(start.design, slim.head))
    scene = scene_with("hole", width=192, length=160, seed=99)
    seen = Detector(TorchBackend(slim, 192, CPU), "slim", CLASSES).look(scene.picture(), 0.3)
    found = seen.resolve(Thresholds((0.3,) * len(CLASSES)))
    assert [CLASSES[index] for index in found.classes] == ["hole"]
    assert iou(found.boxes, scene.labels().boxes)[0, 0] > 0.5


def test_only_a_new_run_of_a_slim_network_is_pruned():
    start = starting_point(SLIM, CLASSES)
    assert start.parent is start.teacher
    assert starting_point(replace(SLIM, teacher=None), ("knot", "stain")).parent.head.classes == 2
    assert starting_point(SLIM, CLASSES, resuming=True).parent is None
    assert starting_point(replace(SLIM, model="prc-light-n"), CLASSES).parent is None


def test_a_student_comes_nearer_to_its_teacher():
    start, batch = starting_point(SLIM, CLASSES), batch_of(range(4))
    student = build(start.design, len(CLASSES))
    learner = Learner(student, start.design, pretrained=False, team=Team(CPU), teacher=start.teacher)
    first, *_, last = (learner.step(*batch, 0.1) for _ in range(12))
    assert (last["teacher"] < first["teacher"], last["features"] < first["features"]) == (True, True)


def test_a_teacher_of_other_classes_is_refused():
    with pytest.raises(ConfigError, match="must know the same classes"):
        starting_point(SLIM, ("knot", "stain"))
