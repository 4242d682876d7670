"""The graph that a model folder holds for the CPU: int8 where that costs no accuracy, else float."""

import contextlib
import logging
import sys

import nncf
import openvino as ov
import torch
from nncf.quantization.range_estimator import RangeEstimatorParametersSet

from app.detections import Picture
from models.network import Deployed, Network, fuse_layers
from models.screening import ScreeningModel

_INPUT_OPERATIONS = "AvgPool", "MatMul", "ReduceMean", "ReduceSum", "Add", "Subtract", "Multiply", "Divide", "Concat"

nncf.set_log_level(logging.ERROR)
logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # it misses a CUDA that nothing here needs


def float_graph(network: Network, side: int) -> ov.Model:
    """Takes one uint8 picture of any size."""
    return _convert_module(Deployed(network), (1, side - 32, side + 32, 3))


def convert_screening_model(model: ScreeningModel) -> dict[str, ov.Model]:
    """Return each screening network's graph, which takes one normalized uint8 image of any size."""
    return {name: _convert_module(network, (1, 96, 160)) for name, network in fuse_layers(model).named_children()}


def _convert_module(module: torch.nn.Module, example_shape: tuple[int, ...]) -> ov.Model:
    any_size = dict.fromkeys((1, 2), torch.export.Dim.AUTO)
    module = module.cpu().to(memory_format=torch.contiguous_format)
    example = torch.zeros(example_shape, dtype=torch.uint8)
    graph = ov.convert_model(torch.export.export(module, (example,), dynamic_shapes=(any_size,)))
    graph.reshape([1, -1, -1, *example_shape[3:]])
    return graph


def int8_graph(graph: ov.Model, tiles: list[Picture]) -> ov.Model:
    """Calibrated on `tiles`."""
    with contextlib.redirect_stdout(sys.stderr):  # its progress bars are not results
        return nncf.quantize(
            graph,
            nncf.Dataset([tile[None].copy() for tile in tiles]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(tiles),
            ignored_scope=nncf.Scope(names=[*_get_input_steps(graph), *_decoding_steps(graph)], validate=False),
            # The default clips rare large activations, and those are the faults.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX
            ),
        )


def _decoding_steps(graph: ov.Model) -> list[str]:
    """The last convolutions and all that follows them: boxes and scores need more than 256 levels."""
    names, pending = set(), [result.input_value(0).get_node() for result in graph.get_results()]
    while pending:
        node = pending.pop()
        if node.get_type_name() != "ShapeOf" and node.friendly_name not in names:
            names.add(node.friendly_name)
            pending += [source.get_node() for source in node.input_values() if node.get_type_name() != "Convolution"]
    return sorted(names)


def _get_input_steps(graph: ov.Model) -> list[str]:
    """Return the operations before the first convolution: a contrast of one gray level needs more than 256 levels."""
    names = []
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "Convolution":
            break
        if node.get_type_name() in _INPUT_OPERATIONS:
            names.append(node.friendly_name)
    return names
