"""An evaluation as files: its figures, its curves and its confusion matrix."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from app.engine.candidates import Thresholds
from app.training import metrics
from app.training.evaluation import Survey
from app.training.plan import EpochEnded

METRICS_FILE = "metrics.json"
CHINESE_FONTS = ("Microsoft YaHei", "PingFang SC", "WenQuanYi Micro Hei", "Noto Sans CJK SC")


def write_evaluation(survey: Survey, thresholds: Thresholds, folder: Path) -> None:
    figures = json.dumps(survey.figures(thresholds), indent=2, ensure_ascii=False)
    (folder / METRICS_FILE).write_text(figures + "\n", encoding="utf-8")
    classes, ranking = survey.classes, survey.rank(thresholds.iou)
    labelled = np.flatnonzero(~np.isnan(ranking.ap50))
    with _chart(folder / "precision_recall.png", f"mAP50 {ranking.map50:.3f}", "Recall", "Precision") as axes:
        curves = {f"{classes[c]}  {ranking.ap50[c]:.3f}": ranking.precision[c] for c in labelled}
        _plot(axes, np.linspace(0, 1, 101), curves)

    confidences = np.linspace(0.05, 0.95, 19)
    by_figure = survey.curves(confidences, thresholds.iou).transpose(1, 2, 0)
    for name, by_class in zip(("Precision", "Recall", "F1"), by_figure, strict=True):
        with _chart(folder / f"{name.lower()}.png", f"{name} at IoU 0.5", "Confidence", name) as axes:
            _plot(axes, confidences, {classes[c]: by_class[c] for c in labelled})

    counts = metrics.confusion(survey.at(thresholds), len(classes))
    with _chart(folder / "confusion_matrix.png", "At the thresholds, IoU 0.5", "Found as", "Labelled as") as axes:
        axes.imshow(counts, cmap="Blues")
        axes.set_xticks(range(len(counts)), [*classes, "missed"], rotation=30)
        axes.set_yticks(range(len(counts)), [*classes, "no match"])
        for row, column in np.argwhere(counts):
            colour = "white" if counts[row, column] > counts.max() / 2 else "black"
            axes.text(column, row, str(counts[row, column]), ha="center", va="center", color=colour)


def draw_history(history: Sequence[EpochEnded], folder: Path) -> None:
    with _chart(folder / "losses.png", "Training loss", "Epoch", "Loss") as axes:
        _plot(axes, [e.epoch for e in history], {name: [e.losses[name] for e in history] for name in history[0].losses})
    scored = [epoch for epoch in history if epoch.map50 is not None]
    with _chart(folder / "map.png", "On val", "Epoch", "mAP") as axes:
        curves = {"mAP50": [e.map50 for e in scored], "mAP50-95": [e.map50_95 for e in scored]}
        _plot(axes, [e.epoch for e in scored], curves)


def draw_comparison(histories: Mapping[str, Sequence[EpochEnded]], folder: Path) -> None:
    """Several runs on each chart."""

    def draw(name: str, title: str, label: str, figure: Callable[[EpochEnded], float | None]) -> None:
        with _chart(folder / name, title, "Epoch", label) as axes:
            for run, history in histories.items():
                points = [(epoch.epoch, value) for epoch in history if (value := figure(epoch)) is not None]
                axes.plot(*zip(*points, strict=True), marker=".", label=run)
            axes.legend()
            axes.grid(alpha=0.3)

    draw("map.png", "On val", "mAP50", lambda epoch: epoch.map50)
    draw("losses.png", "Training loss; Wise-IoU has a scale of its own", "Loss", lambda e: sum(e.losses.values()))


def _plot(axes: Axes, x: ArrayLike, curves: Mapping[str, Any]) -> None:
    axes.legend([axes.plot(x, y, marker=".", markersize=3)[0] for y in curves.values()], list(curves))
    axes.set_ylim(bottom=0)
    axes.grid(alpha=0.3)


@contextmanager
def _chart(file: Path, title: str, x_label: str, y_label: str) -> Iterator[Axes]:
    fonts = ["DejaVu Sans", *(name for name in CHINESE_FONTS if name in font_manager.get_font_names())]
    with mpl.rc_context({"font.family": fonts, "text.parse_math": False}):  # a class may be called `$5`
        figure = Figure((7, 5), 110, layout="constrained")
        yield figure.add_subplot(title=title, xlabel=x_label, ylabel=y_label)
        figure.savefig(file)
