"""Surveys written out as lists, in place of a network's answers."""

from app.detections import Detections
from app.engine.candidates import Candidates
from app.training.evaluation import Survey


def box(place, height=20):
    """Places lie far apart. A lower box has the IoU `height / 20` with the full one."""
    return 100 * place, 0, 100 * place + 20, height


def survey(classes, *pictures):
    """Each picture is a list of found (box, class, score) and a list of labelled (box, class)."""

    def detections(rows):
        return Detections.of(*zip(*rows, strict=True))

    looks = [(Candidates(((0, 0, 1000, 100),), (detections(found),)), detections(labels)) for found, labels in pictures]
    return Survey(classes, looks)
