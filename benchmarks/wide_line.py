"""Megapixels of new cloth a second, from decoded frames to the record, at the defaults and at other settings.

Each figure comes with the faults found: speed that loses faults does not count. It is the best of several rounds,
since a line runs for hours and the first rounds also compile.
"""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import ArrayLike

from app.detections import Array, Detections, area, clip
from app.setup import Setup
from app.simulator.faults import KINDS
from app.simulator.scenes import Scene
from app.sources.frames import Arrival, Frame, Item, ItemEnded
from app.training.metrics import hits
from benchmarks.harness import scratch, shipped_setup, show, timed_inspection
from benchmarks.strips import STRIPS, reference_tool

WIDTH, VIEW, LENGTH = 7200, 1024, 8704  # 1.8 m by 2.2 m, at 0.25 mm per pixel
STRIP_VIEW, STRIP_HEIGHT, FADE_PX = 4096, 256, 16
WARM_UP_ROUNDS = 6  # on good cloth most shapes are rare, and it takes this long until all are compiled
OTHER_SETTINGS = {
    "without the sieve": {"sieve": False},
    "at scale 0.75": {"scale": 0.75},
    "at scale 1.25": {"scale": 1.25},
}


@dataclass(frozen=True, eq=False)
class Line:
    """Each frame is half a view on from the last."""

    cloth: Array
    view: int
    name: str = "line"

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        item = Item(self.name, "video")
        for index, top in enumerate(range(0, len(self.cloth) - self.view + 1, self.view // 2)):
            yield Frame.decoded(item, self.cloth[top : top + self.view], index, index / 30)
        yield ItemEnded(item)


def simulated_rolls() -> list[tuple[Line, Array]]:
    """Six faults in 2.2 m would fail the roll three times over."""
    rng = np.random.default_rng(11)
    scenes = (Scene.roll(WIDTH, LENGTH, KINDS, rng, structure) for structure in ("twill", "knit"))
    return [(Line(scene.picture(), VIEW), scene.labels().boxes) for scene in scenes]


def strips(kinds: str) -> list[tuple[Line, Array]]:
    """Real cloth: the strips of each cloth, joined end to end."""
    lines = []
    for folder in sorted(STRIPS.iterdir()):
        long, boxes = reference_tool("film_strips").join(sorted(folder.glob(f"{kinds}/*.jpg")))
        lines.append(_line(long.T, STRIP_VIEW, np.reshape(boxes, (-1, 4))[:, [1, 0, 3, 2]]))
    return lines


def laid_strips(kinds: str) -> list[tuple[Line, Array]]:
    """Real cloth, as wide as a line: rows of joined strips, evenly lit, each fading into the next."""
    rows, faults, pitch = [], [], STRIP_HEIGHT - FADE_PX
    for folder in sorted(STRIPS.iterdir()):
        long, boxes = reference_tool("film_strips").join(sorted(folder.glob(f"{kinds}/*.jpg")))
        for left in range(0, long.shape[1] - WIDTH + 1, WIDTH):
            within = clip(np.reshape(boxes, (-1, 4)) - (left, 0, left, 0), (0, 0, WIDTH, STRIP_HEIGHT))
            faults += list(within[area(within) > 0] + (0, pitch * len(rows)) * 2)
            rows.append((row := long[:, left : left + WIDTH]) * 128 / cv2.blur(row, (301, 301)))
    ramp = np.linspace(0, 1, FADE_PX)[:, None]
    for before, row in pairwise(rows):
        row[:FADE_PX] = before[pitch:] * (1 - ramp) + row[:FADE_PX] * ramp
    return [_line(np.vstack([row[:pitch] for row in rows]), VIEW, faults)]


def _line(grey: Array, view: int, faults: ArrayLike) -> tuple[Line, Array]:
    cloth, boxes = (
        grey[: len(grey) // (view // 2) * (view // 2)].clip(0, 255).astype(np.uint8),
        np.reshape(faults, (-1, 4)),
    )
    return Line(cv2.cvtColor(cloth, cv2.COLOR_GRAY2RGB), view), boxes[boxes[:, 1] < len(cloth)]


def measure(lines: list[tuple[Line, Array]], setup: Setup, home: Path, rounds: int) -> str:
    seconds = found = false = 0
    for line, faults in lines:
        runs = [timed_inspection([line], setup, home) for _ in range(rounds)]
        boxes = [defect["box"] for defect in runs[0][1]["items"][0]["defects"]]
        hit = hits(Detections.of(boxes, [0] * len(boxes)), Detections.of(faults))
        seconds += min(run[0] for run in runs)
        found, false = found + hit.any(axis=0).sum(), false + (~hit.any(axis=1)).sum()
    megapixels, planted = sum(line.cloth[..., 0].size for line, _ in lines) / 1e6, sum(len(f) for _, f in lines)
    return f"{megapixels / seconds:.1f} MP/s; {found} of {planted} found, {false} false, in {megapixels:.0f} MP"


def main() -> None:
    with scratch() as home:
        setup = shipped_setup()
        for line, _ in (rolls := simulated_rolls()) * WARM_UP_ROUNDS:
            timed_inspection([line], setup, home)
        for name, lines, others in (
            (f"Simulated cloth, {WIDTH} px wide", rolls, 1),
            (f"Good strips, laid {WIDTH} px wide", laid_strips("[gt]*"), 0),
            (f"Faulty strips, laid {WIDTH} px wide", laid_strips("faulty"), 3),
            (f"Good strips, {STRIP_HEIGHT} px wide", strips("[gt]*"), 1),
            (f"Faulty strips, {STRIP_HEIGHT} px wide", strips("faulty"), 1),
        ):
            show(name, measure(lines, setup, home, rounds=4))
            for how, settings in list(OTHER_SETTINGS.items())[:others]:
                show(f"  {how}", measure(lines, replace(setup, detector=replace(setup.detector, **settings)), home, 1))


if __name__ == "__main__":
    main()
