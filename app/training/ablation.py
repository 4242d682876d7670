"""Trains the rows of a paper's ablation one after another. Run again, it goes on where it stopped."""

import json
import statistics
import time
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from app.engine.detector import Detector
from app.engine.torch_backend import TorchBackend
from app.errors import ConfigError
from app.paths import write_whole
from app.training.ablation_table import Outcome, write_tables
from app.training.budget import Stopwatch
from app.training.charts import draw_comparison
from app.training.checkpoint import load_checkpoint, weights_in
from app.training.dataset import Dataset, load_dataset
from app.training.evaluation import Survey
from app.training.hardware import limit_threads
from app.training.job import failures_explained
from app.training.plan import CHECKPOINT_FILE, EpochEnded, Note, Plan, TrainingEvent
from app.training.start import Start
from app.training.studies import STUDIES, Row
from app.training.team import Team, joined
from app.training.trainer import Trainer
from models.cost import gflops, parameter_count
from models.network import Network
from models.variants import VARIANTS, build

SETTINGS_FILE, RESULT_FILE = "ablation.json", "result.json"
SCORING_SHARE = 0.15  # more than in `train`, because here the curves are a result
CONFIDENCES = np.geomspace(0.005, 0.9, 20)
TIMING_ROUNDS, WARM_UP_ROUNDS = 30, 3


def ablate(paper: str, data_path: str, out: Path, given: dict[str, Any], device: str) -> Iterator[TrainingEvent]:
    """`given` holds the fields of `Plan` that the user chose. The others are as the ablation began, or the paper's."""
    with joined(device) as team, failures_explained(out):
        if team.size > 1:
            raise ConfigError("An ablation runs in one process. Start it without torchrun.")
        limit_threads()
        study = STUDIES[paper]
        data = load_dataset(Path(data_path), study.ratio)
        plan = _settled(paper, data_path, data, given, out)
        yield from map(Note, data.notes)
        for row in study.rows:
            if not (out / row.name / RESULT_FILE).exists():
                yield Note(f"Training {row.name}, {row.title}.")
                clock = Stopwatch()
                yield from clock.timing(_train(row, plan, data, out / row.name, team, clock))
        yield Note("Timing all rows.")
        outcomes = _measured(study.rows, plan, data, out, team.device)
        write_tables(study, outcomes, plan, data, out)
        draw_comparison({f"{o.row.name} {o.row.title}": o.history for o in outcomes}, out)


def _settled(paper: str, data_path: str, data: Dataset, given: dict[str, Any], out: Path) -> Plan:
    """Rows that were trained under different settings must never meet in one table."""
    file, study = out / SETTINGS_FILE, STUDIES[paper]
    fixed = {"paper": paper, "classes": list(data.classes), "pictures": [len(data.train), len(data.val)]}
    if not file.exists():
        plan = replace(Plan(data_path, init="random", side=study.side, epochs=study.epochs, ratio=study.ratio), **given)
        out.mkdir(parents=True, exist_ok=True)
        write_whole(file, json.dumps(fixed | {"plan": asdict(plan)}, indent=2))
        return plan
    stored = _read(file)
    before = stored | stored["plan"]
    asked = fixed | given | ({"minutes": None} if "epochs" in given else {})
    if other := next((key for key, value in asked.items() if before[key] != value), None):
        raise ConfigError(
            f"The ablation in {out} began with {other} {before[other]}, not {asked[other]}. Choose another folder."
        )
    return replace(Plan(**stored["plan"]), data=data_path)


def _start(row: Row, plan: Plan, data: Dataset) -> Start:
    torch.manual_seed(plan.seed)
    design = replace(VARIANTS[row.model], width=plan.width, **row.switches)
    return Start(row.name, design, build(design, len(data.classes)), pretrained=False)


def _train(row: Row, plan: Plan, data: Dataset, folder: Path, team: Team, clock: Stopwatch) -> Iterator[TrainingEvent]:
    trainer = Trainer(replace(plan, model=row.model, mix=row.mix), data, _start(row, plan, data), folder, team, clock)
    if (folder / CHECKPOINT_FILE).exists():
        trainer.resume()
    else:
        yield from trainer.begin()
    yield from trainer.run(scoring_share=SCORING_SHARE)
    detector = Detector(TorchBackend(trainer.best, plan.side, team.device), row.name, data.classes, plan.scale)
    result = {"trained_on": _described(team.device), "scores": _scores(detector, data)}
    write_whole(folder / RESULT_FILE, json.dumps(result, indent=2))


def _scores(detector: Detector, data: Dataset) -> dict[str, float]:
    """Precision and recall are taken where the mean F1 peaks, as YOLOv7 reports them."""
    survey = Survey.of(detector, data.val)
    ranking = survey.rank()
    means = survey.curves(CONFIDENCES)[..., ~np.isnan(ranking.ap50)].mean(2)
    precision, recall, _ = means[means[:, 2].argmax()].tolist()
    return {"precision": precision, "recall": recall, "map50": ranking.map50, "map50_95": ranking.map50_95}


def _measured(rows: tuple[Row, ...], plan: Plan, data: Dataset, out: Path, device: torch.device) -> list[Outcome]:
    networks, records = [_start(row, plan, data).network for row in rows], []
    for row, network in zip(rows, networks, strict=True):
        tensors, facts = load_checkpoint(out / row.name)
        network.load_state_dict(weights_in(tensors, "best"))
        records.append((facts["history"], int(tensors["steps"]), _read(out / row.name / RESULT_FILE)))
    times, timed_on = _milliseconds(networks, plan.side, device)
    outcomes = []
    for row, network, ms, (history, steps, result) in zip(rows, networks, times, records, strict=True):
        figures = {"parameters_m": parameter_count(network) / 1e6, "gflops": gflops(network), "ms": ms}
        epochs = [EpochEnded(**epoch) for epoch in history]
        outcomes.append(Outcome(row, figures | result["scores"], epochs, steps, result["trained_on"], timed_on))
    return outcomes


def _milliseconds(networks: list[Network], side: int, device: torch.device) -> tuple[list[float], str]:
    """The networks take turns, so that whatever else the machine does slows them all alike."""
    backends = [TorchBackend(network, side, device) for network in networks]
    tile = np.random.default_rng(0).integers(256, size=(side, side, 3), dtype=np.uint8)

    def timed(backend: TorchBackend) -> float:
        began = time.perf_counter()
        backend(tile, 1.0)
        return 1000 * (time.perf_counter() - began)

    rounds = [list(map(timed, backends)) for _ in range(WARM_UP_ROUNDS + TIMING_ROUNDS)][WARM_UP_ROUNDS:]
    timed_on = _described(device) + (", fp16" if device.type == "cuda" else ", float32")
    return [statistics.median(times) for times in zip(*rounds, strict=True)], timed_on


def _described(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    threads = torch.get_num_threads()
    return f"{threads} CPU core{'s' * (threads > 1)} ({torch.backends.cpu.get_cpu_capability()})"


def _read(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except ValueError as error:
        raise ConfigError(f"{file} is damaged. Delete it, and run the command again as it began.") from error
