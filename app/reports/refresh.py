"""Rewrites a roll's result files and reports after a change. A roll stays pending until all of them are written."""

import uuid
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from app.paths import data_folder
from app.records.database import opened
from app.records.exports import refresh_exports
from app.records.locked_files import defer_locked_files
from app.records.schema import rolls


def refresh_roll_files(roll_id: uuid.UUID) -> None:
    """Raise LockedFileError for the files that another program holds open, after writing the others."""
    from app.reports.writing import refresh_reports  # `list_pending_rolls` runs at every start, without reportlab

    marker = _get_pending_directory() / roll_id.hex
    with suppress(OSError):  # a full disk here must not keep the files on another disk out of date
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    with opened() as connection, defer_locked_files() as locked_files:
        if connection.scalar(sa.exists().where(rolls.c.id == roll_id).select()):  # a restore may have removed it
            for refresh in (refresh_exports, refresh_reports):
                with locked_files.collect():
                    refresh(connection, roll_id)
    marker.unlink(missing_ok=True)


def list_pending_rolls() -> list[uuid.UUID]:
    """Return the rolls whose last `refresh_roll_files` did not finish."""
    return [uuid.UUID(marker.name) for marker in _get_pending_directory().glob("[0-9a-f]" * 32)]


def _get_pending_directory() -> Path:
    return data_folder() / "pending-refresh"
