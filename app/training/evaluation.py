"""A detector's answers on labelled pictures, by the same path as `detect`, and the figures they give."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

import numpy as np

from app.cores import CORES
from app.detections import Array, Detections
from app.engine.candidates import DEFAULT_IOU, Candidates, Thresholds
from app.engine.detector import Detector
from app.errors import ConfigError
from app.setup import Setup
from app.training import metrics
from app.training.dataset import Dataset
from app.training.sample import Sample

RANKING_FLOOR = 0.001


@dataclass(frozen=True)
class Survey:
    classes: tuple[str, ...]
    pictures: list[tuple[Candidates, Detections]]
    as_one: int = 0  # how many of the detector's classes count as the single one in `classes`
    working: Thresholds | None = None  # those that it inspects with

    @classmethod
    def of(cls, detector: Detector, samples: Sequence[Sample]) -> Self:
        """The samples' labels must already count classes as the detector does."""

        def look(sample: Sample) -> tuple[Candidates, Detections]:
            picture, labels = sample.load()
            return detector.look(picture, RANKING_FLOOR, sample.scale), labels

        with ThreadPoolExecutor(CORES) as workers:
            return cls(detector.classes, list(workers.map(look, samples)))

    def at(self, thresholds: Thresholds) -> metrics.Pairs:
        return self._paired(lambda candidates: candidates.resolve(thresholds))

    def at_confidence(self, confidence: float, iou: float = DEFAULT_IOU) -> metrics.Pairs:
        naming = self.working.confidence if self.working else (confidence,) * (self.as_one or len(self.classes))
        thresholds = Thresholds(naming, iou)
        return self._paired(lambda candidates: candidates.ranked(confidence, thresholds))

    def curves(self, confidences: Array, iou: float = DEFAULT_IOU) -> Array:
        """[confidence, (precision, recall, F1), class]"""
        matrices = (metrics.confusion(self.at_confidence(c, iou), len(self.classes)) for c in confidences)
        return np.array([metrics.precision_recall_f1(counts) for counts in matrices])

    def _paired(self, resolve: Callable[[Candidates], Detections]) -> metrics.Pairs:
        pairs = [(resolve(candidates), labels) for candidates, labels in self.pictures]
        return [(replace(f, classes=0 * f.classes), labels) for f, labels in pairs] if self.as_one else pairs

    def rank(self, iou: float = DEFAULT_IOU) -> metrics.Ranking:
        return metrics.rank(self.at_confidence(RANKING_FLOOR, iou), len(self.classes))

    def figures(self, thresholds: Thresholds) -> dict[str, Any]:
        """What `evaluate --json` prints. Means are over the classes that have labels."""
        ranking, pairs = self.rank(thresholds.iou), self.at(thresholds)
        counts = metrics.confusion(pairs, len(self.classes))
        labelled = counts.sum(axis=1)[:-1]
        columns = dict(zip(("precision", "recall", "f1"), metrics.precision_recall_f1(counts), strict=True))
        overall = {"map50": ranking.map50, "map50_95": ranking.map50_95}
        overall |= {name: column[labelled > 0].mean() for name, column in columns.items()}
        columns |= {"ap50": ranking.ap50, "ap50_95": ranking.ap50_95}
        return {
            "pictures": len(pairs),
            **{name: round(float(value), 4) for name, value in (overall | asdict(metrics.alarms(pairs))).items()},
            "classes": {
                name: {"labels": int(labelled[index])} | {k: round(float(v[index]), 4) for k, v in columns.items()}
                for index, name in enumerate(self.classes)
                if labelled[index]
            },
        }


def survey_dataset(setup: Setup, data: Dataset, split: str = "val") -> Survey:
    """Classes are matched by name; against a set of one foreign class, all count as one."""
    pictures = data.test if split == "test" else data.val
    if not any(len(sample.labels) for sample in pictures):
        raise ConfigError(f"The data has no labelled `{split}` pictures. Leave --split out to score on val.")
    own = setup.detector.classes
    index_of = {name: index for names in (setup.labels, own) for index, name in enumerate(names)}
    labelled = np.unique(np.concatenate([sample.labels.classes for sample in pictures]))
    foreign = [data.classes[index] for index in labelled if data.classes[index] not in index_of]
    if not foreign:
        indices = np.array([index_of.get(name, -1) for name in data.classes])
        samples = [replace(s, labels=replace(s.labels, classes=indices[s.labels.classes])) for s in pictures]
        return replace(Survey.of(setup.detector, samples), working=setup.thresholds)
    if len(data.classes) > 1:
        raise ConfigError(f"The data has the class `{foreign[0]}`, and the model only {', '.join(own)}.")
    return replace(Survey.of(setup.detector, pictures), classes=data.classes, as_one=len(own), working=setup.thresholds)
