"""Cameras that the operating system numbers."""

import math
import sys

import cv2

from app.errors import SourceError
from app.sources.feed import Grab, Grabs
from app.sources.settings import CameraSetup

WINDOWS = sys.platform == "win32"
_V4L2_MANUAL, _V4L2_AUTOMATIC, _V4L2_TICKS_IN_MS = 1, 3, 10


def usb_cameras() -> dict[str, str]:
    """Their names, by their addresses. None of them is switched on."""
    import av

    try:
        devices = av.enumerate_input_devices("dshow" if WINDOWS else "v4l2")
    except av.FFmpegError, OSError, ValueError:  # a system that cannot list them still opens them by number
        return {}
    if WINDOWS:
        cameras = (device for device in devices if "video" in device.media_types)
        return {str(number): device.description for number, device in enumerate(cameras)}
    names = {device.name.removeprefix("/dev/video"): device.description for device in devices}
    return {number: names[number] for number in sorted(filter(str.isdecimal, names), key=int)}


def usb_grabs(setup: CameraSetup) -> Grabs:
    camera = cv2.VideoCapture(int(setup.address), cv2.CAP_DSHOW if WINDOWS else cv2.CAP_ANY)
    try:
        if not camera.isOpened():
            raise SourceError("the camera is absent, or another program is using it")
        _adjust(camera, setup)
        while (grabbed := camera.read())[0]:
            yield Grab(cv2.cvtColor(grabbed[1], cv2.COLOR_BGR2RGB))
        raise SourceError("the camera sends no pictures. Check its cable, and that no other program is using it")
    finally:
        if setup.exposure_ms:  # the camera would keep it, after it has been taken out of the station file too
            camera.set(cv2.CAP_PROP_AUTO_EXPOSURE, 1 if WINDOWS else _V4L2_AUTOMATIC)
        camera.release()


def _adjust(camera: cv2.VideoCapture, setup: CameraSetup) -> None:
    if setup.resolution:
        sides = cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT
        # USB 2 carries few large raw frames. V4L2 chooses the size among those of the current format, so the format
        # is set first. DirectShow resets the format with each change of size, so it is also set last.
        mjpg = cv2.VideoWriter.fourcc(*"MJPG")
        camera.set(cv2.CAP_PROP_FOURCC, mjpg)
        for side, pixels in zip(sides, setup.resolution, strict=True):
            camera.set(side, pixels)
        camera.set(cv2.CAP_PROP_FOURCC, mjpg)
        (width, height), (nearest_width, nearest_height) = setup.resolution, (int(camera.get(side)) for side in sides)
        if (nearest_width, nearest_height) != setup.resolution:
            raise SourceError(f"it cannot do {width} × {height}. Its nearest is {nearest_width} × {nearest_height}")
    if ms := setup.exposure_ms:
        camera.set(cv2.CAP_PROP_AUTO_EXPOSURE, 0 if WINDOWS else _V4L2_MANUAL)
        ticks = round(math.log2(ms / 1000)) if WINDOWS else max(1, round(ms * _V4L2_TICKS_IN_MS))
        if not camera.set(cv2.CAP_PROP_EXPOSURE, ticks):
            raise SourceError(f"it refuses an exposure of {ms:g} ms. Choose another, or leave it to the camera")
