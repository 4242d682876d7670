"""Gathers good cloth to teach from: pictures, a video, or the first metres under a camera."""

import math
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from app.detections import Picture, sides
from app.engine.detector import Detector
from app.engine.layers import LEAST_SIDE_PX, Layers
from app.errors import ConfigError, SourceError
from app.events import Controls
from app.roll.regions import Sight, follow
from app.sources.catalogue import File, Source, WatchedFolder, all_arrivals
from app.sources.exposure import why_unusable
from app.sources.frames import Failure, Frame, Item
from app.sources.watching import STOPPED
from app.station import Station
from app.teach.cloth import at_scale
from app.teach.margins import sides_with_margins

MOST_PICTURES, MOST_PICTURE_PIXELS, LEAST_ROWS = 64, 24_000_000, 256
MOVING_PIXELS, MOST_VIEWS = 8_000_000, 48  # of a video or a camera, unless metres are given
NEW_SHARE = 0.6  # of a view
UNFOLLOWED_SECONDS = 1.0  # between the views of a cloth whose motion cannot be measured


@dataclass(frozen=True, slots=True, eq=False)
class Sample:
    name: str
    picture: Picture
    scale: float | None  # at which the network would look at it; None leaves that to its size
    corner: tuple[int, int] = (0, 0)  # in its file, of which it may be only a band
    cut_away: frozenset[str] = frozenset()  # the sides on which that file has a margin, and the band has not


@dataclass(frozen=True)
class Gathering:
    detector: Detector
    station: Station
    metres: float | None = None
    stopped: threading.Event | None = None  # ends a video or a camera early, with what it has shown
    told: Callable[[Picture, float], object] = lambda *_: None  # the latest view, and the share that is gathered

    def samples(self, sources: Sequence[Source]) -> Generator[Sample | Failure]:
        """More than a few dozen pictures teach nothing more, so they are taken evenly from all."""
        stills = [source for source in sources if isinstance(source, File) and is_still(source)]
        still_set = set(stills)
        moving = [source for source in sources if source not in still_set]
        yield from self._pictures(_some_of(stills))
        for source in (moving := _some_of(moving)):
            yield from self._views(source, len(moving))

    def _pictures(self, files: Sequence[File]) -> Iterator[Sample | Failure]:
        frames = []
        for file in files:
            try:
                frames += [Frame(Item(file.name, "picture", p.number), p.read, p.pixels) for p in file.list_pages()]
            except SourceError as error:
                yield Failure(file.name, str(error))
        pages, pixels = _some_of(frames), 0
        for count, page in enumerate(pages, 1):
            if pixels * len(pages) >= MOST_PICTURE_PIXELS * count:  # even their bands would be too much
                continue
            try:
                sample = self._sample_of(page, MOST_PICTURE_PIXELS // len(pages))
            except SourceError as error:
                yield Failure(_name_of(page), str(error))
                continue
            pixels += sample.picture[..., 0].size
            self.told(sample.picture, count / len(pages))
            yield sample

    def _sample_of(self, page: Frame, most_pixels: int) -> Sample:
        """Of a large picture, a band through its middle."""
        height, width = (picture := page.read()).shape[:2]
        if unusable := why_unusable(picture):
            raise SourceError(unusable)
        if min(height, width) < (least := math.ceil(LEAST_SIDE_PX / teaching_scale(self.detector))):
            raise SourceError(f"it is too small. Each side needs {least} pixels")
        if height * width <= most_pixels:
            return Sample(_name_of(page), picture, None)
        rows = min(height, max(LEAST_ROWS, least, most_pixels // width))
        columns = min(width, max(most_pixels, MOST_PICTURE_PIXELS // 8) // rows)
        top, left = (height - rows) // 2, (width - columns) // 2
        across, down = picture[top : top + rows], picture[:, max(0, width // 2 - 2 * least) :][:, : 4 * least]
        cut_away = self._margins_of(down, "top", "bottom") if rows < height else set()
        cut_away |= self._margins_of(across, "left", "right") if columns < width else set()
        band, scale = across[:, left : left + columns].copy(), self.detector.scale_for(width, height)
        return Sample(_name_of(page), band, scale, (left, top), frozenset(cut_away))

    def _margins_of(self, strip: Picture, *sides: str) -> set[str]:
        return sides_with_margins(Layers.of(at_scale(strip, teaching_scale(self.detector))), sides)

    def _views(self, source: Source, sources: int) -> Iterator[Sample | Failure]:
        """Each shows mostly new cloth: a fault that stood in every view would pass for the pattern."""
        if isinstance(source, WatchedFolder):
            raise ConfigError(f"A watched folder never ends. Teach from the pictures that {source.name} holds.")
        controls, last = Controls(stopped=self.stopped or threading.Event()), None
        views = pixels = travel = share = 0.0
        unusable: str | None = None
        with closing(
            follow(all_arrivals([source], controls.stopped), self.detector, self.station, controls)
        ) as arrivals:
            for sight in arrivals:
                if isinstance(sight, Failure) and not sight.reason.startswith(STOPPED):
                    yield sight
                elif isinstance(sight, Sight) and not (unusable := sight.unusable) and not sight.again:
                    view = sight.cut(sight.region)
                    if last is None or _shows_new_cloth(sight, last):
                        travel += np.abs(sight.origin - last.origin).max() if last else 0
                        last, views, pixels = sight, views + 1, pixels + view[..., 0].size
                        yield Sample(f"{sight.item.source}, {sight.seconds:.1f} s", view.copy(), sight.scale)
                    if self.metres and sight.mm_per_pixel:
                        metres = travel * sight.mm_per_pixel / 1000
                        share = max(metres / self.metres, sources * pixels / MOST_PICTURE_PIXELS)
                    else:
                        share = sources * max(pixels / MOVING_PIXELS, views / MOST_VIEWS)
                    self.told(view, min(share, 1))
                if share >= 1 or controls.stopped.is_set():
                    break
        if unusable and not views:
            yield Failure(source.name, unusable)


def teaching_scale(network: Detector) -> float:
    return min(1.0, network.scale_for_roll())


def is_still(source: Source) -> bool:
    return isinstance(source, File) and not source.is_video()


def _some_of[T](many: Sequence[T]) -> list[T]:
    return [many[round(place)] for place in np.linspace(0, len(many) - 1, min(len(many), MOST_PICTURES))]


def _name_of(page: Frame) -> str:
    return f"{page.item.source} ({page.item.page})" if page.item.page else page.item.source


def _shows_new_cloth(sight: Sight, last: Sight) -> bool:
    assert sight.place and last.place
    unfollowed = sight.place.chain != last.place.chain and sight.seconds - last.seconds >= UNFOLLOWED_SECONDS
    return unfollowed or bool((np.abs(sight.origin - last.origin) >= NEW_SHARE * sides(sight.view)).any())
