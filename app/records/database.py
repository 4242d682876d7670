"""The station's record: one SQLite file, which is the truth that every export is made from."""

import getpass
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from app.errors import RecordError
from app.paths import database_file
from app.records import schema
from app.records.last_backup import get_restore_advice

MIGRATIONS = Path(__file__).with_name("migrations")
HEADER_BYTES = 100
SPARE_BYTES = 4_000_000  # some thousands of defects


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def signature(typed: str = "") -> str:
    """Who made a change: the name that was typed, or else the PC's user."""
    try:
        return typed.strip() or getpass.getuser()
    except OSError:  # a service may run as a user without a name
        return "unknown"


@contextmanager
def using_database(file: Path | None = None) -> Iterator[None]:
    try:
        yield
    except (sa.exc.DBAPIError, sqlite3.Error, OSError, UnicodeDecodeError) as error:
        cause = getattr(error, "orig", error)
        raise RecordError(f"The record {file or database_file()} cannot be used: {cause}. Check that disk.") from error


@contextmanager
def opened(file: Path | None = None) -> Iterator[sa.Connection]:
    """The station's record, or the one in `file`, for one piece of work. The caller commits."""
    with connect(file) as connection, using_database(file):
        yield connection


def connect(file: Path | None = None, alone: bool = False) -> sa.Connection:
    """`alone` keeps other programs waiting, but opens on a full disk, where the file that they share finds no room."""
    path = file or database_file()
    with using_database(file):
        path.parent.mkdir(parents=True, exist_ok=True)
        if file is None and (not path.exists() or is_truncated(path)):
            _create_record(path)
        url = sa.URL.create("sqlite", database=str(path))
        connection = sa.create_engine(url, poolclass=sa.NullPool, connect_args={"timeout": 30}).connect()
        try:
            if alone:
                connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            connection.exec_driver_sql("PRAGMA synchronous = FULL")  # a commit outlasts a power cut
            if schema.stored_format(connection) != schema.FORMAT:
                if file is None:  # WAL lets History read while a run writes, but does not work on a network share
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                _bring_up_to_date(connection, path)
            connection.exec_driver_sql("PRAGMA foreign_keys = ON")
            connection.exec_driver_sql("PRAGMA temp_store = MEMORY")  # the folder for temporary files may be full
            connection.exec_driver_sql("PRAGMA cache_size = -32000")  # in kB: History's queries read the same rolls
            connection.commit()
        except BaseException:
            connection.close()
            raise
    return connection


def is_truncated(path: Path) -> bool:
    """Return whether `path` exists without a whole header. SQLite would take it for a new database."""
    return path.exists() and path.stat().st_size < HEADER_BYTES


def _create_record(path: Path) -> None:
    """Write the header under a lock, so that a file without one is known to be damaged, and not being created."""
    from app.records.locks import holding  # which imports this module

    with holding("record-creation", 30):
        if is_truncated(path):
            raise RecordError(
                f"The record {path} is empty: all that it held is lost. {get_restore_advice()} "
                "To begin a new record instead, delete that file."
            )
        if not path.exists():
            try:
                with closing(sqlite3.connect(path)) as connection:
                    connection.execute("PRAGMA journal_mode = WAL")
            except sqlite3.Error:
                path.unlink(missing_ok=True)
                raise


def spare_room() -> ExitStack:
    """Holds room on the record's disk until it is closed, so that a run can end even if the disk is full by then."""
    with suppress(OSError), ExitStack() as holding:
        holding.enter_context(tempfile.TemporaryFile(buffering=0, dir=database_file().parent)).write(bytes(SPARE_BYTES))
        return holding.pop_all()
    return ExitStack()


def copy_record(source: Path, target: Path) -> None:
    """In one step and under SQLite's locks, so that other programs may have either open."""
    with closing(sqlite3.connect(source, timeout=30)) as old, closing(sqlite3.connect(target, timeout=30)) as new:
        old.backup(new)


def _bring_up_to_date(connection: sa.Connection, path: Path) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")  # two programs may open the file at once
    if (stored := schema.stored_format(connection)) is None:
        schema.create(connection, schema.metadata)
    elif int(stored) > int(schema.FORMAT):
        raise RecordError(f"The record {path} was written by a newer Loomsight. Update this one.")
    elif stored != schema.FORMAT:
        from alembic import command, config  # a third of a second, which a record that is up to date need not wait

        copy_record(path, Path(f"{path}.format-{stored}"))
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, schema.FORMAT)
    connection.commit()
