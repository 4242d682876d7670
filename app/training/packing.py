"""Turns a trained network into a model folder and its config."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import openvino as ov
import safetensors.torch
from torch import nn

from app.config import Recipe, with_rules
from app.detections import Picture
from app.engine.candidates import Thresholds
from app.engine.cpu_backend import CpuBackend
from app.engine.detector import Detector
from app.engine.model_folder import (
    CPU_GRAPH_FILE,
    SCREENING_GRAPH_FILES,
    SCREENING_WEIGHTS_FILE,
    WEIGHTS_FILE,
    ModelInfo,
    checksum,
)
from app.engine.tiling import Tile, cut_tiles
from app.engine.unknown import is_fabric_model
from app.inference.backends.openvino_screening import OpenVinoScreeningBackend
from app.inference.screening import Screener
from app.teach.drop_rule import refit_drop_rule
from app.training.batches import scale_of
from app.training.budget import Pace, Stopwatch
from app.training.charts import write_evaluation
from app.training.cpu_graph import convert_screening_model, float_graph, int8_graph
from app.training.dataset import Dataset, clean_samples
from app.training.evaluation import Survey
from app.training.picture_file import read_header
from app.training.plan import CONFIG_FILE, MODEL_FOLDER, Note, Plan
from app.training.sample import Sample
from app.training.screening_job import (
    TrainedScreening,
    get_screening_seconds,
    measure_proposal_recall,
    select_thresholds,
)
from app.training.start import Start
from app.training.thresholds import choose_confidence, quiet_confidence
from models.network import Network

# More pictures widen the ranges, and so coarsen the steps: 200 scored worse than 100.
LEAST_CALIBRATION_PICTURES, MOST_CALIBRATION_PICTURES, CALIBRATION_PICTURES_A_MINUTE = 32, 100, 8
# Converting, quantising and charting took 200 to 260 times as long as fusing the network.
FUSINGS_TO_PACK, FUSINGS_A_CALIBRATION_PICTURE = 280, 0.6
CONVERSIONS_TO_FINISH = 2.0  # quantising and all that follows it, in the time that converting took
MOST_GOOD_PICTURES = 100
MIN_PROPOSAL_RECALL = 0.97  # below it, the defects of this data are too faint for screening to gate the detector
FUSINGS_PER_SCREENING_EXPORT = 60
MOST_INT8_LOSS = 0.01  # of mAP50


def packing_seconds(pace: Pace, plan: Plan, data: Dataset) -> float:
    """Allows for scoring both graphs."""
    in_python = FUSINGS_TO_PACK + FUSINGS_A_CALIBRATION_PICTURE * _calibration_count(plan, data)
    screening_seconds = get_screening_seconds(plan) + FUSINGS_PER_SCREENING_EXPORT * pace.fusing
    return (
        in_python * pace.fusing + 2 * pace.picture * len(data.val) + screening_seconds * is_fabric_model(data.classes)
    )


def pack(
    network: Network,
    screening: TrainedScreening | None,
    in_float: float,
    start: Start,
    plan: Plan,
    data: Dataset,
    out: Path,
    clock: Stopwatch,
) -> Iterator[Note]:
    """`in_float` is the network's mAP50 on val."""
    good = clean_samples(map(Path, plan.clean))
    screening_graphs = convert_screening_model(screening.model) if screening else {}
    unlabeled = [sample for sample in data.train if not len(sample.labels)]
    screener = _build_screener(screening, screening_graphs, good + unlabeled, plan) if screening else None
    sieve = screener is not None and measure_proposal_recall(screener, data.val, plan) >= MIN_PROPOSAL_RECALL

    def survey_of(graph: ov.Model, samples: Sequence[Sample] = data.val) -> Survey:
        backend = CpuBackend(graph, plan.side)
        return Survey.of(
            Detector(backend, start.name, data.classes, plan.scale, sieve=sieve, screener=screener), samples
        )

    yield Note("Making the CPU graph.")
    began = clock.seconds()
    graph, survey = (plain := float_graph(network, plan.side)), None
    if clock.seconds() + CONVERSIONS_TO_FINISH * (clock.seconds() - began) > clock.deadline:
        yield Note("No time is left for int8, so the CPU graph stays in float, which is slower. --resume makes it.")
    else:
        quantised = int8_graph(plain, _calibration_tiles(data, plan))
        in_int8 = (tried := survey_of(quantised)).rank().map50
        yield Note(f"mAP50 on val: {in_float:.3f} in float, {in_int8:.3f} in int8.")
        if in_int8 < in_float - MOST_INT8_LOSS:
            yield Note("int8 loses too much, so the CPU graph stays in float.")
        else:
            graph, survey = quantised, tried
    survey = survey or survey_of(plain)
    good = good[:: math.ceil(len(good) / MOST_GOOD_PICTURES) or 1]
    pixels = sum(math.prod(read_header(sample.path).size) for sample in good)
    confidence = choose_confidence(survey, quiet_confidence(survey_of(graph, good), pixels) if good else 0)

    folder = out / MODEL_FOLDER
    folder.mkdir(exist_ok=True)
    files = _write_weights(network, folder / WEIGHTS_FILE) + _write_graph(
        graph, folder / CPU_GRAPH_FILE, graph is plain
    )
    if screening:
        files += _write_weights(screening.model, folder / SCREENING_WEIGHTS_FILE)
    for name, screening_graph in screening_graphs.items():
        files += _write_graph(screening_graph, folder / SCREENING_GRAPH_FILES[name], is_float=True)
    checksums = {file.name: checksum(file.read_bytes()) for file in files}
    design = asdict(start.design)
    facts = start.name, design, data.classes, plan.side, plan.scale, confidence, checksums, plan.ratio, sieve
    ModelInfo(*facts, screening=asdict(screener.thresholds) if screener else None).write(folder)
    write_evaluation(survey, Thresholds(tuple(confidence.values())), out)
    recipe = Recipe(out / CONFIG_FILE, folder, data.classes, confidence)
    if start.rules:
        recipe = refit_drop_rule(with_rules(recipe, data.classes, *start.rules), out)
    recipe.save(recipe.path)


