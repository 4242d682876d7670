"""The `cameras` section of the station file."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from app.errors import ConfigError
from app.sources import addresses
from app.sources.addresses import GENICAM, is_one_camera, is_stream
from app.typed_values import Reader, as_word, parse_amount, parse_pixels, parse_switch, read_keys, shown
from app.typed_yaml import Value

TURNS = 0, 90, 180, 270
_MS_IN = {"": 1, "ms": 1, "us": 0.001, "µs": 0.001, "μs": 0.001, "s": 1000}


@dataclass(frozen=True)
class CameraSetup:
    address: str = field(repr=False)  # it may hold a password
    resolution: tuple[int, int] | None = None
    exposure_ms: float | None = None
    turn: int = 0  # degrees, clockwise
    line_scan: bool = False  # for a camera that does not say so itself
    overlap: int = 0  # columns that the camera on its left shows too
    shift: int = 0  # rows by which its picture begins further down the cloth than that camera's

    @classmethod
    def read(cls, value: Value, where: str) -> Self:
        readers: dict[str, Reader] = {
            "address": _address,
            "resolution": _resolution,
            "exposure_ms": _exposure,
            "turn": _turn,
            "line_scan": parse_switch,
            "overlap": _pixels_from(0),
            "shift": _pixels_from(-9999),
        }
        keys = read_keys({"address": value} if isinstance(value, str) else value, readers, where)
        if "address" not in keys:
            raise ConfigError(f"{where}: it has no `address`. Give a number, a stream's URL, or {GENICAM}SERIAL.")
        camera = cls(**keys)
        if is_stream(camera.address) and (camera.resolution or camera.exposure_ms):
            raise ConfigError(f"{where}: a stream's resolution and exposure are set on the camera's own web page.")
        if camera.line_scan and not camera.address.startswith(GENICAM):
            raise ConfigError(f"{where}: only a GenICam camera can be a line-scan camera.")
        return camera

    def as_keys(self) -> dict[str, Any]:
        resolution = self.resolution and "{}x{}".format(*self.resolution)
        keys = asdict(self) | {"address": addresses.shown(self.address), "resolution": resolution}
        return {key: value for key, value in keys.items() if value}


@dataclass(frozen=True)
class CameraSettings:
    across: tuple[CameraSetup, ...] = ()  # from the left of the picture to its right
    driver: str | None = None  # the GenTL producer: a .cti file from the camera's maker
    ca_file: str | None = None  # PEM certificates that vouch for HTTPS and RTSPS cameras; None: the system's

    def __post_init__(self) -> None:
        if len({camera.address for camera in self.across}) < len(self.across):
            raise ConfigError("One camera stands twice among the station's cameras. Name each of them once.")

    @classmethod
    def read(cls, value: Value, where: str) -> Self:
        return cls(**read_keys(value, {"across": _across, "driver": _driver, "ca_file": _read_ca_file}, where))

    def setup_of(self, address: str) -> CameraSetup:
        return next((camera for camera in self.across if camera.address == address), CameraSetup(address))

    def with_addresses(self, changed: Callable[[str], str]) -> Self:
        cameras = (replace(camera, address=changed(camera.address)) for camera in self.across)
        return replace(self, across=tuple(cameras))

    def as_keys(self) -> dict[str, Any]:
        keys = {"across": [camera.as_keys() for camera in self.across], "driver": self.driver, "ca_file": self.ca_file}
        return {key: value for key, value in keys.items() if value}


def _across(value: Value, where: str) -> tuple[CameraSetup, ...]:
    listed = value if isinstance(value, list) else [value]
    return tuple(CameraSetup.read(camera, f"{where}, camera {number}") for number, camera in enumerate(listed, 1))


def _driver(value: Value, where: str) -> str:
    if not (isinstance(value, str) and value.lower().endswith(".cti")):
        raise ConfigError(f"{where}: `{shown(value)}` is not the path of a .cti file.")
    return value


def _read_ca_file(value: Value, where: str) -> str:
    if not isinstance(value, str):
        raise ConfigError(f"{where}: expected one value, without brackets.")
    return value


def _address(value: Value, where: str) -> str:
    if not (isinstance(value, str) and is_one_camera(value)):
        raise ConfigError(
            f"{where}: that is not a camera. Give a number such as 0, an rtsp or http address, or {GENICAM}SERIAL."
        )
    return value


def _resolution(value: Value, where: str) -> tuple[int, int]:
    if len(size := parse_pixels(value)) != 2 or not (10 <= size[0] < 10**5 and 1 <= size[1] < 10**5):
        raise ConfigError(f"{where}: `{shown(value)}` is not a width and a height. Write it like 1280x720.")
    return size[0], size[1]


def _exposure(value: Value, where: str) -> float:
    if not 0.001 <= (ms := parse_amount(value, _MS_IN) or 0) <= 500:
        raise ConfigError(f"{where}: `{shown(value)}` is not a time from 0.001 to 500 ms. Write it like 2 or 250 us.")
    return ms


def _turn(value: Value, where: str) -> int:
    if (degrees := parse_amount(value, {"": 1, "°": 1})) not in TURNS:
        raise ConfigError(f"{where}: `{shown(value)}` is not 0, 90, 180 or 270 degrees.")
    return int(degrees or 0)


def _pixels_from(least: int) -> Reader:
    def read(value: Value, where: str) -> int:
        typed = re.fullmatch(r"([-+]?\d{1,4})(?:[.,]0)?(?: *px)?", as_word(value).replace("−", "-"))
        if not typed or int(typed[1]) < least:
            raise ConfigError(f"{where}: `{shown(value)}` is not a whole number of pixels from {least} to 9999.")
        return int(typed[1])

    return read
