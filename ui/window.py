"""The main window: its header, its messages and its pages."""

import uuid

from PyQt5.QtCore import QByteArray, Qt, QTimer
from PyQt5.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PyQt5.QtWidgets import QDialog, QMainWindow, QShortcut, QWidget

from app.language import retold
from app.roll.assessment import Assessment
from ui.alarm_bar import AlarmBar
from ui.background import Background
from ui.controller import Controller
from ui.drops import local_files
from ui.inspect_page import InspectPage
from ui.pages import HOME, Pages
from ui.roll_panels import FAULT_KEY
from ui.supervisor import Supervisor
from ui.theme import ACCENT, icon, px
from ui.verdict import verdict
from ui.widgets.banner import Banner
from ui.widgets.basics import Line, button, column, label, row, set_role
from ui.widgets.status import StatusChip


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.background = Background(self)
        self.supervisor = Supervisor(self.background)
        self.controller = Controller(self.background, self.supervisor)
        self.page, self.banner, self.status = InspectPage(self.controller), Banner(), StatusChip()
        self.pages = Pages(self.page, self.background, self.supervisor)
        self.engine = Line("muted", Qt.AlignmentFlag.AlignRight)
        self.rules = button("Rules", "scale-balance", self.page.choosers.rules, hint="The buyer's grading rules")
        self.station = button(
            "Station", "cog-outline", self.page.choosers.station, hint="Ruler, region, device, language, PIN"
        )
        self.alarm, self.notices = AlarmBar(self.controller), label(role="caution", wrap=True)
        self._lay_out()
        if not self.restoreGeometry(QByteArray.fromHex(self.controller.settings.get("geometry").encode())):
            self.resize(px(1366), px(700))
            self.setWindowState(Qt.WindowState.WindowMaximized)
        QShortcut(QKeySequence("F11"), self, self._toggle_full_screen)
        QShortcut(QKeySequence(FAULT_KEY), self, self.controller.log_fault).setAutoRepeat(False)

        self.background.problem.connect(self.banner.tell)
        self.background.settled.connect(self._close_if_wanted)
        self.controller.recipes.loaded.connect(self._show_engine)
        self.controller.changed.connect(self._refresh_header)
        self.controller.plant.changed.connect(self._refresh_header)
        self.pages.currentChanged.connect(self._refresh_header)
        self.pages.built.connect(self._listen_to)
        self._listen_to(self.page)
        QTimer.singleShot(0, self.controller.open_remembered)

    def dragEnterEvent(self, event: QDragEnterEvent | None) -> None:
        if event and local_files(event) and self.page.isVisible():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent | None) -> None:
        if event:
            self.page.choosers.dropped(local_files(event))

    def closeEvent(self, event: QCloseEvent | None) -> None:
        """A run is stopped, and the window stays until its results are stored."""
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.controller.stop()
        self.background.closing.emit()
        if event and self.background.busy:
            event.ignore()
        else:
            self.controller.settings.set("geometry", self.saveGeometry().toHex().data().decode())

    def _close_if_wanted(self) -> None:
        if self.background.closed.is_set():
            self.close()

    def _lay_out(self) -> None:
        logo, mark = label(), icon("grid", ACCENT)
        logo.setPixmap(mark.pixmap(px(26)))
        brand, tabs = row(logo, label("Loomsight", "brand")), row(*self.pages.tabs.values(), gap=2)
        header = row(brand, tabs, (self.engine, 100), None, self.status, row(self.rules, self.station, gap=6), gap=12)
        content = QWidget()
        content.setLayout(column(header, self.alarm, self.banner, self.notices, (self.pages, 1), margin=8))
        self.status.hide()
        self.notices.hide()
        self.setCentralWidget(content)
        self.setWindowTitle("Loomsight")
        self.setWindowIcon(mark)
        self.setAcceptDrops(True)

    def _listen_to(self, page: QWidget) -> None:
        for name, answer in (("review_wanted", self._review), ("continue_wanted", self._continue)):
            if hasattr(page, name):
                getattr(page, name).connect(answer)
        if hasattr(page, "attach"):
            page.attach(self.controller)

    def _review(self, roll_id: uuid.UUID) -> None:
        self.pages.open("Review", lambda page: page.open_roll(roll_id))

    def _continue(self, assessment: Assessment, start_m: float) -> None:
        self.pages.open(HOME)
        self.controller.continue_roll(assessment, start_m)

    def _refresh_header(self) -> None:
        state, away = self.controller, self.pages.currentWidget() is not self.page
        self.rules.setEnabled(not state.running and not state.recipes.loading and state.recipes.setup is not None)
        self.station.setEnabled(not state.running)
        notices = state.all_notices
        self.notices.setText("\n".join(map(retold, notices.values())))
        self.notices.setVisible(bool(notices))
        self.status.setVisible(away)
        self.engine.setVisible(not away)  # the header has room for one of the two
        if away:
            found = state.viewing.found()
            self.status.show_status(*verdict(state, None if found is None else len(found)))

    def _show_engine(self) -> None:
        if setup := self.controller.recipes.setup:
            warning = f"{retold(setup.idle_gpu)}   " if setup.idle_gpu else ""
            self.engine.show_text(f"{warning}{retold(setup.detector.name)}  ·  {setup.detector.backend.device}")
            set_role(self.engine, "caution" if warning else "muted")

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
