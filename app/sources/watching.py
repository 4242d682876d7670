"""A folder that another program drops files into. Each is handed over once, when it is whole."""

import hashlib
import json
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from app.errors import SourceError
from app.events import Notice
from app.paths import data_folder
from app.records.ids import generate_id
from app.sources.files import files_under
from app.sources.pictures import PICTURE_SUFFIXES, pages_of
from app.text import as_unicode

POLL_SECONDS = 0.2
# For how long a file must stay unchanged. One that does not decode to its end may still be on its way, or be a video.
SETTLED_SECONDS, PATIENCE_SECONDS = 0.5, 10.0
STOPPED = "the run was stopped"

type Stamp = tuple[int, int]  # a file's size, and when it was written


def whole_files(folder: Path, wanted: Callable[[Path], bool], stopped: threading.Event) -> Iterator[Path | Notice]:
    """Until `stopped` is set. A file that is written anew is a new file."""
    if not folder.is_dir():
        raise SourceError("there is no such folder")
    ledger, topic, away = _Ledger(folder), f"watch {folder}", False
    waiting: dict[Path, tuple[Stamp, float]] = {}
    while not stopped.is_set():
        began, stamps = time.monotonic(), _stamps(folder, wanted)
        if away != (away := folder in stamps or not folder.is_dir()):
            yield Notice(topic, f"{as_unicode(str(folder))} cannot be opened. Waiting for it." if away else None)
        listing_took = time.monotonic() - began
        new = {path: stamp for path, stamp in stamps.items() if path != folder and not ledger.has(path, stamp)}
        waiting = {
            path: waiting[path] if path in waiting and waiting[path][0] == stamp else (stamp, time.monotonic())
            for path, stamp in new.items()
        }
        for path, (stamp, since) in waiting.items():
            if not stopped.is_set() and _is_whole(path, began - since) and _stamp(path) == stamp:
                ledger.add(path, stamp)
                yield path
        stopped.wait(max(POLL_SECONDS, 4 * listing_took))


def _stamps(folder: Path, wanted: Callable[[Path], bool]) -> dict[Path, Stamp]:
    return {path: stamp for path in files_under(folder) if wanted(path) and (stamp := _stamp(path))}


def _stamp(path: Path) -> Stamp | None:
    try:
        facts = path.stat()
    except OSError:  # it was renamed just now
        return None
    return facts.st_size, facts.st_mtime_ns


def _is_whole(path: Path, unchanged_for: float) -> bool:
    if SETTLED_SECONDS <= unchanged_for < PATIENCE_SECONDS and path.suffix.lower() in PICTURE_SUFFIXES:
        with suppress(SourceError):
            pages_of(path)[-1].read()
            return True
    return unchanged_for >= PATIENCE_SECONDS


class _Ledger:
    """The files that were handed over. After a restart, only those count that the record shows to have arrived."""

    def __init__(self, folder: Path) -> None:
        name = hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
        self._file = data_folder() / "watched" / f"{name}.jsonl"
        self._done: dict[str, Stamp] = {}
        self._unwritten = ""
        self._session_id = generate_id().hex
        if self._file.exists():
            recorded = _last_recorded(folder)
            for line in self._file.read_text(encoding="ascii", errors="replace").splitlines():
                with suppress(ValueError):  # torn by a power cut
                    path, size, written, handed_over, *session_ids = json.loads(line)
                    # Triggered frames are on record as one item, which is named after the directory.
                    is_in_roll = any(recorded.get(as_unicode(str(folder)), "") > start for start in session_ids)
                    if is_in_roll or recorded.get(as_unicode(path), "") > handed_over:
                        self._done[path] = size, written

    def has(self, path: Path, stamp: Stamp) -> bool:
        return self._done.get(str(path)) == stamp

    def add(self, path: Path, stamp: Stamp) -> None:
        self._done[str(path)] = stamp
        self._unwritten += f"\n{json.dumps([str(path), *stamp, generate_id().hex, self._session_id])}"
        with suppress(OSError):  # the record raises the alarm for a full disk, and this is written with the next file
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("a", encoding="ascii") as file:
                file.write(self._unwritten)
            self._unwritten = ""


def _last_recorded(folder: Path) -> dict[str, str]:
    """The id of the latest row about each of the folder's files. Ids sort by their time."""
    import sqlalchemy as sa

    from app.records.database import opened
    from app.records.schema import failures, items

    within = as_unicode(str(folder))
    inspected, failed = (
        sa.select(table.c.source, table.c.id).where(table.c.source.startswith(within, autoescape=True))
        for table in (items, failures)
    )
    failed = failed.where(~failures.c.reason.startswith(STOPPED), failures.c.source != within)
    query = sa.union_all(inspected, failed).order_by("id")
    with opened() as connection:
        return {row.source: row.id.hex for row in connection.execute(query)}
