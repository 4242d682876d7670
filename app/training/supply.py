"""Keeps the learner supplied with batches. A GPU learns faster than one core can cut them, so it gets helpers."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils import data

from app.cores import CORES
from app.detections import Detections
from app.errors import ConfigError
from app.training.batches import Batches
from app.training.team import Team

MOST_HELPERS = 10

type Batch = tuple[Tensor, list[Detections]]
type _Order = tuple[list[int], bool, dict[Path, Detections]]  # a seed, whether pictures are mixed, false alarms


def helpers_for(team: Team) -> int:
    return min(MOST_HELPERS, CORES // team.size - 1) if team.device.type == "cuda" else 0


class Supply:
    """Each batch has its own seed, so it is the same whoever cuts it. Helpers work a few batches ahead."""

    def __init__(self, batches: Batches, size: int, helpers: int) -> None:
        self.mixing = True
        self.false_alarms: dict[Path, Detections] = {}
        self._cutter, self._helpers = _Cutter(batches, size), max(helpers, 0)
        batches.cache_room //= max(helpers, 1)

    def batches(self, seed: list[int], first_step: int) -> Iterator[Batch]:
        orders = (([*seed, step], self.mixing, dict(self.false_alarms)) for step in itertools.count(first_step))
        loader = data.DataLoader(
            self._cutter,
            None,
            sampler=orders,
            num_workers=self._helpers,
            collate_fn=_as_it_is,
            worker_init_fn=limit_worker_threads,
        )
        for batch in loader:
            if isinstance(batch, ConfigError):
                raise batch
            yield batch


class _Cutter(data.Dataset[Batch | ConfigError]):
    def __init__(self, batches: Batches, size: int) -> None:
        self._batches, self._size = batches, size

    def __getitem__(self, order: _Order) -> Batch | ConfigError:
        seed, mixing, self._batches.false_alarms = order
        try:
            pictures, labels = self._batches.draw(self._size, mixing, np.random.default_rng(seed))
        except ConfigError as error:  # the loader would bury its message in a traceback
            return error
        return torch.from_numpy(pictures), labels


def _as_it_is[T](batch: T) -> T:
    return batch


def limit_worker_threads(_: int) -> None:
    cv2.setNumThreads(1)
