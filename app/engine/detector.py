"""Finds the faults in one picture of any size."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from app.cores import CORES
from app.detections import UNKNOWN, Array, Picture
from app.engine.backend import Backend
from app.engine.candidates import Candidates
from app.engine.heat import HeatMap
from app.engine.scale import auto_scale
from app.engine.tile_looks import TileLooker
from app.engine.tiling import cut_tiles
from app.errors import SourceError
from app.imaging.fabric_mask import FabricMask
from app.imaging.thumbnail import Thumbnail
from app.inference.gross_defects import GrossAnalysis
from app.inference.gross_merging import to_detections
from app.inference.screening import Screener, Screening
from app.sources.pictures import MOST_PIXELS

DECISIVE_SCORE = 0.3
TURNED_CLASS = {"warp": "weft", "weft": "warp"}

_tile_workers = ThreadPoolExecutor(CORES, "tile")


def classes_after_turn(classes: Sequence[str]) -> Array | None:
    """What each class index becomes in a quarter turn; None if one would become a class that the set lacks."""
    turned = [TURNED_CLASS.get(name, name) for name in classes]
    return np.array([classes.index(name) for name in turned]) if set(turned) == set(classes) else None


@dataclass(frozen=True)
class Detector:
    backend: Backend
    name: str
    classes: tuple[str, ...]
    stored_scale: float = 1.0
    scale: float | None = None  # None is `auto`
    sieve: bool = False  # whether the network skips what the screener does not propose
    taught_class: int | None = None  # of what is unlike a taught cloth
    is_fabric: bool = False  # False for a sewing model and for pieces
    unknown_class: int | None = None  # the class index of `Candidates.unknown`; never None if `is_fabric`
    appends_unknown: bool = False  # whether the last class is `unknown`, and the network lacks it
    screener: Screener | None = None

    def add_unknown_class(self) -> Self:
        """Return a copy that has the class `unknown`: last, unless the network has its own."""
        classes = self.classes if UNKNOWN in self.classes else (*self.classes, UNKNOWN)
        appends_unknown = UNKNOWN not in self.network_classes
        return replace(self, classes=classes, unknown_class=classes.index(UNKNOWN), appends_unknown=appends_unknown)

    @property
    def network_classes(self) -> tuple[str, ...]:
        return self.classes[:-1] if self.appends_unknown else self.classes

    @property
    def independent_class(self) -> int | None:
        """The index of the class whose threshold a scalar confidence does not change."""
        return self.unknown_class if self.appends_unknown else self.taught_class

    def scale_for(self, width: int, height: int) -> float:
        return self.scale or auto_scale(width, height, self.backend.side, self.stored_scale)

    def scale_for_roll(self) -> float:
        """A roll is one endless picture."""
        return self.scale or auto_scale(math.inf, math.inf, self.backend.side, self.stored_scale)

    def look_with_heat(
        self, picture: Picture, floor: float, scale: float | None = None, wanted: bool = True
    ) -> tuple[Candidates, HeatMap | None]:
        """A heat map too, if it is wanted and the model has one. The network runs no more often for it."""
        height, width = picture.shape[:2]
        own_scale, wanted = scale or self.scale_for(width, height), wanted and self.backend.has_cells
        heat = HeatMap.for_picture(width, height, own_scale, len(self.classes)) if wanted else None
        return self.look(picture, floor, scale, heat), heat

    def look(
        self, picture: Picture, floor: float, scale: float | None = None, heat: HeatMap | None = None
    ) -> Candidates:
        """Everything that scores at least `floor`. Moving cloth brings its `scale`. Each tile is added to `heat`."""
        height, width = picture.shape[:2]
        moving, scale = scale is not None, scale or self.scale_for(width, height)
        if width * height * scale**2 > MOST_PIXELS:
            raise SourceError(f"at scale {scale:g} it is over {MOST_PIXELS // 10**6} megapixels")
        thumbnail = Thumbnail.from_image(picture) if self.is_fabric else None
        mask = FabricMask.from_thumbnail(picture, thumbnail)
        tiles = list(cut_tiles(picture, scale, self.backend.side, self.backend.step))
        screening, is_photo = Screening(), not moving and len(tiles) == 1
        if self.screener and not is_photo:
            screening = self.screener.screen_image(picture, scale, mask, _tile_workers.map)
        if not self.sieve:
            screening = replace(screening, fine_proposals=None, coarse_proposals=None)
        looker = TileLooker(self.backend, floor, scale, screening, heat)
        by_tile = (_tile_workers.map if len(tiles) > 1 else map)(looker, tiles)
        seen = [(window, found) for looks in by_tile for window, found in looks if len(found)]
        seen = [(window, screening.adjust_detections(found, floor)) for window, found in seen]
        # The network sees a photo whole, so screening is only a second check before the photo passes.
        if self.screener and is_photo and all(found.scores.max(initial=0) < DECISIVE_SCORE for _, found in seen):
            screening = self.screener.screen_photo(picture, scale, mask)
        candidates = Candidates(tuple(window for window, _ in seen), tuple(found for _, found in seen), scale)
        shared_class = self.unknown_class if self.independent_class is None else None
        # A roll's tracker applies the gross defect rule itself, to whole frames.
        gross = GrossAnalysis(thumbnail, mask).find_defects() if thumbnail and not moving else []
        candidates = self._add_evidence(candidates, screening, floor, heat)
        return replace(candidates, shared_class=shared_class, gross=to_detections(gross, self.classes)).apply_mask(mask)

    def _add_evidence(
        self, candidates: Candidates, screening: Screening, min_score: float, heat: HeatMap | None
    ) -> Candidates:
        """Return `candidates` with the screening evidence as `unknown`."""
        if not screening.maps or self.unknown_class is None:
            return candidates
        if heat:
            evidence_map = screening.maps[0]
            heat.add_scores(evidence_map.compute_scores()[None], (0, 0, *evidence_map.image_size), self.unknown_class)
        evidence = screening.evidence[screening.evidence.scores >= min_score]
        unknown = replace(evidence, classes=np.full(len(evidence), self.unknown_class))
        return replace(candidates, unknown=unknown)
