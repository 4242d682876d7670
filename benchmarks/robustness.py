"""Accuracy on `fabric` val when the photos are spoilt, on another mill's cloth, and on a long roll of good cloth."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from app.detections import Detections, Picture
from app.setup import Setup
from app.training.dataset import load_dataset
from app.training.evaluation import Survey, survey_dataset
from app.training.plan import USUAL_RATIO
from app.training.sample import Sample
from benchmarks.harness import CONFIG, FABRIC, SHARED, scratch, shipped_setup, show, watched

type Spoiling = Callable[[Picture], Picture]

AVX2_ONLY = {"ONEDNN_MAX_CPU_ISA": "AVX2", "OV_CPU_MAX_ISA": "AVX2"}
ROLL_METRES, ROLL_MM_PER_PIXEL, ROLL_VIEW, ROLL_STEP = 100, 1.0, 448, 97


def lit(left: float, right: float) -> Spoiling:
    return lambda p: (p * np.linspace(left, right, p.shape[1], dtype=np.float32)[:, None]).clip(0, 255).astype(np.uint8)


def scaled(by: float) -> Spoiling:
    return lambda p: cv2.resize(p, None, fx=by, fy=by, interpolation=cv2.INTER_AREA if by < 1 else cv2.INTER_CUBIC)


def noisy(picture: Picture) -> Picture:
    return (picture + np.random.default_rng(0).normal(0, 6, picture.shape)).clip(0, 255).astype(np.uint8)


SPOILINGS: dict[str, Spoiling] = {
    "30% darker": lit(0.7, 0.7),
    "30% lighter": lit(1.3, 1.3),
    "light from 70% to 130% across": lit(0.7, 1.3),
    "5 px of motion blur, across": lambda picture: cv2.blur(picture, (5, 1)),
    "5 px of motion blur, down": lambda picture: cv2.blur(picture, (1, 5)),
    "noise of 6 grey levels": noisy,
    "JPEG quality 50": lambda p: cv2.imdecode(cv2.imencode(".jpg", p, [cv2.IMWRITE_JPEG_QUALITY, 50])[1], 1),
    "scaled by 0.7": scaled(0.7),
    "scaled by 1.4": scaled(1.4),
}


@dataclass(frozen=True)
class Spoilt:
    sample: Sample
    spoil: Spoiling
    scale = None

    def load(self) -> tuple[Picture, Detections]:
        picture = self.spoil(self.sample.load()[0])
        return picture, self.sample.labels.mapped(gain=picture.shape[1::-1])


def spoilt_photos(setup: Setup) -> None:
    val = load_dataset(FABRIC, USUAL_RATIO).val
    show("mAP50 on fabric val", f"{(plain := Survey.of(setup.detector, val).rank().map50):.3f}")
    for name, spoil in SPOILINGS.items():
        own = Survey.of(setup.detector, [Spoilt(sample, spoil) for sample in val]).rank().map50
        show(f"  {name}", f"{own:.3f} ({own - plain:+.3f})")


def another_mill(setup: Setup) -> None:
    denim = load_dataset(SHARED / "data" / "denim", USUAL_RATIO)
    for half, samples in (("train", denim.train), ("val", denim.val)):
        figures = survey_dataset(setup, replace(denim, val=samples)).figures(setup.thresholds)
        show(
            f"denim {half}, never trained on", str({k: v for k, v in figures.items() if "caught" in k or "false" in k})
        )


def good_roll(home: Path) -> None:
    frames = round((1000 * ROLL_METRES / ROLL_MM_PER_PIXEL - ROLL_VIEW) / ROLL_STEP) + 1
    size = "--height", ROLL_VIEW, "--step", ROLL_STEP, "--frames", frames, "--bed", 40
    watched("simulate", "--out", home / "good.mp4", *size, "--faults", 0)
    options = "--cfg", CONFIG, "--mm-per-pixel", ROLL_MM_PER_PIXEL, "--save", "none", "--json"
    (roll,) = json.loads(watched("detect", home / "good.mp4", *options).out)["items"]
    show(f"A good simulated roll of {roll['length_m']:.0f} m", f"{len(roll['defects'])} defects; {roll['grade']}")


def main() -> None:
    with scratch() as home:
        spoilt_photos(setup := shipped_setup())
        another_mill(setup)
        good_roll(home)
        os.environ.update(AVX2_ONLY)
        figures = json.loads(watched("evaluate", FABRIC, "--cfg", CONFIG, "--json").out)
        show("mAP50 on fabric val, with the CPU limited to AVX2", f"{figures['map50']:.3f}")


if __name__ == "__main__":
    main()
