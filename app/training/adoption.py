"""Puts a trained model in use, and takes it back. Both only add files, inside the run's own folder."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from app.config import Recipe, load_recipe, with_rules
from app.engine.model_folder import ModelInfo
from app.errors import ConfigError, writing_to
from app.paths import write_whole
from app.records.database import opened
from app.records.reviews import log_change
from app.setup import Setup, set_up
from app.teach.drop_rule import get_refitted_name, refit_drop_rule
from app.training.comparison import Comparison
from app.training.runs import Run

REPLACED_FILE = "replaced.json"  # beside an adopted model: the recipe that was in use before it


def successor(old: Setup, run: Run) -> Recipe:
    """The run's model and confidences, with the rules, scale, display names and taught cloth of the recipe in use."""
    trained = load_recipe(run.config)
    classes = ModelInfo.read(trained.weights).classes
    label_of = dict(zip(old.detector.classes, old.labels, strict=True))
    labels = tuple(name if label_of.get(name) in classes else label_of.get(name, name) for name in classes)
    in_use = old.as_recipe()
    trained = replace(trained, classes=labels, iou=in_use.iou, scale=in_use.scale)
    trained = replace(trained, sieve=False) if in_use.sieve is False else trained  # `on` holds for one model only
    return refit_drop_rule(with_rules(trained, classes, in_use, old.detector.classes), trained.weights.parent)


def adopt(comparison: Comparison, who: str, accepted: Sequence[str] = ()) -> Recipe:
    """The recipe to load. Each of the comparison's concerns must be among those that were `accepted`."""
    if unanswered := [concern for concern in comparison.concerns if concern not in accepted]:
        raise ConfigError(f"The new model was not adopted. {' '.join(unanswered)}")
    in_use, new = comparison.old, comparison.new.recipe
    old = in_use.recipe if in_use.thresholds == in_use.recipe_thresholds else in_use.as_recipe()
    folder = new.weights.parent
    with writing_to(folder):
        before = old if _is_as_on_disk(old) else _saved(old, folder, "before")
        adopted = _saved(new, folder, "adopted")
        write_whole(folder / REPLACED_FILE, json.dumps(str(before.path)))
    _log(who, "model adopted", old, adopted, comparison.concerns)
    return adopted


def predecessor(recipe: Recipe) -> Path | None:
    """The recipe that Roll back returns to."""
    try:
        return Path(json.loads((recipe.weights.parent / REPLACED_FILE).read_bytes()))
    except OSError, ValueError, TypeError:
        return None


def roll_back(in_use: Recipe, who: str) -> Recipe:
    """The recipe to load. Rules that were changed, and a cloth that was taught, since the adoption stay."""
    if not (path := predecessor(in_use)):
        raise ConfigError("The model in use was not adopted here, so there is none to go back to.")
    now, before = set_up(in_use, "cpu"), set_up(load_recipe(path), "cpu")
    restored, folder = before.recipe, in_use.weights.parent
    if restored.taught and in_use.taught and in_use.taught.name == get_refitted_name(restored.taught):
        now = replace(now, recipe=replace(now.recipe, taught=restored.taught))  # the same cloth, fitted to `before`
    if _with_rules(now, before) != now.recipe:
        changed = _with_rules(before, now)
        if changed.taught != restored.taught:
            changed = refit_drop_rule(changed, folder)
        with writing_to(folder):
            restored = _saved(changed, folder, "restored")
    _log(who, "model rolled back", in_use, restored)
    return restored


def _with_rules(setup: Setup, source: Setup) -> Recipe:
    return with_rules(setup.recipe, setup.detector.network_classes, source.recipe, source.detector.classes)


def _is_as_on_disk(recipe: Recipe) -> bool:
    with suppress(ConfigError):
        return load_recipe(recipe.path) == recipe
    return False


def _saved(recipe: Recipe, folder: Path, name: str) -> Recipe:
    paths = (folder / f"{name}-{number}.yaml" for number in count(1))
    path = next(path for path in paths if not path.exists())
    recipe.save(path)
    return replace(recipe, path=path)


def _log(who: str, deed: str, before: Recipe, after: Recipe, despite: Sequence[str] = ()) -> None:
    warnings = f", despite: {' '.join(despite)}" if despite else ""
    with opened() as connection:
        log_change(connection, who, {deed: before.weights}, {deed: f"{after.weights}{warnings}"})
        connection.commit()
