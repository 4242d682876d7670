"""Tiny ONNX files that answer with given rows, in the layouts of other tools."""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

SIDE = 320
NAMES = {"names": "{0: 'tear', 1: '油污'}", "task": "detect", "imgsz": f"[{SIDE}, {SIDE}]"}


def padded(rows, count):
    return np.pad(np.array(rows, np.float32), ((0, count - len(rows)), (0, 0)))[None]


def ultralytics_output():
    """Two faults, boxes to either side of the first that suppression must merge into it, and a faint guess."""
    first = [[x, 100, 40, 20, score, 0] for x, score in ((60, 0.9), (59, 0.8), (61, 0.8))]
    return padded([*first, [200, 200, 60, 80, 0, 0.6], [20, 200, 9, 9, 0.1, 0]], 2100).transpose(0, 2, 1)


def ultralytics(folder, metadata=NAMES, **options):
    return onnx_file(folder, {"output0": ultralytics_output()}, metadata, **options)


def onnx_file(folder, outputs, metadata=None, shape=(1, 3, SIDE, SIDE), dtype=np.float32):
    """Every output depends on the picture in name only."""
    nodes = [
        helper.make_node("ReduceMax", ["images"], ["brightest"], keepdims=0),
        helper.make_node("Sub", ["brightest", "brightest"], ["zero"]),
        *(helper.make_node("Add", [f"{name}_rows", "zero"], [name]) for name in outputs),
    ]
    constants = {f"{name}_rows": np.asarray(rows, dtype) for name, rows in outputs.items()}
    kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    return write_graph(folder, nodes, constants, outputs, metadata, shape, kind)


def black_finder(folder):
    """Answers with the one box that holds all black pixels."""
    y, x = np.mgrid[:SIDE, :SIDE]
    # The first two count back from the far side, so that the greatest value gives every edge.
    planes = np.float32([[SIDE - x, SIDE - y, x + 1, y + 1, np.ones_like(x), np.zeros_like(x)]])
    nodes = [
        helper.make_node("ReduceMax", ["images"], ["level"], axes=[1]),
        helper.make_node("Less", ["level", "limit"], ["is_black"]),
        helper.make_node("Cast", ["is_black"], ["black"], to=TensorProto.FLOAT),
        helper.make_node("Mul", ["black", "planes"], ["places"]),
        helper.make_node("ReduceMax", ["places"], ["greatest"], axes=[2, 3], keepdims=0),
        helper.make_node("Mul", ["greatest", "signs"], ["signed"]),
        helper.make_node("Add", ["signed", "far_side"], ["output0"]),
    ]
    signs, far_side = np.float32([[[-1, -1, 1, 1, 1, 1]]]), np.float32([SIDE, SIDE, 0, 0, 0, 0])
    constants = {"limit": np.float32(0.1), "planes": planes, "signs": signs, "far_side": far_side}
    return write_graph(folder, nodes, constants, ["output0"], NAMES)


def write_graph(folder, nodes, constants, outputs, metadata=None, shape=(1, 3, SIDE, SIDE), kind=TensorProto.FLOAT):
    graph = helper.make_graph(
        nodes,
        "detector",
        [helper.make_tensor_value_info("images", kind, shape)],
        [helper.make_tensor_value_info(name, kind, None) for name in outputs],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    helper.set_model_props(model, metadata or {})
    onnx.save(model, folder / "own.onnx")
    return folder / "own.onnx"
