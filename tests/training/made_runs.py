"""Runs of the window, and held-out pictures, without the wait for a training."""

import shutil
from dataclasses import replace

from app.config import Recipe, load_recipe
from app.training.plan import MODEL_FOLDER, Plan
from app.training.runs import Run

TINY = {"epochs": 1000, "minutes": None, "batch": 2, "side": 96}
BLIND = 0.999  # a confidence that no box reaches


def tiny_run(data):
    return Run.create(replace(Plan(str(data), "prc-light", width=0.06), **TINY))


def finished_run(data, confidence):
    """Its model is a copy of the shipped one, made better or worse by its confidence."""
    run = Run.create(Plan(str(data)))
    shutil.copytree(load_recipe().weights, run.folder / MODEL_FOLDER)
    Recipe(run.config, run.folder / MODEL_FOLDER, confidence=confidence).save(run.config)
    return run
