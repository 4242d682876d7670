"""Old against new: their figures, and their boxes on the same held-out pictures."""

from dataclasses import replace

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QColor, QPainter, QPaintEvent, QPen
from PyQt5.QtWidgets import QWidget

from app.detections import Detections
from app.language import counted, retold, tr, with_class_labels
from app.training.comparison import Answer, Case, Comparison, Figure
from ui.background import Background
from ui.classes import labels_on_record, shown_labels
from ui.pictures import Pyramid
from ui.records.table import Column, Table
from ui.theme import BAD_INK, GOOD_INK, MUTED, TEXT, px
from ui.widgets.basics import Line, button, column, label, row, say
from ui.widgets.picture_view import PictureView, Viewport

_CHANGES = {1: ("▲ better", GOOD_INK), 0: ("same", MUTED), -1: ("▼ worse", BAD_INK)}
_COLUMNS: list[Column[Figure]] = [
    Column("", lambda figure: figure.name),
    Column("Old", lambda figure: retold(figure.worded(figure.old)), 100, numeric=True),
    Column("New", lambda figure: retold(figure.worded(figure.new)), 100, numeric=True),
    Column("", lambda figure: tr(_CHANGES[figure.change][0]), 90, True, lambda figure: _CHANGES[figure.change][1]),
]


class AnswerView(PictureView):
    """A model's boxes, and the labelled faults as dashed ones."""

    faults = Detections.of()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setPen(QPen(QColor(TEXT), px(1), Qt.PenStyle.DashLine))
        for box, _, _ in self.faults:
            painter.drawRect(self.on_screen(box))


class Versus(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self._background, self._viewport, self._index = background, Viewport(self), 0
        self._comparison: Comparison | None = None
        self.figures = Table(_COLUMNS, "No comparison yet", row_height=22)
        self.figures.setSelectionMode(Table.SelectionMode.NoSelection)
        self.verdict, self.basis, self.doubts = (label(role=role, wrap=True) for role in ("", "note", "note"))
        self.old, self.new = AnswerView(self._viewport, ""), AnswerView(self._viewport, "")
        self.captions, self.place = (Line("heading"), Line("heading")), Line("muted", Qt.AlignmentFlag.AlignHCenter)
        self.previous = button("Previous", "chevron-left", lambda: self._turn_to(self._index - 1), keys="Left")
        self.next = button("Next", "chevron-right", lambda: self._turn_to(self._index + 1), keys="Right")
        words = column(self.verdict, self.basis, self.doubts, None, gap=6)
        sides = (column(*side, gap=4) for side in zip(self.captions, (self.old, self.new), strict=True))
        above, pictures = row((self.figures, 4), (words, 3), gap=20), row(*((side, 1) for side in sides))
        self.setLayout(column((above, 2), (pictures, 3), row(self.previous, (self.place, 1), self.next), gap=6))

    def show_comparison(self, comparison: Comparison) -> None:
        self._comparison = comparison
        verdict, role = verdict_on(comparison)
        say(self.verdict, verdict, role)
        self.basis.setText(retold(comparison.basis))
        labels = labels_on_record(comparison.old) | labels_on_record(comparison.new)

        def told(text: str) -> str:
            return with_class_labels(retold(text), labels)

        self.doubts.setText("\n".join(f"• {told(doubt)}" for doubt in comparison.doubts))
        self.figures.show_rows([replace(figure, name=told(figure.name)) for figure in comparison.figures])
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        if not (comparison := self._comparison):
            return
        self._index, case = index, comparison.cases[index]
        self.previous.setEnabled(index > 0)
        self.next.setEnabled(index + 1 < len(comparison.cases))

        def load() -> tuple[Pyramid, Detections]:
            picture, faults = case.sample.load()
            return Pyramid.of(picture), faults

        self._background.run(self, load, lambda loaded: self._show_case(comparison, case, *loaded))

    def _show_case(self, comparison: Comparison, case: Case, picture: Pyramid, faults: Detections) -> None:
        sides = (tr("Old"), self.old, comparison.old, case.old), (tr("New"), self.new, comparison.new, case.new)
        for caption, (name, view, setup, answer) in zip(self.captions, sides, strict=True):
            view.faults = faults
            view.show_picture(picture, answer.found, shown_labels(setup))
            caption.show_text(f"{name}: {_worded(answer)}")
        self._viewport.fit()
        place = tr(t"Picture {self._index + 1:,} of {len(comparison.cases):,}: {tr(_CHANGES[case.change][0])}")
        self.place.show_text(tr(t"{place}  ·  {case.sample.path.name}  ·  dashed boxes are the labels"))


def verdict_on(comparison: Comparison) -> tuple[str, str]:
    """The words, and the role of their label."""
    changes = {figure.change for figure in comparison.figures}
    if {1, -1} <= changes:
        return tr("The new model is better in some ways, and worse in others."), "caution"
    if -1 in changes:
        return tr("The new model is worse."), "bad"
    if 1 not in changes:
        return tr("The new model is no better."), "caution"
    return tr("The new model seems better.") if comparison.doubts else tr("The new model is better."), "good"


def _worded(answer: Answer) -> str:
    found = tr(t"found {answer.caught.sum()} of {len(answer.caught)}") if len(answer.caught) else tr("good cloth")
    return f"{found}, {counted(answer.false_boxes, 'false alarm')}"
