"""A backup: one ZIP file of what the station cannot make again. Passwords and run folders stay out."""

import hashlib
import json
import logging
import os
import platform
import shutil
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import sqlalchemy as sa

from app import __version__
from app.config import SHIPPED_WEIGHTS, load_recipe
from app.errors import ConfigError, RecordError, writing_to
from app.grading.hole_classes import ANSWERS_DIRECTORY
from app.paths import SHIPPED, database_file
from app.records.database import copy_record, is_truncated, opened, using_database
from app.records.last_backup import note_backup
from app.records.locks import holding
from app.records.schema import runs
from app.station import load_station, station_file
from app.text import as_unicode

MANIFEST, RECORD, STATION = "loomsight-backup.json", "records.sqlite", "station.yaml"
COLLECTION, RECIPES = "collection", "recipes"
FOLDERS = COLLECTION, RECIPES, "splits", "trainings", "cloths", "watched", ANSWERS_DIRECTORY  # of the data folder
FORMAT = 1
LOCK_TIMEOUT_SECONDS = 600
_UNFINISHED_ARCHIVE = "archive.part"
_PACKED = ".jpg", ".jpeg", ".heic", ".png", ".webp", ".safetensors"

logger = logging.getLogger(__name__)


def back_up(target: Path, recipe_in_use: Path | None = None) -> Path:
    """Into a new file, or a new file in a folder. It is one moment's state of the record, even while a run goes on."""
    if target.suffix.lower() != ".zip" or target.is_dir():
        target /= f"loomsight-{datetime.now().astimezone():%Y-%m-%d_%H-%M-%S}.zip"
    if target.exists():
        raise ConfigError(f"{target} exists already, and a backup overwrites nothing. Choose another name.")
    with writing_to(target.parent):
        target.parent.mkdir(parents=True, exist_ok=True)
        # Beside the target, for the record's own disk may be the one that is full.
        with _open_scratch_directory(target.parent) as scratch:
            _stage(scratch, recipe_in_use)
            flaw = _stage_station(scratch / STATION)
            files = dict(_files_in(database_file().parent, FOLDERS)) | dict(_files_in(scratch, (RECIPES,)))
            files |= {file.name: file for file in scratch.iterdir() if file.name in (RECORD, STATION)}
            _pack(files, scratch / _UNFINISHED_ARCHIVE)
            (scratch / _UNFINISHED_ARCHIVE).replace(target)
    note_backup(target)
    logger.info("A backup was written to %s.", target)
    if flaw:
        raise RecordError(f"{target} was written, but without the station file, which cannot be read. {flaw}")
    return target


@contextmanager
def _open_scratch_directory(parent: Path) -> Iterator[Path]:
    """Yield a hidden directory in `parent`, after deleting those that this station's killed backups left there."""
    station_key = _key_of(Path(platform.node() + str(database_file())))  # stations may share `parent`
    prefix = f".loomsight-{station_key}-"
    with holding("backup", LOCK_TIMEOUT_SECONDS):
        for leftover in parent.glob(f"{prefix}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=prefix, dir=parent) as scratch:
            yield Path(scratch)


def damage_in(record: Path) -> str | None:
    if is_truncated(record):
        return "it is empty"
    try:
        with closing(sqlite3.connect(record, timeout=30)) as connection:
            if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                return " ".join(verdict.split())
            orphan = connection.execute("PRAGMA foreign_key_check").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite quotes a damaged schema in its message
        return str(error)
    return orphan and f"a row of `{orphan[0]}` belongs to nothing"


def _stage(scratch: Path, recipe_in_use: Path | None) -> None:
    with opened() as connection:
        used = set(connection.scalars(sa.select(runs.c.setup["config"].as_string()).distinct()))
    with using_database(scratch / RECORD):
        copy_record(database_file(), scratch / RECORD)
    if damage := damage_in(scratch / RECORD):
        raise RecordError(f"The record is damaged ({damage}), so no backup was made. Restore the last good one.")
    for path in sorted({*map(Path, filter(None, used)), *filter(None, [recipe_in_use])}):
        if path.is_file() and not path.is_relative_to(SHIPPED / "configs"):
            _stage_recipe(path, scratch / RECIPES)


def _stage_station(file: Path) -> ConfigError | None:
    """Not as it was typed, for a person may have put a password in a camera's address. Returns why it is left out."""
    if station_file().exists():
        try:
            load_station().write_to(file)
        except ConfigError as error:
            return error
    return None


def _stage_recipe(path: Path, folder: Path) -> None:
    """With its model and its taught cloth, so that they work on another PC."""
    folder.mkdir(exist_ok=True)
    target = folder / f"{path.stem}-{_key_of(path)}.yaml"
    try:
        recipe = load_recipe(path)
    except ConfigError:  # a slip in it must not cost the rest of what was typed
        with suppress(OSError):
            path.copy(target)
        return
    weights, taught = recipe.weights.resolve(), recipe.taught and recipe.taught.resolve()
    if _is_backed_up(path) and all(_moves_with(part, path) for part in (weights, taught) if part):
        return
    weights = weights.parent if weights.is_file() and weights.suffix.lower() != ".onnx" else weights
    weights, taught = _copied(weights, folder, "model"), taught and _copied(taught, folder, "cloth")
    replace(recipe, weights=weights, taught=taught).save(target)


def _moves_with(part: Path, recipe: Path) -> bool:
    """A recipe names what is further off by its whole path, which another PC lacks."""
    return part.parent == SHIPPED_WEIGHTS or part.is_relative_to(recipe.resolve().parent)


def _copied(part: Path, folder: Path, kind: str) -> Path:
    if not part.exists():
        return part
    if not (copy := folder / f"{kind}-{_key_of(part)}{part.suffix if part.is_file() else ''}").exists():
        part.copy(copy)
    return copy


def _is_backed_up(path: Path) -> bool:
    return any(path.resolve().is_relative_to(database_file().parent.resolve() / name) for name in FOLDERS)


def _key_of(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:8]


def _files_in(root: Path, folders: tuple[str, ...]) -> Iterator[tuple[str, Path]]:
    for file in (file for name in folders for file in sorted((root / name).rglob("*"))):
        if file.is_file() and not file.is_symlink() and file.suffix != ".part":
            yield as_unicode(file.relative_to(root).as_posix()), file


def _pack(files: dict[str, Path], target: Path) -> None:
    with target.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            for name, path in files.items():
                with suppress(FileNotFoundError):  # a training may be replacing it
                    archive.write(path, name, zipfile.ZIP_STORED if path.suffix.lower() in _PACKED else None)
            made = datetime.now().astimezone().isoformat(timespec="seconds")
            facts = {"format": FORMAT, "version": __version__, "made": made, "files": archive.namelist()}
            archive.writestr(MANIFEST, json.dumps(facts, indent=1))
        file.flush()
        os.fsync(file.fileno())  # the USB stick is pulled next
