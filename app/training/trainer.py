"""The training loop, as a generator of events."""

import copy
import itertools
import math
import statistics
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch

from app.detections import sides
from app.engine.candidates import Thresholds
from app.engine.detector import Detector
from app.engine.torch_backend import TorchBackend
from app.errors import ConfigError
from app.simulator.garments import is_sewing
from app.training.anchors import fit_anchors
from app.training.batches import Batches, Pool, scale_of
from app.training.budget import Pace, Stopwatch
from app.training.checkpoint import load_checkpoint, save_checkpoint, weights_in
from app.training.dataset import Dataset, clean_samples
from app.training.evaluation import Survey
from app.training.learner import Learner, as_tensors
from app.training.metrics import Ranking
from app.training.plan import EpochEnded, Note, Plan, Stepped, TrainingEvent
from app.training.sample import Sample
from app.training.start import Start
from app.training.supply import Supply, helpers_for
from app.training.synthetic import simulated_samples
from app.training.team import Team
from models.heads import AnchorHead
from models.losses.choice import loss_for
from models.network import Network
from models.pruning import prune

CLEAN_SHARE, SIMULATED_SHARE = 0.24, 0.27
SIMULATED_SEAM_SHARE = 0.25  # public photos of seams hold no small faults
ALARM_HUNT_EPOCHS, ALARM_HUNT_PICTURES, LEAST_ALARM_SCORE = 8, 40, 0.08
MIXING_UNTIL = 0.85  # the last stretch sees whole pictures, as inspection will
MOST_SCORING_SHARE = 0.04  # of the run's time
LEAST_STEPS_AN_EPOCH = 8
LEAST_TRAINING_SHARE = 0.25  # of a time budget that is too short for all that it has to hold
PACE_PICTURES, PACE_READINGS = 8, 5
PRUNING_BATCHES, PRUNING_BATCH = 12, 6


