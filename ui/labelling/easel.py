"""The picture in hand, with its boxes. Until someone has looked at it, these are the model's proposals."""

from dataclasses import dataclass
from functools import partial

from PyQt5.QtCore import QObject, pyqtSignal
from PyQt5.QtGui import QColor

from app.detections import Box
from app.errors import SourceError
from app.language import class_labels, retold, tr
from app.records.drawing import caption, class_colour
from app.setup import Setup
from app.training.shelves import Shelves
from ui.background import Background
from ui.classes import labels_on_record
from ui.labelling.stack import Fault, Stack
from ui.pictures import Pyramid
from ui.records.box_editor import BoxEditor, Mark
from ui.widgets.picture_view import Viewport


@dataclass(frozen=True)
class _Seen:
    picture: Pyramid | None
    proposals: tuple[Fault, ...] = ()
    scores: tuple[float, ...] = ()
    trouble: str = ""


class Easel(QObject):
    changed = pyqtSignal()

    def __init__(self, stack: Stack, background: Background, parent: QObject) -> None:
        super().__init__(parent)
        self.editor = BoxEditor(Viewport(self), "")
        self.selected: int | None = None
        self._stack, self._background = stack, background
        self._setup: Setup | None = None
        self._name: str | None = None
        self._seen, self._proposed, self._pen = _Seen(None), False, ""
        stack.changed.connect(self._follow_stack)
        self.editor.picked.connect(self.select)
        self.editor.drawn.connect(self._draw)
        self.editor.reshaped.connect(lambda _, box: self._reshape(box))

    @property
    def ready(self) -> bool:
        """Nobody can vouch for a picture that is not on the screen."""
        return self.editor.picture is not None

    @property
    def proposing(self) -> bool:
        return (sheet := self._stack.current) is not None and sheet.shelf == "unlabelled"

    @property
    def faults(self) -> tuple[Fault, ...]:
        sheet = self._stack.current
        return () if not (sheet and self.ready) else self._seen.proposals if self.proposing else sheet.faults

    @property
    def pen(self) -> str:
        """The class of the next box; empty while there is none."""
        return self._pen if self._pen in self._stack.labels else next(iter(self._stack.labels), "")

    def use(self, setup: Setup) -> None:
        self._setup, self._name = setup, None
        self._stack.model_labels = class_labels(labels_on_record(setup))
        self._stack.changed.emit()

    def select(self, index: int | None) -> None:
        self.selected = index if index is not None and index < len(self.faults) else None
        labels, marks = self._stack.labels, []
        for number, (name, box) in enumerate(self.faults):
            text = labels.get(name, name)
            text = caption(text, self._seen.scores[number]) if self.proposing else text
            colour = QColor(*class_colour([*labels, name].index(name)))
            marks.append(Mark(number, self._scaled(box, 1), text, colour, self.proposing))
        self.editor.show_marks(marks, self.selected)
        self.changed.emit()

    def select_next(self) -> None:
        self.select(0 if self.selected is None else (self.selected + 1) % len(self.faults))

    def begin_box(self) -> None:
        if self.ready:
            self._draw(self.editor.middle_box())

    def classify(self, name: str) -> None:
        self._pen = name
        if self.selected is not None:
            self._replace((name, self.faults[self.selected][1]))
        self.changed.emit()

    def nudge(self, right: int, down: int, resize: bool, held: bool) -> None:
        if mark := self.editor.selected:
            self._reshape(self.editor.nudged(mark.box, right, down, resize), held)

    def delete(self) -> None:
        if (index := self.selected) is not None:
            self.selected = None
            self._stack.label(self.faults[:index] + self.faults[index + 1 :])

    def _draw(self, box: Box) -> None:
        if self.pen:
            self.selected = len(self.faults)
            self._stack.label((*self.faults, (self.pen, self._scaled(box, -1))))

    def _reshape(self, box: Box, same_step: bool = False) -> None:
        if self.selected is not None:
            self._replace((self.faults[self.selected][0], self._scaled(box, -1)), same_step)

    def _replace(self, fault: Fault, same_step: bool = False) -> None:
        faults = tuple(fault if index == self.selected else each for index, each in enumerate(self.faults))
        self._stack.label(faults, same_step)

    def _scaled(self, box: Box, power: int) -> Box:
        """From shares to pixels with 1, and back with -1."""
        x, y = (side**power for side in (self.editor.picture.size if self.editor.picture else (1, 1)))
        return box[0] * x, box[1] * y, box[2] * x, box[3] * y

    def _follow_stack(self) -> None:
        name = self._stack.current.name if self._stack.current else None
        if name != self._name or (self.proposing and not self._proposed):
            self._name, self._proposed, self.selected = name, self.proposing, None
            self._show(_Seen(None))
            self._load()
        self.select(self.selected)

    def _load(self) -> None:
        def use(seen: _Seen) -> None:
            self._show(seen)
            self.select(None)

        if name := self._name:
            self._background.run(
                self, partial(_look, self._stack.shelves, name, self._setup if self._proposed else None), use
            )
        else:
            self._background.forget(self)

    def _show(self, seen: _Seen) -> None:
        self._seen, self.editor.placeholder = seen, seen.trouble
        self.editor.show_picture(seen.picture)
        self.editor.viewport.fit()


def _look(shelves: Shelves, name: str, setup: Setup | None) -> _Seen:
    try:
        picture = shelves.picture(name)
        if setup is None:
            return _Seen(Pyramid.of(picture))
        found = setup.detector.look(picture, min(setup.thresholds.confidence)).resolve(setup.thresholds)
    except SourceError as error:
        return _Seen(None, trouble=tr(t"The picture cannot be shown: {retold(error)}"))
    found = found.mapped(gain=(1 / picture.shape[1], 1 / picture.shape[0]))
    proposals = tuple((setup.detector.classes[index], box) for box, _, index in found)
    return _Seen(Pyramid.of(picture), proposals, tuple(found.scores.tolist()))
