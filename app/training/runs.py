"""The window's training runs. Each has a folder of its own, which holds all that is needed to go on with it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

from app.config import Recipe
from app.engine.model_folder import ModelInfo
from app.errors import ConfigError, writing_to
from app.paths import data_folder, dated_folder, write_whole
from app.training.checkpoint import load_facts
from app.training.plan import CHECKPOINT_FILE, CONFIG_FILE, EpochEnded, Plan

PLAN_FILE, LOG_FILE = "plan.json", "log.txt"


def runs_folder() -> Path:
    return (data_folder() / "trainings").resolve()  # as a recipe names its weights


@dataclass(frozen=True)
class Run:
    folder: Path
    plan: Plan

    @classmethod
    def create(cls, plan: Plan) -> Self:
        folder = dated_folder(runs_folder())
        with writing_to(runs_folder()):
            folder.mkdir(parents=True)
            write_whole(folder / PLAN_FILE, json.dumps(asdict(plan), indent=2))
        return cls(folder, plan)

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            return cls(folder, Plan(**json.loads((folder / PLAN_FILE).read_bytes())))
        except (OSError, ValueError, TypeError) as error:
            raise ConfigError(f"{folder / PLAN_FILE} is missing or damaged. Start a new training.") from error

    @classmethod
    def latest(cls) -> Self | None:
        for file in sorted(runs_folder().glob(f"*/{PLAN_FILE}"), key=lambda file: -file.stat().st_mtime):
            with suppress(ConfigError):
                return cls.read(file.parent)
        return None

    @property
    def config(self) -> Path:
        return self.folder / CONFIG_FILE

    @property
    def checkpoint(self) -> Path:
        return self.folder / CHECKPOINT_FILE

    @property
    def finished(self) -> bool:
        return self.config.is_file()

    def history(self) -> list[EpochEnded]:
        """The epochs that are safe on disk."""
        try:
            return [EpochEnded(**epoch) for epoch in load_facts(self.folder)["history"]]
        except ConfigError, KeyError, TypeError:
            return []


def plan_from(start: Recipe, data: Path, budget: Mapping[str, Any]) -> Plan:
    """The network goes on at the size and the scale that it knows. `budget` holds further fields of the plan."""
    if not start.weights.is_dir():
        raise ConfigError(f"Training cannot start from {start.weights}. Choose another model to start from.")
    info = ModelInfo.read(start.weights)
    return replace(Plan(str(data), start=str(start.path), side=info.side, scale=start.scale or info.scale), **budget)


def model_title(recipe: Recipe) -> str:
    """Models of one design share its name, so one that was trained here goes by its date."""
    run = recipe.weights.parent
    if (run / PLAN_FILE).is_file():
        return f"trained {run.name}"
    return run.name if (run / CONFIG_FILE).is_file() and recipe.weights.is_dir() else recipe.weights.name
