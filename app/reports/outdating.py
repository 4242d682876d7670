"""Reports outside their run's folder are never rewritten: they may have been handed over, or cover other stations.

A note beside the record says what each covers. Once any of that changes, its files get a name that says so.
"""

import hashlib
import json
import os
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import sqlalchemy as sa

from app.errors import writing_to
from app.paths import database_file
from app.records.database import now
from app.records.history import rolls_of_lot
from app.records.locked_files import LockedFileError
from app.records.schema import changes, defects, items, reviews, rolls
from app.records.text_files import text_file

OUTDATED = "OUT-OF-DATE-"


@dataclass(frozen=True)
class Coverage:
    read_at: datetime  # UTC, just before the record was read
    roll_ids: Sequence[uuid.UUID]
    lot: str | None = None  # a roll may join it later


def outdated_name(path: Path) -> Path:
    return path.with_name(OUTDATED + path.name)


def note_report(paths: list[Path], coverage: Coverage) -> None:
    files = [str(path.resolve()) for path in paths]
    note = {"files": files, "read_at": coverage.read_at.isoformat(), "lot": coverage.lot}
    with writing_to(_notes()):
        _notes().mkdir(parents=True, exist_ok=True)
        with text_file(_notes() / f"{hashlib.sha256(os.fsencode(files[0])).hexdigest()[:16]}.json") as file:
            json.dump(note | {"rolls": [each.hex for each in coverage.roll_ids]}, file)


def mark_outdated(connection: sa.Connection, roll_id: uuid.UUID) -> None:
    """Renames the reports that were written before this roll's last change."""
    if not (changed_at := _last_change(connection, roll_id)):
        return
    lot = connection.execute(sa.select(rolls.c.lot).where(rolls.c.id == roll_id)).scalar_one()
    held = []
    for file in sorted(_notes().glob("*.json")):
        with suppress(OSError, ValueError):  # a power cut may have torn one, which must not hold up the others
            note = json.loads(file.read_bytes())
            covered = roll_id.hex in note["rolls"] or (note["lot"] == lot and roll_id in rolls_of_lot(connection, lot))
            read_at = datetime.fromisoformat(note["read_at"])
            is_clock_set_back = now() < read_at
            if covered and (read_at < changed_at or is_clock_set_back):
                paths = list(map(Path, note["files"]))
                held += (left := [path for path in paths if not _renamed(path)])
                if not left and paths[0].parent.is_dir():  # a USB stick or a share may come back
                    file.unlink()
    if held:
        raise LockedFileError(held)


def _renamed(path: Path) -> bool:
    try:
        path.replace(outdated_name(path))
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def _last_change(connection: sa.Connection, roll_id: uuid.UUID) -> datetime | None:
    reviewed = sa.select(sa.func.max(reviews.c.at)).select_from(items.join(defects).join(reviews))
    amended = sa.select(sa.func.max(changes.c.at)).where(changes.c.roll_id == roll_id)
    times = map(connection.scalar, (reviewed.where(items.c.roll_id == roll_id), amended))
    return max(filter(None, times), default=None)


def _notes() -> Path:
    return database_file().with_name("reports")
