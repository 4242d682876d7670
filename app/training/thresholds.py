"""Chooses the confidence at which each class raises a defect."""

import numpy as np

from app.training import metrics
from app.training.evaluation import Survey

CONFIDENCES = np.arange(0.1, 0.701, 0.02).round(2)
MISS_COST = 2.0  # of a missed fault, in false boxes
CLEAN_ALARM_COST = 3.0  # of a false box on a picture that has no fault at all
PIXELS_A_FALSE_ALARM = 10e6
PRIOR_LABELS = 100  # a class with this many labels is trusted half; the rest is the threshold of all classes


def quiet_confidence(good_cloth: Survey, pixels: int) -> float:
    """The lowest that is quiet enough for rolls. False alarms grow with area, of which val photos have little."""
    alarms = ((c, sum(len(found) for found, _ in good_cloth.at_confidence(c))) for c in CONFIDENCES)
    return float(next((c for c, count in alarms if count <= pixels / PIXELS_A_FALSE_ALARM), CONFIDENCES[-1]))


def choose_confidence(survey: Survey, least: float = 0.0) -> dict[str, float]:
    """The thresholds with the least cost to the operator, drawn together so that a few labels cannot mislead."""
    classes = len(survey.classes)
    costs, labelled = np.zeros((len(CONFIDENCES), classes)), np.zeros(classes)
    for found, labels in survey.at_confidence(CONFIDENCES[0]):
        hit = metrics.hits(found, labels)
        false = ~hit.any(axis=1)
        surest_hit = (hit * found.scores[:, None]).max(axis=0, initial=0)
        false_cost = 1.0 if len(labels) else CLEAN_ALARM_COST
        np.add.at(costs.T, found.classes[false], false_cost * (found.scores[false, None] >= CONFIDENCES))
        np.add.at(costs.T, labels.classes, MISS_COST * (surest_hit[:, None] < CONFIDENCES))
        np.add.at(labelled, labels.classes, 1)
    overall = _cheapest(costs.sum(axis=1))
    trust = labelled / (labelled + PRIOR_LABELS)
    chosen = [share * _cheapest(cost) + (1 - share) * overall for cost, share in zip(costs.T, trust, strict=True)]
    return {name: round(max(float(own), least), 2) for name, own in zip(survey.classes, chosen, strict=True)}


def _cheapest(costs: np.ndarray) -> float:
    """The middle of the range that costs nearly the least: its ends are luck."""
    return float(np.median(CONFIDENCES[costs <= 1.05 * costs.min() + 1]))
