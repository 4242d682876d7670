"""The pictures of the mill's own set. A change shows at once, and is saved in order, off the window's thread."""

from collections import deque
from dataclasses import dataclass, replace

from PyQt5.QtCore import QObject, pyqtSignal

from app.detections import Box
from app.training.labels import labels_of
from app.training.shelves import Card, Shelf, Shelves
from ui.background import LABELS, Background

MOST_UNDOS = 500

type Fault = tuple[str, Box]  # its class, and its box in shares of the picture


@dataclass(frozen=True, slots=True)
class Sheet:
    """A `Card` whose classes go by name, since a class may be in use before the set has it."""

    name: str
    shelf: Shelf
    faults: tuple[Fault, ...] = ()
    problem: str = ""


class Stack(QObject):
    changed = pyqtSignal()

    def __init__(self, background: Background, parent: QObject) -> None:
        super().__init__(parent)
        self.shelves, self._background = Shelves(), background
        self.sheets: list[Sheet] = []
        self.index: int | None = None
        self.model_labels: dict[str, str] = {}  # of the model in use
        self._classes: tuple[str, ...] = ()
        self._undos = deque[tuple[int, Sheet]](maxlen=MOST_UNDOS)
        self._wanted: str | None = None

    @property
    def current(self) -> Sheet | None:
        return None if self.index is None else self.sheets[self.index]

    @property
    def labels(self) -> dict[str, str]:
        """What the operator reads for each class."""
        return {name: name for name in self._classes} | self.model_labels

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    def reload(self, wanted: str | None = None) -> None:
        self._wanted = wanted or self._wanted
        self._background.run(self, lambda: _loaded(self.shelves), self._took_sheets, after=LABELS)

    def choose(self, index: int) -> None:
        self.index = max(0, min(index, len(self.sheets) - 1)) if self.sheets else None
        self.changed.emit()

    def step(self, pictures: int) -> None:
        self.choose((self.index or 0) + pictures)

    def go_on(self) -> None:
        """To the next picture that nobody has looked at or, with none left, simply to the next."""
        at = self.index or 0
        left = [index for index, sheet in enumerate(self.sheets) if sheet.shelf == "unlabelled"]
        self.choose(next((index for index in left if index > at), left[0] if left else at + 1))

    def label(self, faults: tuple[Fault, ...], same_step: bool = False) -> None:
        """With `same_step`, one undo takes back this change and the last."""
        if sheet := self.current:
            self._change(Sheet(sheet.name, "images", faults), same_step)

    def remove(self) -> None:
        if sheet := self.current:
            self._change(replace(sheet, shelf="removed"))

    def undo(self) -> None:
        if self._undos:
            self._put(*self._undos.pop())

    def add_class(self, name: str) -> None:
        self._classes = tuple(dict.fromkeys((*self.labels, name)))
        self._save()
        self.changed.emit()

    def _change(self, sheet: Sheet, same_step: bool = False) -> None:
        if self.index is not None and sheet != (before := self.sheets[self.index]):
            if before.problem and not sheet.problem:  # its bad file is written over, and cannot come back
                before = Sheet(before.name, "unlabelled")
            if not (same_step and self._undos and self._undos[-1][1].name == sheet.name):
                self._undos.append((self.index, before))
            self._put(self.index, sheet)

    def _put(self, place: int, sheet: Sheet) -> None:
        place = next((index for index, each in enumerate(self.sheets) if each.name == sheet.name), place)
        self.sheets = [each for each in self.sheets if each.name != sheet.name]
        if sheet.shelf != "removed":
            self.sheets.insert(place, sheet)
        self._save(sheet)
        self.choose(place)

    def _save(self, *sheets: Sheet) -> None:
        self._background.gather(LABELS, self._write, (tuple(self.labels), sheets), self._took_classes, self.reload)

    def _write(self, changes: list[tuple[tuple[str, ...], tuple[Sheet, ...]]]) -> tuple[str, ...]:
        """Off the window's thread. Of each picture, only the last change is written."""
        latest = {sheet.name: sheet for _, sheets in changes for sheet in sheets}.values()
        classes = self.shelves.add_classes([*changes[-1][0], *(name for sheet in latest for name, _ in sheet.faults)])
        for sheet in latest:
            labels = labels_of((classes.index(name), box) for name, box in sheet.faults)
            self.shelves.save(Card(sheet.name, sheet.shelf, labels, sheet.problem))
        return classes

    def _took_classes(self, classes: tuple[str, ...]) -> None:
        self._classes = tuple(dict.fromkeys((*classes, *self._classes)))

    def _took_sheets(self, loaded: tuple[tuple[str, ...], list[Sheet]]) -> None:
        classes, sheets = loaded
        wanted, self._wanted = self._wanted or (self.current and self.current.name), None
        self.sheets, names = sheets, [sheet.name for sheet in sheets]
        self._took_classes(classes)
        self.choose(names.index(wanted) if wanted in names else 0)


def _loaded(shelves: Shelves) -> tuple[tuple[str, ...], list[Sheet]]:
    cards, classes = shelves.cards(), shelves.classes()
    return classes, [
        Sheet(card.name, card.shelf, tuple((classes[index], box) for box, _, index in card.labels), card.problem)
        for card in cards
    ]
