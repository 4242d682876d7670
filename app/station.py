"""The station file: this PC and its machine. A recipe never touches it."""

import hashlib
import hmac
import re
import secrets
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from app.detections import Region
from app.errors import ConfigError, writing_to
from app.language import ENGLISH, LANGUAGES
from app.paths import settings_folder
from app.plant.settings import PlantSettings
from app.sources import addresses
from app.sources.settings import CameraSettings
from app.typed_values import Reader, as_word, millimetres, one_of, parse_pixels, read_keys, shown
from app.typed_yaml import Value, read_mapping, write_mapping
from app.upkeep.settings import UpkeepSettings

read_mm_per_pixel = millimetres(0.001, 100)
read_frame_pitch = millimetres(1, 100_000)
LEAST_REGION_PX = 32
# By the way the fabric moves in the image: the axis (0 is x), and the sign of the view's travel over the fabric.
DIRECTIONS = {"up": (1, 1), "down": (1, -1), "left": (0, 1), "right": (0, -1)}
read_direction = one_of(DIRECTIONS)


@dataclass(frozen=True)
class Station:
    device: str = "auto"
    camera: str = "0"  # what the Camera button offers, spelt as for `detect`
    mm_per_pixel: float | None = None
    region: Region | None = None  # x1, y1, x2, y2: the part of a video or camera picture to inspect
    view: tuple[int, int] | None = None  # the size of the pictures that those two were measured on
    direction: str | None = None  # one of DIRECTIONS, if the camera is triggered
    frame_pitch_mm: float | None = None  # travel between its triggers; None takes it from the encoder
    pin: str | None = None  # the supervisor's, salted and hashed
    language: str = ENGLISH  # of the window and the reports
    given_mm_per_pixel: float | None = None  # on the command line: it holds for every picture, and is not saved
    cameras: CameraSettings = field(default_factory=CameraSettings)
    plant: PlantSettings = field(default_factory=PlantSettings)
    upkeep: UpkeepSettings = field(default_factory=UpkeepSettings)

    @property
    def camera_addresses(self) -> tuple[str, ...]:
        return self.camera, *(camera.address for camera in self.cameras.across)

    @property
    def is_triggered(self) -> bool:
        return bool(self.direction or self.frame_pitch_mm)

    def without_trigger(self) -> Self:
        return replace(self, direction=None, frame_pitch_mm=None)

    def validate_trigger(self, has_camera: bool = True, has_encoder: bool = False) -> None:
        """Raise ConfigError if triggered frames could not be positioned. Only a camera's frames have an encoder."""
        if not self.is_triggered:
            return
        if not self.direction:
            raise ConfigError(
                "The frame pitch needs the direction in which the fabric moves in the image: up, down, left or right. "
                "Set it under Station, or with --direction."
            )
        has_encoder |= self.plant.modbus is not None and self.plant.modbus.encoder_register is not None
        if not (self.frame_pitch_mm or (has_encoder and has_camera)):
            raise ConfigError(
                "The direction needs a frame pitch, or a camera on a line with an encoder. "
                "Set the pitch under Station, or with --frame-pitch-mm."
            )
        if not (self.given_mm_per_pixel or self.mm_per_pixel):
            raise ConfigError("Triggered frames need mm per pixel. Calibrate under Station, or give --mm-per-pixel.")

    def for_view(self, width: int, height: int) -> Self:
        """What was measured on one camera's pictures says nothing about pictures of another size."""
        here = self if self.view in (None, (width, height)) else replace(self, mm_per_pixel=None, region=None)
        return replace(here, mm_per_pixel=self.given_mm_per_pixel) if self.given_mm_per_pixel else here

    def with_pin(self, pin: str) -> Self:
        """An empty one removes it."""
        return replace(self, pin=_hashed(pin, secrets.token_hex(16)) if pin else None)

    def accepts(self, pin: str) -> bool:
        return self.pin is None or hmac.compare_digest(self.pin, _hashed(pin, self.pin.partition("-")[0]))

    def without_passwords(self) -> Self:
        """Those that stand in its cameras' addresses are moved to the secrets file."""
        return replace(self, camera=addresses.kept(self.camera), cameras=self.cameras.with_addresses(addresses.kept))

    def as_keys(self) -> dict[str, Any]:
        sections = {"cameras": self.cameras.as_keys(), "plant": self.plant.as_keys(), "upkeep": self.upkeep.as_keys()}
        return asdict(replace(self, camera=addresses.shown(self.camera), given_mm_per_pixel=None)) | sections

    def save(self) -> None:
        kept = self.without_passwords()
        with writing_to(settings_folder()):
            settings_folder().mkdir(parents=True, exist_ok=True)
            _set_aside_if_unreadable()
            kept.write_to(station_file())

    def write_to(self, file: Path) -> None:
        """Passwords are left out."""
        keys = self.as_keys().items()
        write_mapping(file, {key: list(value) if isinstance(value, tuple) else value for key, value in keys if value})


