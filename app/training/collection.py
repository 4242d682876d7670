"""The mill's own labelled set, and how reviews become part of it."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from app.detections import Detections, Picture, iou
from app.errors import SourceError
from app.records.database import opened
from app.sources.pictures import pages_of
from app.text import counted
from app.training.labels import format_labels, labels_of
from app.training.lessons import (
    SAME_FAULT_IOU,
    Item,
    Lesson,
    crop_lesson,
    evidence_of,
    reach_of,
    reviewed_items,
    still_lessons,
)
from app.training.origins import Origin, Origins
from app.training.picture_file import content_of, read_header
from app.training.shelves import Card, Shelves, name_in_set


@dataclass
class Collected:
    """Counts of pictures."""

    added: int = 0
    updated: int = 0
    waiting: int = 0  # for the review of another defect in view
    unusable: int = 0

    @property
    def summary(self) -> str:
        parts = {
            f"{counted(self.added)} added from Review.": self.added,
            f"{counted(self.updated)} brought up to date.": self.updated,
            "Review has nothing new to learn from (demo rolls do not count).": not (self.added or self.updated),
            f"{counted(self.waiting)} left until every defect in view is reviewed and classed.": self.waiting,
            f"{counted(self.unusable)} left out: gone, changed, or with a fault that has no box.": self.unusable,
        }
        return " ".join(text for text, holds in parts.items() if holds)


def collect_reviews() -> Collected:
    """Adds what was confirmed, rejected or added in Review, and brings earlier additions up to date."""
    with opened() as connection:
        items = list(reviewed_items(connection))
    shelves = Shelves()
    with shelves.writing():
        harvest = _Harvest(shelves, items)
        try:
            harvest.gather()
        finally:
            harvest.origins.save(shelves.folder)
    return harvest.counts


class _Harvest:
    def __init__(self, shelves: Shelves, items: list[Item]) -> None:
        self.origins, self.counts = Origins.read(shelves.folder), Collected()
        self._shelves, self._items = shelves, items
        self._classes = shelves.add_classes(name for item in items for name in item.classes)
        self._decoded: tuple[tuple[Path, int | None], Picture] | None = None
        self._recut: set[str] = set()

    def gather(self) -> None:
        current = set()
        for lesson in self._lessons():
            current.add(name := lesson.stem + (".png" if lesson.cut else lesson.source.suffix.lower()))
            try:
                self._take(name, lesson)
            except SourceError:
                self.counts.unusable += 1
        # A redrawn box moves its crop, and the old one would keep the old label.
        for name in [name for name in self.origins.pictures.keys() - current if name.rsplit("_", 4)[0] in self._recut]:
            self._withdraw(name)

    def _lessons(self) -> Iterator[Lesson]:
        stills = defaultdict(list)
        for item in self._items:
            if item.its_pass:
                yield from self._crops(item)
            elif stem := self._stem_of(item):
                stills[stem].append(item)
            else:
                self.counts.unusable += 1
        for stem, inspections in stills.items():
            self._recut.add(stem)
            yield from {lesson.stem: lesson for lesson in still_lessons(stem, inspections)}.values()

    def _crops(self, item: Item) -> Iterator[Lesson]:
        boxes = reach_of(item)
        self.counts.unusable += sum(each.state != "new" and not each.picture for each in item.entries)
        for path, own in evidence_of(item).items():
            copy = self._shelves.path_of(crop_lesson(item, boxes[:0], own, (0, 0)).stem + path.suffix)
            try:  # the run's folder may have been cleared since
                yield crop_lesson(item, boxes, own, read_header(copy if copy.exists() else path).size)
            except SourceError:
                self.counts.unusable += 1

    def _stem_of(self, item: Item) -> str | None:
        """None if the file is no longer the one that was inspected, as when a camera reuses a name."""
        if item.entries and item.id.hex not in self.origins.stills:
            path, page = item.entries[0].picture, item.entries[0].page
            assert path
            if not path.is_file() or (item.id.time + 1) / 1000 < path.stat().st_mtime <= time.time():
                return None
            try:
                self.origins.stills[item.id.hex] = name_in_set(path, content_of(path)[1]) + f"_page{page}" * bool(page)
            except SourceError:
                return None
        return self.origins.stills.get(item.id.hex)

    def _take(self, name: str, lesson: Lesson) -> None:
        if not (lesson.placeable and lesson.settled):
            self.counts.waiting += lesson.placeable
            self.counts.unusable += not lesson.placeable
            self._withdraw(name)
            return
        confirmed = [each.state == "confirmed" for each in lesson.entries]
        x1, y1, x2, y2 = lesson.window
        judged = (np.reshape([each.box for each in lesson.entries], (-1, 4)) - (x1, y1) * 2) / ((x2 - x1, y2 - y1) * 2)
        rows = zip(lesson.entries, judged.tolist(), confirmed, strict=True)
        labels = labels_of((self._classes.index(each.class_name), tuple(box)) for each, box, sure in rows if sure)
        origin, before = Origin(lesson.scale, lesson.shows, _lines(labels)), self.origins.pictures.get(name)
        card = self._shelves.card(name, len(self._classes))
        if card is None:
            self._shelves.put(name, self._content(lesson))
        elif card.shelf == "removed" or card.problem:
            return
        elif card.shelf == "images":
            if before and before.label_lines == origin.label_lines:
                self.origins.pictures[name] = origin
                return
            from_review = before.label_lines if before else []
            by_hand = card.labels[np.array([line not in from_review for line in _lines(card.labels)], bool)]
            labels = Detections.join([labels, by_hand[~(iou(by_hand.boxes, judged) >= SAME_FAULT_IOU).any(axis=1)]])
        self._shelves.save(Card(name, "images", labels))
        self.origins.pictures[name] = origin
        self.counts.updated += (known := bool(card and card.shelf == "images"))
        self.counts.added += not known

    def _withdraw(self, name: str) -> None:
        """It is no longer training data, and waits on the Label page."""
        card = self._shelves.card(name, len(self._classes)) if name in self.origins.pictures else None
        if card and card.shelf == "images" and (origin := self.origins.pictures[name]).label_lines != ["withdrawn"]:
            self._shelves.save(Card(name))
            self.origins.pictures[name] = replace(origin, label_lines=["withdrawn"])
            self.counts.updated += 1

    def _content(self, lesson: Lesson) -> bytes:
        if lesson.cut is None:
            return content_of(lesson.source)[0]
        if not self._decoded or self._decoded[0] != (lesson.source, lesson.page):
            pages = pages_of(lesson.source)
            self._decoded = (lesson.source, lesson.page), pages[min(lesson.page or 1, len(pages)) - 1].read()
        x1, y1, x2, y2 = lesson.cut
        return cv2.imencode(".png", cv2.cvtColor(self._decoded[1][y1:y2, x1:x2], cv2.COLOR_RGB2BGR))[1].tobytes()


def _lines(labels: Detections) -> list[str]:
    return format_labels(labels, 1, 1).splitlines()
