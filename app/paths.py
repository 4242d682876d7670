"""Where Loomsight finds what it ships, where it keeps what it stores, and how a file is stored whole."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import IO, Any

import platformdirs

from app.text import for_file_name

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries `configs` and `weights` inside the package; a clone has them beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
RESTORE_STAGING_PREFIX = ".restoring-"  # of a directory in `data_folder`
UNFINISHED_FILE_PATTERN = f".{'[0-9a-f]' * 12}.part"  # what `replacing` leaves when it is killed
_DIRS = platformdirs.PlatformDirs("Loomsight", appauthor=False)


def _moved_or(usual: Path, within_home: str = "") -> Path:
    home = os.environ.get("LOOMSIGHT_HOME")
    return Path(home).absolute() / within_home if home else usual


def data_folder() -> Path:
    return _moved_or(_DIRS.user_data_path)


def database_file() -> Path:
    return data_folder() / "records.sqlite"


def taught_folder() -> Path:
    return data_folder() / "cloths"


def settings_folder() -> Path:
    return _moved_or(_DIRS.user_config_path)


def named_in_settings(path: str) -> Path:
    """A relative path starts at the settings, since a service starts in another folder than the window."""
    return settings_folder() / Path(path).expanduser()


def cache_folder() -> Path:
    return _moved_or(_DIRS.user_cache_path, "cache")


def log_folder() -> Path:
    return _moved_or(_DIRS.user_log_path, "logs")


def default_save_folder() -> Path:
    return _moved_or(_DIRS.user_documents_path / "Loomsight", "runs")


def dated_folder(parent: Path, name: str = "") -> Path:
    """One that does not exist yet."""
    stem = f"{datetime.now().astimezone():%Y-%m-%d %H.%M} {for_file_name(name)}".strip()
    folders = (parent / (stem + f" ({number})" * (number > 1)) for number in count(1))
    return next(folder for folder in folders if not folder.exists())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A name to write under. The file then takes `path`'s place whole, or not at all.

    It is on the disk before it takes the name, or a power cut could leave an empty file under that name.
    """
    unfinished = path.with_name(f".{uuid.uuid4().hex[:12]}.part")
    try:
        yield unfinished
        sync_file(unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def write_whole(path: Path, content: str | bytes) -> None:
    with replacing(path) as unfinished:
        unfinished.write_bytes(content.encode() if isinstance(content, str) else content)


def sync_file(path: Path) -> None:
    with path.open("rb+" if os.name == "nt" else "rb") as file:  # Windows syncs only a writable handle
        os.fsync(file.fileno())


def flush_to_disk(file: IO[Any]) -> None:
    file.flush()
    os.fsync(file.fileno())
