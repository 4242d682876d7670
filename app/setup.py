"""A recipe made ready to inspect with: its model loaded on a device, its names and thresholds checked."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from app.config import Recipe, load_recipe, refuse_pickle
from app.detections import UNKNOWN
from app.engine.backend import Backend
from app.engine.candidates import Thresholds
from app.engine.detector import Detector
from app.engine.devices import Device, choose_device, nvidia_cards
from app.engine.model_folder import CPU_GRAPH_FILE, INFO_FILE, WEIGHTS_FILE, ModelInfo
from app.engine.unknown import UNKNOWN_CONFIDENCE, is_fabric_model
from app.errors import ConfigError
from app.grading.hole_classes import find_hole_classes
from app.inference.backends.factory import load_screener
from app.inference.screening import Screener
from app.roll.rules import Rules
from app.teach.detector import TaughtDetector
from app.teach.sensitivity import USUAL, sensitivity_at, threshold_at
from app.teach.storage import load_cloth
from app.typed_values import suggestion

ONNX_CONFIDENCE = 0.25


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    detector: Detector
    labels: tuple[str, ...]  # what the operator reads for each of the detector's classes
    thresholds: Thresholds
    recipe_thresholds: Thresholds
    idle_gpu: str | None = None

    def without_pieces(self) -> Setup:
        """For a video, which is inspected as moving cloth whatever the recipe says."""
        return replace(self, recipe=replace(self.recipe, pieces=None))

    @property
    def lacks_hole_classes(self) -> bool:
        """Whether the operator is still to be asked which classes score as holes."""
        is_default = self.recipe.grading.holes == Rules().holes
        return is_default and find_hole_classes(self.detector.network_classes, self.labels) is None

    def resolve_hole_classes(self) -> Self:
        """Return a copy whose default `holes` rule names the model's own hole classes."""
        rules = self.recipe.grading
        found = find_hole_classes(self.detector.network_classes, self.labels)
        if rules.holes != Rules().holes or not found:
            return self
        holes = tuple(name for name in self.detector.classes if name in (*found, *rules.holes))
        return replace(self, recipe=replace(self.recipe, grading=replace(rules, holes=holes)))

    def with_thresholds(self, confidence: float | None, iou: float | None) -> Self:
        """With one confidence for every class of the network, and another IoU, where they are given."""
        by_class = (confidence,) * len(self.labels) if confidence else self.thresholds.confidence
        detector, thresholds = self.detector, Thresholds(by_class, iou or self.thresholds.iou)
        if (index := detector.independent_class) is not None:
            thresholds = thresholds.with_class(index, self.thresholds.confidence[index])
        if isinstance(detector, TaughtDetector):
            detector = replace(detector, own_unknown=detector.own_unknown and (confidence or detector.own_unknown))
        return replace(self, detector=detector, thresholds=thresholds)

    def as_recipe(self) -> Recipe:
        """The recipe with the thresholds that are now in use."""
        by_class = dict(zip(self.detector.classes, (round(c, 3) for c in self.thresholds.confidence), strict=True))
        recipe = self.recipe
        if isinstance(self.detector, TaughtDetector):
            sensitivity = sensitivity_at(by_class.pop(UNKNOWN))
            recipe = replace(recipe, sensitivity=None if sensitivity == USUAL else sensitivity)
            by_class |= {UNKNOWN: self.detector.own_unknown} if self.detector.own_unknown else {}
        elif self.detector.appends_unknown and by_class[UNKNOWN] == UNKNOWN_CONFIDENCE:
            del by_class[UNKNOWN]
        only, *others = set(by_class.values())
        needs_mapping = others or (self.detector.appends_unknown and UNKNOWN in by_class)
        return replace(recipe, confidence=by_class if needs_mapping else only, iou=self.thresholds.iou)


def set_up(recipe: Recipe, wanted_device: str = "auto") -> Setup:
    weights = recipe.weights
    refuse_pickle(weights)
    if not weights.exists():
        raise ConfigError(f"{recipe.path}: the weights {weights} are missing. A relative path starts at the config.")
    if weights.name in (INFO_FILE, WEIGHTS_FILE, CPU_GRAPH_FILE):
        return set_up(replace(recipe, weights=weights.parent), wanted_device)
    if not weights.is_dir() and weights.suffix.lower() != ".onnx":
        raise ConfigError(f"{recipe.path}: the weights {weights} are neither a model folder nor an .onnx file.")
    detector, confidence, device = (_from_folder if weights.is_dir() else _from_onnx)(recipe, wanted_device)
    detector = replace(detector, is_fabric=not recipe.pieces and is_fabric_model(detector.classes))
    if recipe.has_unknown_class(detector.classes):
        detector = detector.add_unknown_class()
    labels = recipe.classes or detector.network_classes
    labels = *labels, *detector.classes[len(labels) :]
    thresholds = Thresholds(_confidence_by_class(recipe, detector, labels, confidence), recipe.iou)
    if recipe.taught:
        index = detector.classes.index(UNKNOWN)
        own_unknown = None if detector.appends_unknown else thresholds.confidence[index]
        detector = TaughtDetector.of(detector, load_cloth(recipe.taught), own_unknown)
        thresholds = thresholds.with_class(index, threshold_at(recipe.sensitivity))
    return Setup(
        with_checked_rules(recipe, detector.classes, labels), detector, labels, thresholds, thresholds, device.idle_gpu
    ).resolve_hole_classes()


