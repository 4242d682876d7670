"""What a person should know of a data set before training on it."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from app.detections import Detections, sides
from app.errors import ConfigError
from app.text import counted
from app.training.dataset import read_dataset
from app.training.importers.listing import PARTS, a_few

FEW_FAULTS = 10
THIN_PX = 3


@dataclass(frozen=True)
class ClassCount:
    name: str
    train: int  # faults
    val: int
    test: int

    @property
    def total(self) -> int:
        return self.train + self.val + self.test


@dataclass(frozen=True)
class Spread:
    """Widths and heights in pixels, of the smallest, the median and the largest by area."""

    least: tuple[int, int]
    median: tuple[int, int]
    most: tuple[int, int]


@dataclass(frozen=True)
class Health:
    format: str = ""  # empty if the set could not be read at all
    train: int = 0  # pictures
    val: int = 0
    test: int = 0
    good: int = 0  # pictures without a fault, in all parts
    classes: tuple[ClassCount, ...] = ()
    picture_sizes: Spread | None = None
    box_sizes: Spread | None = None
    duplicates: list[list[Path]] = field(default_factory=list)  # each list is one picture
    problems: list[str] = field(default_factory=list)  # every bad label or file; any of them stops training
    notes: list[str] = field(default_factory=list)  # worth knowing, but no obstacle

    @property
    def pictures(self) -> int:
        return self.train + self.val + self.test

    @property
    def trainable(self) -> bool:
        return not self.problems


def examine(location: Path) -> Health:
    """A set that cannot be read gives a problem, and no error."""
    try:
        reading = read_dataset(location)
    except ConfigError as error:
        return Health(problems=[str(error)])
    listing, parts = reading.listing, [reading.listing.parts[part] for part in PARTS]
    samples = [sample for part in parts for sample in part]
    sizes = [reading.glimpses[sample.path].size for sample in samples]
    in_pixels = [sample.labels.mapped(gain=size) for sample, size in zip(samples, sizes, strict=True)]
    boxes = sides(Detections.join(in_pixels).boxes)
    labels = (Detections.join([sample.labels for sample in part]) for part in parts)
    counts = (np.bincount(each.classes, minlength=len(listing.classes)).tolist() for each in labels)
    classes = tuple(map(ClassCount, listing.classes, *counts, strict=True))
    good = sum(not len(sample.labels) for sample in samples)
    notes = list(listing.notes)
    if copies := [group[-1] for group in reading.duplicates]:
        notes.append(f"{counted(len(copies))} found more than once: {a_few(copies)}.")
    if thin := [s.path for s, its in zip(samples, in_pixels, strict=True) if (sides(its.boxes) < THIN_PX).any()]:
        notes.append(f"{counted(len(thin))} with a box under {THIN_PX} pixels wide, perhaps a slip: {a_few(thin)}.")
    if not listing.problems:
        notes += _advice(classes, good)
    train, val, test = map(len, parts)
    spreads = _spread(np.reshape(sizes, (-1, 2))), _spread(boxes)
    return Health(
        listing.format, train, val, test, good, classes, *spreads, reading.duplicates, listing.problems, notes
    )


def _advice(classes: tuple[ClassCount, ...], good: int) -> list[str]:
    lists = {
        "No examples to learn from": [each.name for each in classes if not each.train],
        f"Fewer than {FEW_FAULTS} faults to learn from": [each.name for each in classes if 0 < each.train < FEW_FAULTS],
        "Not in val, so not judged": [each.name for each in classes if each.train and not each.val],
    }
    advice = [f"{text}: {a_few(names, 8)}." for text, names in lists.items() if names]
    return advice + ["No picture shows only good cloth. Add some, so that false alarms can be counted."] * (not good)


def _spread(sizes: np.ndarray) -> Spread | None:
    if not len(sizes):
        return None
    chosen = sizes[np.argsort(sizes.prod(axis=1), kind="stable")[[0, len(sizes) // 2, -1]]]
    return Spread(*((round(width), round(height)) for width, height in chosen.tolist()))
