"""What stops the machine, and how the station reaches it."""

from PyQt5.QtWidgets import QCheckBox, QWidget

from app.errors import LoomsightError
from app.language import tr
from app.plant.modbus import try_modbus
from app.plant.mqtt import try_mqtt
from app.plant.settings import ENCODER_FORMATS, ENCODER_TABLES, Modbus, Mqtt, PlantSettings
from ui.controller import Controller
from ui.line.server_panel import Rows, ServerPanel, account_rows, change_plant
from ui.line.signal_rules import RulesPanel
from ui.siren import Siren
from ui.theme import px
from ui.widgets.basics import Panel, Scrolling, button, column, label, row
from ui.widgets.form import choice, field, fill_in, typed_in

NOT_SAFETY = "These signals protect cloth, not people. They are no safety function."


class SignalsTab(Scrolling):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.rules, self.habits = RulesPanel(controller), HabitsPanel(controller)
        self.machine = ServerPanel(
            *(controller, "The machine, by Modbus TCP", "modbus", "modbus", Modbus.read),
            lambda settings, _: try_modbus(settings),
            *_machine_rows(),
        )
        broker = _fields(host=("Broker", "name:1883"), topic=("Topic", "loomsight/station"), user=("User", "none"))
        self.broker = ServerPanel(
            *(controller, "Events, by MQTT", "mqtt", "mqtt", Mqtt.read),
            lambda settings, password: try_mqtt(settings, password, controller.keeper.station.plant.name),
            *(broker, account_rows()),
        )
        left, right = column((self.rules, 1), self.habits), column(self.machine, (self.broker, 1))
        self.fill(row((left, 4), (right, 5)))


class HabitsPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self.siren = controller, Siren(self)
        self.sound, self.files_too = (
            QCheckBox(tr("Alarms sound")),
            QCheckBox(tr("Videos and picture files drive the machine too")),
        )
        self.patience = field("patience_seconds")
        self.patience.setMaximumWidth(px(80))
        self._fields = {"sound": self.sound, "files_too": self.files_too, "patience_seconds": self.patience}
        self.hear = button("Hold to hear", "volume-high", lambda: None, role="small")
        self.hear.pressed.connect(lambda: self._sound(True))
        self.hear.released.connect(lambda: self._sound(False))
        patience = row(label("Inspection fails after this many seconds without a frame", "muted"), None, self.patience)
        self.fill(row(self.sound, None, self.hear), self.files_too, patience, label(NOT_SAFETY, "note"))
        self._refresh()
        controller.keeper.changed.connect(self._refresh)
        for signal in (self.sound.clicked, self.files_too.clicked, self.patience.editingFinished):
            signal.connect(self._save)

    def _refresh(self) -> None:
        fill_in(self._fields, vars(self._controller.keeper.station.plant))

    def _sound(self, on: bool) -> None:
        self.siren.switch(on)
        self._controller.background.problem.emit(self.siren.trouble)

    def _save(self) -> None:
        typed, saved = typed_in(self._fields), self._controller.keeper.station.plant
        self._refresh()  # a dialog takes the focus, which would end the editing once more
        try:
            read = PlantSettings.read(typed, "Signals")
            if changes := {key: getattr(read, key) for key in typed if getattr(read, key) != getattr(saved, key)}:
                change_plant(self, self._controller, **changes)
        except LoomsightError as error:
            self._controller.background.report(error)


def _fields(**named: tuple[str, str]) -> dict[str, tuple[str, QWidget]]:
    return {key: (caption, field(key, example=example)) for key, (caption, example) in named.items()}


def _machine_rows() -> tuple[Rows, Rows]:
    coils = _fields(
        host=("PLC", "192.168.1.20:502"),
        unit=("Unit id", "1"),
        heartbeat_coil=("Heartbeat coil", "none"),
        stop_coil=("Stop coil", "none; the first is 0"),
        marker_coil=("Marker coil", "none"),
        alarm_coil=("Alarm coil", "none"),
        inspecting_coil=("Inspecting coil", "none"),
        acknowledge_coil=("Acknowledge coil", "none"),
    )
    others = _fields(
        stop_ms=("Stop pulse (ms)", "none: it is held"),
        marker_ms=("Marker pulse (ms)", "200"),
        marker_mm=("Marker downstream (mm)", "0"),
        encoder_register=("Encoder register", "none"),
        pulses_per_metre=("Pulses a metre", ""),
    )
    others |= {"encoder_table": (tr("Kind of register"), choice(*ENCODER_TABLES))}
    others |= {"encoder_format": (tr("Size of the counter"), choice(*ENCODER_FORMATS))}
    return coils, others | {"counts_down": (tr("Direction"), QCheckBox(tr("It counts down")))}
