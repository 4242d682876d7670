"""GenICam cameras, through harvesters and the driver of the camera's maker (a GenTL producer)."""

import logging
import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from app.detections import Array, Picture
from app.errors import SourceError
from app.paths import named_in_settings
from app.sources.addresses import GENICAM
from app.sources.feed import GIVE_UP_SECONDS, SILENT, Grab, Grabs
from app.sources.line_scan import STEP_ROWS, Tape
from app.sources.settings import CameraSetup

DRIVER_FOLDERS = "GENICAM_GENTL64_PATH"  # the makers' installers set it
FETCH_SECONDS = 0.25
BUFFERS = 16
INCOMPLETE_BUFFERS = "its data arrives incomplete. Check its cable and the packet size"
_CONVERSIONS = {  # the values for each pixel, and the way to RGB
    "Mono": (1, cv2.COLOR_GRAY2RGB),
    "RGB": (3, None),
    "BGR": (3, cv2.COLOR_BGR2RGB),
    "RGBa": (4, cv2.COLOR_RGBA2RGB),
    "BGRa": (4, cv2.COLOR_BGRA2RGB),
    "BayerRG": (1, cv2.COLOR_BayerRGGB2RGB),
    "BayerBG": (1, cv2.COLOR_BayerBGGR2RGB),
    "BayerGR": (1, cv2.COLOR_BayerGRBG2RGB),
    "BayerGB": (1, cv2.COLOR_BayerGBRG2RGB),
}


def genicam_cameras(driver: str | None) -> dict[str, str]:
    """Their names, by their addresses. A GigE driver asks the whole network, so this is done on request only."""
    with _DRIVERS.loaded(driver) as harvester:
        return {_address_of(device): f"{device.vendor} {device.model}" for device in harvester.device_info_list}


def genicam_grabs(setup: CameraSetup, driver: str | None) -> Grabs:
    with _DRIVERS.loaded(driver) as harvester:
        from genicam import genapi, gentl

        try:
            with _opened(harvester, setup.address) as camera:
                yield from _grabs(camera, setup)
        except gentl.ResourceInUseException, gentl.AccessDeniedException:
            raise SourceError("another program is using the camera") from None
        except (gentl.GenericException, genapi.GenericException) as error:
            raise SourceError(f"its driver reports: {str(error).partition(' : ')[0].rstrip('. ')}") from error


def as_picture(values: Array, width: int, height: int, pixel_format: str) -> Picture:
    """A copy, since the buffer goes back to the camera."""
    named = re.fullmatch(rf"({'|'.join(_CONVERSIONS)})(8|1[0246])(p|Packed)?", pixel_format)
    if not named:
        raise SourceError(f"its pixel format {pixel_format} cannot be read. Set it to Mono8, RGB8 or a Bayer format")
    channels, conversion = _CONVERSIONS[named[1]]
    rows = values.reshape(height, -1)[:, : width * channels]  # without the padding
    picture = (rows >> int(named[2]) - 8).astype(np.uint8, copy=False).reshape(height, width, channels)
    return picture if conversion is None else cv2.cvtColor(picture, conversion)


def _grabs(camera: Any, setup: CameraSetup) -> Grabs:
    features = camera.remote_device.node_map
    tape = Tape() if setup.line_scan or _value(features, "DeviceScanType") == "Linescan" else None
    _adjust(features, setup, scanning=bool(tape))
    is_triggered = _is_triggered(features, "LineStart" if tape else "FrameStart")
    has_lost_buffer = _watch_incomplete_buffers(camera)
    heard_at = time.monotonic()
    camera.num_buffers = max(BUFFERS, camera.min_num_buffers)
    camera.start()
    while time.monotonic() - heard_at < GIVE_UP_SECONDS:
        if buffer := camera.try_fetch(timeout=FETCH_SECONDS):
            has_lost_buffer.clear()
            with buffer:
                part, number = buffer.payload.components[0], buffer.module.frame_id
                picture = as_picture(part.data, part.width, part.height, part.data_format)
            yield from tape.add(picture, number) if tape else [Grab(picture, frame_id=number)]
            if tape and tape.has_lost_rows:
                yield INCOMPLETE_BUFFERS
            elif tape and not tape.last:
                yield None
        elif is_triggered:  # nothing comes while the line stands
            features.Width.get_value(False, True)  # past the cache: it fails if the camera has gone
            if has_lost_buffer.is_set() or (tape and tape.has_lost_rows):
                yield INCOMPLETE_BUFFERS
            else:
                yield tape.last if tape else None
        else:
            continue
        heard_at = time.monotonic()
    raise SourceError(SILENT)


