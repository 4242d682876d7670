"""What the reviews on record can teach: pictures or crops, each with every fault that it shows."""

import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from app.detections import Array, Region, iou, shared_area
from app.engine.detector import TURNED_CLASS, classes_after_turn
from app.records import schema
from app.records.crops import EVIDENCE_SIDES_PX, surroundings
from app.records.rolls import load_roll
from app.roll.assessment import assess
from app.roll.passage import awaits_its_box
from app.roll.record import Entry, Pass, Roll

SAME_FAULT_IOU = 0.3
NEAR_SECONDS = 3  # where the motion is unknown, a fault that was seen this near in time may be anywhere in view
FAR_PX = 1e12


@dataclass(frozen=True)
class Item:
    """An inspected still or pass that has reviews. Its defects are classed as its pictures show them."""

    id: uuid.UUID
    size: tuple[int, int]
    scale: float
    classes: tuple[str, ...]
    entries: list[Entry]
    its_pass: Pass | None
    repeats: frozenset[uuid.UUID]  # defects that an earlier pass has too
    seconds: dict[uuid.UUID, float | None]  # of each defect; known only where the motion is not


@dataclass(frozen=True)
class Lesson:
    stem: str
    source: Path
    page: int | None
    cut: Region | None  # None takes the whole file
    window: Region | tuple[float, float, float, float]  # what the picture shows, in its defects' coordinates
    scale: float | None
    classes: tuple[str, ...]
    entries: list[Entry]  # all that are in view
    shows: list[str]
    placeable: bool = True  # False if a fault may be in view, and it is not known where

    @property
    def settled(self) -> bool:
        """Whether all cloth outside the confirmed boxes may be taught as good."""
        return all(
            each.state == "rejected"
            or (each.state == "confirmed" and each.class_name in self.classes and not awaits_its_box(each))
            for each in self.entries
        )


def reviewed_items(connection: sa.Connection) -> Iterator[Item]:
    """Demo rolls are not the mill's cloth."""
    items, defects, rolls = schema.items, schema.defects, schema.rolls
    reviewed = sa.select(defects.c.item_id).join(schema.reviews)
    query = sa.select(*items.c["id", "roll_id", "width", "height", "scale"]).join(rolls)
    by_roll = defaultdict(list)
    for row in connection.execute(query.where(items.c.id.in_(reviewed), ~rolls.c.demo).order_by(items.c.id)):
        by_roll[row.roll_id].append(row)
    for roll_id, rows in by_roll.items():
        roll, entries = load_roll(connection, roll_id), defaultdict(list)
        passes, repeats = {each.id: each for each in roll.passes}, _repeats(roll)
        for entry in roll.entries:
            entries[entry.item_id].append(entry)
        for row in rows:
            its_pass, classes, seconds = passes.get(row.id), tuple(roll.labels), {}
            if its_pass and its_pass.course.motion == "unknown":
                times = sa.select(defects.c.id, defects.c.seconds).where(defects.c.item_id == row.id)
                seconds = {each.id: each.seconds for each in connection.execute(times)}
            its = entries[row.id]
            if its_pass and its_pass.course.axis == 0 and classes_after_turn(classes) is not None:
                # On record `warp` runs along the roll; to the network it runs down the picture.
                its = [replace(each, class_name=TURNED_CLASS.get(each.class_name, each.class_name)) for each in its]
            yield Item(row.id, (row.width, row.height), row.scale, classes, its, its_pass, repeats, seconds)


def evidence_of(item: Item) -> dict[Path, Entry]:
    """The crops of a pass that someone has judged, each with the first defect that it was saved for."""
    judged = [each for each in item.entries if each.state != "new" and each.id not in item.repeats]
    return {each.picture: each for each in reversed(judged) if each.picture}


def crop_lesson(item: Item, boxes: Array, own: Entry, size: tuple[int, int]) -> Lesson:
    """`boxes` are those of `reach_of(item)`."""
    assert own.picture
    window = (*own.corner, own.corner[0] + size[0], own.corner[1] + size[1])
    in_view = [item.entries[index] for index in np.flatnonzero(shared_area(np.array([window]), boxes)[0])]
    unplaced = [each for each in in_view if each.by_operator and not each.picture]
    if item.seconds:
        at = item.seconds[own.id] or 0
        near = [each for each in item.entries if abs((item.seconds[each.id] or 0) - at) <= NEAR_SECONDS]
        unplaced = [each for each in near + in_view if (item.seconds[each.id] or 0) != at]
        in_view = [each for each in in_view if (item.seconds[each.id] or 0) == at]
    return Lesson(
        *(f"roll-{item.id.hex[-12:]}-{own.picture.stem.rpartition('-')[2]}", own.picture, None, None, window),
        *(item.scale, item.classes, in_view, [each.id.hex for each in in_view]),
        placeable=all(each.state == "rejected" for each in unplaced),
    )


def reach_of(item: Item) -> Array:
    """Where each defect of a pass may be. Of one that was added by its metre mark, that is the whole width."""
    assert item.its_pass
    boxes, across = np.array([each.box for each in item.entries]).reshape(-1, 4), 1 - item.its_pass.course.along
    boxes[[each.by_operator and not each.picture for each in item.entries], across::2] = -FAR_PX, FAR_PX
    return boxes


def still_lessons(stem: str, inspections: Sequence[Item]) -> Iterator[Lesson]:
    """Of one picture, however often it was inspected. Of a large one, people saw only the defects' surroundings."""
    last, entries = inspections[-1], _latest_word(inspections)
    classes = tuple(dict.fromkeys(name for item in inspections for name in item.classes))
    source, page, whole = last.entries[0].picture, last.entries[0].page, (0, 0, *last.size)
    assert source
    if max(last.size) <= EVIDENCE_SIDES_PX[1]:
        yield Lesson(stem, source, page, whole if page else None, whole, None, classes, entries, [stem])
        return
    boxes = np.array([each.box for each in entries])
    for own in (each for each in entries if each.state != "new"):
        cut = surroundings(own.box, whole)
        in_view = [entries[index] for index in np.flatnonzero(shared_area(np.array([cut]), boxes)[0])]
        name, shows = f"{stem}_{'_'.join(map(str, cut))}", [f"{stem}/{each.id.hex}" for each in in_view]
        yield Lesson(name, source, page, cut, cut, last.scale, classes, in_view, shows)


def _latest_word(inspections: Sequence[Item]) -> list[Entry]:
    """Where two inspections have the same defect, the later review holds."""
    entries = [each for item in inspections for each in item.entries]
    kept: list[Entry] = []
    for entry in sorted(entries, key=lambda each: (each.reviewed is not None, each.reviewed or 0), reverse=True):
        others = np.array([each.box for each in kept if each.item_id != entry.item_id]).reshape(-1, 4)
        if not (iou(np.array([entry.box]), others) >= SAME_FAULT_IOU).any():
            kept.append(entry)
    return sorted(kept, key=lambda each: (each.item_id, each.number))


def _repeats(roll: Roll) -> frozenset[uuid.UUID]:
    return frozenset(each.entry.id for each in assess(roll).placed if each.repeat) if roll.passes[1:] else frozenset()
