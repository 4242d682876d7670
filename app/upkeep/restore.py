"""Brings a backup back. All of it is checked before anything changes, and what it replaces is set aside."""

import json
import logging
import os
import shutil
import sqlite3
import stat
import tempfile
import time
import zipfile
import zlib
from contextlib import closing
from pathlib import Path, PureWindowsPath

from app.errors import ConfigError, LoomsightError, RecordError, writing_to
from app.paths import RESTORE_STAGING_PREFIX, database_file
from app.records import schema
from app.records.database import opened, using_database
from app.records.locks import holding, running_runs
from app.records.recovery import settle
from app.station import load_station
from app.upkeep.backup import FOLDERS, FORMAT, MANIFEST, RECORD, STATION, damage_in
from app.upkeep.restore_commit import (
    CONTENT_DIRECTORY,
    LOCK_NAME,
    LOCK_TIMEOUT_SECONDS,
    commit_restore,
    discard_staging,
    finish_interrupted_restores,
)
from app.upkeep.settings import size_in_words

MOST_MANIFEST_BYTES = 200_000_000

logger = logging.getLogger(__name__)


def restore(source: Path) -> Path:
    """From a backup, or from a folder that an earlier restore set aside. Returns the folder that this one did."""
    data = database_file().parent
    _refuse_while_running()
    finish_interrupted_restores()
    with holding(LOCK_NAME, LOCK_TIMEOUT_SECONDS), writing_to(data):
        staging = Path(tempfile.mkdtemp(prefix=RESTORE_STAGING_PREFIX, dir=data))
        try:
            _stage(source, staging / CONTENT_DIRECTORY)
            _refuse_while_running()
            aside = commit_restore(staging)
        finally:
            discard_staging(staging)
    logger.info("%s was restored. What it replaced is in %s.", source, aside)
    return aside


def _stage(source: Path, staged: Path) -> None:
    try:
        _unpack(source, staged)
        _vet(staged)
    except (LoomsightError, zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        cause = str(error).replace(f"{staged}{os.sep}", "").removesuffix(".")
        raise ConfigError(f"{source} cannot be restored: {cause}. Nothing was changed.") from error


def _refuse_while_running() -> None:
    if running_runs():
        raise RecordError("An inspection is running on this PC. Stop it, and the service too, then restore.")


def _unpack(source: Path, staged: Path) -> None:
    if (source / MANIFEST).is_file():
        shutil.copytree(source, staged)
        return
    if not source.is_file():
        raise ConfigError("it is no backup file")
    with zipfile.ZipFile(source) as archive:
        members = [each for each in archive.infolist() if each.filename != MANIFEST and not each.is_dir()]
        names = [each.filename for each in members]
        if sorted(names) != sorted(_listed_in(archive)) or len(set(names)) < len(names):
            raise ConfigError("its files are not those that were backed up")
        if stray := next((each for each in members if not _belongs(each)), None):
            raise ConfigError(f"it holds {stray.filename!r}, which no backup does")
        needed = sum(each.file_size * (3 if each.filename == RECORD else 1) for each in members)
        if needed > shutil.disk_usage(staged.parent).free:
            raise ConfigError(f"it needs {size_in_words(needed)} of free space in {staged.parent.parent}")
        for member in members:
            file = archive.extract(member, staged)  # checks the size and the CRC that are stated
            changed = time.mktime((*member.date_time, 0, 0, -1))
            os.utime(file, (changed, changed))  # tells the latest training


def _listed_in(archive: zipfile.ZipFile) -> list[str]:
    if MANIFEST not in archive.namelist() or archive.getinfo(MANIFEST).file_size > MOST_MANIFEST_BYTES:
        raise ConfigError("it is no Loomsight backup")
    match json.loads(archive.read(MANIFEST)):
        case {"format": int(number)} if number > FORMAT:
            raise ConfigError("a newer Loomsight wrote it. Update this one")
        case {"files": list(names)} if RECORD in names:
            return list(map(str, names))
    raise ConfigError("it is no Loomsight backup")


def _belongs(member: zipfile.ZipInfo) -> bool:
    first, *rest = parts = member.filename.split("/")
    plain = all(part not in ("", ".", "..") and PureWindowsPath(part).name == part for part in parts)
    known = first in FOLDERS if rest else first in (RECORD, STATION)
    packed_plainly = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return plain and known and packed_plainly and not stat.S_ISLNK(member.external_attr >> 16)


def _vet(staged: Path) -> None:
    if (staged / STATION).exists():
        load_station(staged / STATION)
    if not (record := staged / RECORD).exists():
        return
    if damage := damage_in(record):
        raise ConfigError(f"its record is damaged ({damage})")
    with using_database(record), closing(sqlite3.connect(record, autocommit=True)) as raw:
        # They could rewrite results. The sync with the plant makes its own triggers again.
        for kind, name in raw.execute(
            "SELECT type, name FROM sqlite_master WHERE type IN ('trigger', 'view')"
        ).fetchall():
            raw.execute(f'DROP {kind} IF EXISTS "{name.replace('"', '""')}"')
        raw.execute(f"SELECT version_num FROM {schema.version.name}")  # or any database would pass for an empty record
    with opened(record) as connection:  # which brings an older format up to date
        for table in schema.metadata.sorted_tables:
            connection.execute(table.select().limit(1)).all()
        # Or the next start would take them for crashes, and write their half over the whole results in their folders.
        for run in connection.execute(schema.runs.select().where(schema.runs.c.ended.is_(None))).all():
            settle(connection, run)