def _watch_incomplete_buffers(camera: Any) -> threading.Event:
    """Return an event that each incomplete buffer sets. `try_fetch` returns None for those, as for a timeout."""
    from harvesters.core import Callback

    has_lost_buffer = threading.Event()
    callback = Callback()
    callback.emit = lambda context=None: has_lost_buffer.set()
    camera.add_callback(camera.Events.INCOMPLETE_BUFFER, callback)
    return has_lost_buffer


def _adjust(features: Any, setup: CameraSetup, scanning: bool) -> None:
    if setup.resolution:
        features.Width.value, features.Height.value = setup.resolution
    elif scanning:  # a long block keeps its cloth waiting
        features.Height.value = min(max(STEP_ROWS, features.Height.min), features.Height.max)
    if setup.exposure_ms:
        if _value(features, "ExposureAuto"):
            features.ExposureAuto.value = "Off"
        if not (name := next((n for n in ("ExposureTime", "ExposureTimeAbs") if hasattr(features, n)), None)):
            raise SourceError("its exposure cannot be set. Leave it to the camera")
        getattr(features, name).value = 1000 * setup.exposure_ms


def _is_triggered(features: Any, selector: str) -> bool:
    if selector in getattr(getattr(features, "TriggerSelector", None), "symbolics", ()):
        features.TriggerSelector.value = selector
    return bool(_value(features, "TriggerMode") == "On")


def _value(features: Any, name: str) -> Any:
    from genicam import genapi

    return feature.value if (feature := getattr(features, name, None)) and genapi.is_readable(feature) else None


def _address_of(device: Any) -> str:
    return f"{GENICAM}{device.property_dict.get('serial_number') or device.id_}"


@contextmanager
def _opened(harvester: Any, address: str) -> Iterator[Any]:
    from genicam import genapi, gentl

    devices = {_address_of(device): device for device in harvester.device_info_list}
    if address == GENICAM and len(devices) == 1:
        (address,) = devices
    if address not in devices:
        raise SourceError(f"no such camera answers. These do: {', '.join(devices) or 'none'}")
    with _DRIVERS.changing:
        camera = harvester.create(devices[address])
    try:
        yield camera
    finally:
        with _DRIVERS.changing, suppress(gentl.GenericException, genapi.GenericException):  # it may have gone
            camera.destroy()


class _Drivers:
    """A process can load a driver once, and looking for cameras closes those that are open. So all share one."""

    def __init__(self) -> None:
        self.changing, self._users = threading.Lock(), 0
        self._harvester: Any = None

    @contextmanager
    def loaded(self, driver: str | None) -> Iterator[Any]:
        with self.changing:
            self._harvester = self._harvester if self._users else _harvester_with(driver)
            self._users += 1
        try:
            yield self._harvester
        finally:
            with self.changing:
                self._users -= 1
                if not self._users:
                    self._harvester.reset()


def _harvester_with(driver: str | None) -> Any:
    try:
        from harvesters.core import Harvester
    except ImportError:
        raise SourceError("GenICam cameras need an extra, on Python 3.14: pip install 'loomsight[genicam]'") from None
    folders = filter(None, os.environ.get(DRIVER_FOLDERS, "").split(os.pathsep))
    files = [named_in_settings(driver)] if driver else [file for f in folders for file in Path(f).glob("*.cti")]
    if not files:
        raise SourceError("no GenICam driver is installed. Install the camera maker's, or name its .cti file")
    logging.getLogger("harvesters").addHandler(_QUIET)
    harvester = Harvester()
    for file in files:
        try:
            harvester.add_file(str(file), check_existence=True, check_validity=True)
        except OSError as error:
            raise SourceError(f"the GenICam driver {file} is missing, or cannot be loaded") from error
    harvester.update()
    return harvester


_DRIVERS, _QUIET = _Drivers(), logging.NullHandler()
