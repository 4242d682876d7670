"""Divides an unsplit set into train, val and test, and remembers each picture's part for when the set grows."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from app.errors import ConfigError, writing_to
from app.groups import connected
from app.paths import data_folder, write_whole
from app.training.glimpses import hashed
from app.training.importers.listing import PARTS, TRAIN
from app.training.likeness import Glimpse, near_duplicates, show_one_fault
from app.training.plan import Ratio
from app.training.sample import Sample

FRAMES_APART = 2  # how many places on, by name, another frame of a fault is looked for
GOOD = -1  # stands for the class of a picture without faults


def kindred(samples: Sequence[Sample], glimpses: Sequence[Glimpse]) -> list[list[int]]:
    """Groups that must not be parted: near-duplicates, and frames of one fault."""

    def pairs() -> Iterator[tuple[int, int]]:
        yield from near_duplicates(glimpses)
        first_to_show: dict[str, int] = {}
        for index, sample in enumerate(samples):
            yield from ((first_to_show.setdefault(name, index), index) for name in sample.shows)
            for earlier in range(max(0, index - FRAMES_APART), index):
                if show_one_fault(glimpses[earlier], samples[earlier].labels, glimpses[index], sample.labels):
                    yield earlier, index

    return connected(len(samples), pairs())


def assign(
    groups: Sequence[Sequence[int]],
    classes: Sequence[frozenset[int]],
    digests: Sequence[str],
    ratio: Ratio,
    before: Mapping[str, str],
) -> list[str | None]:
    """Each picture's part. None is for one that was held out `before`, and has since proved akin to one in train."""
    holds = [Counter(kind for index in group for kind in classes[index] or (GOOD,)) for group in groups]
    totals, placed = Counter[int](), defaultdict[int, np.ndarray](lambda: np.zeros(len(PARTS)))
    for counts in holds:
        totals.update(counts)
    rarest = [min(counts, key=lambda kind: (kind == GOOD, totals[kind], kind)) for counts in holds]
    earlier = [{before[digests[index]] for index in group if digests[index] in before} for group in groups]
    shares, parts = np.divide(ratio, sum(ratio)), list[str | None]([None] * len(digests))

    def turn(number: int) -> tuple[object, ...]:
        """Rare classes choose first, and large groups before small ones, which even the shares out."""
        kind, group = rarest[number], groups[number]
        return not earlier[number], kind == GOOD, totals[kind], -len(group), min(digests[index] for index in group)

    for number in sorted(range(len(groups)), key=turn):
        kind = rarest[number]
        if earlier[number]:
            place = min(map(PARTS.index, earlier[number]))
        elif (lacking := (placed[kind] == 0) & (shares > 0)).any() and kind != GOOD:
            place = int(lacking.argmax())
        else:
            place = int(np.where(shares > 0, shares * totals[kind] - placed[kind], -np.inf).argmax())
        for each, count in holds[number].items():
            placed[each][place] += count
        for index in groups[number]:
            drifts = PARTS[place] == TRAIN and before.get(digests[index], TRAIN) != TRAIN
            parts[index] = None if drifts else PARTS[place]
    return parts


class Ledger:
    """The part that each picture of a set was given, by its content. It is kept in the station's data folder."""

    def __init__(self, location: Path, ratio: Ratio) -> None:
        folder = (location if location.is_dir() else location.parent).resolve()
        name = hashed((str(folder), [share / sum(ratio) for share in ratio]))
        self._file = data_folder() / "splits" / f"{name}.json"
        try:
            self.parts: dict[str, str] = json.loads(self._file.read_bytes()) if self._file.exists() else {}
        except (OSError, ValueError) as error:
            raise ConfigError(f"{self._file} is damaged. Delete it to split {location} afresh.") from error

    def keep(self, parts: Mapping[str, str]) -> None:
        if (updated := self.parts | dict(parts)) != self.parts:
            with writing_to(self._file.parent):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self._file, json.dumps(updated))
            self.parts = updated
