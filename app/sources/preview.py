"""What the cameras show while they are set up. None of it is inspected."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass

from app.detections import Picture
from app.errors import SourceError
from app.sources.cameras import Camera
from app.sources.feed import running
from app.sources.mosaic import Mosaic
from app.sources.quality import Meter, Quality
from app.station import Station

GLANCE_SECONDS = 0.125


@dataclass(frozen=True, slots=True)
class Glance:
    """The lists have an entry for each camera."""

    pictures: list[Picture | None]
    qualities: list[Quality | None]
    joined: Picture | None  # as it would be inspected
    problem: str


def glances(camera: Camera, station: Station, stopped: threading.Event) -> Iterator[Glance]:
    """Until `stopped` is set. Of a single camera, only the station's region is judged."""
    feeds, mosaic = camera.feeds(news := threading.Condition()), Mosaic(camera.across)
    meters = [Meter() for _ in feeds]
    with running(feeds):
        while not stopped.wait(GLANCE_SECONDS):
            with news:
                troubles = [feed.trouble() for feed in feeds]
                captures = [f.fresh[-1] if f.fresh and not t else None for f, t in zip(feeds, troubles, strict=True)]
            pictures = [capture.picture if capture else None for capture in captures]
            problems = [f"{feed.camera}: {trouble}." for feed, trouble in zip(feeds, troubles, strict=True) if trouble]
            joined, judged = pictures[0], pictures
            if len(feeds) > 1:
                try:
                    joined = mosaic.join(captures, troubles).picture if all(captures) else None
                except SourceError as error:
                    joined, problems = None, [f"{camera.name}: {error}."]
            elif joined is not None and (region := station.for_view(*joined.shape[1::-1]).region):
                part = joined[region[1] : region[3], region[0] : region[2]]
                judged = [part if part.size else joined]
            qualities = [None if p is None else meter.read(p) for meter, p in zip(meters, judged, strict=True)]
            yield Glance(pictures, qualities, joined, " ".join(problems))
