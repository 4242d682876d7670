"""A camera of any kind as a source, or several that stand side by side."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from app.errors import SourceError
from app.sources.addresses import GENICAM, STATION_CAMERAS, is_stream, name_of, whole
from app.sources.feed import Feed, Grab, Grabs
from app.sources.frames import Arrival
from app.sources.industrial import genicam_grabs
from app.sources.live import live_frames
from app.sources.mosaic import Mosaic
from app.sources.settings import CameraSettings, CameraSetup
from app.sources.usb import usb_grabs


@dataclass(frozen=True, slots=True)
class Camera:
    address: str = field(repr=False)  # it may hold a password
    settings: CameraSettings = field(default_factory=CameraSettings)
    may_repeat: bool = False  # its picture. Pieces lie still, and a virtual camera has no noise
    is_triggered: bool = False  # its frames abut, so none may be dropped or cropped

    @property
    def across(self) -> Sequence[CameraSetup]:
        return self.settings.across if self.address == STATION_CAMERAS else [self.settings.setup_of(self.address)]

    @property
    def name(self) -> str:
        return " + ".join(name_of(camera.address) for camera in self.across) or "the station's cameras"

    def feeds(self, news: threading.Condition) -> list[Feed]:
        if not self.across:
            raise SourceError("none are set up. Set them up in the window, on the Line page")
        return [
            Feed(
                name_of(camera.address),
                partial(_grabs, camera, self.settings),
                news,
                self.may_repeat,
                self.is_triggered,
            )
            for camera in self.across
        ]

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        feeds = self.feeds(news := threading.Condition())
        mosaic = Mosaic(self.across, self.is_triggered) if len(feeds) > 1 else None
        return live_frames(feeds, news, self.name, mosaic, stopped)


def _grabs(camera: CameraSetup, settings: CameraSettings) -> Grabs:
    if is_stream(camera.address):
        from app.sources.stream_tls import read_verified_stream

        grabs = read_verified_stream(whole(camera.address), settings.ca_file)
    elif camera.address.startswith(GENICAM):
        grabs = genicam_grabs(camera, settings.driver)
    elif camera.address.isdecimal():
        grabs = usb_grabs(camera)
    else:
        raise SourceError("that is not a camera. Choose one with the window's Camera button")
    with closing(grabs):
        for grab in grabs:
            if not (isinstance(grab, Grab) and camera.turn):
                yield grab
            elif grab.scan:
                raise SourceError("a line-scan camera's picture cannot be turned. Set its turn to 0")
            else:
                yield replace(grab, picture=np.ascontiguousarray(np.rot90(grab.picture, -camera.turn // 90)))
