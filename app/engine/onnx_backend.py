"""Runs a user's own ONNX file on the CPU."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import openvino as ov
from openvino.preprocess import PrePostProcessor

from app.detections import Array, Detections, Picture
from app.engine.cells import Cells, grids_of
from app.engine.onnx_layouts import MAX_NORMALIZED_COORDINATE, corners, layout_of
from app.engine.openvino_runner import Runner
from app.errors import ConfigError, SourceError

PADDING_GREY = 114
DEFAULT_SIDE = 640


class OnnxBackend:
    device = "CPU, OpenVINO f32"
    step = 1  # the picture is padded, as these networks saw it in training, and not stretched

    def __init__(self, file: Path) -> None:
        try:
            graph = ov.Core().read_model(file)
        except (RuntimeError, ov.frontend.GeneralFailure, ov.frontend.OpConversionFailure) as error:
            if "_TRT" in str(error):
                raise ConfigError(f"{file} needs a TensorRT plug-in. Export it again with --grid alone.") from error
            raise ConfigError(
                f"{file} is damaged, or is not an ONNX file. Copy it again, with its .data file if it has one."
            ) from error
        try:
            self._prepare(graph)
        except (ValueError, SyntaxError, TypeError) as error:
            raise ConfigError(f"{file} cannot be used: {error}.") from error
        except RuntimeError as error:
            raise ConfigError(f"{file} cannot be run on pictures. Export it again as a plain detector.") from error

    def __call__(self, tile: Picture, floor: float) -> Detections:
        with self._answer(tile) as (rows, corner):
            return self._decoded(rows, corner, floor)

    def with_cells(self, tile: Picture, floor: float) -> tuple[Detections, Cells]:
        assert self._layout.cells
        with self._answer(tile) as (rows, corner):
            boxes, scores = self._layout.cells(rows)
            cells = Cells(corners(boxes), scores.copy(), self._size, corner, self._layout.anchor_first)
            return self._decoded(rows, corner, floor), cells

    @contextmanager
    def _answer(self, tile: Picture) -> Iterator[tuple[Array, tuple[int, int]]]:
        """The output, and the tile's corner in the padded input."""
        height, width = tile.shape[:2]
        top, left = (self._shape[1] - height) // 2, (self._shape[2] - width) // 2
        batch = np.full(self._shape, PADDING_GREY, np.uint8)
        batch[0, top : top + height, left : left + width] = tile
        with self._runner.run(batch) as outputs:
            # A file with a fixed batch above one also answers for the blank pictures after ours.
            yield outputs[0][outputs[0][:, 0] == 0] if outputs[0].ndim == 2 else outputs[0], (left, top)

    def _decoded(self, rows: Array, corner: tuple[int, int], floor: float) -> Detections:
        found = self._layout.decode(rows, floor)
        # A graph with built-in NMS returns no box for the blank image that its layout was checked with.
        if len(found) and np.abs(found.boxes).max() <= MAX_NORMALIZED_COORDINATE:
            raise SourceError("the model's boxes are not in pixels, so its output layout is not known")
        if self.class_count and found.classes.max(initial=0) >= self.class_count:
            raise SourceError(
                f"the model found class {found.classes.max()}, and `classes` names only {self.class_count}"
            )
        return found.mapped(shift=(-corner[0], -corner[1]))

    def _prepare(self, graph: ov.Model) -> None:
        stored = graph.get_rt_info(["framework"]).astype(dict) if graph.has_rt_info("framework") else {}
        metadata = {key: value.astype(str) for key, value in stored.items()}
        if metadata.get("task", "detect") != "detect":
            raise ValueError(f"it was exported for the task `{metadata['task']}`, and only `detect` is supported")
        if len(graph.inputs) != 1 or len(graph.input().partial_shape) != 4:
            raise ValueError("it does not take one batch of pictures")
        self.names = _names(metadata.get("names", "{}"))
        usual = [1, 3, *ast.literal_eval(metadata.get("imgsz", f"[{DEFAULT_SIDE}, {DEFAULT_SIDE}]"))]
        sizes = zip(graph.input().partial_shape, usual, strict=True)
        batch, channels, height, width = (size.get_length() if size.is_static else other for size, other in sizes)
        if channels != 3:
            raise ValueError(f"it takes {channels} colour channels, not 3")
        graph.reshape([batch, channels, height, width])
        self.side, self._size, self._shape = min(height, width), (width, height), (batch, height, width, channels)

        steps = PrePostProcessor(graph)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        ready = steps.build()
        self._runner = Runner(ready, "f32")
        with self._runner.run(np.full(self._shape, PADDING_GREY, np.uint8)) as outputs:
            by_name = {port.any_name: output for port, output in zip(ready.outputs, outputs, strict=True)}
            if np.isnan(outputs[0]).any():  # it would find nothing, and all cloth would pass
                raise ValueError("its weights are damaged, and give no numbers. Train or export it again")
            self._layout = layout_of(by_name, metadata, self._size)
            answers = max(outputs[0].shape[1:])
        self.class_count = self._layout.classes
        self.has_cells = bool(self._layout.cells and grids_of(answers, self._size))
        if self.names and self.class_count not in (None, len(self.names)):
            raise ValueError(f"it names {len(self.names)} classes, but its output has {self.class_count}")


def _names(literal: str) -> tuple[str, ...]:
    try:
        names = ast.literal_eval(literal)
        return tuple(str(names[index]) for index in range(len(names)))
    except (ValueError, SyntaxError, TypeError, KeyError) as error:
        raise ValueError("the class names stored in it are damaged. Export it again") from error
