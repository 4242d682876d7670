"""More of the reference photos than there are."""

import itertools
import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2

DARKER_A_TURN = 0.02


def multiplied(photos: Sequence[Path], count: int, folder: Path) -> dict[Path, Path]:
    """The photos again and again, each time a little darker, so that no two files are alike. Gives each its origin."""

    def copy(number: int, photo: Path) -> tuple[Path, Path]:
        file, turn = folder / f"{number}{photo.suffix}", number // len(photos)
        if turn:
            cv2.imwrite(file, cv2.convertScaleAbs(cv2.imread(photo), alpha=1 - DARKER_A_TURN * turn))
        else:
            shutil.copyfile(photo, file)
        return file, photo

    folder.mkdir(parents=True)
    with ThreadPoolExecutor() as workers:
        return dict(workers.map(copy, range(count), itertools.cycle(photos)))


def resized_set(data: Path, counts: Mapping[str, int], folder: Path) -> Path:
    """A YOLO data set, with so many pictures in each part."""
    for part, count in counts.items():
        (labels := folder / "labels" / part).mkdir(parents=True)
        for file, photo in multiplied(sorted(data.glob(f"images/{part}/*")), count, folder / "images" / part).items():
            if (label := data / "labels" / part / f"{photo.stem}.txt").exists():
                shutil.copyfile(label, labels / f"{file.stem}.txt")
    shutil.copyfile(data / "data.yaml", folder / "data.yaml")
    return folder
