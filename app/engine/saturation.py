"""Keeps int8 right on a CPU without VNNI, which adds each pair of products in 16 bits and clips what does not fit."""

from functools import cache

import numpy as np
import openvino as ov
from openvino import opset13 as ops

MOST_PAIR_SUM = 126  # times an activation of 255 it fits, with room for rounding


@cache
def cpu_saturates() -> bool:
    """Tried, since OpenVINO names no capability for it, and its instructions can be limited from outside."""
    ones = np.ones((1, 16, 1, 1), np.float32)
    picture = ops.parameter(ones.shape, np.float32)
    activations = ops.fake_quantize(picture, *map(np.float32, (0, 1, 0, 1)), 256)
    weights = ops.multiply(ops.convert(np.full((16, 16, 1, 1), 127, np.int8), "f32"), np.float32(1 / 127))
    probe = ov.Model([ops.convolution(activations, weights, [1, 1], [0, 0], [0, 0], [1, 1])], [picture])
    return bool(ov.Core().compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(ones)[0].max() < 15)


def with_headroom(graph: ov.Model) -> ov.Model:
    """A copy in which each filter's integers are just small enough. Depthwise layers add in 32 bits anyway."""
    graph = graph.clone()
    for layer in graph.get_ops():
        scaling = layer.input_value(1).get_node() if layer.get_type_name() == "Convolution" else layer
        if scaling is layer or scaling.get_type_name() != "Multiply":
            continue
        converting, steps = (source.get_node() for source in scaling.input_values())
        weights = converting.input_value(0).get_node().data.astype(np.float32)
        pairs = np.add.reduceat(weights, range(0, weights.shape[1], 2), axis=1)
        share = MOST_PAIR_SUM / np.abs(pairs).max(axis=(1, 2, 3), keepdims=True).clip(MOST_PAIR_SUM)
        # Each rounding error is carried on to the next weight, so that a filter's answer to plain cloth stays.
        running = (weights * share).reshape(len(weights), -1).cumsum(axis=1).round()
        smaller = np.diff(running, prepend=0).clip(-127, 127).astype(np.int8).reshape(weights.shape)
        converting.input(0).replace_source_output(ops.constant(smaller).output(0))
        scaling.input(1).replace_source_output(ops.constant((steps.data / share).astype(np.float32)).output(0))
    return graph
