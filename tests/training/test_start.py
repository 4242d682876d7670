"""What a run starts from."""

import torch

from app.engine.model_folder import ModelInfo
from app.engine.torch_backend import load_network
from app.training.plan import Plan
from app.training.start import starting_point
from models.network import Deployed
from tests.support import ROOT, scene_with


def test_other_classes_start_with_what_the_shipped_model_knows_of_them():
    shipped = ROOT / "weights/prc-light-fabric"
    start = starting_point(Plan("unused"), ("knot", "stain"))
    picture = torch.from_numpy(scene_with("stain", width=160, length=128).picture()[None])
    (boxes, scores), (old_boxes, old_scores) = (
        Deployed(net)(picture) for net in (start.network, load_network(shipped))
    )
    assert start.pretrained
    torch.testing.assert_close(boxes, old_boxes, rtol=1e-4, atol=1e-3)
    torch.testing.assert_close(scores[..., 1], old_scores[..., ModelInfo.read(shipped).classes.index("stain")])
