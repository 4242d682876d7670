"""Text and CSV files that appear whole or not at all."""

import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from app.paths import replacing


@contextmanager
def text_file(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    with replacing(path) as part, part.open("w", encoding=encoding, errors="backslashreplace", newline="") as file:
        yield file


@contextmanager
def csv_file(path: Path) -> Iterator[Callable[[Iterable[object]], object]]:
    """Gives the function that writes a row."""
    with text_file(path, "utf-8-sig") as file:  # without the mark, Excel misreads every name that is not ASCII
        writer = csv.writer(file)
        yield lambda row: writer.writerow(map(_inert, row))


def _inert(cell: object) -> object:
    """A spreadsheet would run a text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
