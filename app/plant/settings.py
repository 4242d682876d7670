"""The `plant` section of the station file: whom this station talks to. Without it, it talks to nobody."""

import ipaddress
import re
import socket
from collections import Counter
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Self

from app.errors import ConfigError
from app.typed_values import (
    Reader,
    millimetres,
    one_of,
    parse_switch,
    quantity,
    read_keys,
    shown,
    unambiguous,
    whole_number,
)
from app.typed_yaml import Value

COILS = "stop_coil", "marker_coil", "alarm_coil", "heartbeat_coil", "inspecting_coil", "acknowledge_coil"
ENCODER_FORMATS = "32 bits", "32 bits swapped", "16 bits"  # swapped has the low word first
ENCODER_TABLES = "holding", "input"


@dataclass(frozen=True, kw_only=True)
class Server:
    host: str
    port: int

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def _read(cls, value: Value, where: str, readers: dict[str, Reader]) -> Self:
        """A host may carry its port, and may stand alone for the whole section."""
        common: dict[str, Reader] = {"host": _host, "port": whole_number(1, 65535), "password": _no_password}
        keys = read_keys({"host": value} if isinstance(value, str) else value, common | readers, where)
        if "host" not in keys:
            raise ConfigError(f"{where} has no `host`. Give the server's name or its IP address.")
        keys["host"], port = keys["host"]
        if port and keys.setdefault("port", port) != port:
            raise ConfigError(f"{where}: `host` names port {port}, and `port` another. Keep one of them.")
        return cls(**keys)


@dataclass(frozen=True, kw_only=True)
class Account(Server):
    user: str = ""
    tls: bool | None = None  # None: see `requires_tls`
    ca_file: str = ""  # that vouches for the server; without it, the system's

    @property
    def secret_name(self) -> str:
        """A password is only ever sent to the server that it was typed for."""
        return f"{self.user}@{self.address}"

    def requires_tls(self, is_confidential: bool) -> bool:
        """Unless `tls` is set, TLS is used with a `ca_file`, and for confidential data that leaves this PC."""
        if self.tls is not None:
            return self.tls
        return bool(self.ca_file) or (is_confidential and not is_loopback(self.host))

    @classmethod
    def _read(cls, value: Value, where: str, readers: dict[str, Reader]) -> Self:
        read = super()._read(value, where, {"user": _text, "tls": parse_switch, "ca_file": _text} | readers)
        if read.ca_file and read.tls is False:
            raise ConfigError(f"{where}: `ca_file` does nothing without `tls`. Turn that on, or leave the file out.")
        return read


@dataclass(frozen=True, kw_only=True)
class Modbus(Server):
    """Addresses count from 0, as on the wire."""

    port: int = 502
    unit: int = 1
    stop_coil: int | None = None
    marker_coil: int | None = None
    alarm_coil: int | None = None
    heartbeat_coil: int | None = None
    inspecting_coil: int | None = None
    acknowledge_coil: int | None = None  # read, not written
    stop_ms: int | None = None  # None holds the stop until it is acknowledged
    marker_ms: int = 200
    marker_mm: float = 0.0  # downstream of the middle of the view
    encoder_register: int | None = None
    encoder_table: str = ENCODER_TABLES[0]
    encoder_format: str = ENCODER_FORMATS[0]
    pulses_per_metre: float | None = None
    counts_down: bool = False

    @classmethod
    def read(cls, value: Value, where: str) -> Self:
        readers: dict[str, Reader] = dict.fromkeys((*COILS, "encoder_register"), _address)
        readers |= dict.fromkeys(("stop_ms", "marker_ms"), _milliseconds)
        readers |= {"unit": whole_number(0, 255), "marker_mm": unambiguous(millimetres(0, 100_000))}
        readers |= {"encoder_table": one_of(ENCODER_TABLES), "encoder_format": one_of(ENCODER_FORMATS)}
        readers |= {"pulses_per_metre": quantity(1, 1_000_000), "counts_down": parse_switch}
        read = cls._read(value, where, readers)
        if shared := [coil for coil, uses in Counter(read.coils.values()).items() if uses > 1]:
            raise ConfigError(f"{where}: coil {shared[0]} has two jobs. Give each its own coil.")
        if read.encoder_register is not None and not read.pulses_per_metre:
            raise ConfigError(f"{where}: the encoder needs `pulses_per_metre`.")
        if not read.coils and read.encoder_register is None:
            raise ConfigError(f"{where}: give at least one coil, such as `stop_coil`, or the encoder's register.")
        return read

    @property
    def coils(self) -> dict[str, int]:
        return {name: coil for name in COILS if (coil := getattr(self, name)) is not None}


