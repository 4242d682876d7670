"""The media of a run, as its record names them. A file that the record does not name is not Loomsight's to delete."""

import os
import re
import stat
import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.pieces.inspector import VIEWS_FOLDER
from app.records.heat_pictures import HEAT_FOLDER, heat_place
from app.records.reel import saved_parts
from app.records.run_folder import EVIDENCE_FOLDER, MEDIA_FOLDER, own_folder
from app.records.schema import defects, items, runs

_OURS = re.compile(
    rf"(?:{MEDIA_FOLDER}|{HEAT_FOLDER}(?:/\d+-\w*)?|{EVIDENCE_FOLDER}|{VIEWS_FOLDER})/[^/\\]+\.(?:jpg|png|mp4)"
)
# Built once, since a year has thousands of runs.
_OF_THE_RUN = items.c.run_id == sa.bindparam("run")
_ITEMS = sa.select(*items.c["roll_id", "kind", "source", "annotated"]).where(_OF_THE_RUN).order_by(items.c.id)
_CLOSE_UPS = (
    sa.select(defects.c.evidence, items.c.roll_id)
    .join(items)
    .where(_OF_THE_RUN, defects.c.evidence.is_not(None))
    .order_by(items.c.id, defects.c.number)
)

type Named = Iterator[tuple[str, bool]]  # places within a run's folder, and whether a roll in hand needs each
type Kind = Callable[[sa.Connection, sa.Row[Any], Collection[uuid.UUID]], Named]


@dataclass(frozen=True, slots=True)
class Medium:
    path: str  # a `Path` for each would take longer than the look at its file
    size: int
    disk: int
    needed: bool


def rolls_in_hand(connection: sa.Connection, running: Collection[uuid.UUID]) -> set[uuid.UUID]:
    """The last roll of each run that goes on, and the last of all, which may be under review."""
    last = sa.select(items.c.roll_id).order_by(items.c.id.desc()).limit(1)
    queries = last, *(last.where(items.c.run_id == run_id) for run_id in running)
    return {roll_id for query in queries for roll_id in connection.scalars(query)}


def media_of(connection: sa.Connection, run: sa.Row[Any], kind: Kind, in_hand: Collection[uuid.UUID]) -> list[Medium]:
    """Oldest first. Nothing behind a link counts, nor in a folder that has been moved or is another run's by now."""
    if not (stored := own_folder(run)):
        return []
    folder, media = stored.resolve(), {}

    @cache
    def is_no_link(subfolder: str) -> bool:
        return (folder / subfolder).resolve() == folder / subfolder

    for place, needed in kind(connection, run, in_hand):
        with suppress(OSError):
            if _OURS.fullmatch(place) and is_no_link(place.rpartition("/")[0]):
                facts = os.lstat(path := f"{folder}/{place}")
                if stat.S_ISREG(facts.st_mode):
                    media[path] = Medium(path, facts.st_size, facts.st_dev, needed)
    return list(media.values())


def annotated_copies(connection: sa.Connection, run: sa.Row[Any], in_hand: Collection[uuid.UUID]) -> Named:
    """Pictures and video with boxes or heat drawn on them."""
    folder, labels = Path(run.folder), tuple[str, ...]()
    if has_heat := (folder / HEAT_FOLDER).exists():
        setup = connection.execute(sa.select(runs.c.setup).where(runs.c.id == run.id)).scalar_one()
        labels = tuple(setup.get("labels", {}).values())
    for item in connection.execute(_ITEMS, {"run": run.id}).all():
        parts = list(saved_parts(folder / item.annotated)) if _OURS.fullmatch(item.annotated or "") else []
        for part in parts:
            needed = item.roll_id in in_hand and part == parts[-1]
            for index in (None, *range(len(labels))) if has_heat else ():
                yield heat_place(part, labels, index), needed
            yield part.relative_to(folder).as_posix(), needed  # last, since its heat maps are found through it


def evidence(connection: sa.Connection, run: sa.Row[Any], in_hand: Collection[uuid.UUID]) -> Named:
    """The views of pieces, and close-ups: Review, reports and training use them."""
    views = Path(run.folder, VIEWS_FOLDER)
    for item in connection.execute(_ITEMS, {"run": run.id}).all():
        if item.kind == "picture" and (view := Path(item.source)).parent == views:
            yield f"{VIEWS_FOLDER}/{view.name}", item.roll_id in in_hand
    for place, roll_id in connection.execute(_CLOSE_UPS, {"run": run.id}).all():
        yield place, roll_id in in_hand
