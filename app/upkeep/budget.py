"""Keeps media within the disk budget. Annotated copies go before close-ups, and of each the oldest first."""

import logging
import shutil
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.errors import RecordError
from app.paths import database_file
from app.records.database import connect, using_database
from app.records.locks import running_runs
from app.records.schema import runs
from app.upkeep.media import Medium, annotated_copies, evidence, media_of, rolls_in_hand
from app.upkeep.settings import GB, SWEEP_SECONDS, UpkeepSettings, size_in_words

SLACK = 0.1  # of a limit is freed beyond it, so that the next sweeps have nothing to do
MOST_FREE_SHARE = 0.5  # of a disk; to ask for more would only delete everything
TRUSTED_SECONDS = 3600
KINDS = annotated_copies, evidence  # in the order in which they go
ROOM_TO_BEGIN = UpkeepSettings(keep_free_gb=1)

logger = logging.getLogger(__name__)


class Sweeper:
    """It remembers the size of each run that has ended, since to measure one takes a look at each of its files."""

    def __init__(self, given_up: threading.Event) -> None:
        self._given_up, self._short = given_up, False
        self._sizes: dict[uuid.UUID, int] = {}
        self._measured_at = 0.0

    def try_sweep(self, settings: UpkeepSettings, save_folder: Path) -> None:
        try:
            self.sweep(settings, save_folder)
        except RecordError as error:
            logger.warning("Old media could not be deleted. %s", error)

    def sweep(self, settings: UpkeepSettings, save_folder: Path) -> int:
        """Returns the bytes that media still take."""
        if not database_file().exists():
            return 0
        budget = (settings.media_budget_gb or float("inf")) * GB
        with _connect() as connection, using_database():
            afresh = not self._sizes or time.monotonic() - self._measured_at > TRUSTED_SECONDS
            used, lacking = self._measure(connection, afresh), _lacking(settings, save_folder)
            if used > budget and not afresh:  # somebody may have cleared folders by hand
                used = self._measure(connection, afresh=True)
            goal, dropped = budget * (1 - SLACK) if used > budget else budget, 0
            for run_id, medium in self._droppable(connection) if used > goal or lacking else ():
                with suppress(OSError):
                    if used - dropped > goal or lacking.get(medium.disk, 0) > 0:
                        Path(medium.path).unlink()
                        dropped, lacking[medium.disk] = dropped + medium.size, lacking.get(medium.disk, 0) - medium.size
                        self._sizes.pop(run_id, None)
                if used - dropped <= goal and max(lacking.values(), default=0) <= 0:
                    break
        if dropped:
            logger.info("%s of old media were deleted.", size_in_words(dropped))
        if (short := used - dropped > budget or bool(_lacking(settings, save_folder))) and not self._short:
            logger.warning("The disk budget is not met, and no more media may be deleted.")
        self._short = short
        return used - dropped

    def _runs(self, connection: sa.Connection) -> Iterator[sa.Row[Any]]:
        listed = connection.execute(sa.select(*runs.c["id", "folder"]).order_by(runs.c.id)).all()
        return (run for run in listed if not self._given_up.is_set())

    def _measure(self, connection: sa.Connection, afresh: bool) -> int:
        if afresh:
            self._sizes, self._measured_at = {}, time.monotonic()
        listed, running = self._runs(connection), running_runs()  # in this order, no new run passes for an ended one
        for run in listed:
            if run.id not in self._sizes:
                self._sizes[run.id] = sum(each.size for kind in KINDS for each in media_of(connection, run, kind, ()))
        used = sum(self._sizes.values())
        self._sizes = {run_id: size for run_id, size in self._sizes.items() if run_id not in running}
        return used

    def _droppable(self, connection: sa.Connection) -> Iterator[tuple[uuid.UUID, Medium]]:
        for kind in KINDS:
            for run in self._runs(connection):
                if self._sizes.get(run.id) != 0:
                    media = media_of(connection, run, kind, rolls_in_hand(connection, running_runs()))
                    yield from ((run.id, each) for each in media if not each.needed)


def _connect() -> sa.Connection:
    try:
        return connect()
    except RecordError:
        return connect(alone=True)


def _lacking(settings: UpkeepSettings, save_folder: Path) -> dict[int, float]:
    """Bytes to free, by disk. Only the disks in use count: one that holds an archive may well be full."""
    lacking = {}
    for folder in (save_folder, database_file().parent):
        with suppress(OSError):
            disk = shutil.disk_usage(folder)
            if disk.free < (wanted := min((settings.keep_free_gb or 0) * GB, MOST_FREE_SHARE * disk.total)):
                lacking[folder.stat().st_dev] = wanted * (1 + SLACK) - disk.free
    return lacking


@contextmanager
def sweeping(settings: UpkeepSettings, save_folder: Path) -> Iterator[None]:
    """Sweeps beside the block, and once at the least. Only on a full disk does the block have to wait for that."""
    sweeper, swept = Sweeper(over := threading.Event()), threading.Event()
    full = _lacking(ROOM_TO_BEGIN, save_folder)

    def keep_sweeping() -> None:
        try:
            sweeper.try_sweep(settings, save_folder)
        finally:
            swept.set()
        while not over.wait(SWEEP_SECONDS):
            sweeper.try_sweep(settings, save_folder)

    (thread := threading.Thread(target=keep_sweeping, name="sweeper")).start()
    try:
        if full:
            swept.wait()
        yield
        swept.wait()
    finally:
        over.set()
        thread.join()
