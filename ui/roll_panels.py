"""The parts of the Inspect page that are about the roll: its details, its map, and going on with it."""

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QFrame, QShortcut

from app.language import counted, retold, sentence, tr
from app.roll.assessment import Assessment, Span
from app.roll.rules import Limit
from ui.controller import Controller
from ui.forms import DETAIL_NAMES
from ui.roll_work import start_before
from ui.theme import px
from ui.widgets.basics import Line, Panel, button, column, label, row, say, tooltip
from ui.widgets.form import field
from ui.widgets.roll_map import RollMap
from ui.widgets.scan_panel import ScanPanel

NEXT_ROLL_KEY, FAULT_KEY = "F8", "F9"
VERDICT_ROLES = {"pass": "good", "fail": "bad", "incomplete": "caution"}


class DetailsPanel(ScanPanel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(DETAIL_NAMES, controller.rolls.type)
        self._state, self._rolls = controller, controller.rolls
        for each in self.fields.values():
            each.editingFinished.connect(self._rolls.send_details)
        hint = tr(t"End this roll, and go on with the next ({NEXT_ROLL_KEY})")
        self.next_roll = button("Next roll", "skip-next", self._next_roll, hint=hint, role="big")
        # A button's own key acts a moment late, and the next id may have been scanned by then.
        QShortcut(QKeySequence(NEXT_ROLL_KEY), self, self._next_roll).setAutoRepeat(False)
        hint = tr(t"Log a fault in view that was not found ({FAULT_KEY})")
        self.log_fault = button("Log fault", "flag", controller.log_fault, hint=hint, role="big")
        name, article, lot, loom, shift, operator = self.fields.values()
        buttons = row(self.log_fault, self.next_roll, gap=6)
        self.fill(row(name, article, gap=6), row(lot, loom, gap=6), row(shift, operator, gap=6), buttons, gap=5)

    def refresh(self) -> None:
        self.show_details(self._rolls.details)
        for control in (self.next_roll, self.log_fault):
            control.setEnabled(self._state.on_a_roll)

    def _next_roll(self) -> None:
        self._state.next_roll()
        self.await_scan()


class MapPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._state = controller
        self.map, self.figures, self.verdict = RollMap(), Line(), label()
        self.reasons = label(role="note", wrap=True)
        self.reasons.setFixedSize(px(320), px(50))
        self.reasons.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.map.gap_chosen.connect(self._run_again)
        title = row(label("Roll map", "heading"), (self.figures, 1), gap=12)
        self.fill(row((column(title, self.map, gap=2), 1), column(self.verdict, self.reasons, None, gap=2), gap=16))

    def refresh(self) -> None:
        roll = self._state.rolls.assessment
        moving = bool(roll) or self._state.source_is_roll or self._state.source.kind not in ("image", "folder")
        self.setVisible(moving and not self._state.piece_rules)
        if roll is self.map.assessment:
            return
        self.map.show_assessment(roll)
        grade = roll and roll.grade
        self.figures.show_text(_figures(roll) if roll else "")
        say(
            self.verdict,
            retold(roll.verdict).capitalize() if roll else "",
            VERDICT_ROLES[grade.verdict] if grade else "",
        )
        reasons = " ".join(map(sentence, grade.reasons)) if grade else ""
        self.reasons.setText(reasons)
        self.reasons.setToolTip(tooltip(reasons))

    def _run_again(self, gap: Span) -> None:
        if roll := self.map.assessment:
            self._state.continue_roll(roll, start_before(gap))


class ContinueBar(QFrame):
    """Offers a roll that broke off, and says where to wind a roll for a further pass."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._state, self._rolls = controller, controller.rolls
        self.message, self.mark = label(wrap=True), field("mark")
        self.message.setMinimumWidth(1)
        self.mark.setFixedWidth(px(110))
        self.mark.setAccessibleName(tr("Metre mark at which the view begins"))
        self.mark.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.mark.textEdited.connect(self._mark_typed)
        self.resume, self.cancel = button("Resume roll", "play", self._resume), button("Dismiss", "", self._cancel)
        self.setLayout(row((self.message, 1), self.mark, self.resume, self.cancel, margin=6))
        self.hide()

    def refresh(self) -> None:
        further, broken = self._rolls.further, self._rolls.broken
        self.setVisible(bool(further or broken) and not self._state.running)
        self.resume.setVisible(not further)
        replayed = bool(further and further.start_of_video(self._state.source.name) is not None)
        self.mark.setVisible(bool(further) and not replayed)
        if further:
            name, place = _name_of(further.assessment), f"{further.proposed_m:.2f} m"
            if replayed:
                advice = tr("Start Detection runs its video again from the beginning. No defect counts twice.")
            elif further.from_the_break:
                advice = tr(
                    t"Wind it back to before {place}, type the metre mark at which the view begins, and press "
                    t"Start Detection. Without a mark, the break stays a gap and the roll is incomplete."
                )
            else:
                advice = tr(
                    t"Wind it until the view begins at {place}, or type another mark. Then press Start Detection."
                )
            self.message.setText(tr(t"Going on with {name}. {advice}"))
            self.mark.setPlaceholderText(place)
            if self.mark.text() != further.typed_mark:
                self.mark.setText(further.typed_mark)
        elif broken:
            place = tr(t" at {broken.length_m:.2f} m") * broken.calibrated
            self.message.setText(tr(t"The inspection of {_name_of(broken)} broke off{place}. Its results are kept."))

    def _mark_typed(self, text: str) -> None:
        if self._rolls.further:
            self._rolls.further.typed_mark = text

    def _resume(self) -> None:
        if broken := self._rolls.broken:
            self._state.continue_roll(broken, broken.length_m)

    def _cancel(self) -> None:
        if self._rolls.further:
            self._rolls.drop_plan()
        else:
            self._rolls.decline_offer()


def _name_of(roll: Assessment) -> str:
    return tr(t"roll {name}") if (name := roll.roll.details.name) else tr("a roll without an id")


def _figures(roll: Assessment) -> str:
    parts, unit = [counted(len(roll.counted), "defect")], roll.roll.rules.limit.unit
    if roll.calibrated and roll.grade:
        parts = [f"{roll.length_m:,.1f} m", *parts, counted(roll.grade.points, "point")]
        if (rate := roll.grade.per_100(unit)) is not None:
            parts.append(retold(Limit(round(rate, 1), unit)))
    return "  ·  ".join(parts)
