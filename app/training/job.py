"""A whole training job: from a data set to a folder that `--cfg` loads."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from app.engine.unknown import is_fabric_model
from app.errors import ConfigError, TrainingError
from app.training.budget import Stopwatch
from app.training.charts import draw_history
from app.training.checkpoint import load_facts
from app.training.dataset import load_dataset
from app.training.hardware import limit_threads
from app.training.packing import pack, packing_seconds
from app.training.plan import CHECKPOINT_FILE, CONFIG_FILE, MODEL_FOLDER, Note, Plan, TrainingEvent
from app.training.screening_job import train_screening
from app.training.start import starting_point
from app.training.supply import helpers_for
from app.training.team import Team, joined
from app.training.trainer import Trainer


def resumed_plan(out: Path, data: str, epochs: int | None, minutes: float | None, batch: int | None = None) -> Plan:
    """The plan of the run in `out`. A new budget, which counts from the run's start, replaces the old."""
    plan = Plan(**load_facts(out)["plan"])
    plan = replace(plan, data=data, batch=batch or plan.batch)
    return replace(plan, epochs=epochs or plan.epochs, minutes=minutes) if epochs or minutes else plan


def train(
    plan: Plan,
    out: Path,
    *,
    resume: bool = False,
    device: str = "auto",
    compiled: bool = False,
    began: float | None = None,
) -> Iterator[TrainingEvent]:
    """A time budget counts from `began`, a reading of `time.monotonic`, but not while an event is held."""
    clock = Stopwatch(began)
    with joined(device) as team, failures_explained(out):
        events = clock.timing(_course(plan, out, resume, team, clock, compiled))
        yield from (event for event in events if team.leads)


@contextmanager
def failures_explained(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TrainingError(f"{out} cannot be written: {error.strerror}. Mend that, then resume.") from error
    except (MemoryError, RuntimeError) as error:
        # On a CPU, torch tells of it only in the text of a plain RuntimeError.
        if not isinstance(error, MemoryError | torch.OutOfMemoryError) and "DefaultCPUAllocator" not in str(error):
            raise
        raise TrainingError(
            "Training ran out of memory. Its finished epochs are kept: "
            "close other programs and resume, or resume with a smaller --batch."
        ) from error


def _course(
    plan: Plan, out: Path, resume: bool, team: Team, clock: Stopwatch, compiled: bool
) -> Iterator[TrainingEvent]:
    if team.leads and not resume and _holds_results(out):
        raise ConfigError(f"{out} already holds a model or a training run. Add --resume, or choose another folder.")
    limit_threads()
    data = load_dataset(Path(plan.data), plan.ratio)
    start = starting_point(plan, data.classes, resume)
    trainer = Trainer(plan, data, start, out, team, clock, compiled)
    if resume:
        trainer.resume()
    else:
        yield from trainer.begin()
    yield from map(Note, data.notes)
    processes = f", in {team.size} processes" if team.size > 1 else ""
    yield Note(f"Training {start.name} on {len(data.train)} pictures, on {team.device}{processes}.")
    yield from trainer.run(partial(packing_seconds, plan=plan, data=data))
    if team.leads:
        draw_history(trainer.history, out)
        best = max(reversed(trainer.history), key=lambda epoch: epoch.fitness)
        network, last_epoch = trainer.best, len(trainer.history)
        clock.deadline -= trainer.scoring_seconds()  # whichever graph is kept has to be scored
        del trainer  # its cache of pictures makes room for packing
        screening = None
        if is_fabric_model(data.classes):
            screening = yield from train_screening(plan, data, team.device, helpers_for(team), clock, last_epoch)
        yield from pack(network, screening, best.map50 or 0, start, plan, data, out, clock)


def _holds_results(out: Path) -> bool:
    """A run that ended before its first epoch did has nothing to lose."""
    if (out / CONFIG_FILE).exists() or (out / MODEL_FOLDER).exists():
        return True
    with suppress(ConfigError):
        return bool(load_facts(out)["history"])
    return (out / CHECKPOINT_FILE).exists()
