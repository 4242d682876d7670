"""Glimpses of a whole set. They are cached, since one training reads its set several times."""

import hashlib
import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np

from app.cores import CORES
from app.errors import SourceError
from app.paths import cache_folder, replacing
from app.training.likeness import Glimpse
from app.training.sample import unreadable

CACHE_FOLDER = "glimpses-1"  # counts up when `Glimpse.of` changes


def glimpses_of(location: Path, paths: Sequence[Path]) -> dict[Path, Glimpse | str]:
    """For a picture that cannot be read, the problem."""
    file = cache_folder() / CACHE_FOLDER / f"{hashed(str(location.resolve()))}.npz"
    cached, stamps = _read(file), {path: _stamp(path) for path in paths}
    missing = [path for path in paths if stamps[path] not in cached]
    with ThreadPoolExecutor(CORES) as workers:
        fresh = dict(zip(missing, workers.map(_glimpse, missing), strict=True))
    seen = {path: fresh.get(path) or cached[stamps[path]] for path in paths}
    if any(isinstance(each, Glimpse) for each in fresh.values()):
        _write(file, {stamps[path]: each for path, each in seen.items() if isinstance(each, Glimpse)})
    return seen


def _glimpse(path: Path) -> Glimpse | str:
    try:
        return Glimpse.of(path)
    except SourceError as error:
        return unreadable(path, error)


def _stamp(path: Path) -> str:
    with suppress(OSError):
        facts = path.stat()
        return hashed((str(path), facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns))
    return ""


def hashed(facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:20]


def _read(file: Path) -> dict[str, Glimpse]:
    with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile), np.load(file) as stored:
        shapes = stored["shapes"]
        flat = np.split(stored["thumbs"], np.cumsum(shapes.prod(axis=1))[:-1])
        thumbs, sizes = map(np.reshape, flat, shapes, strict=True), map(tuple, stored["sizes"].tolist())
        glimpses = map(Glimpse, stored["digests"].tolist(), sizes, thumbs, stored["signatures"], strict=True)
        return dict(zip(stored["stamps"].tolist(), glimpses, strict=True))
    return {}


def _write(file: Path, by_stamp: dict[str, Glimpse]) -> None:
    glimpses = by_stamp.values()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as unfinished, unfinished.open("wb") as stream:
            np.savez(
                stream,
                stamps=list(by_stamp),
                digests=[each.digest for each in glimpses],
                sizes=[each.size for each in glimpses],
                shapes=[each.thumb.shape for each in glimpses],
                thumbs=np.concatenate([each.thumb.ravel() for each in glimpses]),
                signatures=[each.signature for each in glimpses],
            )
