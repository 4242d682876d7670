"""The papers' ablations, as data: which networks they compare, and what they report."""

from dataclasses import dataclass
from typing import Any

from app.training.plan import USUAL_RATIO, Mix, Ratio


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    model: str  # one of `models.variants.VARIANTS`
    switches: dict[str, Any]  # fields of `Architecture` that differ from that model's
    paper: dict[str, float]  # by the keys of `ablation_table.FIGURES`
    mix: Mix = "mosaic"


@dataclass(frozen=True)
class Study:
    source: str
    conditions: str  # under which the paper's figures were taken
    side: int
    epochs: int
    rows: tuple[Row, ...]
    ratio: Ratio = USUAL_RATIO


def _figures(parameters_m: float, gflops: float, ms: float, map50: float, **more: float) -> dict[str, float]:
    return {"parameters_m": parameters_m, "gflops": gflops, "ms": ms, "map50": map50} | more


DEFAULT_STUDY = "prc-light"
STUDIES = {
    "prc-light": Study(
        source="PRC-Light YOLO (Liu et al. 2024), Table 2",
        conditions="its own photos of four classes, which are not public; full width, 150 epochs of SGD, on a GPU. "
        "It gives precision and recall for two of the rows only, in Table 3",
        side=320,
        epochs=150,
        rows=(
            Row("exp1", "YOLOv7", "yolov7", {}, _figures(37.21, 105.2, 35.08, 0.754, precision=0.826, recall=0.697)),
            Row("exp2", "with HardSwish", "yolov7", {"hardswish": True}, _figures(37.21, 105.2, 31.49, 0.781)),
            Row("exp3", "with Wise-IoU v3", "yolov7", {"wise_iou": True}, _figures(37.21, 105.2, 32.08, 0.791)),
            Row("exp4", "with RFB", "yolov7-rfb", {}, _figures(33.94, 102.5, 33.31, 0.806)),
            Row("exp5", "with CARAFE", "yolov7-carafe", {}, _figures(37.87, 106.5, 34.65, 0.798)),
            Row(
                "exp6",
                "with all four",
                "yolov7-rfb-carafe",
                {"hardswish": True, "wise_iou": True},
                _figures(34.6, 103.8, 30.62, 0.811),
            ),
            Row(
                "exp7",
                "with all four and PConv",
                "prc-light",
                {},
                _figures(30.5, 83.6, 28.46, 0.83, precision=0.859, recall=0.784),
            ),
        ),
    ),
    "fpca": Study(
        source="YOLOv8-FPCA, sections 5.1, 5.3 and 5.4",
        conditions="its own 5,000 photos of four classes, which are not public; 640 px, on a GPU. "
        "Its figures here are those of its text, which gives none for mixup or for no mixing",
        side=640,
        epochs=150,
        ratio=(7, 2, 1),
        rows=(
            Row(
                "v8", "YOLOv8n", "yolov8n", {}, {"precision": 0.846, "recall": 0.749, "map50": 0.835, "map50_95": 0.589}
            ),
            Row("p2", "with P2", "yolov8n", {"p2": True}, {"map50": 0.861}),
            Row("focal", "with P2 and Focal-CIoU", "fpca-n", {"attention": "none"}, {"map50": 0.865}),
            Row("cbam", "with both and CBAM", "fpca-n", {"attention": "cbam"}, {"map50": 0.882}),
            Row("se", "with both and SE", "fpca-n", {"attention": "se"}, {"map50": 0.884}),
            Row("fpca", "with both and CA", "fpca-n", {}, {"map50": 0.902}),
            Row("mixup", "YOLOv8n, mixup for mosaic", "yolov8n", {}, {}, mix="mixup"),
            Row("plain", "YOLOv8n, no mixing", "yolov8n", {}, {}, mix="none"),
        ),
    ),
}
