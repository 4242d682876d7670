"""The parts of the Inspect page that are about pieces: their details, the trigger, and the running figures."""

from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QShortcut

from app.language import retold, tr
from app.pieces.record import PieceFigures, describe_reused_ids
from ui.controller import Controller
from ui.forms import PIECE_DETAIL_NAMES
from ui.theme import icon, px
from ui.widgets.basics import Panel, button, label, row
from ui.widgets.piece_readings import PieceReadings
from ui.widgets.scan_panel import ScanPanel

VIEW_KEY, RECHECK_KEY, END_KEY = "F8", "F10", "F12"


class PieceDetailsPanel(ScanPanel):
    def __init__(self, controller: Controller) -> None:
        super().__init__({"name": tr("Piece id (optional)")} | PIECE_DETAIL_NAMES, controller.pieces.type)
        self._state, self._pieces = controller, controller.pieces
        hint = tr(t"The next piece was repaired: it stays out of DHU and defective rate ({RECHECK_KEY})")
        self.recheck = button("Re-check", "checkbox-blank-outline", self._pieces.toggle_recheck, hint=hint)
        self.recheck.setCheckable(True)
        self.recheck.toggled.connect(self._show_tick)
        name, style, line, shift, operator = self.fields.values()
        self.fill(row((name, 1), self.recheck, gap=6), row(style, line, gap=6), row(shift, operator, gap=6), gap=5)
        QShortcut(QKeySequence(RECHECK_KEY), self, self._pieces.toggle_recheck).setAutoRepeat(False)
        self._pieces.changed.connect(self.refresh)  # the id is gone before a scanner sends the next

    def refresh(self) -> None:
        self.show_details(self._pieces.details)
        self.recheck.setChecked(self._pieces.recheck)
        self.setEnabled(not self._state.running or self._state.filming)  # pictures are filed as they were started

    def _show_tick(self, ticked: bool) -> None:
        self.recheck.setIcon(icon("checkbox-marked" if ticked else "checkbox-blank-outline"))


class PieceBar(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._state, self.readings = controller, PieceReadings()
        hint = tr(t"Inspect what the camera shows now ({VIEW_KEY})")
        self.take_view = button("Take view", "camera-iris", controller.take_view, hint=hint, role="primary")
        self.take_view.setMinimumWidth(px(210))
        hint = tr(t"Give up on this piece's other views. It does not pass ({END_KEY})")
        self.end_piece = button("End piece", "skip-next", controller.end_piece, hint=hint, role="big")
        # A button's own key acts a moment late, and repeats while a pedal is held down.
        for key, action in ((VIEW_KEY, controller.take_view), (END_KEY, controller.end_piece)):
            QShortcut(QKeySequence(key), self, action).setAutoRepeat(False)
        # No dialog: a scanner's Enter or a pedal would answer it.
        self.question = label(role="caution", wrap=True)
        self.are_rechecks = button("Re-checked", "", lambda: self._answer_reused_ids(are_new=False), role="big")
        self.are_new = button("New pieces", "", lambda: self._answer_reused_ids(are_new=True), role="big")
        question_row = row((self.question, 1), self.are_rechecks, self.are_new, gap=6)
        self.fill(row(self.readings, None, self.end_piece, self.take_view, gap=6), question_row)

    def refresh(self) -> None:
        state, judged = self._state, self._state.pieces.judged
        views, left = state.piece_rules.views if state.piece_rules else 1, judged.views_left if judged else 0
        self.readings.show_figures(judged.figures if judged else PieceFigures())
        words = tr(t"Take view {views - (left or views) + 1} of {views}") if views > 1 else tr("Take view")
        self.take_view.setText(f"{words}  ({VIEW_KEY})")
        self.take_view.setVisible(state.source.kind not in ("image", "folder") or state.filming)
        self.take_view.setEnabled(state.can_trigger)
        self.end_piece.setVisible(self.take_view.isVisibleTo(self) and views > 1)
        self.end_piece.setEnabled(state.can_trigger and left > 0)
        reused_ids = state.pieces.reused_ids
        self.question.setText(retold(describe_reused_ids(reused_ids.values())) if reused_ids else "")
        for widget in (self.question, self.are_rechecks, self.are_new):
            widget.setVisible(bool(reused_ids))

    def _answer_reused_ids(self, are_new: bool) -> None:
        self._state.pieces.answer_reused_ids(are_new, self._state.run.folder if self._state.run else None)
