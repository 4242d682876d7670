"""All that was seen in a picture, and the thresholds that make defects of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from app.detections import Array, Box, Detections, sides
from app.engine.stitching import stitch
from app.engine.suppression import suppress
from app.engine.unknown import UNKNOWN_CONFIDENCE, with_unknown
from app.imaging.fabric_mask import FabricMask
from app.inference.gross_merging import merge_gross_defects

DEFAULT_IOU = 0.45


@dataclass(frozen=True)
class Thresholds:
    confidence: tuple[float, ...]  # by class
    iou: float = DEFAULT_IOU

    def with_class(self, index: int, confidence: float) -> Thresholds:
        return replace(self, confidence=(*self.confidence[:index], confidence, *self.confidence[index + 1 :]))


@dataclass(frozen=True, slots=True)
class Candidates:
    """Other thresholds can be tried on it without running the network again."""

    windows: tuple[Box, ...] = ()
    found: tuple[Detections, ...] = ()  # by the network, in each window
    scale: float = 1.0
    smallest_px: float = 0.0  # a shorter fault is no defect
    unknown: Detections = field(default_factory=Detections.of)  # class-agnostic evidence, scored from 0 to 1
    other_cloth: bool | None = None  # than the taught one; None where that is not known
    # The class of `unknown`, if its threshold is the network's. A score of UNKNOWN_CONFIDENCE maps to that threshold.
    shared_class: int | None = None
    gross: Detections = field(default_factory=Detections.of)  # from the gross defect rule

    def all(self) -> Detections:
        return Detections.join([*self.found, self.unknown, self.gross])

    def where(self, chosen: Callable[[Detections], Array]) -> Candidates:
        """With only these of the network's finds."""
        return replace(self, found=tuple(part[chosen(part)] for part in self.found))

    def apply_mask(self, mask: FabricMask) -> Candidates:
        """Return a copy without the detections that lie off the fabric."""
        if mask.is_full:
            return self
        found = tuple(map(mask.filter_detections, self.found))
        return replace(self, found=found, unknown=mask.filter_detections(self.unknown))

    def resolve(self, thresholds: Thresholds, share: float = 1.0) -> Detections:
        """With a `share` under 1, also the weaker finds down to that share of their thresholds."""
        return self._down_to(share * np.array(thresholds.confidence), thresholds)

    def ranked(self, floor: float, thresholds: Thresholds) -> Detections:
        """All that scores at least `floor`. A guess under its threshold does not take an unknown fault's place."""
        return self._down_to(np.full(len(thresholds.confidence), floor), thresholds)

    def _down_to(self, least: Array, thresholds: Thresholds) -> Detections:
        parts = [suppress(_reaching(part, least), thresholds.iou, self.scale) for part in self.found]
        whole = stitch(self.windows, [_reaching(part, least) for part in parts], self.scale)
        if len(unknown := _reaching(self._rescale_unknown(thresholds), least)):
            whole = with_unknown(whole, unknown, whole.scores >= np.array(thresholds.confidence)[whole.classes])
        if len(gross := _reaching(self.gross, least)):
            whole = merge_gross_defects(whole, gross, whole.scores >= np.array(thresholds.confidence)[whole.classes])
        return whole[sides(whole.boxes).max(axis=1) >= self.smallest_px] if self.smallest_px else whole

    def _rescale_unknown(self, thresholds: Thresholds) -> Detections:
        if self.shared_class is None:
            return self.unknown
        threshold = thresholds.confidence[self.shared_class]
        return replace(
            self.unknown, scores=np.interp(self.unknown.scores, (0, UNKNOWN_CONFIDENCE, 1), (0, threshold, 1))
        )


def _reaching(found: Detections, least: Array) -> Detections:
    return found[found.scores >= least[found.classes]]
