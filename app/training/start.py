"""The network that a training run starts from."""

from dataclasses import dataclass, replace
from pathlib import Path

import torch

from app.config import DEFAULT_RECIPE, Recipe, load_recipe
from app.detections import UNKNOWN
from app.engine.model_folder import ModelInfo
from app.engine.torch_backend import load_network
from app.errors import ConfigError
from app.setup import check_class_count, with_checked_rules
from app.training.plan import Plan
from app.typed_values import suggestion
from models.heads import AnchorHead
from models.network import Network
from models.variants import VARIANTS, Architecture, build

SHIPPED_BY_FAMILY = {"yolov7": DEFAULT_RECIPE, "yolov8": "sewing"}


@dataclass(frozen=True)
class Start:
    name: str
    design: Architecture
    network: Network
    pretrained: bool
    rules: tuple[Recipe, tuple[str, ...]] | None = None  # a recipe to carry them over from, and its model's classes
    teacher: Network | None = None
    parent: Network | None = None  # that the network is yet to be pruned from


def starting_point(plan: Plan, classes: tuple[str, ...], resuming: bool = False) -> Start:
    """When `resuming`, the weights will come from the checkpoint, so nothing is downloaded."""
    start = _own_start(plan, classes, resuming)
    if not plan.teacher:
        return start
    teacher = _from_trained(folder := load_recipe(plan.teacher).weights, classes)
    heads = [(type(each.network.head), len(each.network.head.levels)) for each in (start, teacher)]
    if ModelInfo.read(folder).classes != classes or heads[0] != heads[1] or isinstance(start.network.head, AnchorHead):
        raise ConfigError("A teacher must know the same classes, and have the same anchor-free head, as its student.")
    prunable = start.parent and replace(start.design, slim=False) == teacher.design
    return replace(start, teacher=teacher.network, parent=teacher.network if prunable else start.parent)


def _own_start(plan: Plan, classes: tuple[str, ...], resuming: bool) -> Start:
    torch.manual_seed(plan.seed)
    if plan.model not in VARIANTS:
        raise ConfigError(f"There is no model `{plan.model}`. {suggestion(plan.model, VARIANTS)}")
    design = replace(VARIANTS[plan.model], width=plan.width)
    if plan.width != 1 and (plan.start or design.compact):
        fixed = "The model that --from names" if plan.start else f"`{plan.model}`"
        raise ConfigError(f"{fixed} has a width of its own. Leave --width out, or use it with --model prc-light.")
    if plan.attention or plan.focal_loss:
        if plan.start or design.compact or design.family != "yolov8":
            raise ConfigError("--attention and --focal-loss go with --model yolov8n, yolov8s, fpca-n or fpca-s.")
        design = replace(design, attention=plan.attention or design.attention, focal_class=plan.focal_loss)
    if plan.start:
        recipe = load_recipe(plan.start)
        start, known = _from_trained(recipe.weights, classes), ModelInfo.read(recipe.weights).classes
        check_class_count(recipe, len(known), known)
        more = (UNKNOWN,) if recipe.has_unknown_class(known) and UNKNOWN not in known else ()
        recipe = with_checked_rules(recipe, known + more, (recipe.classes or known) + more)
        return replace(start, rules=(recipe, known))
    if design.compact and plan.init == "shipped":
        shipped = _from_trained(load_recipe(SHIPPED_BY_FAMILY[design.family]).weights, classes)
        if not design.slim:
            return shipped
        return Start(
            plan.model, design, build(design, len(classes)), True, parent=None if resuming else shipped.network
        )
    imagenet = plan.init == "imagenet"
    if imagenet and (design.slim or not design.compact):
        raise ConfigError(f"`{plan.model}` has no ImageNet trunk. Leave --init out to train it from scratch.")
    try:
        return Start(plan.model, design, build(design, len(classes), imagenet and not resuming), imagenet)
    except OSError as error:
        raise ConfigError("The ImageNet trunk could not be downloaded from huggingface.co.") from error


def _from_trained(folder: Path, classes: tuple[str, ...]) -> Start:
    if not folder.is_dir():
        raise ConfigError(f"Training can start only from a model folder, and {folder} is not one.")
    info, trained = ModelInfo.read(folder), load_network(folder)
    design = Architecture(**info.architecture)
    if info.classes == classes:
        return Start(info.name, design, trained, pretrained=True)
    network = build(design, len(classes))
    network.trunk, network.neck = trained.trunk, trained.neck
    network.head.inherit(trained.head, [info.classes.index(name) if name in info.classes else None for name in classes])
    return Start(info.name, design, network, pretrained=True)
