"""The speed that inspection and training each keep when they run side by side, as the Train page runs them."""

import argparse
import sys
import threading
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import mean

import numpy as np
import psutil

from app.config import load_recipe
from app.cores import CORES
from app.setup import Setup
from app.sources.catalogue import find_sources
from app.training.plan import Stepped
from app.training.process import TrainingProcess
from app.training.runs import Run, plan_from
from benchmarks.harness import FABRIC, scratch, shipped_setup, show, timed_inspection
from benchmarks.pictures import VAL

ROUNDS = 3  # taken in turn, so that a machine whose speed drifts favours none of the three states
WARM_UP_STEPS = 6


class Training:
    """A run that never ends, and when each of its steps began and ended."""

    def __init__(self) -> None:
        self.process = TrainingProcess(Run.create(plan_from(load_recipe(), FABRIC, {"minutes": 600})), "cpu")
        self._steps: list[tuple[float, float]] = []
        self.listener = threading.Thread(target=self._listen)
        self.listener.start()

    def rate_during(self, work: Callable[[], object], seconds: float, least_steps: int = 1) -> float:
        """Pictures a second, by the whole steps that were taken while `work` was repeated."""
        began, taken = time.perf_counter(), []
        while time.perf_counter() < began + seconds or len(taken) < least_steps:
            if not self.listener.is_alive():
                sys.exit("Training broke off.")
            work()
            taken = [end - start for start, end in self._steps if start >= began]
        return self.process.run.plan.batch / mean(taken)

    def rest(self) -> None:
        """Returns once the step that was under way has ended."""
        self.process.pause()
        child = psutil.Process(self.process.pid)
        while child.cpu_percent(interval=0.3):
            pass

    def _listen(self) -> None:
        """An epoch's end is left out: its scoring would fall to one of the states by chance."""
        timed = ((event, time.perf_counter()) for event in self.process.events())
        for (before, start), (after, end) in pairwise(timed):
            if isinstance(before, Stepped) and isinstance(after, Stepped):
                self._steps.append((start, end))


def idle() -> None:
    time.sleep(0.1)


def one_round(training: Training, seconds: float, setup: Setup, home: Path) -> tuple[float, float, float, float]:
    """Pictures a second: inspection alone and beside training, then training alone and beside inspection.

    Inspection runs flat out, which is the worst case for both.
    """
    sources, beside, alone = find_sources([str(VAL)]), [], []

    def inspect(timings: list[float]) -> None:
        timings.append(timed_inspection(sources, setup, home)[0])

    training_alone = training.rate_during(idle, seconds)
    training.process.share(True)
    training_beside = training.rate_during(lambda: inspect(beside), 2 * seconds)
    training.process.share(False)
    training.rest()
    while sum(alone) < seconds / 2:
        inspect(alone)
    training.process.pause(False)
    return len(sources) / mean(alone), len(sources) / mean(beside), training_alone, training_beside


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="a round takes about four times this long")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    options = parser.parse_args()
    with scratch() as home:
        setup, training = shipped_setup(), Training()
        try:
            timed_inspection(find_sources([str(VAL)]), setup, home)
            training.rate_during(idle, 0, WARM_UP_STEPS)
            rates = np.mean([one_round(training, options.seconds, setup, home) for _ in range(options.rounds)], axis=0)
        finally:
            training.process.cancel()
            training.listener.join()
    print(f"Cores: {CORES}")
    for name, (alone, beside), goal in (("Inspection", rates[:2], 0.7), ("Training", rates[2:], 0.2)):
        show(f"{name} alone, and beside the other", f"{alone:.1f} and {beside:.1f} pictures/s")
        show("  it keeps", f"{beside / alone:.0%}; the goal is {goal:.0%}")


if __name__ == "__main__":
    main()
