"""How good a detector is on labelled pictures."""

import contextlib
import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from app.detections import Array, Detections, area, grown, iou, shared_area

MATCH_IOU = 0.5
SLACK_PX = 32  # a tiny fault may be boxed with this much cloth around it

type Pairs = Sequence[tuple[Detections, Detections]]  # for each picture: what was found, and its labels


@dataclass(frozen=True)
class Ranking:
    """COCO's figures, which need no threshold. A class without labels has NaN."""

    ap50: Array  # [class]
    ap50_95: Array
    precision: Array  # [class, 101 recalls], at IoU 0.5

    @property
    def map50(self) -> float:
        return float(np.nanmean(self.ap50))

    @property
    def map50_95(self) -> float:
        return float(np.nanmean(self.ap50_95))


@dataclass(frozen=True)
class Alarms:
    """What an operator notices. Classes are ignored, and a box hits a fault if it is mostly on or near it."""

    faults_found: float
    faults_boxed_twice: float
    faulty_pictures_caught: float
    clean_pictures_alarmed: float
    false_boxes_per_picture: float


def rank(pairs: Pairs, classes: int) -> Ranking:
    def as_coco(pictures: Sequence[Detections]) -> COCO:
        rows = [
            {"image_id": picture, "category_id": index, "score": score, "iscrowd": 0}
            | {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": (x2 - x1) * (y2 - y1)}
            for picture, found in enumerate(pictures)
            for (x1, y1, x2, y2), score, index in found
        ]
        coco = COCO()
        coco.dataset = {
            "images": [{"id": picture} for picture in range(len(pictures))],
            "categories": [{"id": index} for index in range(classes)],
            "annotations": [row | {"id": number} for number, row in enumerate(rows, 1)],
        }
        coco.createIndex()
        return coco

    with contextlib.redirect_stdout(io.StringIO()):
        run = COCOeval(as_coco([labels for _, labels in pairs]), as_coco([found for found, _ in pairs]), "bbox")
        run.params.areaRng, run.params.areaRngLbl, run.params.maxDets = [[0, 1e10]], ["all"], [100]
        run.evaluate()
        run.accumulate()
    precision = run.eval["precision"][..., 0, 0]  # [IoU, recall, class]
    precision = np.where(precision < 0, np.nan, precision)
    return Ranking(precision[0].mean(axis=0), precision.mean(axis=(0, 1)), precision[0].T)


def confusion(pairs: Pairs, classes: int) -> Array:
    """Counts [labelled as, found as]. The last row is boxes on good cloth, the last column missed faults."""
    counts = np.zeros((classes + 1, classes + 1), int)
    for found, labels in pairs:
        overlaps = iou(labels.boxes, found.boxes)
        preference = np.where(overlaps >= MATCH_IOU, overlaps + (labels.classes[:, None] == found.classes), 0)
        missed, false = np.ones(len(labels), bool), np.ones(len(found), bool)
        while preference.any():
            label, box = np.unravel_index(preference.argmax(), preference.shape)
            counts[labels.classes[label], found.classes[box]] += 1
            preference[label] = preference[:, box] = missed[label] = false[box] = 0
        np.add.at(counts[:, classes], labels.classes[missed], 1)
        np.add.at(counts[classes], found.classes[false], 1)
    return counts


def precision_recall_f1(counts: Array) -> tuple[Array, Array, Array]:
    """By class, from a confusion matrix."""
    right, found, labelled = counts.diagonal()[:-1], counts.sum(axis=0)[:-1], counts.sum(axis=1)[:-1]
    return right / np.maximum(found, 1), right / np.maximum(labelled, 1), 2 * right / np.maximum(found + labelled, 1)


def hits(found: Detections, labels: Detections) -> Array:
    """[box, fault]: they touch, and a quarter of the box lies within the slack around the fault."""
    near = shared_area(found.boxes, grown(labels.boxes, SLACK_PX))
    return (shared_area(found.boxes, labels.boxes) > 0) & (near >= area(found.boxes)[:, None] / 4)


def alarms(pairs: Pairs) -> Alarms:
    faults = found_faults = twice = faulty = caught = alarmed = false = 0
    for found, labels in pairs:
        hit = hits(found, labels)
        faults += len(labels)
        found_faults += int(hit.any(axis=0).sum())
        twice += int((hit[hit.sum(axis=1) == 1].sum(axis=0) > 1).sum())
        faulty += bool(len(labels))
        caught += bool(hit.any())
        alarmed += bool(len(found) and not len(labels))
        false += int((~hit.any(axis=1)).sum())
    return Alarms(
        faults_found=found_faults / max(faults, 1),
        faults_boxed_twice=twice / max(found_faults, 1),
        faulty_pictures_caught=caught / max(faulty, 1),
        clean_pictures_alarmed=alarmed / max(len(pairs) - faulty, 1),
        false_boxes_per_picture=false / max(len(pairs), 1),
    )
