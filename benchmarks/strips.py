"""Accuracy on the line-scan strips, at the defaults: tiles against crops, good cloth, films against stills."""

import importlib.util
from collections import Counter
from pathlib import Path
from types import ModuleType

import numpy as np

from app.detections import Detections, sides
from app.records.crops import surroundings
from app.roll.grading import Flaw, points_of
from app.setup import Setup
from app.sources.catalogue import find_sources
from app.sources.pictures import read_picture
from app.training.labels import read_labels
from app.training.metrics import hits
from benchmarks.harness import SHARED, scratch, shipped_setup, show, timed_inspection

STRIPS = SHARED / "data" / "strips"
CROP_PX, MM_PER_PIXEL = 320, 0.25
WAYS = {"along": {}, "down": {"down": True}, "in reverse": {"reverse": True}}


def reference_tool(name: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, SHARED / "tools" / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def found_in(picture: np.ndarray, setup: Setup) -> Detections:
    return setup.detector.look(picture, min(setup.thresholds.confidence)).resolve(setup.thresholds)


def tiles_against_crops(setup: Setup) -> None:
    whole, cropped = [], []
    for path in sorted(STRIPS.glob("*/faulty/*.jpg")):
        strip = read_picture(path)
        faults = read_labels(path.with_suffix(".txt"), 1).mapped(gain=strip.shape[1::-1])
        whole += hits(found_in(strip, setup), faults).any(axis=0).tolist()
        for index, box in enumerate(faults.boxes):
            x1, y1, x2, y2 = surroundings(box, (0, 0, *strip.shape[1::-1]), (CROP_PX, CROP_PX))
            cropped.append(hits(found_in(strip[y1:y2, x1:x2], setup).mapped(shift=(x1, y1)), faults[[index]]).any())
    show(
        f"Recall of {len(whole)} faults: whole strips, {CROP_PX} px crops",
        f"{np.mean(whole):.3f}, {np.mean(cropped):.3f}",
    )


def good_cloth(setup: Setup) -> None:
    strips = [read_picture(path) for path in sorted(STRIPS.glob("*/good/*.jpg"))]
    false = Detections.join([found_in(strip, setup) for strip in strips])
    megapixels = sum(strip[..., 0].size for strip in strips) / 1e6
    sizes = zip(false.classes, sides(false.boxes) * MM_PER_PIXEL, strict=True)
    flaws = [Flaw(setup.detector.classes[index], 0, along, across) for index, (across, along) in sizes]
    points = sum(sum(points_of(flaw, setup.recipe.grading).values()) for flaw in flaws)
    area_m2 = megapixels * MM_PER_PIXEL**2
    show(f"False defects on {megapixels:.1f} MP of good strips", f"{len(false)}")
    show(
        f"  as points per 100 m² at {MM_PER_PIXEL} mm per pixel",
        f"{100 * points / area_m2:.0f} (from {area_m2:.2f} m²)",
    )


def filmed_rolls(setup: Setup, home: Path) -> None:
    films, scorer = reference_tool("film_strips"), reference_tool("score")
    for seed, (way, options) in enumerate(WAYS.items()):
        totals, worst_travel = {".mp4": Counter(), ".png": Counter()}, 0.0
        for cloth in sorted(STRIPS.iterdir()):
            truth = films.film(home / "roll.mp4", sorted(cloth.glob("faulty/*.jpg")), seed, **options)
            for suffix, total in totals.items():
                results = timed_inspection(find_sources([str(home / f"roll{suffix}")]), setup, home)[1]
                figures = scorer.score_roll(results, truth)
                worst_travel = max(worst_travel, figures.pop("travel_error", 0))
                total.update(figures)
        for kind, n in zip(("video", "still"), totals.values(), strict=True):
            counts = f"{n['found']} of {n['faults']} found, {n['twice']} twice, {n['false']} false"
            show(f"Four cloths, {way}, {kind}", f"{counts}, {n['lengths_covered'] / n['found']:.0%} of their length")
        show("  worst error of travel", f"{worst_travel:.2%}")


def main() -> None:
    with scratch() as home:
        setup = shipped_setup()
        tiles_against_crops(setup)
        good_cloth(setup)
        filmed_rolls(setup, home)


if __name__ == "__main__":
    main()
