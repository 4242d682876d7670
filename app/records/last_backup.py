"""Where the last backup was written. It is noted beside the record, since it is needed when the record is lost."""

import json
from contextlib import suppress
from pathlib import Path

from app.paths import data_folder, write_whole
from app.text import as_unicode


def note_backup(path: Path) -> None:
    with suppress(OSError):  # the record's disk may be full, and the backup is complete all the same
        write_whole(_get_note_path(), json.dumps({"path": str(path.absolute())}))


def get_restore_advice() -> str:
    """Return a sentence that names the last backup."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        path = as_unicode(json.loads(_get_note_path().read_bytes())["path"])
        return f"Restore the last backup, {path}, and check the disk."
    return "Restore the latest backup, and check the disk."


def _get_note_path() -> Path:
    return data_folder() / "last-backup.json"
