"""Single pictures for the screen, outside a run. All of this is done off the window's thread."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from app.detections import Detections, Region
from app.engine.candidates import Candidates, Thresholds
from app.engine.detector import Detector, classes_after_turn
from app.engine.heat import HeatMap
from app.errors import SourceError
from app.events import Notice
from app.imaging.fabric_mask import FabricMask
from app.imaging.thumbnail import Thumbnail
from app.inference.gross_defects import GrossAnalysis
from app.inference.gross_merging import to_detections
from app.sources.catalogue import Source, WatchedFolder, all_arrivals, find_sources
from app.sources.frames import Frame, Item, TriggerWait
from app.sources.pictures import pages_of
from ui.pictures import Pyramid
from ui.tally import View
from ui.widgets.sliders import LEAST_CONFIDENCE


def first_view(sources: Sequence[Source]) -> View:
    if isinstance(sources[0], WatchedFolder):  # looking must not use up its files
        sources = find_sources([str(sources[0].path)])[-1:]
    arrivals = all_arrivals(sources[:1], threading.Event())
    arrival = next((arrival for arrival in arrivals if not isinstance(arrival, Notice)), None)
    if isinstance(arrival, Frame):
        return View(arrival.item, Pyramid.of(arrival.read()))
    if isinstance(arrival, TriggerWait):
        raise SourceError(f"{sources[0].name} waits for its trigger. Run the line, and try again.")
    raise SourceError(f"{sources[0].name}: {getattr(arrival, 'reason', 'it holds no picture')}.")


def still_again(item: Item, candidates: Candidates, thresholds: Thresholds) -> View:
    picture = Pyramid.of(pages_of(Path(item.source))[(item.page or 1) - 1].read())
    return View(item, picture, candidates.resolve(thresholds), thresholds, candidates.resolve)


def frame_again(
    view: View, detector: Detector, region: Region | None, sideways: bool
) -> Callable[[Thresholds], Detections]:
    """A roll keeps no candidates, so a frame at rest is looked at once more for the sliders."""
    x1, y1, x2, y2 = region or (0, 0, *view.picture.size)
    image = view.picture.levels[0][y1:y2, x1:x2]
    seen = detector.look(image, LEAST_CONFIDENCE, detector.scale_for_roll())
    if detector.is_fabric and (thumbnail := Thumbnail.from_image(image)):
        gross = GrossAnalysis(thumbnail, FabricMask.from_thumbnail(image, thumbnail)).find_defects()
        seen = replace(seen, gross=to_detections(gross, detector.classes))
    if sideways and (turned := classes_after_turn(detector.classes)) is not None:
        seen = replace(seen, found=tuple(replace(part, classes=turned[part.classes]) for part in seen.found))
    return lambda thresholds: seen.resolve(thresholds).mapped(shift=(x1, y1))


def heat_of(view: View, detector: Detector, region: Region | None, sideways: bool) -> HeatMap | None:
    """For a picture that was inspected while heat maps were off."""
    x1, y1, x2, y2 = region or (0, 0, *view.picture.size)
    scale = None if view.item.kind == "picture" else detector.scale_for_roll()
    heat = detector.look_with_heat(view.picture.levels[0][y1:y2, x1:x2], 1.0, scale)[1]
    return heat and heat.moved((x1, y1)).renamed(classes_after_turn(detector.classes) if sideways else None)