def _build_screener(
    screening: TrainedScreening, graphs: dict[str, ov.Model], good: Sequence[Sample], plan: Plan
) -> Screener:
    screener = Screener(OpenVinoScreeningBackend(graphs), screening.thresholds)
    return replace(screener, thresholds=select_thresholds(screener, good, plan))


def _write_weights(module: nn.Module, file: Path) -> list[Path]:
    weights = {name: tensor.cpu().contiguous() for name, tensor in module.state_dict().items()}
    file.write_bytes(safetensors.torch.save(weights))
    return [file]


def _write_graph(graph: ov.Model, file: Path, is_float: bool) -> list[Path]:
    ov.save_model(graph, file, compress_to_fp16=is_float)
    return [file, file.with_suffix(".bin")]


def _tiles(sample: Sample, picture: Picture, plan: Plan) -> list[Tile]:
    return list(cut_tiles(picture, scale_of(sample, picture, plan.side, plan.scale), plan.side, CpuBackend.step))


def _calibration_count(plan: Plan, data: Dataset) -> int:
    affordable = CALIBRATION_PICTURES_A_MINUTE * (plan.minutes or math.inf)
    return round(min(max(affordable, LEAST_CALIBRATION_PICTURES), MOST_CALIBRATION_PICTURES, len(data.train)))


def _calibration_tiles(data: Dataset, plan: Plan) -> list[Picture]:
    rng, chosen = np.random.default_rng(plan.seed), []
    for index in rng.permutation(len(data.train))[: _calibration_count(plan, data)]:
        tiles = _tiles(sample := data.train[index], sample.load()[0], plan)
        chosen.append(tiles[rng.integers(len(tiles))].pixels.copy())
    return chosen
