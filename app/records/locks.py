"""Locks between the programs that share a record. SQLite's work alike on every system, and a crash frees them."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from app.errors import LoomsightError
from app.paths import database_file
from app.records.database import using_database


@contextmanager
def holding(name: str, patience: float, refusal: LoomsightError | None = None) -> Iterator[None]:
    """If another holds it for `patience` seconds, this raises `refusal`, or else a RecordError."""
    with ExitStack() as held:
        with using_database():
            database_file().parent.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(_file(name), timeout=patience, check_same_thread=False)))
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if refusal and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise refusal from error
                raise
        yield


def is_held(name: str) -> bool:
    """It only reads, so two that ask at once do not take each other for the holder."""
    if not _file(name).exists():
        return False
    try:
        with closing(sqlite3.connect(_file(name), timeout=0)) as lock:
            lock.execute("PRAGMA schema_version")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


@contextmanager
def alive(run_id: uuid.UUID) -> Iterator[None]:
    """Shows other programs that a run goes on, even while it is paused."""
    with ExitStack() as afterwards, holding(f"run-{run_id.hex}", patience=5):  # another may be asking about it
        afterwards.callback(remove_lock, run_id)
        yield


def running_runs() -> set[uuid.UUID]:
    """In any program on this PC. It needs no record, which may be damaged."""
    locks = database_file().parent.glob(f"run-{'[0-9a-f]' * 32}.lock")
    return {uuid.UUID(lock.stem.removeprefix("run-")) for lock in locks if is_held(lock.stem)}


def remove_lock(run_id: uuid.UUID) -> None:
    with suppress(OSError):
        _file(f"run-{run_id.hex}").unlink()


def _file(name: str) -> Path:
    return database_file().with_name(f"{name}.lock")
