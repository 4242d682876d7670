"""What each of the Review page's keys does to the chosen defect, and which of them need the supervisor."""

from PyQt5.QtWidgets import QWidget

from app.detections import Box
from app.records.reviews import Addition, Decision
from app.roll.record import Entry, State
from ui.records.add_form import AddForm
from ui.records.desk import Desk
from ui.records.evidence import Evidence
from ui.supervisor import Supervisor


class Reviewer:
    def __init__(self, page: QWidget, desk: Desk, evidence: Evidence, supervisor: Supervisor) -> None:
        self._page, self._desk, self._evidence, self._supervisor = page, desk, evidence, supervisor
        evidence.redrawn.connect(self._resize)

    def confirm(self) -> None:
        if self._evidence.redrawing:
            self.redraw()
        elif not self._evidence.draft and self._decide("confirmed"):
            self._desk.go_on()

    def reject(self) -> None:
        if self._evidence.draft:
            self._evidence.drop_draft()
        elif self._decide("rejected"):
            self._desk.go_on()

    def classify(self, class_name: str) -> None:
        """The new box if there is one, and else the chosen defect."""
        draft, shot, chosen = self._evidence.draft, self._evidence.shot, self._desk.chosen
        if draft and shot and not self._evidence.redrawing:
            beside = chosen.id if chosen and not self._desk.stills else None
            if self._allowed("add a defect"):
                addition = Addition(shot.item_id, self._supervisor.who, class_name, draft, beside)
                self._add(addition, addition.foreseen(self._next_number(), shot.path, shot.page, shot.corner))
        elif self._decide("confirmed", class_name, draft):
            self._evidence.drop_draft()
            self._desk.go_on()

    def confirm_the_rest(self) -> None:
        left = (self._desk.rows[index].entry for index in self._desk.unreviewed())
        decisions = ((Decision(entry.id, self._supervisor.who, "confirmed"), entry) for entry in left)
        self._desk.submit(*((decision, decision.foreseen(entry)) for decision, entry in decisions))

    def redraw(self) -> None:
        """A box that is drawn already becomes the chosen defect's."""
        if draft := self._evidence.draft:
            self._resize(draft)
        else:
            self._evidence.begin_redrawing()

    def add(self) -> None:
        """By its place on a roll that has a scale, and else on the picture."""
        desk = self._desk
        if not (desk.assessment and desk.assessment.calibrated):
            self._evidence.begin_new()
        elif self._allowed("add a defect"):
            flaw = None if desk.index is None else desk.rows[desk.index].flaw
            form = AddForm(self._page, desk.assessment, flaw.at_m if flaw else 0.0)
            if form.exec():
                addition = form.addition(self._supervisor.who)
                self._add(addition, addition.foreseen(self._next_number(), None, None, (0, 0)))
            form.deleteLater()

    def _resize(self, box: Box) -> None:
        if self._decide("confirmed", box=box):
            self._evidence.drop_draft()

    def _decide(self, state: State, class_name: str | None = None, box: Box | None = None) -> bool:
        """Whether the chosen defect now stands so."""
        if (entry := self._desk.chosen) is None:
            return False
        decision = Decision(entry.id, self._supervisor.who, state, class_name, box)
        after = decision.foreseen(entry)
        if (wish := _wish(entry, after)) and not self._allowed(wish):
            return False
        if wish or entry.state != state:
            self._desk.submit((decision, after))
        return True

    def _add(self, addition: Addition, entry: Entry) -> None:
        self._desk.submit((addition, entry))
        self._desk.choose(entry.id)

    def _next_number(self) -> int:
        return 1 + max((each.entry.number for each in self._desk.rows), default=0)

    def _allowed(self, wish: str) -> bool:
        return self._supervisor.allows(self._page, wish)


def _wish(before: Entry, after: Entry) -> str:
    """What the supervisor is asked for. Empty where the grade stays as it is."""
    if (before.state == "rejected") != (after.state == "rejected"):
        return "reject a defect" if after.state == "rejected" else "restore a rejected defect"
    if before.class_name != after.class_name:
        return "change a defect's class"
    return "change a defect's size" if before.box != after.box else ""
