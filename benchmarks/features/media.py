"""Pictures, films and data sets of a given size, each made once. No shipped model has seen `denim`."""

import itertools
import math
import shutil
import subprocess
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from app.config import load_recipe
from app.training.plan import MODEL_FOLDER
from app.training.runs import Run, plan_from
from benchmarks.harness import SHARED, watched
from benchmarks.photos import multiplied, resized_set
from benchmarks.strips import STRIPS, reference_tool

DATA = SHARED / "data"
DENIM = DATA / "denim"
GOOD_CLOTH, CLOTH_TO_INSPECT = "strips/cloth4/teach/*.jpg", "strips/cloth4/[fg]*/*.jpg"
TAUGHT_STRIPS, EVALUATED = 5, 20
PHOTOS_IN_A_PICTURE = 6


def _new_folder(inputs: Path) -> Path:
    return Path(tempfile.mkdtemp(dir=inputs))


@cache
def picture(inputs: Path, times: int) -> Path:
    """Photos side by side."""
    count, file = PHOTOS_IN_A_PICTURE * times, _new_folder(inputs) / "cloth.jpg"
    rows = max(rows for rows in range(1, math.isqrt(count) + 1) if count % rows == 0)
    parts = map(cv2.imread, sorted(DENIM.glob("images/*/*"))[:count])
    cv2.imwrite(file, np.vstack([np.hstack(row) for row in itertools.batched(parts, count // rows, strict=True)]))
    return file


@cache
def photos(inputs: Path, times: int, pattern: str, count: int) -> Path:
    multiplied(sorted(DATA.glob(pattern)), count * times, folder := _new_folder(inputs) / "photos")
    return folder


@cache
def film(inputs: Path, times: int) -> Path:
    video = _new_folder(inputs) / "roll.mp4"
    reference_tool("film_strips").film(video, sorted(STRIPS.glob("cloth2/faulty/*.jpg"))[:times], seed=7)
    return video


@cache
def _cloth(inputs: Path) -> Path:
    watched("teach", *DATA.glob(GOOD_CLOTH), "--out", cloth := inputs / "cloth", stderr=subprocess.STDOUT)
    return cloth


@cache
def taught_cloth(inputs: Path, times: int) -> Path:
    """A folder that holds `cloth` and `strips`."""
    folder = _new_folder(inputs)
    (folder / "cloth").symlink_to(_cloth(inputs), target_is_directory=True)
    multiplied(sorted(DATA.glob(CLOTH_TO_INSPECT)), TAUGHT_STRIPS * times, folder / "strips")
    return folder


@cache
def data_set(inputs: Path, times: int, train: int, val: int) -> Path:
    return resized_set(DENIM, {"train": train * times, "val": val * times}, _new_folder(inputs))


def finished_training(inputs: Path, times: int) -> Path:
    """Its data set. The station has a training on it, whose model is a copy of the shipped one."""
    data, recipe = data_set(inputs, times, train=1, val=EVALUATED), load_recipe("fabric")
    run = Run.create(plan_from(recipe, data, {}))
    replace(recipe, weights=shutil.copytree(recipe.weights, run.folder / MODEL_FOLDER)).save(run.config)
    return data
