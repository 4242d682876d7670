"""Simulated cloth as files, each with the truth beside it."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image

from app.cores import CORES
from app.errors import ConfigError, writing_to
from app.records.video_writer import VideoWriter
from app.simulator.cloth import Structure
from app.simulator.demo import FRAME_RATE, STEP_PX, VIEW_HEIGHT, VIEW_WIDTH
from app.simulator.faults import KINDS
from app.simulator.garments import Garment
from app.simulator.scenes import Scene
from app.simulator.seams import PAPER_KINDS, SEAM_KINDS
from app.training.labels import format_labels

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")
LEAST_ROWS_A_FAULT = 80


@dataclass(frozen=True)
class Order:
    cloth: Structure | None = None
    faults: int | None = None
    kinds: Sequence[str] | None = None
    seams: bool = False
    width: int = VIEW_WIDTH
    height: int = VIEW_HEIGHT
    frames: int = 300
    step: int = STEP_PX
    bed: int = 0
    pictures: int = 100
    seed: int = 0

    @property
    def sewn(self) -> bool:
        return self.seams or any(kind in SEAM_KINDS for kind in self.kinds or ())

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.kinds or PAPER_KINDS)) if self.sewn else KINDS

    def draw_kinds(self, usual_count: int, rng: Generator) -> list[str]:
        """Every kind comes once before any comes twice."""
        count = usual_count if self.faults is None else self.faults
        return np.resize(rng.permutation(self.kinds or self.classes), count).tolist()


def write_simulation(order: Order, out: Path) -> list[Path]:
    """What is written depends on the suffix. Returns the file and its truth. Nothing is overwritten."""
    suffix = out.suffix.lower()
    write: Callable[[Order, Path, Path, Generator], None]
    if suffix in PICTURE_SUFFIXES:
        write, truth = _write_picture, out.with_suffix(".txt")
    elif suffix == ".mp4":
        if order.sewn:
            raise ConfigError("Seams are simulated as pictures, not as a roll. Use .png or .jpg, or a folder's name.")
        write, truth = _write_roll, out.with_suffix(".json")
    elif not suffix:
        write, truth = _write_dataset, out / "data.yaml"
    else:
        raise ConfigError(f"`{suffix}` cannot be simulated. Use .png or .jpg, .mp4, or a folder's name.")
    if taken := [path for path in (out, truth) if path.is_file() or (path.is_dir() and any(path.iterdir()))]:
        raise ConfigError(f"{taken[0]} exists already. Choose another name.")
    with writing_to(out.parent):
        truth.parent.mkdir(parents=True, exist_ok=True)
        write(order, out, truth, np.random.default_rng(order.seed))
    return [out, truth]


def _write_picture(order: Order, out: Path, truth: Path, rng: Generator, usual_faults: int = 3) -> None:
    make = Garment.random if order.sewn else Scene.random
    scene = make(order.width, order.height, order.draw_kinds(usual_faults, rng), rng, order.cloth)
    Image.fromarray(scene.picture()).save(out, quality=92)
    truth.write_text(format_labels(scene.labels(order.classes), order.width, order.height), encoding="utf-8")


def _write_roll(order: Order, out: Path, truth: Path, rng: Generator) -> None:
    travel, kinds = (order.frames - 1) * order.step, order.draw_kinds(len(KINDS), rng)
    if len(kinds) * LEAST_ROWS_A_FAULT > order.height + travel:
        raise ConfigError(f"{len(kinds)} faults do not fit on this roll. Ask for more --frames, or fewer --faults.")
    if order.width - 2 * order.bed < LEAST_ROWS_A_FAULT:
        raise ConfigError("The bed leaves no room for cloth. Ask for more --width, or less --bed.")
    scene = Scene.roll(order.width, order.height + travel, kinds, rng, order.cloth, order.bed)
    with closing(VideoWriter(out, quality=20)) as writer:
        for index, picture in enumerate(scene.frames(order.height, order.step)):
            writer.write(picture, index / FRAME_RATE)
    facts = {"axis": "y", "frames": order.frames, "step_px": order.step, "travel_px": travel}
    facts |= {"cloth_width_px": order.width - 2 * order.bed}
    planted = {"faults": [fault.box for fault in scene.faults], "classes": kinds}
    truth.write_text(json.dumps(facts | planted) + "\n", encoding="utf-8")


def _write_dataset(order: Order, out: Path, truth: Path, rng: Generator) -> None:
    with ThreadPoolExecutor(CORES) as workers:
        list(workers.map(partial(_write_sample, order, out), range(order.pictures), rng.spawn(order.pictures)))
    parts = [f"{part}: images/{part}\n" for part in ("train", "val", "test") if (out / "images" / part).exists()]
    truth.write_text(f"{''.join(parts)}names: [{', '.join(order.classes)}]\n", encoding="utf-8")


def _write_sample(order: Order, out: Path, number: int, rng: Generator) -> None:
    split = "test" if order.sewn and number % 10 == 9 else "train" if number % 5 else "val"
    picture, labels = out / "images" / split / f"{number:05}.jpg", out / "labels" / split / f"{number:05}.txt"
    for file in (picture, labels):
        file.parent.mkdir(parents=True, exist_ok=True)
    _write_picture(order, picture, labels, rng, usual_faults=(number + 1) % 4)
