"""A model as one ONNX file, in Ultralytics' layout and with its metadata, so that other tools load it."""

import logging
from datetime import datetime
from pathlib import Path

import torch
from torch import Tensor, nn

from app import __version__
from app.engine.model_folder import ModelInfo
from app.engine.torch_backend import load_network
from app.errors import writing_to
from app.paths import replacing
from models.heads import STRIDES
from models.network import Deployed, Network

OPSET = 18  # the oldest that torch writes, so that the most tools read it


class UltralyticsLayout(nn.Module):
    """RGB [B, 3, H, W] in 0..1 gives [B, 4 + classes, A]: each box's centre and size, then its scores."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = Deployed(network).network

    def forward(self, pictures: Tensor) -> Tensor:
        boxes, scores = self.network.head.decode(self.network(pictures))
        first, last = boxes[..., :2], boxes[..., 2:]
        return torch.cat([(first + last) / 2, last - first, scores], dim=2).transpose(1, 2)


def export_onnx(folder: Path, out: Path) -> None:
    info = ModelInfo.read(folder)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    program = torch.onnx.export(
        UltralyticsLayout(load_network(folder)).eval(),
        (torch.zeros(1, 3, info.side, info.side),),
        input_names=["images"],
        output_names=["output0"],
        opset_version=OPSET,
        verbose=False,
    )
    assert program
    for node in program.model.graph:
        node.metadata_props.clear()  # stack traces, which name the folders of this PC
    program.model.metadata_props.update(_metadata(info))
    with writing_to(out.parent):
        out.parent.mkdir(parents=True, exist_ok=True)
        with replacing(out) as unfinished:
            program.save(unfinished, external_data=False)


def _metadata(info: ModelInfo) -> dict[str, str]:
    """Ultralytics reads each value as a Python literal."""
    facts = {
        "description": f"Loomsight {info.name}",
        "author": "Loomsight",
        "date": datetime.now().astimezone().isoformat(timespec="seconds"),
        "version": __version__,
        "task": "detect",
        "stride": STRIDES[-1],
        "batch": 1,
        "channels": 3,
        "imgsz": [info.side, info.side],
        "names": dict(enumerate(info.classes)),
        "args": {"batch": 1, "half": False, "dynamic": False, "opset": OPSET, "nms": False},
        "end2end": False,
    }
    return {key: str(value) for key, value in facts.items()}
