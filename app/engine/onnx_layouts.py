"""The output layouts of ONNX files from Ultralytics, RT-DETR included, and YOLOv7."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from app.detections import Array, Detections
from app.engine.backend import best_candidates

MOST_FINISHED_BOXES = 1000  # a grid has more rows than this from 128 pixels up
MAX_NORMALIZED_COORDINATE = 2.0
MAX_SCORE = 1.01  # quantization can round a probability up
MIN_ORDERED_FRACTION = 0.6  # a head without DFL can invert a weak box
MIN_PROBE_SCORE = 1e-12  # above the zeros that pad an output


@dataclass(frozen=True)
class Layout:
    decode: Callable[[Array, float], Detections]  # (output, floor) -> boxes in input pixels
    classes: int | None  # None where the output does not show how many there are
    cells: Callable[[Array], tuple[Array, Array]] | None = None  # output -> centred boxes [A, 4], scores [A, classes]
    anchor_first: bool = False

    def accepts(self, output: Array) -> bool:
        """Return whether the values in `output` are plausible in this layout."""
        if self.cells:
            _, scores = self.cells(output)
            if scores.min() < 0 or scores.max() > MAX_SCORE:  # logits
                return False
        return _are_pixel_boxes(self.decode(output, MIN_PROBE_SCORE))


def layout_of(outputs: dict[str, Array], metadata: dict[str, str], input_size: tuple[int, int]) -> Layout:
    """Return the layout of `outputs`, the graph's response to a blank image of `input_size` (width, height).

    It raises ValueError unless the shapes and the values are those of a known layout.
    """
    (name, output), *other_outputs = outputs.items()
    head = metadata.get("head", "Detect")
    # Older exports have no `head`.
    is_rt_detr = head == "RTDETRDecoder" or bool(re.match(r"(?i)ultralytics rt-?detr", metadata.get("description", "")))
    is_finished = metadata.get("end2end") == "True" or "'nms': True" in metadata.get("args", "")
    layout = _select_rt_detr_layout(output, input_size) if is_rt_detr else _select_layout(name, output, is_finished)
    # Only YOLOv7's raw levels may follow. Other detectors put boxes and scores in separate outputs.
    has_known_outputs = all(other.ndim == 5 for _, other in other_outputs)
    has_known_head = is_rt_detr or head.endswith("Detect")
    if not (layout and has_known_outputs and has_known_head and layout.accepts(output)):
        raise ValueError(f"its output `{name}` {list(output.shape)} is not that of an Ultralytics or a YOLOv7 detector")
    return layout


def _are_pixel_boxes(detections: Detections) -> bool:
    """Return whether the scores are probabilities, and the boxes are ordered corners in pixels and not fractions."""
    boxes = detections.boxes
    if not len(boxes):
        return True
    are_ordered = np.mean(boxes[:, 2:] >= boxes[:, :2]) > MIN_ORDERED_FRACTION
    return bool(are_ordered and boxes.max() > MAX_NORMALIZED_COORDINATE and detections.scores.max() <= MAX_SCORE)


def _select_rt_detr_layout(output: Array, input_size: tuple[int, int]) -> Layout | None:
    """Each row is a normalized cx, cy, w, h, and then a score and a class, or in older exports a score a class."""
    if output.ndim != 3 or output.shape[2] < 5 or output[0, :, :4].max() > MAX_NORMALIZED_COORDINATE:
        return None
    gain = np.array(2 * input_size, np.float32)
    if output.shape[2] == 6 and _are_integers(output[0, :, 5]):
        return Layout(
            lambda rows, floor: _finished(corners(rows[0, :, :4] * gain), rows[0, :, 4], rows[0, :, 5], floor), None
        )
    return Layout(lambda rows, floor: _centred(rows[0, :, :4] * gain, rows[0, :, 4:], floor), output.shape[2] - 4)


def _are_integers(values: Array) -> bool:
    return bool((values == np.round(values)).all())


def _select_layout(name: str, output: Array, finished: bool) -> Layout | None:
    shape = output.shape
    if len(shape) == 5:
        raise ValueError("it is YOLOv7's raw export, which lacks its anchors. Export it again with --grid")
    if len(shape) == 2 and shape[1] == 7:
        return Layout(lambda rows, floor: _finished(rows[:, 1:5], rows[:, 6], rows[:, 5], floor), None)
    if len(shape) == 3 and shape[2] == 6 and (finished or (name == "output0" and shape[1] <= MOST_FINISHED_BOXES)):
        return Layout(lambda rows, floor: _finished(rows[0, :, :4], rows[0, :, 4], rows[0, :, 5], floor), None)
    # Anchors far outnumber classes. The name does not tell: YOLOv5 calls its grid `output0` too.
    if len(shape) == 3 and 4 < shape[1] < shape[2]:
        return Layout(lambda rows, floor: _centred(*_ultralytics_cells(rows), floor), shape[1] - 4, _ultralytics_cells)
    if len(shape) == 3 and shape[1] > shape[2] > 5:
        return Layout(_yolov7_grid, shape[2] - 5, _yolov7_cells, anchor_first=True)
    return None


def corners(centred: Array) -> Array:
    centres, halves = centred[:, :2], centred[:, 2:] / 2
    return np.hstack([centres - halves, centres + halves])


def _ultralytics_cells(output: Array) -> tuple[Array, Array]:
    return output[0, :4].T, output[0, 4:].T


def _yolov7_grid(output: Array, floor: float) -> Detections:
    return _centred(*_yolov7_cells(output[:1, output[0, :, 4] >= floor]), floor)


def _yolov7_cells(output: Array) -> tuple[Array, Array]:
    rows, objectness = output[0], output[0, :, 4:5]
    # With one class, YOLOv7 never trains the class score.
    return rows[:, :4], objectness * rows[:, 5:] if rows.shape[1] > 6 else objectness


def _centred(boxes: Array, scores: Array, floor: float) -> Detections:
    found = best_candidates(boxes, scores, floor)
    return Detections(corners(found.boxes), found.scores, found.classes)


def _finished(boxes: Array, scores: Array, classes: Array, floor: float) -> Detections:
    return Detections.of(boxes, classes, scores)[scores >= floor]
