"""The screening stage of a training job: its starting weights, its length, and its thresholds."""

import itertools
import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from app.config import DEFAULT_RECIPE, load_recipe
from app.detections import shared_area
from app.engine.model_folder import ModelInfo, ScreeningThresholds
from app.imaging.fabric_mask import FabricMask
from app.inference.backends.torch_screening import load_screening_model
from app.inference.evidence import convert_to_scores
from app.inference.screening import Screener, Screening
from app.training.batches import scale_of
from app.training.budget import Stopwatch
from app.training.data.screening_batches import VIEW_PROFILES, ScreeningBatches
from app.training.dataset import Dataset, clean_samples
from app.training.plan import Note, Plan, Stepped
from app.training.sample import Sample
from app.training.screening_trainer import ScreeningTrainer
from app.training.thresholds import PIXELS_A_FALSE_ALARM
from models.screening import ScreeningModel

TIME_FRACTION = 0.05  # of `--minutes`
STEPS_PER_IMAGE_EPOCH, MAX_DEFAULT_STEPS = 0.004, 2000
MAX_MEASURED_IMAGES = 100
LOGIT_STEP, MAX_LOGIT_RAISE = 0.25, 6.0


@dataclass(frozen=True)
class TrainedScreening:
    model: ScreeningModel
    thresholds: ScreeningThresholds


def get_screening_seconds(plan: Plan) -> float:
    return TIME_FRACTION * 60 * (plan.minutes or 0)


def train_screening(
    plan: Plan, data: Dataset, device: torch.device, worker_count: int, clock: Stopwatch, epoch: int
) -> Generator[Note | Stepped, None, TrainedScreening]:
    """Fine-tune the starting model's screening networks, or the shipped ones. `epoch` is the detector's last."""
    yield Note("Training the screening networks.")
    is_from_scratch = bool(plan.screening_steps) and plan.init != "shipped" and not plan.start
    initial = TrainedScreening(ScreeningModel(), ScreeningThresholds()) if is_from_scratch else _load_initial(plan)
    clean = clean_samples(map(Path, plan.clean))
    for name, profile in VIEW_PROFILES.items():
        trainer = ScreeningTrainer(getattr(initial.model, name), device, is_fine_tuning=not is_from_scratch)
        batches, get_progress = ScreeningBatches(data.train, clean, profile), _make_progress_function(plan, data, clock)
        for _ in trainer.run(batches, plan.batch, plan.seed, worker_count, get_progress):
            yield Stepped(epoch, 1.0)  # lets the consumer pause or cancel
        setattr(initial.model, name, trainer.average.cpu())
    return initial


def select_thresholds(screener: Screener, good: Sequence[Sample], plan: Plan) -> ScreeningThresholds:
    """Return the thresholds, raised until the `good` images give few enough false detections for a roll."""
    scores, pixel_count = [], 0
    for sample in _subsample(good):
        screening, image_pixels = _screen_sample(screener, sample, plan)
        scores += screening.evidence.scores.tolist()
        pixel_count += image_pixels
    for raised in np.arange(0, MAX_LOGIT_RAISE, LOGIT_STEP):
        if (np.array(scores) >= convert_to_scores(raised)).sum() <= pixel_count / PIXELS_A_FALSE_ALARM:
            break
    return replace(screener.thresholds, evidence_logit=screener.thresholds.evidence_logit + float(raised))


def measure_proposal_recall(screener: Screener, samples: Sequence[Sample], plan: Plan) -> float:
    """Return the fraction of labeled defects that a proposal touches."""
    is_proposed: list[bool] = []
    for sample in _subsample([sample for sample in samples if len(sample.labels)]):
        screening, boxes = _screen_sample(screener, sample, plan)[0], sample.load()[1].boxes
        if screening.fine_proposals is None or screening.coarse_proposals is None:
            is_proposed += [True] * len(boxes)
        else:
            proposals = np.vstack([screening.fine_proposals, screening.coarse_proposals])
            is_proposed += shared_area(boxes, proposals).any(axis=1).tolist()
    return sum(is_proposed) / max(len(is_proposed), 1)


def _load_initial(plan: Plan) -> TrainedScreening:
    directories = (load_recipe(recipe).weights for recipe in (plan.start, DEFAULT_RECIPE) if recipe)
    directory, fields = next((path, fields) for path in directories if (fields := ModelInfo.read(path).screening))
    return TrainedScreening(load_screening_model(directory), ScreeningThresholds(**fields))


def _make_progress_function(plan: Plan, data: Dataset, clock: Stopwatch) -> Callable[[], float]:
    """Return a function that is called once for each step, and gives the progress in 0..1."""
    if plan.minutes and not plan.screening_steps:
        start_seconds = clock.seconds()
        return lambda: (clock.seconds() - start_seconds) * len(VIEW_PROFILES) / get_screening_seconds(plan)
    default_steps = min(math.ceil(STEPS_PER_IMAGE_EPOCH * plan.epochs * len(data.train)), MAX_DEFAULT_STEPS)
    steps = itertools.count()
    return lambda: next(steps) / (plan.screening_steps or default_steps)


def _screen_sample(screener: Screener, sample: Sample, plan: Plan) -> tuple[Screening, int]:
    """Return the screening of `sample`, and its pixel count."""
    image = sample.load()[0]
    scale = scale_of(sample, image, plan.side, plan.scale)
    screening = screener.screen_image(image, scale, FabricMask.from_image(image))
    return screening, image.shape[0] * image.shape[1]


def _subsample(samples: Sequence[Sample]) -> Sequence[Sample]:
    return samples[:: math.ceil(len(samples) / MAX_MEASURED_IMAGES) or 1]
