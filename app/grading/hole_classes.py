"""Which of a model's classes score as holes, where the recipe does not say."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from app.errors import writing_to
from app.paths import data_folder, write_whole

ANSWERS_DIRECTORY = "hole-classes"  # within the data directory
_HOLE_WORDS = frozenset(
    {"hole", "holes", "pinhole", "podong", "delik", "lubang", "lỗ", "agujero", "hueco", "buraco", "furo", "trou"}
    | {"loch", "buco", "foro", "дыра", "дырка", "ছিদ্র", "छेद", "سوراخ", "ثقب", "구멍"}
)
_HOLE_CHARACTERS = re.compile("[洞孔穴]")
_EXCLUDED = re.compile(r"\b(no|not|button)\b|[扣鈕纽无無]")  # a buttonhole is no defect


def is_hole_name(name: str) -> bool:
    """Return whether the class `name` means a hole, in any letter case and in the languages of most mills."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\d_\-/().,]", " ", unicodedata.normalize("NFKC", name)).casefold()
    has_hole_word = not _HOLE_WORDS.isdisjoint(spaced.split()) or _HOLE_CHARACTERS.search(spaced)
    return bool(has_hole_word and not _EXCLUDED.search(spaced))


def find_hole_classes(classes: Sequence[str], labels: Sequence[str]) -> tuple[str, ...] | None:
    """Return the `classes` whose name or label means a hole, else the stored answer, else None."""
    names = zip(classes, labels, strict=False)
    recognized = tuple(name for name, label in names if is_hole_name(name) or is_hole_name(label))
    if recognized:
        return recognized
    with suppress(OSError, ValueError, TypeError):  # the operator is asked again
        answer = json.loads(_get_answer_path(classes).read_bytes())
        return tuple(name for name in classes if name in answer)
    return None


def store_hole_classes(classes: Sequence[str], hole_classes: Sequence[str]) -> None:
    """Store the operator's answer, which may be empty, for every model that has these `classes`."""
    path = _get_answer_path(classes)
    with writing_to(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps(list(hole_classes)))


def _get_answer_path(classes: Sequence[str]) -> Path:
    digest = hashlib.sha256(json.dumps(sorted(classes)).encode()).hexdigest()[:16]
    return data_folder() / ANSWERS_DIRECTORY / f"{digest}.json"
