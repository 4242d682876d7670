"""Teaching, from the samples to a folder that `--cfg` loads."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from app.config import Recipe
from app.cores import CORES
from app.detections import UNKNOWN, Box, Detections, Picture
from app.engine.detector import Detector
from app.errors import ConfigError, SourceError, writing_to
from app.records.crops import surroundings
from app.records.drawing import draw_boxes
from app.setup import Setup
from app.sources.frames import Failure
from app.teach.cloth import TaughtCloth, score_of
from app.teach.drop_rule import detect_on_sample, fit_drop_rule, select_reported
from app.teach.learning import learn
from app.teach.samples import Sample, teaching_scale
from app.teach.storage import StoredSamples, load_samples, save_cloth
from app.training.plan import CONFIG_FILE

CLOTH_FILE, ODD_FOLDER = "taught.safetensors", "odd"
MOST_ODD_SAMPLES, MAX_REPORTED_SAMPLES = 24, 8


@dataclass(frozen=True, slots=True, eq=False)
class OddSample:
    name: str
    box: Box | None  # its oddest place; None for a sample of another cloth
    picture: Picture  # of that place
    is_reported: bool = False  # by the network, in several samples: a running defect, or a part of the pattern


@dataclass(frozen=True)
class Taught:
    recipe: Recipe
    samples: int
    megapixels: float
    patterned: bool
    odd: list[OddSample]
    failures: list[Failure]
    accepted_cloth: TaughtCloth  # what `accept_detections` stores

    @property
    def has_detections(self) -> bool:
        return any(sample.is_reported for sample in self.odd)


@dataclass(frozen=True, slots=True)
class _Judged:
    sample: Sample
    oddity: Detections  # the worst one, if it is over its limit
    other_cloth: bool
    alarms: Detections  # the network's finds where the cloth is as it should be, the surest first


def teach(
    gathered: Iterable[Sample | Failure], setup: Setup, out: Path, given_up: Callable[[], bool] = lambda: False
) -> Taught:
    """The recipe is that of `setup`, with this cloth in place of any that was taught before."""

    def unless_given_up[T](step: T) -> T:
        if given_up():
            raise SourceError("Teaching was cancelled.")
        return step

    _check_folder(out)
    everything, network = list(map(unless_given_up, gathered)), setup.detector
    samples = [each for each in everything if isinstance(each, Sample)]
    failures = [each for each in everything if isinstance(each, Failure)]
    if not samples:
        cause = f"{failures[0].source}: {failures[0].reason}" if failures else "it was stopped first"
        raise SourceError(f"There is no cloth to teach from. {cause}.")
    cut_away = [side for sample in samples for side in sample.cut_away]
    cloth = learn(unless_given_up([sample.picture for sample in samples]), teaching_scale(network), cut_away)
    with ThreadPoolExecutor(CORES) as workers:
        judged = list(workers.map(lambda sample: _judged(unless_given_up(sample), cloth, network), samples))
    by_sample = [each.alarms for each in judged]
    accepted_cloth = fit_drop_rule(cloth, by_sample, setup, is_accepted=True)
    cloth = fit_drop_rule(cloth, by_sample, setup, is_accepted=False)
    stored = StoredSamples.from_images([sample.picture for sample in samples], [sample.scale for sample in samples])
    reported = _list_reported(judged, accepted_cloth.network_alarm, setup)
    odd = [*reported, *filter(None, map(_odd, judged))][:MOST_ODD_SAMPLES]
    in_use = setup.recipe if setup.thresholds == setup.recipe_thresholds else setup.as_recipe()
    recipe = in_use.replace_taught(out.absolute() / CLOTH_FILE, None, network.network_classes)
    recipe = replace(recipe, path=out.absolute() / CONFIG_FILE)
    _save(unless_given_up(recipe), cloth, stored, odd, out)
    megapixels = sum(sample.picture[..., 0].size for sample in samples) / 1e6
    return Taught(recipe, len(samples), megapixels, bool(cloth.patterns), odd, failures, accepted_cloth)


def accept_detections(taught: Taught) -> None:
    """Store that what the network reports on the samples is good fabric, so that its like is dropped."""
    path = taught.recipe.taught
    assert path
    with writing_to(path.parent):
        save_cloth(taught.accepted_cloth, path, replace(load_samples(path), is_accepted=True))


def _check_folder(out: Path) -> None:
    """Before any cloth is run under the camera."""
    if (out / CONFIG_FILE).exists():
        raise ConfigError(f"{out} already holds a config. Choose another folder.")
    with writing_to(out):
        tempfile.TemporaryFile(dir=next(each for each in (out, *out.absolute().parents) if each.exists())).close()


def _save(recipe: Recipe, cloth: TaughtCloth, samples: StoredSamples, odd: Sequence[OddSample], out: Path) -> None:
    with writing_to(out):
        (out / ODD_FOLDER if odd else out).mkdir(parents=True, exist_ok=True)
        for number, each in enumerate(odd, 1):
            packed = cv2.imencode(".png", cv2.cvtColor(each.picture, cv2.COLOR_RGB2BGR))[1]
            (out / ODD_FOLDER / f"{number}.png").write_bytes(packed.tobytes())
        save_cloth(cloth, out / CLOTH_FILE, samples)
        recipe.save(recipe.path)


def _judged(sample: Sample, cloth: TaughtCloth, network: Detector) -> _Judged:
    odd = cloth.examine(sample.picture)
    alarms = detect_on_sample(network, sample.picture, sample.scale, odd)
    if odd.other_cloth:
        return _Judged(sample, Detections.of(), True, alarms)
    return _Judged(sample, odd.found[odd.found.scores >= score_of(1)][:1], False, alarms)


def _list_reported(judged: Sequence[_Judged], max_score: float, setup: Setup) -> list[OddSample]:
    """Return crops of what accepting the samples would drop: each class first, and then the highest scores."""
    candidates = []
    for each in judged:
        reported = select_reported(each.alarms, setup, max_score)
        _, first_indices = np.unique(reported.classes, return_index=True)
        candidates += [(each.sample, reported[index : index + 1]) for index in first_indices]
    candidates.sort(key=lambda candidate: -candidate[1].scores[0])
    _, class_leaders = np.unique([detection.classes[0] for _, detection in candidates], return_index=True)
    indices = list(dict.fromkeys([*class_leaders, *range(len(candidates))]))[:MAX_REPORTED_SAMPLES]
    chosen = (candidates[index] for index in indices)
    return [replace(_shown(sample, detection, setup.labels), is_reported=True) for sample, detection in chosen]


def _odd(judged: _Judged) -> OddSample | None:
    sample = judged.sample
    if not judged.other_cloth:
        return _shown(sample, judged.oddity, [UNKNOWN]) if len(judged.oddity) else None
    height, width = sample.picture.shape[:2]
    x1, y1, x2, y2 = surroundings((width / 2, height / 2) * 2, (0, 0, width, height))
    return OddSample(sample.name, None, sample.picture[y1:y2, x1:x2].copy())


def _shown(sample: Sample, one: Detections, labels: Sequence[str]) -> OddSample:
    height, width = sample.picture.shape[:2]
    x1, y1, x2, y2 = surroundings(one.boxes[0], (0, 0, width, height), (192, 1024))
    draw_boxes(crop := sample.picture[y1:y2, x1:x2].copy(), one.mapped(shift=(-x1, -y1)), labels)
    ((box, *_),) = one.mapped(shift=sample.corner)
    return OddSample(sample.name, box, crop)
