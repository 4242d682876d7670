"""The doctor's findings, with their advice."""

from functools import partial

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QGridLayout

from app.config import DEFAULT_RECIPE
from app.language import retold, tr
from app.upkeep.doctor import examine
from app.upkeep.findings import Finding
from ui.controller import Controller
from ui.theme import BAD_INK, CAUTION, GOOD_INK, icon, px
from ui.widgets.basics import Panel, Scrolling, button, column, label, row, say

LOOKS = {  # the worst first: an icon, its colour, and the role of the advice
    "failure": ("close-octagon", BAD_INK, "bad"),
    "warning": ("alert", CAUTION, "caution"),
    "ok": ("check-circle", GOOD_INK, "good"),
}


class DoctorPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._state = controller
        self.check = button("Check this PC", "stethoscope", self._check)
        self.summary = label("Libraries, model, disks, record, clock, cameras and plant connections", "muted")
        self.findings = Scrolling()
        self.fill(label("Doctor", "heading"), row(self.check, (self.summary, 1), gap=12), (self.findings, 1), gap=10)

    def _check(self) -> None:
        state = self._state
        if state.free_to("check this PC"):  # it times the model, and opens the camera
            work = partial(examine, state.settings.get("recipe", DEFAULT_RECIPE), state.save_folder)
            self._tell(tr("Checking…"), "muted")
            self.check.setEnabled(False)
            state.background.run(self, lambda: list(work()), self._show, lambda: self._tell("", "muted"))

    def _tell(self, text: str, role: str) -> None:
        self.check.setEnabled(True)
        say(self.summary, text, role)

    def _show(self, found: list[tuple[str, Finding]]) -> None:
        found.sort(key=lambda each: [*LOOKS].index(each[1].level))
        grid, top = QGridLayout(), Qt.AlignmentFlag.AlignTop
        grid.setSpacing(px(9))
        grid.setColumnStretch(2, 1)
        for line, (topic, finding) in enumerate(found):
            (symbol, colour, role), mark = LOOKS[finding.level], label()
            mark.setPixmap(icon(symbol, colour).pixmap(px(18)))
            texts = [label(retold(finding.text), wrap=True)]
            texts += [label(retold(finding.advice), role, True)] if finding.advice else []
            for text in texts:
                text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            grid.addWidget(mark, line, 0, top)
            grid.addWidget(label(topic, "muted"), line, 1, top)
            grid.addLayout(column(*texts, gap=2), line, 2)
        self.findings.fill(column(grid, None))
        levels = [finding.level for _, finding in found]
        counts = tr(t"Failures: {levels.count('failure')}. Warnings: {levels.count('warning')}.")
        self._tell(tr("All is well.") if levels[0] == "ok" else counts, LOOKS[levels[0]][2])
