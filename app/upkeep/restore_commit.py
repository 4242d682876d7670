"""Moves a checked backup into place, all or nothing.

Once the commit file is in the staging directory, the restore has happened: each step can be repeated, and the next
program to start finishes what a killed one left. Without that file nothing has changed, and the directory is deleted.
"""

import json
import shutil
import sqlite3
import uuid
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from app.errors import writing_to
from app.paths import RESTORE_STAGING_PREFIX, database_file, replacing, sync_file, write_whole
from app.records.database import copy_record, using_database
from app.records.locks import holding
from app.station import station_file
from app.upkeep.backup import COLLECTION, FOLDERS, FORMAT, MANIFEST, RECORD, STATION

CONTENT_DIRECTORY, COMMIT_FILE = "backup", "commit.json"
LOCK_NAME, LOCK_TIMEOUT_SECONDS = "restore", 600
_DAMAGE_CODES = sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_READONLY


def commit_restore(staging: Path) -> Path:
    """Install the backup in `staging`, and return the directory that holds what it replaced. An error undoes it."""
    for path in (staging / CONTENT_DIRECTORY).rglob("*"):
        if path.is_file():
            sync_file(path)
    name = f"replaced-{datetime.now().astimezone():%Y-%m-%d_%H-%M-%S}-{uuid.uuid4().hex[:8]}"
    write_whole(staging / COMMIT_FILE, json.dumps({"replaced": name}))
    with ExitStack() as undo:
        try:
            _install(staging, undo)
        except Exception:
            undo.close()
            (staging / COMMIT_FILE).unlink()
            raise
        finally:
            undo.pop_all()  # Ctrl+C counts as a kill
    (staging / COMMIT_FILE).unlink()
    return staging.with_name(name)


def finish_interrupted_restores() -> None:
    """Finish or discard what killed restores left. It waits for one that is running."""
    data_directory = database_file().parent
    with holding(LOCK_NAME, LOCK_TIMEOUT_SECONDS), writing_to(data_directory):
        for staging in data_directory.glob(f"{RESTORE_STAGING_PREFIX}*"):
            if (staging / COMMIT_FILE).exists():
                _install(staging, ExitStack())
                (staging / COMMIT_FILE).unlink()
            discard_staging(staging)


def discard_staging(staging: Path) -> None:
    """Delete `staging`, unless it holds a restore that is still to be finished."""
    if not (staging / COMMIT_FILE).exists():
        shutil.rmtree(staging, ignore_errors=True)


def _install(staging: Path, undo: ExitStack) -> None:
    """A training or a recipe that the backup lacks stays, since it may be the one in use."""
    content = staging / CONTENT_DIRECTORY
    replaced = staging.with_name(json.loads((staging / COMMIT_FILE).read_bytes())["replaced"])
    replaced.mkdir(exist_ok=True)
    write_whole(replaced / MANIFEST, json.dumps({"format": FORMAT}))
    entries = [entry for name in FOLDERS if name != COLLECTION for entry in (content / name).glob("*")]
    for entry in filter(Path.exists, [content / COLLECTION, *entries]):
        relative_path = entry.relative_to(content)
        target = staging.parent / relative_path
        if target.exists():
            _move(target, replaced / relative_path, undo)
        _move(entry, target, undo)
    if (content / STATION).exists():
        _install_station_file(content / STATION, replaced / STATION, undo)
    if (content / RECORD).exists():
        with using_database():
            _install_record(content / RECORD, replaced, undo)


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)
    undo.callback(shutil.move, target, source)


def _install_station_file(source: Path, previous: Path, undo: ExitStack) -> None:
    """It is copied, since the settings may be on another file system, where a move is not atomic."""
    target = station_file()
    if target.exists() and not previous.exists():
        write_whole(previous, target.read_bytes())
    target.parent.mkdir(parents=True, exist_ok=True)
    write_whole(target, source.read_bytes())
    undo.callback(lambda: write_whole(target, previous.read_bytes()) if previous.exists() else target.unlink())


def _install_record(source: Path, replaced: Path, undo: ExitStack) -> None:
    """Other programs may have the record open, so SQLite writes over it unless it is too damaged for that."""
    record = database_file()
    try:
        if record.exists() and not (replaced / RECORD).exists():
            with replacing(replaced / RECORD) as unfinished:
                copy_record(record, unfinished)
        _overwrite_record(source)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # SQLite quotes a damaged schema in its message
        if isinstance(error, sqlite3.Error) and error.sqlite_errorcode & 0xFF not in _DAMAGE_CODES:
            raise
        for path in list(record.parent.glob(f"{RECORD}*")):
            (replaced / path.name).unlink(missing_ok=True)
            _move(path, replaced / path.name, undo)
        _overwrite_record(source)


def _overwrite_record(source: Path) -> None:
    with closing(sqlite3.connect(database_file(), timeout=30)) as live, closing(sqlite3.connect(source)) as new:
        live.execute("PRAGMA journal_mode = WAL")
        if (size := live.execute("PRAGMA page_size").fetchone()) != new.execute("PRAGMA page_size").fetchone():
            new.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {size[0]}; VACUUM")  # as WAL demands
        new.backup(live)
