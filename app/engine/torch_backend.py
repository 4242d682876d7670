"""Runs a network in torch: float32 on a CPU, and float16 replayed as CUDA graphs on a GPU."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from app.detections import Array, Picture
from app.engine.backend import OwnNetwork
from app.engine.model_folder import WEIGHTS_FILE, ModelInfo
from models.heads import STRIDES
from models.network import Deployed, Network
from models.variants import Architecture, build

WARM_UP_RUNS = 3  # cuDNN picks its kernels in these, which it may not do while a graph is recorded
KEPT_GRAPHS = 16


def load_network(folder: Path) -> Network:
    info = ModelInfo.read(folder)
    network = build(Architecture(**info.architecture), len(info.classes))
    network.load_state_dict(safetensors.torch.load(info.read_checked(folder / WEIGHTS_FILE)))
    return network


class TorchBackend(OwnNetwork):
    step = STRIDES[-1]

    def __init__(self, network: Network, side: int, device: torch.device) -> None:
        self.side, self._device = side, device
        on_gpu = device.type == "cuda"
        self.device = f"{torch.cuda.get_device_name(device)}, CUDA fp16" if on_gpu else "CPU, torch float32"
        self._network = Deployed(network).to(device, torch.float16 if on_gpu else torch.float32)
        self._network.to(memory_format=torch.channels_last)
        self._graph_for = lru_cache(KEPT_GRAPHS)(self._record)
        self._one_at_a_time = threading.Lock()

    @contextmanager
    def _answers(self, tile: Picture) -> Iterator[list[Array]]:
        batch = torch.tensor(tile)[None]
        with self._one_at_a_time, torch.inference_mode():
            boxes, scores = self._replay(batch) if self._device.type == "cuda" else self._network(batch)
            yield [boxes.cpu().numpy(), scores.cpu().numpy()]

    def _replay(self, batch: Tensor) -> tuple[Tensor, Tensor]:
        with torch.cuda.device(self._device):
            graph, pictures, outputs = self._graph_for(batch.shape)
            pictures.copy_(batch)
            graph.replay()
        return outputs

    def _record(self, shape: torch.Size) -> tuple[torch.cuda.CUDAGraph, Tensor, tuple[Tensor, Tensor]]:
        pictures = torch.zeros(shape, dtype=torch.uint8, device=self._device)
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(WARM_UP_RUNS):
                self._network(pictures)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            outputs = self._network(pictures)
        return graph, pictures, outputs