def station_file() -> Path:
    return settings_folder() / "station.yaml"


def load_station(path: Path | None = None) -> Station:
    """Without a path, the one that the window writes."""
    if path is None and not station_file().exists():
        return Station()
    path = path or station_file()
    readers: dict[str, Reader] = {
        "device": lambda value, where: as_word(_one_value(value, where)),
        "camera": _one_value,
        "mm_per_pixel": read_mm_per_pixel,
        "region": _region,
        "view": _view,
        "direction": read_direction,
        "frame_pitch_mm": read_frame_pitch,
        "pin": _pin,
        "language": one_of(LANGUAGES),
        "cameras": CameraSettings.read,
        "plant": PlantSettings.read,
        "upkeep": UpkeepSettings.read,
    }
    try:
        keys = read_keys(read_mapping(path), readers, str(path))
    except ConfigError as error:
        raise ConfigError(addresses.without_quoted_passwords(str(error))) from None
    if keys.get("cameras", CameraSettings()).across:
        keys.setdefault("camera", addresses.STATION_CAMERAS)
    return Station(**keys)


def _set_aside_if_unreadable() -> None:
    """After one slip the window holds defaults, and must not write them over all that was typed."""
    try:
        load_station()
    except ConfigError:
        station_file().replace(station_file().with_stem(f"station-unreadable-{datetime.now(UTC):%Y-%m-%d_%H-%M-%S}"))


def _one_value(value: Value, where: str) -> str:
    if not isinstance(value, str):
        raise ConfigError(f"{where}: expected one value, without brackets.")
    return value


def _pixels(value: Value, where: str, meaning: str) -> tuple[int, ...]:
    if len(numbers := parse_pixels(value)) != len(meaning.split()):
        raise ConfigError(f"{where}: `{shown(value)}` is not [{meaning}] in whole pixels.")
    return numbers


def _view(value: Value, where: str) -> tuple[int, ...]:
    if min(size := _pixels(value, where, "width, height")) == 0:
        raise ConfigError(f"{where}: `{shown(value)}` is not the size of a picture. Calibrate again in the window.")
    return size


def _region(value: Value, where: str) -> Region:
    x1, y1, x2, y2 = _pixels(value, where, "x1, y1, x2, y2")
    if min(x2 - x1, y2 - y1) < LEAST_REGION_PX:
        raise ConfigError(f"{where}: x2 and y2 must lie at least {LEAST_REGION_PX} pixels beyond x1 and y1.")
    return x1, y1, x2, y2


def _pin(value: Value, where: str) -> str:
    if not re.fullmatch("[0-9a-f]+-[0-9a-f]+", str(value)):
        raise ConfigError(f"{where}: a PIN is not typed here. Delete the line, and set it in the window under Station.")
    return str(value)


def _hashed(pin: str, salt: str) -> str:
    return f"{salt}-{hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**12, r=8, p=1, dklen=24).hex()}"
