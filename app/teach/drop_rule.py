"""The rule that drops what the network also detects on good samples. It holds for one network only."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from app.config import Recipe
from app.detections import Detections, Picture
from app.engine.detector import Detector
from app.engine.unknown import UNKNOWN_CONFIDENCE
from app.errors import writing_to
from app.setup import Setup, set_up
from app.teach.cloth import Oddities, TaughtCloth
from app.teach.detector import borne_out
from app.teach.storage import load_cloth, load_samples, save_cloth

MIN_SCORE, SCORE_HEADROOM, SCORE_MARGIN = 0.1, 1.4, 0.08


def detect_on_sample(network: Detector, image: Picture, scale: float | None, anomalies: Oddities) -> Detections:
    """Return the detections of `network` that no anomaly supports, by descending score."""
    if anomalies.other_cloth:
        return Detections.of()
    candidates = Detector.look(network, image, MIN_SCORE, scale)
    evidence = candidates.unknown[candidates.unknown.scores >= UNKNOWN_CONFIDENCE]
    detections = Detections.join([*candidates.found, evidence])
    unsupported = detections[~borne_out(detections, anomalies.found)]
    return unsupported[np.argsort(-unsupported.scores)]


def fit_drop_rule(cloth: TaughtCloth, by_sample: Sequence[Detections], setup: Setup, is_accepted: bool) -> TaughtCloth:
    """Return `cloth` with the rule for the detections in `by_sample`.

    Unless the operator has accepted them as good fabric, the rule drops none that `setup` reports.
    """
    # The second highest: what one sample alone shows may be a faint defect.
    peaks = sorted(float(detections.scores.max(initial=0)) for detections in by_sample)
    recurring_score = peaks[-min(2, len(peaks))] if peaks else 0
    if not recurring_score:
        return replace(cloth, network_alarm=0.0, alarmed_classes=())
    detections = Detections.join(by_sample)
    max_score = SCORE_HEADROOM * recurring_score + SCORE_MARGIN
    if not is_accepted and len(select_reported(detections, setup, max_score)):
        max_score = min(setup.thresholds.confidence[: len(setup.detector.network_classes)])
    class_names = tuple(setup.detector.classes[index] for index in np.unique(detections.classes))
    return replace(cloth, network_alarm=max_score, alarmed_classes=class_names)


def select_reported(detections: Detections, setup: Setup, max_score: float) -> Detections:
    """Return the `detections` that `setup` reports, and that a rule with `max_score` would drop."""
    thresholds = np.array(setup.thresholds.confidence)[detections.classes]
    return detections[(thresholds <= detections.scores) & (detections.scores < max_score)]


def refit_drop_rule(recipe: Recipe, directory: Path) -> Recipe:
    """Return `recipe` with a copy of its taught file, in `directory`, whose rule is fitted to the recipe's network.

    A file from before 0.3.0 has no samples, so its copy drops nothing.
    """
    if not recipe.taught:
        return recipe
    cloth = load_cloth(recipe.taught)
    samples = load_samples(recipe.taught)
    if not (samples.jpegs or cloth.network_alarm):
        return recipe
    setup = set_up(recipe, "cpu")
    by_sample = [
        detect_on_sample(setup.detector, image, scale, cloth.examine(image)) for image, scale in samples.iter_images()
    ]
    path = directory / get_refitted_name(recipe.taught)
    with writing_to(directory):
        save_cloth(fit_drop_rule(cloth, by_sample, setup, samples.is_accepted), path, samples)
    return replace(recipe, taught=path.resolve())


def get_refitted_name(taught_path: Path) -> str:
    return f"taught-{hashlib.sha256(os.fsencode(taught_path.resolve())).hexdigest()[:8]}.safetensors"
