"""The files in a folder that are worth looking at."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

RUN_MARKER = "loomsight-run.json"
_SYSTEM_FOLDERS = frozenset({"__MACOSX", "@eaDir", "$RECYCLE.BIN", "System Volume Information"})


def files_under(folder: Path, _within: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Every visible file, with 2 before 10. Our own run folders are passed over: their pictures are output.

    A folder that cannot be listed is given as it is, so that it fails by name.
    """
    if (real := folder.resolve()) in _within:  # a link that leads back up
        return
    try:
        names = sorted(os.listdir(folder), key=_natural)  # noqa: PTH208 - names weigh far less than paths
    except OSError:
        yield folder
        return
    for name in names:
        if name.startswith(".") or name in _SYSTEM_FOLDERS:
            continue
        path = folder / name
        if not path.is_dir():
            yield path
        elif not (path / RUN_MARKER).exists():
            yield from files_under(path, _within | {real})


def _natural(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold()), name
