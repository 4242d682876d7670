"""The Review page's lists: the defects and, for a run of stills, its pictures."""

from collections import Counter
from uuid import UUID

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QColor

from app.language import class_label, retold, tr
from app.pieces.record import Piece
from app.records.rolls import Still
from app.roll.assessment import Placed
from ui.records.desk import Desk
from ui.records.table import Column, Table
from ui.records.wording import NOTHING, VERDICT_INKS, colour_of, figure, piece_title
from ui.theme import CAUTION, GOOD_INK, MUTED, TEXT
from ui.widgets.basics import Panel, label, row

_STATES = {"new": ("to review", CAUTION), "confirmed": ("confirmed", GOOD_INK), "rejected": ("rejected", MUTED)}
_REPEAT = "seen before", MUTED
_ON_A_ROLL, _ON_A_STILL, _OF_A_PIECE = (2, 3, 4), (5,), (2, 3)


class DefectLists(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._counts = desk, Counter[UUID]()
        self.progress = label(role="muted")
        self.defects = Table[Placed](
            [
                Column("#", lambda each: str(each.entry.number), 46, ink=lambda _: MUTED),
                Column("Class", self._class_of, ink=_ink, swatch=self._colour_of),
                Column("At m", lambda each: figure(each.flaw.at_m if each.flaw else None, 2), 62, True, _ink),
                Column("mm", lambda each: figure(each.flaw.size_mm if each.flaw else None), 54, True, _ink),
                Column("Points", lambda each: figure(each.points), 56, True, _ink),
                Column("Score", _score, 56, True, _ink),
                Column("Review", lambda each: tr(_state(each)[0]), 96, True, lambda each: _state(each)[1]),
            ],
            "No defects",
        )
        self.pictures = Table[Still](
            [
                Column("Picture", self._name_of),
                Column("Defects", lambda each: figure(self._counts[each.item_id] or None), 70, True),
                Column("Piece", lambda each: piece_title(piece) if (piece := self._piece_of(each)) else "", 130, True),
                Column(
                    "Verdict",
                    lambda each: tr(self._verdict_of(each)),
                    90,
                    True,
                    lambda each: VERDICT_INKS.get(self._verdict_of(each), TEXT),
                ),
            ],
            "",
        )
        for table in (self.defects, self.pictures):
            table.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the page takes every key
        self.fill(row(label("Defects", "heading"), None, self.progress), (self.defects, 3), (self.pictures, 2))
        self.defects.chosen.connect(lambda placed: desk.choose(placed.entry.id))
        self.pictures.chosen.connect(desk.choose_still)
        desk.changed.connect(self._follow_desk)

    def _follow_desk(self) -> None:
        desk = self._desk
        measured = bool(desk.assessment and desk.assessment.calibrated)
        for place in _ON_A_ROLL + _ON_A_STILL:
            self.defects.setColumnHidden(place, measured != (place in _ON_A_ROLL))
        for place in _OF_A_PIECE:
            self.pictures.setColumnHidden(place, not (desk.assessment and desk.assessment.roll.batch))
        self.defects.show_rows(desk.rows, desk.index)
        if desk.stills:
            self._counts = Counter(each.entry.item_id for each in desk.rows if each.counted)
        self.pictures.setVisible(bool(desk.stills))
        self.pictures.show_rows(desk.stills, desk.stills.index(desk.still) if desk.still else None)
        left = len(desk.unreviewed())
        self.progress.setText(
            tr(t"{left:,} of {len(desk.rows):,} to review") if left else tr("All reviewed") * bool(desk.rows)
        )

    def _name_of(self, still: Still) -> str:
        demo, name = self._desk.assessment and self._desk.assessment.roll.demo, still.picture.name
        return retold(name) if demo else name + tr(t", page {still.page}") * bool(still.page)

    def _piece_of(self, still: Still) -> Piece | None:
        batch = self._desk.assessment.roll.batch if self._desk.assessment else None
        return batch.piece_of.get(still.item_id) if batch else None

    def _verdict_of(self, still: Still) -> str:
        return piece.verdict if (piece := self._piece_of(still)) else ""

    def _class_of(self, placed: Placed) -> str:
        return class_label(self._desk.assessment.roll.labels, placed.entry.class_name) if self._desk.assessment else ""

    def _colour_of(self, placed: Placed) -> QColor | None:
        return colour_of(self._desk.assessment.roll, placed.entry.class_name) if self._desk.assessment else None


def _state(placed: Placed) -> tuple[str, str]:
    return _REPEAT if placed.repeat and placed.entry.state != "rejected" else _STATES[placed.entry.state]


def _score(placed: Placed) -> str:
    return NOTHING if placed.entry.by_operator else figure(placed.entry.score, 2)


def _ink(placed: Placed) -> str:
    return TEXT if placed.counted else MUTED
