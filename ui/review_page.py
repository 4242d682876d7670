"""The Review page: a person goes through a roll's defects, and the grade follows."""

import uuid
from collections.abc import Callable
from functools import partial

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PyQt5.QtWidgets import QLineEdit, QPushButton, QWidget

from app.language import class_label, retold, tr
from app.records.database import signature
from app.roll.assessment import Span
from app.roll.passage import awaits_its_box
from app.roll.record import Entry, Roll
from ui.background import Background
from ui.records.box_editor import ARROWS, ENTER
from ui.records.class_buttons import DIGITS, ClassButtons
from ui.records.defect_lists import DefectLists
from ui.records.desk import Desk
from ui.records.evidence import Evidence
from ui.records.heading import RollHeading, show_reasons
from ui.records.reviewer import Reviewer
from ui.records.wording import local_time
from ui.supervisor import Supervisor
from ui.theme import px
from ui.widgets.basics import Line, Panel, button, column, label, row, say
from ui.widgets.roll_map import RollMap

Key = Qt.Key
_SHAPING = "Arrows move it, Shift + arrows resize it, Esc cancels."


class ReviewPage(QWidget):
    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__()
        self._supervisor = supervisor
        self.desk = desk = Desk(background, self)
        self.evidence = evidence = Evidence(desk, background, self)
        self._reviewer = reviewer = Reviewer(self, desk, evidence, supervisor)
        self.heading, self.map, self.lists, self.classes = RollHeading(), RollMap(), DefectLists(desk), ClassButtons()
        self.reasons, self.hint = label(role="caution", wrap=True), label(role="muted", wrap=True)
        self.about, self.who, self._map_panel = Line(), QLineEdit(), Panel()
        self.hint.setFixedHeight(px(36))  # two lines, so that the picture does not jump under a drag
        self.who.setPlaceholderText(signature())
        self.who.setAccessibleName(tr("Reviewer"))
        self.who.setMaxLength(100)
        self.who.setFixedWidth(px(170))
        self.map.setFixedHeight(px(96))
        self.map.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        # Not shortcuts: a button's own takes a tenth of a second to click, and swallows the presses in between.
        self._keys: dict[int, Callable[[], object]] = {
            **dict.fromkeys((*ENTER, Key.Key_C), reviewer.confirm),
            **dict.fromkeys((Key.Key_X, Key.Key_Delete), reviewer.reject),
            **{ord(digit): partial(self.classes.press, digit) for digit in DIGITS},
            Key.Key_A: reviewer.add,
            Key.Key_D: evidence.begin_new,
            Key.Key_B: reviewer.redraw,
            Key.Key_Z: evidence.editor.toggle_zoom,
            Key.Key_Escape: evidence.drop_draft,
            Key.Key_Home: lambda: desk.step(-len(desk.rows)),
            Key.Key_End: lambda: desk.step(len(desk.rows)),
            Key.Key_L: partial(desk.open, None),
        }
        self.previous = button("Previous", "arrow-up", partial(desk.step, -1), role="big")
        self.next = button("Next", "arrow-down", partial(desk.step, 1), role="big")
        self.confirm = _big("Confirm", "Enter", "check", reviewer.confirm, "primary")
        self.reject = _big("Reject", "X", "close", reviewer.reject)
        self.redraw = _big("Redraw", "B", "vector-square-edit", reviewer.redraw)
        self.add = _big("Add", "A", "plus", reviewer.add)
        self.confirm_rest = _big("Confirm the rest", "Ctrl+Enter", "check-all", reviewer.confirm_the_rest)
        self._lay_out()

        desk.graded.connect(self._show_grade)
        desk.changed.connect(self._show_choice)
        evidence.changed.connect(self._show_choice)
        self.classes.chosen.connect(reviewer.classify)
        self.map.chosen.connect(lambda placed: desk.choose(placed.entry.id))
        self.map.gap_chosen.connect(self._tell_gap)
        self.who.textEdited.connect(lambda name: setattr(supervisor, "who", name))
        self._show_grade()
        desk.changed.emit()

    def open_roll(self, roll_id: uuid.UUID) -> None:
        self.desk.open(roll_id)

    def showEvent(self, event: QShowEvent | None) -> None:
        self.who.setText(self._supervisor.who)
        self.desk.refresher.set_hurried(False)
        if not (event and event.spontaneous()):  # a window that was minimised comes back to the same roll
            self.desk.reload()
        self.setFocus()

    def hideEvent(self, event: QHideEvent | None) -> None:
        self.desk.refresher.set_hurried(True)

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        assert event
        key, held = event.key(), event.modifiers()
        commands = held & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if self.who.hasFocus():
            if key in (*ENTER, Key.Key_Escape):
                self.setFocus()
        elif key in ENTER and held & Qt.KeyboardModifier.ControlModifier:
            self._reviewer.confirm_the_rest()
        elif commands:
            event.ignore()
        elif key in ARROWS and self.evidence.draft:
            self.evidence.nudge(*ARROWS[key], resize=bool(held & Qt.KeyboardModifier.ShiftModifier))
        elif key in ARROWS:
            self.desk.step(sum(ARROWS[key]))
        elif key in (Key.Key_PageUp, Key.Key_PageDown):
            way = 1 if key == Key.Key_PageDown else -1
            self.desk.step_still(way) if self.desk.stills else self.desk.step(10 * way)
        elif key in self._keys and not event.isAutoRepeat():  # a key held down would judge defects unseen
            self._keys[key]()
        else:
            event.ignore()

    def _lay_out(self) -> None:
        zoom = button("Zoom", "magnify", self.evidence.editor.toggle_zoom, hint="The defect, or the whole picture (Z)")
        latest = button("Latest", "update", partial(self.desk.open, None), hint="Open the latest inspection (L)")
        picture = column(row((self.about, 1), zoom), (self.evidence.editor, 1), gap=6)
        side = column(label("Class", "heading"), (self.classes, 1), label("Reviewer", "heading"), self.who, gap=6)
        actions = self.previous, self.next, self.confirm, self.reject, self.redraw, self.add, self.confirm_rest
        self._map_panel.fill(self.map, self.reasons)
        left, right = column(self._map_panel, (self.lists, 1)), Panel((row((picture, 1), side, gap=10), 1), self.hint)
        top = Panel(row((self.heading, 1), latest, gap=12))
        self.setLayout(column(top, (row((left, 2), (right, 3)), 1), row(*actions)))

    def _show_grade(self) -> None:
        assessment = self.desk.assessment
        self.heading.show_assessment(assessment)
        self.classes.show_classes(assessment.roll if assessment else None)
        show_reasons(self.reasons, assessment)
        self._map_panel.setVisible(bool(assessment and assessment.grade))
        self.map.show_assessment(assessment)

    def _show_choice(self) -> None:
        desk, entry, drawable = self.desk, self.desk.chosen, self.evidence.editor.picture is not None
        self.map.select(entry.id if entry else None)
        self.about.show_text(self._about(entry))
        hint, urgent = self._hint(entry)
        say(self.hint, hint, "caution" if urgent else "muted")
        if entry is None and desk.still is None and not desk.loading:
            nothing = tr("No defects were found") if desk.assessment else tr("Nothing has been inspected yet")
            self.evidence.editor.placeholder = nothing
        for each in (self.confirm, self.reject):
            each.setEnabled(entry is not None)
        for each in (self.previous, self.next):
            each.setEnabled(bool(desk.rows))
        self.redraw.setEnabled(bool(entry and entry.picture))
        self.add.setEnabled(drawable or bool(desk.assessment and desk.assessment.calibrated))
        self.confirm_rest.setEnabled(bool(desk.unreviewed()))

    def _about(self, entry: Entry | None) -> str:
        if entry is None or self.desk.assessment is None:
            return tr(t"{self.desk.still.picture.name}  ·  no defects") if self.desk.still else ""
        name = partial(class_label, self.desk.assessment.roll.labels)
        parts = [f"#{entry.number} {name(entry.class_name)}"]
        if entry.reviewed:
            parts.append(tr(t"{tr(entry.state)} by {entry.reviewer}, {local_time(entry.reviewed)}"))
        if entry.by_operator:
            parts.append(tr("added by hand"))
        else:
            parts.append(tr(t"found as {name(entry.found_as)}, score {entry.score:.2f}"))
        return "  ·  ".join(parts)

    def _hint(self, entry: Entry | None) -> tuple[str, bool]:
        assessment = self.desk.assessment
        if self.evidence.redrawing:
            return tr(t"Drag the right box, or shape this one and press Enter. {tr(_SHAPING)}"), True
        if self.evidence.draft:
            if entry:
                return tr(t"Press a class to add this box, or B to give it to the defect. {tr(_SHAPING)}"), True
            return tr(t"Press a class to add this box. {tr(_SHAPING)}"), True
        if entry and assessment and entry.state != "rejected" and _is_only_logged(entry, assessment.roll):
            return tr("The operator logged this fault. Press B and drag its box, then press its class."), True
        if self.evidence.shot is None:
            return "", False
        turning = tr(" Page Up and Page Down turn the pictures.") * bool(self.desk.stills)
        return tr(t"Drag on the picture, or press D, to add a missed fault.{turning}"), False

    def _tell_gap(self, gap: Span) -> None:
        span = tr(t"{gap.from_m:.2f} to {gap.to_m:.2f} m")
        if not gap.is_length_known:
            span = tr(t"{gap.from_m:.2f} m, for an unknown length")
        say(
            self.hint,
            tr(t"Not inspected from {span}: {retold(gap.reason)}. History can continue the roll there."),
            "caution",
        )


def _big(text: str, key: str, symbol: str, action: Callable[[], object], role: str = "big") -> QPushButton:
    return button(f"{tr(text)}  ({key})", symbol, action, role=role)


def _is_only_logged(entry: Entry, roll: Roll) -> bool:
    return entry.class_name not in roll.labels or awaits_its_box(entry)
