"""The model in use against a new one, on the same held-out pictures, each at its own thresholds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from app.detections import Array, Detections
from app.engine.candidates import Candidates
from app.errors import TrainingError
from app.setup import Setup
from app.text import counted
from app.training import metrics
from app.training.dataset import Dataset
from app.training.evaluation import RANKING_FLOOR
from app.training.sample import Sample

ENOUGH = 20  # pictures, and faults
MAP_NOISE = 0.01


@dataclass(frozen=True)
class Answer:
    """What one model made of one picture."""

    found: Detections  # in the model's own classes
    caught: Array  # for each fault: whether a box is on it
    named: Array  # and whether that box has its class
    false_boxes: int

    @property
    def mistakes(self) -> tuple[int, int]:
        """A wrong name counts only between answers that are otherwise equal."""
        return int((~self.caught).sum()) + self.false_boxes, int((~self.named).sum())


@dataclass(frozen=True)
class Side:
    setup: Setup
    answers: list[Answer]
    map50: float

    @classmethod
    def of(cls, setup: Setup, classes: Sequence[str], looks: Sequence[tuple[Candidates, Detections]]) -> Self:
        in_data, answers, ranked = _data_classes_of(setup, classes), [], []
        for candidates, labels in looks:
            found, anything = candidates.resolve(setup.thresholds), candidates.ranked(RANKING_FLOOR, setup.thresholds)
            hit = metrics.hits(found, labels)
            named = hit & (in_data[found.classes, None] == labels.classes)
            answers.append(Answer(found, hit.any(axis=0), named.any(axis=0), int((~hit.any(axis=1)).sum())))
            ranked.append((replace(anything, classes=in_data[anything.classes]), labels))
        rankable = any(len(found) for found, _ in ranked) and any(len(labels) for _, labels in ranked)
        return cls(setup, answers, metrics.rank(ranked, len(classes) + 1).map50 if rankable else 0.0)


@dataclass(frozen=True)
class Figure:
    name: str
    old: float
    new: float
    out_of: int | None = None
    fewer_is_better: bool = False
    noise: float = 0.0  # only shares have any; the others are counts

    @property
    def change(self) -> int:
        """1 is better, -1 worse."""
        gain = (self.new - self.old) * (-1 if self.fewer_is_better else 1)
        return int(gain > self.noise) - int(gain < -self.noise)

    def worded(self, value: float) -> str:
        if self.noise:
            return f"{value:.2f}"
        return f"{value:,.0f}" if self.out_of is None else f"{value:,.0f} of {self.out_of:,}"


@dataclass(frozen=True)
class Case:
    sample: Sample
    old: Answer
    new: Answer

    @property
    def change(self) -> int:
        return (self.new.mistakes < self.old.mistakes) - (self.new.mistakes > self.old.mistakes)


@dataclass(frozen=True)
class Comparison:
    old: Setup
    new: Setup
    classes: tuple[str, ...]  # the data's
    on_test: bool  # else on val
    figures: list[Figure]
    cases: list[Case]  # those that got worse come first, then those that got better

    @property
    def basis(self) -> str:
        if self.on_test:
            return f"On {counted(len(self.cases), 'test picture')} that training never saw."
        return (
            f"On {counted(len(self.cases), 'validation picture')}, as the data has no test pictures. "
            "They also tuned the new model, which flatters it a little."
        )

    @property
    def worse(self) -> list[str]:
        fallen = (each for each in self.figures if each.change < 0)
        return [f"{each.name} got worse: {each.worded(each.old)} → {each.worded(each.new)}." for each in fallen]

    @property
    def doubts(self) -> list[str]:
        """What the figures cannot show."""
        faults = Detections.join([case.sample.labels for case in self.cases])
        shown = {self.classes[index] for index in faults.classes}
        lost, untried = [], []
        for own, label in zip(self.old.detector.network_classes, self.old.labels, strict=False):
            if (names := {own, label}).isdisjoint(self.new.detector.classes):
                lost.append(label)
            elif names.isdisjoint(shown):
                untried.append(label)
        doubts = {
            f"The new model no longer has these classes: {', '.join(lost)}.": bool(lost),
            f"Too few pictures to be sure: {counted(len(self.cases))} with {counted(len(faults), 'fault')}, "
            f"where it takes {ENOUGH} of each.": (min(len(self.cases), len(faults)) < ENOUGH),
            f"Not tried, and perhaps forgotten: {', '.join(untried)}.": bool(untried),
            "Not tried on good cloth, where it may raise false alarms.": all(len(c.sample.labels) for c in self.cases),
        }
        return [text for text, holds in doubts.items() if holds]

    @property
    def concerns(self) -> list[str]:
        """What someone must agree to before the new model is adopted."""
        return self.worse + self.doubts


def compare(old: Setup, new: Setup, data: Dataset, given_up: Callable[[], bool] = lambda: False) -> Comparison:
    """One picture at a time, which leaves room for an inspection."""
    samples, old_looks, new_looks = data.test or data.val, [], []
    for sample in samples:
        if given_up():
            raise TrainingError("The comparison was stopped.")
        picture, labels = sample.load()
        old_looks.append((old.detector.look(picture, RANKING_FLOOR, sample.scale), labels))
        new_looks.append((new.detector.look(picture, RANKING_FLOOR, sample.scale), labels))
    before, after = Side.of(old, data.classes, old_looks), Side.of(new, data.classes, new_looks)
    cases = list(map(Case, samples, before.answers, after.answers, strict=True))
    cases.sort(key=lambda case: (not case.change, case.change))
    return Comparison(old, new, data.classes, bool(data.test), _figures(before, after, samples, data.classes), cases)


def _data_classes_of(setup: Setup, classes: Sequence[str]) -> Array:
    """By name. A class that the data lacks is one past its last; a single foreign class stands for them all."""
    index_of, foreign = {name: index for index, name in enumerate(classes)}, len(classes)
    pairs = zip(setup.detector.classes, setup.labels, strict=True)
    indices = np.array([index_of.get(own, index_of.get(label, foreign)) for own, label in pairs])
    return 0 * indices if len(classes) == 1 and indices.all() else indices


def _figures(old: Side, new: Side, samples: Sequence[Sample], classes: Sequence[str]) -> list[Figure]:
    kinds = np.concatenate([sample.labels.classes for sample in samples])
    good = sum(not len(sample.labels) for sample in samples)

    def summed(name: str, count: Callable[[Answer], int], out_of: int | None, fewer: bool = False) -> Figure:
        return Figure(name, sum(map(count, old.answers)), sum(map(count, new.answers)), out_of, fewer)

    figures = [
        summed("Faults found", lambda answer: int(answer.caught.sum()), len(kinds)),
        summed("Faults rightly named", lambda answer: int(answer.named.sum()), len(kinds)),
        summed("False alarms", lambda answer: answer.false_boxes, None, True),
        summed("Good pictures alarmed", lambda answer: bool(answer.false_boxes and not len(answer.caught)), good, True),
        Figure("Score (mAP50)", old.map50, new.map50, noise=MAP_NOISE),
    ]
    before, after = (np.concatenate([answer.caught for answer in side.answers]) for side in (old, new))
    for index, name in enumerate(classes):
        if (own := kinds == index).any():
            figures.append(Figure(f"Found: {name}", int(before[own].sum()), int(after[own].sum()), int(own.sum())))
    return [figure for figure in figures if figure.out_of != 0]