class Trainer:
    def __init__(
        self, plan: Plan, data: Dataset, start: Start, out: Path, team: Team, clock: Stopwatch, compiled: bool = False
    ) -> None:
        self.plan, self.data, self.out, self._team, self._clock = plan, data, out, team, clock
        self.history: list[EpochEnded] = []
        self._clean = clean_samples(map(Path, plan.clean))
        simulated_share = SIMULATED_SEAM_SHARE if is_sewing(data.classes) else SIMULATED_SHARE
        pools = [
            Pool(data.train, 1 - CLEAN_SHARE - simulated_share),
            Pool(self._clean, CLEAN_SHARE, planted=plan.simulated > 0),
            Pool(simulated_samples(plan.simulated, data.classes, plan.seed), simulated_share),
        ]
        batches = Batches(pools, data.classes, plan.side, plan.scale, plan.mix, plan.soften)
        if start.parent:
            _prune(start, start.parent, batches)
        self._learner = Learner(
            start.network,
            start.design,
            pretrained=start.pretrained,
            team=team,
            compiled=compiled,
            teacher=start.teacher,
        )
        self.best = copy.deepcopy(self._learner.average)
        self._supply = Supply(batches, plan.batch, helpers_for(team))
        self._steps_an_epoch = max(LEAST_STEPS_AN_EPOCH, math.ceil(len(data.train) / (plan.batch * team.size)))
        self._fusing_seconds, self._picture_seconds = deque[float](maxlen=PACE_READINGS), 0.0

    def begin(self) -> Iterator[Note]:
        """Saves at once, so that even a run that is killed in its first epoch can be resumed."""
        fitted = self._fit_anchors()
        self._save()
        if fitted:
            yield Note("The anchors did not suit the labels, and were fitted to them.")

    def resume(self) -> None:
        tensors, facts = load_checkpoint(self.out)
        if tuple(facts["classes"]) != self.data.classes:
            raise ConfigError(f"The run in {self.out} has other classes than {self.plan.data}, so it cannot go on.")
        self._learner.restore(tensors)
        self.best.load_state_dict(weights_in(tensors, "best"))
        self.history = [EpochEnded(**epoch) for epoch in facts["history"]]
        began_with = Plan(**facts["plan"])
        if self.history and (began_with.epochs, began_with.minutes) != (self.plan.epochs, self.plan.minutes):
            last = self.history[-1]
            spent = last.seconds / (60 * self.plan.minutes) if self.plan.minutes else last.epoch / self.plan.epochs
            self.history[-1] = replace(last, progress=min(spent, 1.0))

    def run(
        self, kept_back: Callable[[Pace], float] = lambda _: 0, scoring_share: float = MOST_SCORING_SHARE
    ) -> Iterator[TrainingEvent]:
        """Trains to the end of the plan. `kept_back` gives the seconds of a time budget that are needed afterwards."""
        before = self.history[-1] if self.history else EpochEnded(0, 0.0, 0.0, {})
        if before.progress == 1:
            return
        progress, spent_scoring = before.progress, 0.0
        course = self._by_the_clock(before, kept_back) if self.plan.minutes else self._by_steps(before)
        batches = self._supply.batches([self.plan.seed, self._team.rank], self._learner.steps)
        while progress < 1:
            epoch, losses = len(self.history) + 1, Counter[str]()
            if epoch > 1 and (epoch % ALARM_HUNT_EPOCHS == 0 or epoch == before.epoch + 1):
                self._hunt_false_alarms(np.random.default_rng([self.plan.seed, epoch, self._team.rank]))
            for taken in range(1, self._steps_an_epoch + 1):  # noqa: B007 - read after the loop
                self._supply.mixing = progress < MIXING_UNTIL
                losses.update(self._learner.step(*next(batches), progress))
                progress = self._team.leaders(course(progress))
                yield Stepped(epoch, progress)
                if progress == 1:
                    break
            self._learner.check_weights()
            now = self._clock.seconds()
            ended = EpochEnded(epoch, progress, before.seconds + now, {k: v / taken for k, v in losses.items()})
            if self._team.leads and (progress == 1 or spent_scoring <= scoring_share * now):
                ended = self._scored(ended)
                spent_scoring += self._clock.seconds() - now
            self.history.append(ended)
            self._save()
            yield ended

    def scoring_seconds(self) -> float:
        return self._picture_seconds * len(self.data.val)

    def _by_steps(self, before: EpochEnded) -> Callable[[float], float]:
        """Gives the progress after a step, from that before it."""
        left = iter(range((self.plan.epochs - before.epoch) * self._steps_an_epoch, 0, -1))
        return lambda progress: 1 - (1 - progress) * (1 - 1 / next(left, 1))

    def _by_the_clock(self, before: EpochEnded, kept_back: Callable[[Pace], float]) -> Callable[[float], float]:
        """Likewise. The end moves with the pace, and the rest of the schedule is stretched to meet it."""
        self._clock.deadline = allowed = 60 * (self.plan.minutes or 0) - before.seconds
        self._detector()  # a second reading, as a garbage collection may spoil one
        self._ranked(self.data.val[:: math.ceil(len(self.data.val) / PACE_PICTURES)])
        then = self._clock.seconds()
        earliest = then + LEAST_TRAINING_SHARE * allowed

        def advance(progress: float) -> float:
            nonlocal then
            pace = Pace(statistics.median_low(self._fusing_seconds), self._picture_seconds)
            last_scoring = pace.fusing + self.scoring_seconds()
            end, now = max(allowed - last_scoring - kept_back(pace), earliest), self._clock.seconds()
            share, then = (now - then) / max(end - then, 1e-9), now
            return 1.0 if share >= 1 else progress + (1 - progress) * share

        return advance

    def _detector(self) -> Detector:
        began = self._clock.seconds()
        backend = TorchBackend(self._learner.average, self.plan.side, self._team.device)
        self._fusing_seconds.append(self._clock.seconds() - began)
        return Detector(backend, self.plan.model, self.data.classes, self.plan.scale)

    def _hunt_false_alarms(self, rng: np.random.Generator) -> None:
        """Most good cloth teaches nothing. What does is a selvedge, a reed mark, the machine bed."""
        if self._clean:
            detector, least = self._detector(), Thresholds((LEAST_ALARM_SCORE,) * len(self.data.classes))
            for index in rng.permutation(len(self._clean))[:ALARM_HUNT_PICTURES]:
                sample = self._clean[index]
                seen = detector.look(sample.load()[0], LEAST_ALARM_SCORE)
                self._supply.false_alarms[sample.path] = seen.resolve(least)

    def _ranked(self, samples: Sequence[Sample]) -> Ranking:
        detector = self._detector()
        began = self._clock.seconds()
        ranking = Survey.of(detector, samples).rank()
        self._picture_seconds = (self._clock.seconds() - began) / len(samples)
        return ranking

    def _scored(self, ended: EpochEnded) -> EpochEnded:
        ranking = self._ranked(self.data.val)
        ended = replace(ended, map50=ranking.map50, map50_95=ranking.map50_95)
        if all(ended.fitness >= earlier.fitness for earlier in self.history):
            self.best.load_state_dict(self._learner.average.state_dict())
        return ended

    def _fit_anchors(self) -> bool:
        head = self._learner.network.head
        if not isinstance(head, AnchorHead):
            return False
        sizes = []
        for sample in (sample for sample in self.data.train if len(sample.labels)):
            picture, labels = sample.load()
            sizes.append(scale_of(sample, picture, self.plan.side, self.plan.scale) * sides(labels.boxes))
        changed = fit_anchors(head, np.vstack(sizes))
        self._learner.average.head.load_state_dict(head.state_dict())
        return changed

    def _save(self) -> None:
        if self._team.leads:
            best = {f"best.{name}": tensor for name, tensor in self.best.state_dict().items()}
            history = list(map(asdict, self.history))
            facts = {"plan": asdict(self.plan), "classes": self.data.classes, "history": history}
            save_checkpoint(self.out, self._learner.state() | best, facts)


def _prune(start: Start, parent: Network, batches: Batches) -> None:
    rng, cpu = np.random.default_rng(0), torch.device("cpu")
    drawn = (as_tensors(*batches.draw(PRUNING_BATCH, True, rng), cpu) for _ in itertools.count())
    lying = (batch for batch in drawn if batch[0].shape[2] < batch[0].shape[3])  # they need one shape
    prune(parent, start.network, list(itertools.islice(lying, PRUNING_BATCHES)), loss_for(start.design, parent.head))
