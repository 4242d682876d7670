"""Loads a model directory's screener on a device. Each runtime is imported only when it is used."""

from pathlib import Path

from app.engine.model_folder import ModelInfo, ScreeningThresholds
from app.inference.screening import Screener


def load_screener(directory: Path, device_name: str) -> Screener:
    info = ModelInfo.read(directory)
    thresholds = ScreeningThresholds(**info.screening or {})
    if device_name == "cpu":
        from app.inference.backends.openvino_screening import OpenVinoScreeningBackend

        return Screener(OpenVinoScreeningBackend.from_directory(directory, info), thresholds)
    import torch

    from app.inference.backends.torch_screening import TorchScreeningBackend, load_screening_model

    return Screener(TorchScreeningBackend(load_screening_model(directory), torch.device(device_name)), thresholds)
