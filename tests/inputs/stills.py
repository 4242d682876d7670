"""Pictures with known faults, and what `detect` says of them."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from app.detections import iou
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from tests.support import BLUE_TWILL, ROOT, loomsight

MODEL = ROOT / "weights" / "prc-light-fabric"
SIZE = 320, 224
HOLE = Fault("hole", (40, 40, 100, 96), seed=1)
STAIN = Fault("stain", (170, 80, 290, 200), seed=2)


@cache
def _woven(faults, size):
    return Scene(BLUE_TWILL, faults, *size).picture()


def cloth(*faults, size=SIZE):
    return Image.fromarray(_woven(faults, size))


def faulty():
    return cloth(HOLE, STAIN)


def saved(picture, path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, **options)
    return path


def detect(*arguments):
    """Saves into the test's own home."""
    return loomsight("detect", *arguments, "--json")


def by_name(entries):
    return {Path(entry["source"]).name: entry for entry in entries}


def reasons(ran):
    return {name: entry["reason"] for name, entry in by_name(ran.json["failed"]).items()}


def annotated(ran, item):
    with Image.open(Path(ran.json["run_dir"], item["annotated"])) as picture:
        return picture.convert("RGB")


def overlap(defect, box):
    return iou(np.array([defect["box"]]), np.array([box]))[0, 0]


def finds(item, *boxes):
    return all(any(overlap(defect, box) > 0.4 for defect in item["defects"]) for box in boxes)


def finds_both(item):
    return (item["width"], item["height"]) == SIZE and finds(item, HOLE.box, STAIN.box)


def difference(picture, other):
    """The median, in grey levels, so that a few drawn boxes do not count."""
    return np.median(np.abs(np.asarray(picture, int) - np.asarray(other, int)))
