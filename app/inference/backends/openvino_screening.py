"""Runs a model directory's screening networks on the CPU, without torch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

import openvino as ov

from app.detections import Array
from app.engine.cpu_backend import get_float_precision, load_graph
from app.engine.model_folder import SCREENING_GRAPH_FILES, ModelInfo
from app.engine.openvino_runner import Runner
from app.inference.screening import NetworkName


class OpenVinoScreeningBackend:
    def __init__(self, graphs: Mapping[str, ov.Model]) -> None:
        self._runners = {name: Runner(graph, get_float_precision()) for name, graph in graphs.items()}

    @classmethod
    def from_directory(cls, directory: Path, info: ModelInfo) -> Self:
        return cls({name: load_graph(directory, info, file_name) for name, file_name in SCREENING_GRAPH_FILES.items()})

    def compute_logits(self, network: NetworkName, image: Array) -> Array:
        with self._runners[network].run(image[None]) as (logits,):
            return logits[0].copy()
