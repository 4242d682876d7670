"""Runs the screening networks in torch, on any device."""

from pathlib import Path

import safetensors.torch
import torch

from app.detections import Array
from app.engine.model_folder import SCREENING_WEIGHTS_FILE, ModelInfo
from app.inference.screening import NetworkName
from models.network import fuse_layers
from models.screening import ScreeningModel


def load_screening_model(directory: Path) -> ScreeningModel:
    model = ScreeningModel()
    content = ModelInfo.read(directory).read_checked(directory / SCREENING_WEIGHTS_FILE)
    model.load_state_dict(safetensors.torch.load(content))
    return model


class TorchScreeningBackend:
    """Computes in float32 on a GPU too: the networks are small, and their time is that of the transfers."""

    def __init__(self, model: ScreeningModel, device: torch.device) -> None:
        self._model, self._device = fuse_layers(model).to(device).to(memory_format=torch.channels_last), device

    def compute_logits(self, network: NetworkName, image: Array) -> Array:
        with torch.inference_mode():
            logits = self._model.get_submodule(network)(torch.from_numpy(image)[None].to(self._device))
            return logits[0].cpu().numpy()
