"""A data set in a ZIP or TAR archive, which is extracted into the cache."""

import hashlib
import os
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from pathlib import Path

from app.errors import ConfigError
from app.paths import cache_folder

ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz")


def extract_archive(archive: Path) -> Path:
    """Return the directory with the content of `archive`. It is extracted again only after the archive changes."""
    parent = cache_folder() / "archives" / hashlib.sha256(os.fsencode(archive.resolve())).hexdigest()[:12]
    try:
        status = archive.stat()
        directory = parent / f"{status.st_size:x}-{status.st_mtime_ns:x}"
        if not directory.is_dir():
            _extract(archive, directory)
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, RuntimeError) as error:
        raise ConfigError(f"{archive} is damaged or encrypted. Extract it, and choose its folder.") from error
    except OSError as error:
        raise ConfigError(f"{archive} cannot be extracted: {error.strerror or error}.") from error
    return directory


def _extract(archive: Path, directory: Path) -> None:
    """Several training processes may do this at once; the first to finish provides `directory`."""
    directory.parent.mkdir(parents=True, exist_ok=True)
    for outdated in set(directory.parent.glob("[!.]*")) - {directory}:
        shutil.rmtree(outdated, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=directory.parent) as staging:
        content = Path(staging, "content")
        content.mkdir()
        # Both keep every member inside `content`.
        open_archive = zipfile.ZipFile if archive.suffix.lower() == ".zip" else tarfile.open
        with open_archive(archive) as members:
            members.extractall(content)
        try:
            content.rename(directory)
        except OSError:
            if not directory.is_dir():
                raise