def with_checked_rules(recipe: Recipe, classes: tuple[str, ...], labels: tuple[str, ...]) -> Recipe:
    """Rules are kept in the model's class names, so that renaming a class changes no grade."""
    rules, named = (
        recipe.grading,
        partial(_class_named, classes=classes, labels=labels, where=f"{recipe.path}, `grading`"),
    )
    if pieces := recipe.pieces:
        reject = tuple(dict.fromkeys(named(name, where=f"{recipe.path}, `pieces`") for name in pieces.reject))
        recipe = replace(recipe, pieces=replace(pieces, reject=reject))
    signalled = partial(
        named, classes=(*classes, UNKNOWN), labels=(*labels, UNKNOWN), where=f"{recipe.path}, `signals`"
    )
    signals = (rule.renamed(lambda names: tuple(map(signalled, names))) for rule in recipe.signals)
    recipe = replace(recipe, signals=tuple(filter(None, signals)))
    holes = rules.holes if rules.holes == Rules().holes else tuple(map(named, rules.holes))
    return replace(recipe, grading=replace(rules, holes=holes, unscored=tuple(map(named, rules.unscored))))


def _from_folder(recipe: Recipe, wanted_device: str) -> tuple[Detector, dict[str, float], Device]:
    info, device = ModelInfo.read(recipe.weights), choose_device(wanted_device)
    check_class_count(recipe, len(info.classes), info.classes)
    backend: Backend
    if device.name == "cpu":
        from app.engine.cpu_backend import CpuBackend, load_graph

        backend = CpuBackend(load_graph(recipe.weights, info), info.side)
    else:
        import torch

        from app.engine.torch_backend import TorchBackend, load_network

        backend = TorchBackend(load_network(recipe.weights), info.side, torch.device(device.name))
    screener = _load_screener(recipe, info, device)
    sieve = screener is not None and (info.sieve if recipe.sieve is None else recipe.sieve)
    detector = Detector(backend, info.name, info.classes, info.scale, recipe.scale, sieve, screener=screener)
    return detector, info.confidence, device


def _load_screener(recipe: Recipe, info: ModelInfo, device: Device) -> Screener | None:
    """Return the model's screener. For a model without one, `sieve: on` takes proposals from the shipped model's."""
    if info.screening is not None:
        return load_screener(recipe.weights, device.name)
    return replace(load_screener(load_recipe().weights, device.name), reports_evidence=False) if recipe.sieve else None


def _from_onnx(recipe: Recipe, wanted_device: str) -> tuple[Detector, dict[str, float], Device]:
    from app.engine.onnx_backend import OnnxBackend

    if wanted_device not in ("auto", "cpu"):
        raise ConfigError(f"An ONNX file runs on the CPU, not on `{wanted_device}`. Use --device auto.")
    backend = OnnxBackend(recipe.weights)
    classes = backend.names or recipe.classes
    if not classes:
        raise ConfigError(f"{recipe.weights} does not name its classes. Add `classes: [...]` to {recipe.path}.")
    check_class_count(recipe, backend.class_count or len(classes), backend.names)
    backend.class_count = len(classes)
    idle = "An NVIDIA card stands idle: ONNX files run on the CPU." if nvidia_cards() else None
    detector = Detector(backend, recipe.weights.name, classes, scale=recipe.scale)
    return detector, dict.fromkeys(classes, ONNX_CONFIDENCE), Device("cpu", idle)


def check_class_count(recipe: Recipe, count: int, names: tuple[str, ...]) -> None:
    if recipe.classes and len(recipe.classes) != count:
        listed = f" ({', '.join(names)})" if names else ""
        raise ConfigError(
            f"{recipe.path}: `classes` has {len(recipe.classes)} names, but the model has {count}{listed}. "
            "Give one name for each, in the model's order."
        )
    if moved := [name for name, own in zip(recipe.classes or (), names, strict=False) if name != own and name in names]:
        raise ConfigError(
            f"{recipe.path}: `classes` would show another class as `{moved[0]}`. "
            f"The model's order is {', '.join(names)}."
        )


def _confidence_by_class(
    recipe: Recipe, detector: Detector, labels: tuple[str, ...], defaults: dict[str, float]
) -> tuple[float, ...]:
    classes, network_classes = detector.classes, detector.network_classes
    if not isinstance(recipe.confidence, dict):
        return tuple(recipe.confidence if name in network_classes else UNKNOWN_CONFIDENCE for name in classes)
    where = f"{recipe.path}, `confidence`"
    network_names = (*network_classes, *(recipe.classes or ()))
    if recipe.taught and UNKNOWN in map(str.lower, recipe.confidence) and UNKNOWN not in network_names:
        raise ConfigError(f"{where}: a taught cloth finds `unknown`, and has no confidence. Set `sensitivity`.")
    chosen = defaults | {_class_named(name, classes, labels, where): share for name, share in recipe.confidence.items()}
    return tuple(chosen.get(name, UNKNOWN_CONFIDENCE) for name in classes)


def _class_named(name: str, classes: tuple[str, ...], labels: tuple[str, ...], where: str) -> str:
    class_of = dict(zip((*labels, *classes), classes * 2, strict=True))
    if not (known := class_of.get(name) or class_of.get(name.lower())):
        raise ConfigError(f"{where}: `{name}` is not a class. {suggestion(name, class_of)}")
    return known
