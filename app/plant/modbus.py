"""The machine's PLC, over Modbus TCP: coils out; an acknowledge button and an encoder in."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from app.plant.book import Book
from app.plant.health import Condition
from app.plant.link import TIMEOUT_SECONDS, Link, LinkError, cause_of, need
from app.plant.marker import Marker
from app.plant.settings import Modbus
from app.plant.travel import Encoder
from app.plant.turns import ANOTHER_DRIVES, Turn

if TYPE_CHECKING:
    from pymodbus.client import ModbusTcpClient

ROUND_SECONDS, IDLE_ROUND_SECONDS = 0.02, 0.05
BEAT_SECONDS = 0.25
REFRESH_SECONDS = 0.25
LEAST_STOP_SECONDS = 0.5  # however soon it is acknowledged
AT_THE_MACHINE = "the machine's button"


class ModbusLink(Link["ModbusTcpClient"]):
    def __init__(
        self,
        settings: Modbus,
        book: Book,
        turn: Turn,
        condition: Callable[[], Condition],
        acknowledge: Callable[[str], object],
        report_missed_marks: Callable[[int], object],
    ) -> None:
        super().__init__("modbus")
        self.settings, self.marker = settings, Marker()
        self.encoder = None if settings.encoder_register is None else Encoder(settings)
        self._book, self._condition, self._acknowledge = book, condition, acknowledge
        self._turn, self._report_missed_marks = turn, report_missed_marks
        self._coils, self._written = settings.coils, dict[str, bool]()
        self._stop_until = self._mark_until = self._beat_at = self._refreshed_at = -math.inf
        self._pressed: bool | None = None

    @contextmanager
    def _connected(self) -> Iterator[ModbusTcpClient]:
        self._written, self._pressed = {}, None  # the PLC may have started anew
        with self._turn.at_the_coils():
            if self._cause == ANOTHER_DRIVES:  # it may have left a stop that the book has not read yet
                self._stop_until = -math.inf
                self._book.read.clear()
                self._book.wake()
            self._report_missed_marks(self.marker.recover_pending_count())
            with _connected(self.settings) as client:
                yield client

    def _work(self, client: ModbusTcpClient) -> float:
        """The stop comes first. If the PLC refuses it, the heartbeat stops too."""
        if not self._unfinished():
            self._turn.give_way()
        if refresh := time.monotonic() - self._refreshed_at > REFRESH_SECONDS:
            # What is on is written again, in case the PLC has cleared it.
            self._written = {name: on for name, on in self._written.items() if not on or name == "heartbeat_coil"}
            self._refreshed_at = time.monotonic()
        self._stop(client)
        self._mark(client)
        inspecting = self._condition().state == "inspecting"
        self._write(client, "inspecting_coil", inspecting)
        self._write(client, "alarm_coil", any(alarm.live for alarm in self._book.standing))
        if inspecting and time.monotonic() - self._beat_at >= BEAT_SECONDS:
            self._beat_at = time.monotonic()
            self._write(client, "heartbeat_coil", not self._written.get("heartbeat_coil"))
        with self._asking():
            self._read(client, refresh)
        busy = self.encoder or self.marker.waiting or self._written.get("marker_coil")
        return ROUND_SECONDS if busy else IDLE_ROUND_SECONDS

    def _stop(self, client: ModbusTcpClient) -> None:
        known = self._book.read.is_set() or math.isfinite(self._stop_until)  # or a stop on record would be let go
        pulse_ms, alarms = self.settings.stop_ms, self._book.open
        due = [alarm for alarm in alarms if alarm.stop == "due"]
        held = not pulse_ms and any(alarm.stop and not alarm.acknowledged for alarm in alarms)
        if (on := bool(due) or held or time.monotonic() < self._stop_until) or known:
            self._write(client, "stop_coil", on)
        if due and "stop_coil" in self._coils:
            self._stop_until = time.monotonic() + (pulse_ms / 1000 if pulse_ms else LEAST_STOP_SECONDS)
            self._book.note_sent(due)

    def _mark(self, client: ModbusTcpClient) -> None:
        due = self.marker.due(time.monotonic())
        self._write(client, "marker_coil", bool(due) or time.monotonic() < self._mark_until)
        if due:
            self._mark_until = time.monotonic() + self.settings.marker_ms / 1000
            self.marker.done(due)
        self.marker.save_pending_count()

    def _write(self, client: ModbusTcpClient, name: str, on: bool) -> None:
        if (coil := self._coils.get(name)) is not None and self._written.get(name) != on:
            with self._asking():
                _ask(client.write_coil, self.settings, f"coil {coil}", coil, on)
            self._written[name] = on

    def _read(self, client: ModbusTcpClient, anyway: bool) -> None:
        if (coil := self.settings.acknowledge_coil) is not None:
            before, self._pressed = self._pressed, _coil(client, self.settings, coil)
            if self._pressed and before is False:  # a button that sticks acknowledges nothing
                self._acknowledge(AT_THE_MACHINE)
        if self.encoder:
            asked_at = time.monotonic()
            registers = _registers(client, self.settings, self.encoder)
            self.encoder.read((asked_at + time.monotonic()) / 2, registers)
        elif anyway and coil is None:  # only to learn that the PLC is there
            _coil(client, self.settings, next(iter(self._coils.values())))

    def _unfinished(self) -> bool:
        """A pulse is seen to its end. A stop that is held stays on."""
        pulsing = self._written.get("marker_coil") or (self.settings.stop_ms and self._written.get("stop_coil"))
        return bool(pulsing) or time.monotonic() < self._stop_until + 2 * IDLE_ROUND_SECONDS

    def _worded(self, cause: str) -> str:
        if cause == ANOTHER_DRIVES:
            return "Another Loomsight on this PC drives the machine, so this one sends it no signals."
        return f"The machine's PLC at {self.settings.address} gets no signals: {cause}."


def try_modbus(settings: Modbus) -> str:
    """Only reads, so nothing moves."""
    try:
        with _connected(settings) as client:
            on = [str(coil) for coil in settings.coils.values() if _coil(client, settings, coil)]
            said = ["The PLC answers.", f"Coils that are on: {', '.join(on)}." if on else "No coil is on."]
            if settings.encoder_register is not None:
                encoder = Encoder(settings)
                said.append(f"The encoder stands at {encoder.count_of(_registers(client, settings, encoder)):,}.")
            return " ".join(said)
    except (LinkError, OSError) as error:
        raise LinkError(f"The PLC at {settings.address} cannot be used: {cause_of(error)}.") from error


@contextmanager
def _connected(settings: Modbus) -> Iterator[ModbusTcpClient]:
    need("pymodbus", "pymodbus")
    from pymodbus.client import ModbusTcpClient

    logging.getLogger("pymodbus").setLevel(logging.CRITICAL)  # it would log every try, and a notice says it once
    with closing(ModbusTcpClient(settings.host, port=settings.port, timeout=TIMEOUT_SECONDS / 2, retries=0)) as client:
        if not client.connect():
            raise LinkError("it cannot be reached")
        yield client


def _ask(request: Callable[..., Any], settings: Modbus, subject: str, *arguments: object, **options: object) -> Any:
    from pymodbus import ModbusException

    try:
        answer = request(*arguments, device_id=settings.unit, **options)
    except ModbusException as error:
        raise LinkError("it does not answer") from error
    if answer.isError():
        raise LinkError(f"unit {settings.unit} refuses {subject} (Modbus exception {answer.exception_code})")
    return answer


def _coil(client: ModbusTcpClient, settings: Modbus, coil: int) -> bool:
    return bool(_ask(client.read_coils, settings, f"coil {coil}", coil).bits[0])


def _registers(client: ModbusTcpClient, settings: Modbus, encoder: Encoder) -> list[int]:
    read = client.read_input_registers if settings.encoder_table == "input" else client.read_holding_registers
    address = settings.encoder_register
    return list(_ask(read, settings, f"register {address}", address, count=encoder.registers).registers)
