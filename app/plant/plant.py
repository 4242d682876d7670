"""The station's links to its plant, and its alarms. They outlast a run: a stop is held, and a backlog is sent."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from app.plant.book import NO_RUN, Alarm, Book
from app.plant.health import Condition
from app.plant.link import Link
from app.plant.modbus import ModbusLink
from app.plant.mqtt import MqttLink, create_event, format_current_time
from app.plant.settings import PlantSettings
from app.plant.turns import Turn
from app.records.database import now, signature

if TYPE_CHECKING:
    from app.plant.sync import SyncLink

CLOSING_SECONDS = 5.0  # for each link to deliver what is left; the rest waits on record
STOP_LATE_SECONDS = 0.5
BOOK_READ_TIMEOUT_SECONDS = 2.0


class Plant:
    """Any thread may use it. It starts no thread and opens no connection until it is `set_up`."""

    def __init__(self, status_topic: str = "status") -> None:
        self.settings, self._status_topic = PlantSettings(), status_topic
        self.condition: Callable[[], Condition] = lambda: Condition("idle")
        self.book: Book | None = None
        self.machine: ModbusLink | None = None
        self.broker: MqttLink | None = None
        self.sync: SyncLink | None = None
        self.turn = Turn()
        self._changing = threading.RLock()

    def set_up(self, settings: PlantSettings) -> None:
        """Keeps the links that are as they should be."""
        with self._changing:
            before, self.settings = self.settings, settings
            book = self.book = self.book or _started(Book(self._outbox_grew))
            if (modbus := settings.modbus) != before.modbus:
                self._close_machine()
                parts = book, self.turn, self._condition, self.acknowledge, self.report_missed_marks
                self.machine = _started(ModbusLink(modbus, *parts)) if modbus else None
            if (mqtt := settings.mqtt) != before.mqtt or settings.topic != before.topic:
                _close([self.broker])
                topics = settings.topic, self._status_topic
                self.broker = self._start_account_link(MqttLink(mqtt, *topics, self._status)) if mqtt else None
            if (database := settings.database) != before.database or settings.name != before.name:
                from app.plant.sync import SyncLink  # a run without a database need not wait for its dialect

                _close([self.sync])
                self.sync = self._start_account_link(SyncLink(database, settings.name)) if database else None

    def close(self) -> dict[str, str]:
        """Returns what is left amiss. In this order, each link still gets what the one before it wrote."""
        with self._changing:
            self._close_machine()
            _close([self.book])
            _close([self.broker, self.sync])
            amiss = self.notices()
            if self.sync and self.sync.behind:
                amiss.setdefault("plant record", "The plant's database gets the rest of the record at the next start.")
            self.settings, self.book, self.machine, self.broker, self.sync = PlantSettings(), None, None, None, None
            return amiss

    @property
    def links(self) -> list[Link[Any]]:
        return [link for link in (self.machine, self.broker, self.sync, self.book) if link]

    @property
    def alarms(self) -> list[Alarm]:
        """Those that nobody has acknowledged, the oldest first."""
        return book.standing if (book := self.book) else []

    def notices(self) -> dict[str, str]:
        """By topic."""
        book, machine = self.book, self.machine
        notices = {link.name: problem for link in self.links if (problem := link.problem)}
        due = book.stops_due if book and machine and machine.settings.stop_coil is not None else []
        if due and (now() - due[0].at).total_seconds() > STOP_LATE_SECONDS:
            notices["stop"] = "A stop has NOT reached the machine. Stop it by hand. The stop is sent once it can be."
        if machine and not machine.up:
            machine.marker.due(time.monotonic())
        if machine and machine.marker.missed:
            notices["marker"] = f"Faults that went past the marker without a mark: {machine.marker.missed}."
        return notices

    def raise_alarm(self, alarm: Alarm) -> None:
        if book := self.book:
            book.add(alarm)
            self.wake()

    def report_missed_marks(self, count: int) -> None:
        """For marks that can no longer fire. Unlike a notice, the alarm is stored, and survives the program's end."""
        if count:
            text = f"Inspection ended before these defects reached the marker, so they have no mark: {count}"
            self.raise_alarm(Alarm(NO_RUN, None, "marker", text, live=False))
            self.post("notice", run=None, roll=None, live=True, topic="marker", text=text)

    def acknowledge(self, who: str, seen: Sequence[Alarm] | None = None) -> None:
        if (book := self.book) and (seen := seen or book.standing):
            book.acknowledge(seen, who)
            self.wake()
            if ids := [str(alarm.id) for alarm in seen if alarm.live]:
                self.post("acknowledged", alarms=ids, who=signature(who))

    def post(self, kind: str, /, **facts: object) -> None:
        """An MQTT event. Its facts are plain JSON."""
        if (book := self.book) and self.settings.mqtt:
            book.post(create_event(kind, self.settings.name, **facts))

    def wake(self) -> None:
        if machine := self.machine:
            machine.wake()

    def _close_machine(self) -> None:
        if machine := self.machine:
            _close([machine])
            self.report_missed_marks(machine.marker.abandon_marks())
            machine.marker.save_pending_count()

    def _start_account_link[L: Link[Any]](self, link: L) -> L:
        link.on_default_tls_error = self._raise_tls_alarm
        return _started(link)

    def _raise_tls_alarm(self, notice: str) -> None:
        """Not while the same alarm is unacknowledged: a service that restarts would repeat it without end."""
        text = notice.removesuffix(".")
        if book := self.book:
            book.read.wait(BOOK_READ_TIMEOUT_SECONDS)
            if all(alarm.what != text for alarm in book.standing):
                self.raise_alarm(Alarm(NO_RUN, None, "tls", text, live=False))

    def _outbox_grew(self) -> None:
        if broker := self.broker:
            broker.read_outbox()

    def _condition(self) -> Condition:
        return self.condition()

    def _status(self) -> dict[str, Any]:
        condition, alarms = self.condition(), sum(alarm.live for alarm in self.alarms)
        origin = {"station": self.settings.name, "at": format_current_time()}
        return origin | {"state": condition.state, "reason": condition.reason, "alarms": alarms}


def _started[L: Link[Any]](link: L) -> L:
    link.start()
    return link


def _close(links: Sequence[Link[Any] | None]) -> None:
    deadline = time.monotonic() + CLOSING_SECONDS
    for link in filter(None, links):
        link.close()
    for link in filter(None, links):
        link.join(max(0, deadline - time.monotonic()))
