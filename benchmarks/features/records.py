"""Fills the station's record and its save folder to a given size."""

import itertools
import shutil
import uuid
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import sqlalchemy as sa

from app import __version__
from app.paths import database_file, default_save_folder
from app.records import schema
from app.records.crops import EVIDENCE_SIDES_PX
from app.records.database import now, opened
from app.records.exports import write_exports
from app.records.recovery import LATEST_RUNS
from app.records.rolls import latest_roll, reassess
from app.records.run_folder import EVIDENCE_FOLDER, RunFolder, as_jpeg
from app.reports.writing import write_roll_reports
from app.roll.record import Course, Gap, RollDetails
from app.roll.rules import Rules
from app.simulator.cloth import Cloth
from app.simulator.faults import KINDS
from app.station import Station
from app.upkeep.backup import back_up
from app.upkeep.settings import GB, UpkeepSettings
from benchmarks.features.media import DENIM
from benchmarks.history import DEFECTS_A_ROLL, build

ROLLS, DEFECTS, ROLLS_OF_THE_LOT, SWEPT_ROLLS = 500, 200, 5, 20
LOT, SWEPT_FILE_BYTES = "L1", 200_000
WIDTH_PX, PX_BETWEEN_DEFECTS, MM_PER_PIXEL = 3600, 1000, 0.5


def mill(inputs: Path, times: int) -> Path:
    """A year of rolls, without their folders."""
    return shutil.copyfile(_year(inputs, times), database_file())


def backup(inputs: Path, times: int) -> Path:
    mill(inputs, times)
    file = inputs / f"backup-{times}.zip"
    return file if file.exists() else back_up(file)


def roll(inputs: Path, times: int) -> Path:
    """Its run's folder."""
    return _store_rolls(1, DEFECTS * times, _close_ups())


def reported_roll(inputs: Path, times: int) -> Path:
    folder = roll(inputs, times)
    with opened() as connection:
        write_roll_reports(connection, latest_roll(connection))
    return folder


def lot(inputs: Path, times: int) -> str:
    _store_rolls(ROLLS_OF_THE_LOT * times, DEFECTS_A_ROLL, _close_ups())
    return LOT


def over_budget(inputs: Path, times: int) -> Path:
    """A folder with a photo, and a station file whose budget is half of what the media take."""

    def write_hollow(path: Path) -> None:
        with path.open("wb") as file:
            file.truncate(SWEPT_FILE_BYTES)

    _store_rolls(SWEPT_ROLLS * times, DEFECTS_A_ROLL, write_hollow)
    (folder := database_file().with_name("budget")).mkdir()
    gigabytes = SWEPT_ROLLS * times * DEFECTS_A_ROLL * SWEPT_FILE_BYTES / 2 / GB
    Station(upkeep=UpkeepSettings(media_budget_gb=gigabytes)).write_to(folder / "station.yaml")
    shutil.copyfile(min(DENIM.glob("images/val/*")), folder / "photo.jpg")
    return folder


@cache
def _year(inputs: Path, times: int) -> Path:
    with opened() as connection:
        build(connection, ROLLS * times)
    return database_file().move(inputs / f"year-{times}.sqlite")


def _close_ups() -> Callable[[Path], object]:
    """Each is another, since a PDF would store alike ones once."""
    pictures = map(_close_up, itertools.count())
    return lambda path: path.write_bytes(next(pictures))


@cache
def _close_up(number: int) -> bytes:
    side = EVIDENCE_SIDES_PX[0]
    top, left = (3 * place for place in divmod(number, side // 3))
    return as_jpeg(_twill(2 * side)[top : top + side, left : left + side])


@cache
def _twill(side: int) -> np.ndarray:
    return Cloth("twill", (132, 152, 186), pitch=5, relief=0.3, seed=1).draw(side, 0, side).astype(np.uint8)


def _store_rolls(count: int, defects: int, write_close_up: Callable[[Path], object]) -> Path:
    """Returns the folder of the last."""
    with opened() as connection:
        for number in range(1, count + 1):
            folder = RunFolder.create(default_save_folder(), tuple(KINDS), "all")
            roll_id, item_id = _store_roll(connection, folder, f"R{number}", defects * PX_BETWEEN_DEFECTS)
            rows = [row | {"item_id": item_id} for row in _defects(defects, seed=number)]
            (folder.path / EVIDENCE_FOLDER).mkdir()
            for row in rows:
                write_close_up(folder.path / row["evidence"])
            connection.execute(schema.defects.insert(), rows)
            reassess(connection, roll_id)
        connection.commit()
        for run in connection.execute(schema.runs.select().order_by(schema.runs.c.id.desc()).limit(LATEST_RUNS)).all():
            write_exports(connection, run.id, Path(run.folder))  # or the window would, as after a crash
    return folder.path


def _store_roll(connection: sa.Connection, folder: RunFolder, name: str, length: int) -> tuple[uuid.UUID, uuid.UUID]:
    labels = {kind: kind for kind in KINDS}
    gap = Gap(0.4 * length, 0.41 * length, 0, "the camera dropped out")
    course = Course("measured", 1, True, length, 0, length, WIDTH_PX, WIDTH_PX, WIDTH_PX, (gap,))
    thresholds = {"confidence": dict.fromkeys(KINDS, 0.25), "iou": 0.45}
    setup: dict[str, Any] = dict.fromkeys(("config", "model", "weights", "device"), "benchmark")
    setup |= {"version": __version__, "labels": labels, "config_thresholds": thresholds, "smallest_defect_mm": 0}

    def store(table: sa.Table, **row: Any) -> uuid.UUID:
        row = {"id": uuid.uuid7()} | row
        connection.execute(table.insert(), row)
        return row["id"]

    store(schema.runs, id=folder.run_id, started=now(), ended=now(), folder=str(folder.path), setup=setup)
    details = {"rules": Rules().as_keys(), "labels": labels, **asdict(RollDetails(name, lot=LOT))}
    roll_id = store(schema.rolls, started=now(), demo=False, stills=False, **details)
    item = {"source": "simulated", "kind": "video", "width": WIDTH_PX, "height": 1000, "scale": 1, "start_m": 0}
    item |= {"mm_per_pixel": MM_PER_PIXEL, "course": asdict(course), "closed": True}
    return roll_id, store(schema.items, run_id=folder.run_id, roll_id=roll_id, **item)


def _defects(count: int, seed: int) -> Iterator[dict[str, Any]]:
    random = np.random.default_rng(seed)
    for number in range(1, count + 1):
        x, y = random.uniform(0, WIDTH_PX - EVIDENCE_SIDES_PX[0]), (number - 1) * PX_BETWEEN_DEFECTS
        size, kind = random.uniform(20, 200), KINDS[random.integers(len(KINDS))]
        row = {"id": uuid.uuid7(), "number": number, "class_name": kind, "score": 0.8}
        row |= {"evidence": f"{EVIDENCE_FOLDER}/{number}.jpg", "evidence_x": x, "evidence_y": y}
        row |= {"by_operator": False, "withdrawn": False}
        yield row | schema.corners_of((x + 90, y + 90, x + 90 + size, y + 90 + size))
