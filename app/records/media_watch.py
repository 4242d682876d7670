"""Whether a run's folder takes media now. A disk that is full or gone costs pictures, and never the inspection."""

import errno
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from app.paths import database_file
from app.sources.files import RUN_MARKER

RETRY_SECONDS, PROBE_BYTES, LEAST_BYTES = 1.0, 1_000_000, 50_000
# Of a disk that holds the record too, media leave the smaller of these free.
LEFT_BYTES, LEFT_SHARE = 500_000_000, 0.02


class MediaWatch:
    def __init__(self, folder: Path, mark: Callable[[], object]) -> None:
        """`mark` writes the folder's marker."""
        self.trouble: str | None = None  # in words, for as long as it lasts
        self.first_cause: str | None = None
        self.mishaps = 0
        self._folder, self._mark, self._retry_at = folder, mark, 0.0
        self._disk = folder.stat().st_dev

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Takes an OSError for trouble, and goes on after the block. Safe on any thread."""
        try:
            yield
        except OSError as error:
            gone = isinstance(error, FileNotFoundError)
            self._fail("the folder is gone" if gone else error.strerror or str(error))

    def check(self) -> None:
        """Notices trouble while nothing is being saved, and notices its end."""
        if time.monotonic() < self._retry_at:
            return
        with self.attempt():
            if self.trouble:
                self._remake()
            (self._folder / RUN_MARKER).stat()
            if cause := self._lack_of_room():
                self._fail(cause)
            elif self.trouble:
                with tempfile.TemporaryFile(dir=self._folder) as probe:  # a quota does not show in the free space
                    probe.write(bytes(PROBE_BYTES))
                self.trouble = None

    def last_check(self) -> None:
        """Before the result files are written."""
        with suppress(OSError):
            self._remake()

    def _fail(self, cause: str) -> None:
        self.mishaps += 1
        self._retry_at, self.first_cause = time.monotonic() + RETRY_SECONDS, self.first_cause or cause
        self.trouble = self.trouble or (
            f"Pictures and video cannot be saved in {self._folder}: {cause}. "
            "Inspection goes on. Free some space, or bring the folder back."
        )

    def _remake(self) -> None:
        """A folder that was deleted. Where a share has gone, its empty mount point is on another disk."""
        if not (self._folder / RUN_MARKER).exists() and self._folder.parent.stat().st_dev == self._disk:
            self._folder.mkdir(exist_ok=True)
            self._mark()

    def _lack_of_room(self) -> str | None:
        disk = shutil.disk_usage(self._folder)
        if disk.total and disk.free < LEAST_BYTES:  # some shares state no size at all
            return os.strerror(errno.ENOSPC)
        has_the_record = database_file().parent.stat().st_dev == self._folder.stat().st_dev
        if has_the_record and disk.free < min(LEFT_BYTES, LEFT_SHARE * disk.total):
            return "the disk is nearly full, and the rest is kept for the record"
        return None
