"""Errors whose text is meant for the user: what is wrong, and what to do about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class LoomsightError(Exception):
    """Shown as it is, without a traceback."""


class ConfigError(LoomsightError):
    """A recipe, a model, a data set or an option cannot be used."""


class SourceError(LoomsightError):
    """A picture, a video or a camera cannot be inspected."""


class RecordError(LoomsightError):
    """Results cannot be stored."""


class TrainingError(LoomsightError):
    """Training cannot go on."""


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RecordError(
            f"Nothing can be saved in {folder}: {error.strerror or error}. Free some space, or choose another folder."
        ) from error
