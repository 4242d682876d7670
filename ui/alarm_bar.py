"""The alarm: it shows on every page, and sounds, until somebody acknowledges it."""

from PyQt5.QtWidgets import QFrame

from app.language import retold, tr, with_class_labels
from ui.classes import labels_on_record
from ui.controller import Controller
from ui.records.wording import local_time
from ui.siren import Siren
from ui.theme import BAD, PANEL, icon, px, scaled
from ui.widgets.basics import Line, button, column, label, row

ACKNOWLEDGE_KEY = "F1"
_STOPS = {"due": "A stop is on its way to the machine.", "sent": "The machine was told to stop."}


class AlarmBar(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self.siren = controller, Siren(self)
        self.setObjectName("alarm")
        sheet = f"#alarm {{ background: {BAD}; border-radius: 8px; }} QLabel {{ color: white; }}"
        self.setStyleSheet(scaled(f"{sheet} QPushButton {{ background: {PANEL}; }}"))
        self.what, self.more, symbol = Line("brand"), Line(), label()
        symbol.setPixmap(icon("bell-ring", "white").pixmap(px(36)))
        acknowledge = controller.plant.acknowledge
        words = f"{tr('Acknowledge')}  ({ACKNOWLEDGE_KEY})"
        self.acknowledge = button(
            words, "check-bold", acknowledge, keys=ACKNOWLEDGE_KEY, hint="Acknowledge", role="big"
        )
        self.acknowledge.setMinimumWidth(px(220))
        self.setLayout(row(symbol, (column(self.what, self.more, gap=0), 1), self.acknowledge, gap=12, margin=6))
        self.hide()
        controller.plant.changed.connect(self._refresh)

    def _refresh(self) -> None:
        """A stop matters more than a later alarm."""
        alarms = self._controller.plant.alarms
        self.setVisible(bool(alarms))
        self.siren.switch(bool(alarms) and self._controller.keeper.station.plant.sound)
        if alarms:
            shown = max(reversed(alarms), key=lambda alarm: bool(alarm.stop))
            others = tr(t"Other alarms that wait: {len(alarms) - 1}.") if len(alarms) > 1 else ""
            setup = self._controller.recipes.setup
            self.what.show_text(with_class_labels(retold(shown.what), labels_on_record(setup) if setup else {}))
            facts = local_time(shown.at), tr(_STOPS.get(shown.stop or "", "")), others, tr(self.siren.trouble)
            self.more.show_text("    ".join(filter(None, facts)))
