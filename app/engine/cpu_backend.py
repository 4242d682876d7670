"""Runs the CPU graph of a model folder, without torch."""

from contextlib import AbstractContextManager
from pathlib import Path

import openvino as ov

from app.detections import Array, Picture
from app.engine.backend import OwnNetwork
from app.engine.model_folder import CPU_GRAPH_FILE, ModelInfo
from app.engine.openvino_runner import Runner
from app.engine.saturation import cpu_saturates, with_headroom


def load_graph(folder: Path, info: ModelInfo, file_name: str = CPU_GRAPH_FILE) -> ov.Model:
    file = folder / file_name
    return ov.Core().read_model(info.read_checked(file), info.read_checked(file.with_suffix(".bin")))


def get_float_precision() -> str:
    return "bf16" if "BF16" in ov.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "f32"


class CpuBackend(OwnNetwork):
    step = 32

    def __init__(self, graph: ov.Model, side: int) -> None:
        quantised = any(node.get_type_name() == "FakeQuantize" for node in graph.get_ops())
        self.side, graph = side, with_headroom(graph) if quantised and cpu_saturates() else graph
        # Beside int8, what is left in float is the box arithmetic, which needs all its digits.
        precision = "f32" if quantised else get_float_precision()
        self.device = f"CPU, OpenVINO {'int8' if quantised else precision}"
        self._runner = Runner(graph, precision)

    def _answers(self, tile: Picture) -> AbstractContextManager[list[Array]]:
        return self._runner.run(tile[None])
