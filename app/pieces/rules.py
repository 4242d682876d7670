"""The `pieces` part of a recipe, and the verdict that it gives."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from app.typed_values import Reader, names_of, one_of, parse_switch, read_keys, whole_number
from app.typed_yaml import Value

type Verdict = Literal["pass", "rework", "reject", "incomplete"]

MOST_VIEWS = 50


@dataclass(frozen=True)
class PieceRules:
    views: int = 1
    reject: tuple[str, ...] = ()  # the model's classes that cannot be mended
    reject_from: int | None = None  # defects, of any class
    id_from: str | None = None  # "name" or "folder", of a picture file

    def id_of(self, picture: Path) -> str:
        """With several views, a name ends in the view's own: A17_front.jpg shows piece A17."""
        if self.id_from == "name":
            return re.sub(r"(?<=[^-_ ])[-_ ]+[^-_ ]+$", "", picture.stem) if self.views > 1 else picture.stem
        return picture.parent.name if self.id_from else ""

    def verdict(self, classes: Sequence[str], views_missed: int) -> Verdict:
        """`classes` has one entry for each defect."""
        if set(classes) & set(self.reject) or (self.reject_from and len(classes) >= self.reject_from):
            return "reject"
        if classes:
            return "rework"
        return "incomplete" if views_missed else "pass"

    def as_keys(self) -> dict[str, Any]:
        """As in a recipe."""
        return {key: value for key, value in (asdict(self) | {"reject": list(self.reject)}).items() if value}


def read_piece_rules(value: Value, where: str) -> PieceRules | None:
    """`pieces: 2` is short for two views, and `pieces: yes` for one."""
    if isinstance(value, str):
        if value.isalpha():
            return PieceRules() if parse_switch(value, where) else None
        value = {"views": value}
    readers: dict[str, Reader] = {
        "views": whole_number(1, MOST_VIEWS),
        "reject": names_of,
        "reject_from": whole_number(1, 1000),
        "id_from": one_of(("name", "folder")),
    }
    return PieceRules(**read_keys(value, readers, where))