@dataclass(frozen=True, kw_only=True)
class Mqtt(Account):
    port: int = 1883
    topic: str = ""  # under which all of the station's topics lie

    @classmethod
    def read(cls, value: Value, where: str) -> Self:
        return cls._read(value, where, {"topic": _topic})


@dataclass(frozen=True, kw_only=True)
class Database(Account):
    port: int = 5432
    user: str = "loomsight"
    name: str = "loomsight"

    @classmethod
    def read(cls, value: Value, where: str) -> Self:
        return cls._read(value, where, {"name": _text})


@dataclass(frozen=True)
class PlantSettings:
    station: str = ""
    sound: bool = True
    files_too: bool = False  # videos and picture files drive the machine as a camera does
    patience_seconds: float = 1.0  # how old the last inspected frame may be
    modbus: Modbus | None = None
    mqtt: Mqtt | None = None
    database: Database | None = None

    @property
    def name(self) -> str:
        return self.station or socket.gethostname()

    @property
    def connected(self) -> bool:
        return bool(self.modbus or self.mqtt or self.database)

    @property
    def topic(self) -> str:
        return (self.mqtt and self.mqtt.topic) or f"loomsight/{re.sub('[/+#]', '_', self.name)}"

    @classmethod
    def read(cls, value: Value, where: str) -> Self:
        readers: dict[str, Reader] = {"station": _text, "sound": parse_switch, "files_too": parse_switch}
        readers |= {"patience_seconds": quantity(0.2, 600, "s")}
        readers |= {"modbus": _or_off(Modbus.read), "mqtt": _or_off(Mqtt.read), "database": _or_off(Database.read)}
        return cls(**read_keys(value, readers, where))

    def as_keys(self) -> dict[str, Any]:
        return keys_of(self)


def keys_of(settings: Any) -> dict[str, Any]:
    """Of a dataclass, without what stands at its default."""
    chosen = ((each.name, getattr(settings, each.name), each.default) for each in fields(settings))
    return {name: keys_of(value) if is_dataclass(value) else value for name, value, usual in chosen if value != usual}


def is_loopback(host: str) -> bool:
    """Decided without DNS, so any name but `localhost` counts as remote."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _or_off(reader: Reader) -> Reader:
    """A word that switches is no server's name, and must not be looked up on the network."""

    def read(value: Value, where: str) -> Any:
        word = str(value).lower()
        if word in ("off", "no", "false", "none", "0"):
            return None
        return reader({} if word in ("on", "yes", "true", "1") else value, where)

    return read


def _address(value: Value, where: str) -> int:
    address: int = unambiguous(whole_number(0, 65535))(value, where)
    if address and re.fullmatch(r"0\d{4,5}", str(value)):
        raise ConfigError(
            f"{where}: `{value}` looks like a PLC's own number, which counts from 1. "
            f"Addresses count from 0 here, so that would be `{address - 1}`."
        )
    return address


def _text(value: Value, where: str) -> str:
    if not isinstance(value, str) or len(value) > 250 or re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", value):
        raise ConfigError(f"{where}: expected one short line of text.")
    return value


def _host(value: Value, where: str) -> tuple[str, int | None]:
    """The message does not quote it, for a URL may hold a password."""
    shapes = r"([\w.-]+)(?:[:：] ?(\d{1,5}))?", r"\[([\da-fA-F:]+)\](?::(\d{1,5}))?", r"((?:[\da-fA-F]*:){2,7}\w*)()"
    typed = next(filter(None, (re.fullmatch(shape, str(value)) for shape in shapes)), None)
    if not typed:
        raise ConfigError(f"{where}: write the server's name or IP address alone, such as 192.168.1.20, not a URL.")
    return typed[1], whole_number(1, 65535)(typed[2], where) if typed[2] else None


def _no_password(value: Value, where: str) -> None:
    raise ConfigError(f"{where}: a password is not typed here. Delete the line, and set it in the window under Line.")


def _topic(value: Value, where: str) -> str:
    if re.search(r"[+#]|^\$", topic := _text(value, where).rstrip("/")):
        raise ConfigError(f"{where}: `{shown(value)}` cannot be published to. Leave out +, # and a leading $.")
    return topic


def _milliseconds(value: Value, where: str) -> int:
    return round(quantity(20, 60_000, "ms")(value, where))
