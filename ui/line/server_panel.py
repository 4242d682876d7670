"""One connection of the station: its fields, a test of what was typed, and how the link stands."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PyQt5.QtWidgets import QComboBox, QLineEdit, QWidget

from app.errors import LoomsightError
from app.language import retold, tr
from app.plant.settings import Account, Server, keys_of
from app.secrets import keep_secret
from app.typed_yaml import Value
from ui.controller import Controller
from ui.widgets.basics import Panel, Part, button, label, row, say, set_role
from ui.widgets.form import field, fill_in, named_rows, typed_in

type Rows = Mapping[str, tuple[str, QWidget]]  # by the key in the station file: its caption and its field


def account_rows() -> Rows:
    password = field("password", example="stays as saved")
    password.setEchoMode(QLineEdit.EchoMode.Password)
    tls = QComboBox()
    tls.addItem(tr("TLS, if a password leaves this PC"), "")
    tls.addItem(tr("TLS, with a checked certificate"), "true")
    tls.addItem(tr("None: plain text"), "false")
    return {
        "password": (tr("Password"), password),
        "tls": (tr("Encryption"), tls),
        "ca_file": (tr("Certificate authority"), field("ca_file", example="a PEM file; else the system's")),
    }


def change_plant(parent: QWidget, controller: Controller, before: Callable[[], object] = list, **changes: Any) -> bool:
    """False if the run or the supervisor's PIN forbids it. `before` comes once it is allowed."""
    wish, station = "change the station's connections", controller.keeper.station
    if not (controller.free_to(wish) and controller.supervisor.allows(parent, wish)):
        return False
    before()
    controller.keeper.change(replace(station, plant=replace(station.plant, **changes)))
    return True


class ServerPanel[Settings: Server](Panel):
    def __init__(
        self,
        controller: Controller,
        title: str,
        section: str,
        topic: str,
        read: Callable[[Value, str], Settings],
        try_out: Callable[[Settings, str | None], str],
        *columns: Rows,
    ) -> None:
        """`section` is its key in the station file, and `topic` its link's. `try_out` runs off the window's thread."""
        super().__init__()
        self._controller, self._section, self._topic = controller, section, topic
        self._title, self._read, self._try_out = title, read, try_out
        self.fields = {key: each for rows in columns for key, (_, each) in rows.items()}
        self.state, self.answer = label(role="muted"), label(wrap=True)
        self.answer.setMinimumWidth(1)
        self.answer.hide()
        self.test = button("Test", "lan-connect", self._test, hint="Try what is typed here. Nothing is changed.")
        self.save = button("Save and use", "check", self._save)
        self.turn_off = button("Turn off", "lan-disconnect", lambda: self._use(None))
        forms: list[Part] = [(named_rows(dict(rows.values())), 1) for rows in columns]
        actions = row(self.test, self.save, self.turn_off, None, gap=6)
        self.fill(row(label(title, "heading"), None, self.state), row(*forms, gap=20), actions, self.answer, None)
        self._shown: object = self
        self._refresh()
        for signal in (controller.keeper.changed, controller.plant.changed):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        plant, saved = self._controller.plant, getattr(self._controller.keeper.station.plant, self._section)
        if saved != self._shown and saved:  # what is turned off stays typed, to be turned on again
            keys = keys_of(saved)
            fill_in(self.fields, keys | {"host": saved.address, "tls": str(keys.get("tls", "")).lower()})
        self._shown = saved
        if not saved:
            state = tr("Off"), "muted"
        elif self._topic in plant.notices:
            state = tr("Not connected"), "bad"
        else:
            state = (tr("Connected"), "good") if self._topic in plant.up else (tr("Connecting…"), "muted")
        say(self.state, *state)
        self.turn_off.setEnabled(bool(saved))

    def _typed(self) -> tuple[Settings, str | None] | None:
        keys = typed_in({key: each for key, each in self.fields.items() if key != "password"})
        password = self.fields.get("password")
        try:
            return self._read(keys, self._title), (password.text() or None) if isinstance(password, QLineEdit) else None
        except LoomsightError as error:
            self._say(str(error), "caution")
            return None

    def _test(self) -> None:
        def answer() -> tuple[str, str]:
            assert typed
            try:
                return self._try_out(*typed), "good"
            except LoomsightError as error:
                return str(error), "caution"

        if typed := self._typed():
            self._say(tr("Testing…"), "muted")
            self._controller.background.run(self, answer, lambda said: self._say(*said), lambda: self._say("", ""))

    def _save(self) -> None:
        if typed := self._typed():
            self._use(*typed)

    def _use(self, settings: Settings | None, password: str | None = None) -> None:
        def keep_password() -> None:
            if isinstance(settings, Account) and password:
                keep_secret(settings.secret_name, password)

        try:
            if change_plant(self, self._controller, keep_password, **{self._section: settings}):
                fill_in({key: each for key, each in self.fields.items() if key == "password"}, {})
                self._say("", "")
        except LoomsightError as error:
            self._say(str(error), "caution")

    def _say(self, text: str, role: str) -> None:
        self.answer.setText(retold(text))
        self.answer.setVisible(bool(text))
        set_role(self.answer, role)
