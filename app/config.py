"""A recipe: the YAML file that describes an article of cloth, and that the Cfg button loads."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from app.detections import UNKNOWN
from app.engine.candidates import DEFAULT_IOU
from app.engine.unknown import is_fabric_model
from app.errors import ConfigError
from app.paths import SHIPPED
from app.pieces.rules import PieceRules, read_piece_rules
from app.plant.rules import SignalRule, check_fit, read_signals
from app.roll.rules import Rules, read_rules
from app.typed_values import (
    Reader,
    as_word,
    millimetres,
    names_of,
    parse_amount,
    parse_share,
    parse_switch,
    read_keys,
    shown,
)
from app.typed_yaml import Value, read_mapping, write_mapping

DEFAULT_RECIPE = "fabric"
SHIPPED_WEIGHTS = SHIPPED / "weights"
SCALE_RANGE = 0.02, 4.0


@dataclass(frozen=True)
class Recipe:
    path: Path
    weights: Path
    classes: tuple[str, ...] | None = None  # display names, in the model's order
    confidence: float | dict[str, float] = field(default_factory=dict)  # a class left out keeps the model's own
    iou: float = DEFAULT_IOU
    scale: float | None = None  # None is `auto`
    lock_thresholds: bool = False  # the window's sliders stand still
    smallest_defect_mm: float = 0.0  # by its longer side; holds where mm per pixel is known
    grading: Rules = field(default_factory=Rules)
    pieces: PieceRules | None = None  # None for rolls
    signals: tuple[SignalRule, ...] = ()
    sieve: bool | None = None  # None leaves it to the model
    taught: Path | None = None  # a cloth that `teach` learnt
    sensitivity: float | None = None  # to what is unlike that cloth; None is the middle

    def has_unknown_class(self, network_classes: Sequence[str]) -> bool:
        """Return whether this recipe adds the class `unknown` to a network that lacks it."""
        return bool(self.taught) or (not self.pieces and is_fabric_model(network_classes))

    def replace_taught(self, taught: Path | None, sensitivity: float | None, network_classes: Sequence[str]) -> Recipe:
        """Return a copy with this `taught` file, whose `sensitivity` replaces the confidence of an added `unknown`."""
        confidence = self.confidence
        if taught and isinstance(confidence, dict) and UNKNOWN not in network_classes:
            confidence = {name: value for name, value in confidence.items() if name.lower() != UNKNOWN}
        return replace(self, taught=taught, sensitivity=sensitivity, confidence=confidence)

    def save(self, path: Path) -> None:
        keys: dict[str, Any] = {
            "weights": _named(self.weights, path),
            "sieve": self.sieve is not None and ("on" if self.sieve else "off"),
            "taught": self.taught and _named(self.taught, path),
            "sensitivity": self.sensitivity and f"{100 * self.sensitivity:.6g}%",
            "classes": list(self.classes or ()),
            "confidence": self.confidence,
            "iou": self.iou,
            "scale": self.scale or "auto",
            "lock_thresholds": self.lock_thresholds,
            "smallest_defect_mm": self.smallest_defect_mm,
            "grading": self.grading != Rules() and self.grading.as_keys(),
            "pieces": self.pieces and self.pieces.as_keys(),
            "signals": [rule.as_keys() for rule in self.signals],
        }
        write_mapping(path, {key: value for key, value in keys.items() if value})


def with_rules(recipe: Recipe, classes: Sequence[str], source: Recipe, source_classes: Sequence[str]) -> Recipe:
    """With the rules and the taught cloth of `source`, for a network of these `classes`.

    A rule about a class that it lacks is left out, or the recipe would not load.
    """
    label_of = dict(zip(source_classes, source.classes or (), strict=False))

    def known(names: Sequence[str], among: Sequence[str]) -> tuple[str, ...]:
        spelt = (name if name in among else label_of.get(name, name) for name in names)
        return tuple(name for name in spelt if name in among)

    own = (*classes, UNKNOWN) if source.has_unknown_class(classes) else classes
    holes, unscored = known(source.grading.holes, own) or Rules().holes, known(source.grading.unscored, own)
    signals = (rule.renamed(partial(known, among=(*classes, UNKNOWN))) for rule in source.signals)
    return replace(
        recipe.replace_taught(source.taught, source.sensitivity, classes),
        grading=replace(source.grading, holes=holes, unscored=unscored),
        pieces=source.pieces and replace(source.pieces, reject=known(source.pieces.reject, own)),
        signals=tuple(filter(None, signals)),
        smallest_defect_mm=source.smallest_defect_mm,
        lock_thresholds=source.lock_thresholds,
    )


def shipped_recipes() -> dict[str, Path]:
    return {file.stem: file for file in sorted((SHIPPED / "configs").glob("*.yaml"))}


def load_recipe(name_or_path: str | Path = DEFAULT_RECIPE) -> Recipe:
    """From a file, a shipped name, or a folder that `train` wrote."""
    path = shipped_recipes().get(str(name_or_path)) or Path(name_or_path).expanduser().absolute()
    path = path / "config.yaml" if path.is_dir() else path
    if not path.exists():
        raise ConfigError(f"There is no config {path}. Give a YAML file, or one of: {', '.join(shipped_recipes())}.")
    refuse_pickle(path)
    if path.suffix.lower() in (".onnx", ".safetensors"):
        raise ConfigError(f"{path} is weights, not a config. Write a YAML file with the line `weights: {path.name}`.")
    readers: dict[str, Reader] = {
        "weights": lambda value, where: _weights(value, where, path.parent),
        "taught": lambda value, where: _path(value, where, path.parent, "the file that `teach` wrote"),
        "sensitivity": parse_share,
        "sieve": parse_switch,
        "classes": names_of,
        "confidence": _confidence,
        "iou": parse_share,
        "scale": _scale,
        "lock_thresholds": parse_switch,
        "smallest_defect_mm": millimetres(0, 1000),
        "grading": _refuse_blank_keys(read_rules),
        "pieces": _refuse_blank_keys(read_piece_rules),
        "signals": read_signals,
    }
    fields = read_keys(read_mapping(path), readers, str(path))
    if "weights" not in fields:
        raise ConfigError(f"{path} has no `weights`. Add a line that names a model folder or an .onnx file.")
    if "sensitivity" in fields and "taught" not in fields:
        raise ConfigError(f"{path}: `sensitivity` is for a taught cloth. Teach one, or use `confidence`.")
    recipe = Recipe(path, **fields)
    check_fit(recipe.signals, recipe.pieces is not None, f"{path}, `signals`")
    return recipe


def _refuse_blank_keys(reader: Reader) -> Reader:
    """Wrap the `reader` of a section whose keys decide verdicts, where a blank must not mean the default."""

    def read(value: Value, key_path: str) -> Any:
        blank_keys = [key for key, entry in value.items() if entry == ""] if isinstance(value, dict) else []
        if blank_keys:
            raise ConfigError(f"{key_path}: `{blank_keys[0]}` is empty. Give it a value, or remove the line.")
        return reader(value, key_path)

    return read


def refuse_pickle(weights: Path) -> None:
    if weights.suffix.lower() in (".pt", ".pth", ".ckpt"):
        raise ConfigError(
            f"{weights} is a PyTorch pickle, which can run code and is never opened. Export it to ONNX "
            f"(Ultralytics: `yolo export model={weights.name} format=onnx`; "
            f"YOLOv7: `python export.py --weights {weights.name} --grid`), "
            "and name the .onnx file under `weights` in a config."
        )


def _named(file: Path, recipe: Path) -> str:
    """What lies near the recipe is named relatively, and a shipped model by its name, so that all can be moved."""
    file, folder = file.resolve(), recipe.resolve().parent
    if file.parent == SHIPPED_WEIGHTS and not (folder / file.name).exists():
        return file.name
    return (file.relative_to(folder, walk_up=True) if file.is_relative_to(folder.parent) else file).as_posix()


def _weights(value: Value, where: str, folder: Path) -> Path:
    path = _path(value, where, folder, "one model folder or .onnx file")
    return next((each for each in SHIPPED_WEIGHTS.glob("*") if each.name == value and not path.exists()), path)


def _path(value: Value, where: str, folder: Path, wanted: str) -> Path:
    if not isinstance(value, str) or "\0" in value:
        raise ConfigError(f"{where}: `{shown(value)}` is not a path. Name {wanted}.")
    return Path(os.path.normpath(folder.resolve() / os.path.expanduser(value.replace("\\", "/"))))  # noqa: PTH111


def _confidence(value: Value, where: str) -> float | dict[str, float]:
    if not isinstance(value, dict):
        return parse_share(value, where)
    if any(name.isdigit() and not share for name, share in value.items()):
        raise ConfigError(f"{where}: inside {{ }} a comma ends an entry. Write 0.35 with a point.")
    return {name: parse_share(share, f"{where} of `{name}`") for name, share in value.items()}


def _scale(value: Value, where: str) -> float | None:
    if as_word(value) == "auto":
        return None
    scale, (least, most) = parse_amount(value, {"": 1, "%": 0.01}) or 0, SCALE_RANGE
    if not least <= scale <= most:
        raise ConfigError(
            f"{where}: `{shown(value)}` is not a scale. Write `auto`, or a number from {least} to {most}."
        )
    return scale
