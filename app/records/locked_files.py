"""Files that another program holds open, which Windows does not let us replace or delete."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from app.errors import RecordError


class LockedFileError(RecordError):
    """Every file but those in `paths` was written."""

    def __init__(self, paths: Sequence[Path]) -> None:
        names = ", ".join(map(str, paths))
        super().__init__(
            f"{names} cannot be replaced, and is out of date. If it is open in Excel or a PDF reader, close it."
        )
        self.paths = paths


class LockedFiles:
    """Collects the locked files of several writes, so that one does not hold up the others."""

    def __init__(self) -> None:
        self.paths: list[Path] = []

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except LockedFileError as error:
            self.paths += error.paths
        except PermissionError as error:
            if error.filename2 is None:  # only a rename has a second name
                raise
            self.paths.append(Path(error.filename2))


@contextmanager
def defer_locked_files() -> Iterator[LockedFiles]:
    """Raise one LockedFileError at the end of the block, for all the files that were collected in it."""
    locked_files = LockedFiles()
    yield locked_files
    if locked_files.paths:
        raise LockedFileError(locked_files.paths)
