"""The network's look at one tile: at all of it, or at the windows that screening proposes."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from app.detections import Array, Box, Detections, Region, shared_area, sides
from app.engine.backend import Backend
from app.engine.cells import Cells
from app.engine.heat import HeatMap
from app.engine.tiling import Tile
from app.inference.screening import Screening
from app.inference.windows import contains_window, extend_window, select_windows

LEAST_HINT = 0.08  # a score that is worth a wider look
# In a coarse pass's own pixels. The finer pass sees a fault that is both thinner and shorter whole, and better:
# shrunk, a reed mark or a selvedge looks like a broken thread.
COARSE_FAULT_WIDTH_PX, COARSE_FAULT_LENGTH_PX = 28, 80


class _Look(NamedTuple):
    part: Tile
    found: Detections  # in the part's pixels
    cells: Cells | None


@dataclass(frozen=True, slots=True)
class TileLooker:
    backend: Backend
    floor: float
    scale: float  # of the finest pass
    screening: Screening
    heat: HeatMap | None  # each look is added to it

    def __call__(self, tile: Tile) -> list[tuple[Box, Detections]]:
        """Each window that was looked at, and its finds, in the picture's pixels."""
        return [(look.part.window, self._placed(*look)) for look in self._looks(tile, self._select_regions(tile))]

    def _select_regions(self, tile: Tile) -> list[Region]:
        proposals = self.screening.coarse_proposals if tile.level else self.screening.fine_proposals
        if proposals is None:
            return [tile.whole]
        proposals = proposals[shared_area(proposals, np.array([tile.window]))[:, 0] > 0]
        if not len(proposals):
            return []
        if tile.level:  # a coarse pass is for defects that no window holds
            return [tile.whole]
        gain = np.divide(tile.whole[2:], np.subtract(tile.window[2:], tile.window[:2]))
        return select_windows((proposals - tile.window[:2] * 2) * np.tile(gain, 2), tile.whole)

    def _looks(self, tile: Tile, regions: list[Region]) -> list[_Look]:
        """A fault that goes on past its window is looked at again, in one that is as long as the tile."""
        looks: dict[Region, _Look] = {}
        while regions:
            if (region := regions.pop()) == tile.whole:
                looks[region] = self._look(tile, self.floor)
                continue
            look = self._look(tile.part(region), min(self.floor, LEAST_HINT))
            wider = extend_window(region, look.found.boxes[look.found.scores >= LEAST_HINT], tile.whole)
            if wider == region:
                looks[region] = look
            else:
                looks = {each: earlier for each, earlier in looks.items() if not contains_window(wider, each)}
                regions = [*(each for each in regions if not contains_window(wider, each)), wider]
        return list(looks.values())

    def _look(self, part: Tile, least: float) -> _Look:
        if self.heat:
            return _Look(part, *self.backend.with_cells(part.pixels, least))
        return _Look(part, self.backend(part.pixels, least), None)

    def _placed(self, part: Tile, found: Detections, cells: Cells | None) -> Detections:
        found = found[found.scores >= self.floor]
        if part.level:
            # The finest pass sees a line that is no longer than its input whole, and tells it from a reed mark.
            shrinkage = part.pixels.shape[1] / (part.window[2] - part.window[0]) / self.scale
            is_kept = partial(
                _suit_a_coarse_pass, min_length=max(COARSE_FAULT_LENGTH_PX, self.backend.side * shrinkage)
            )
            found = found[is_kept(found.boxes)]
            cells = cells and replace(cells, scores=cells.scores * is_kept(cells.boxes)[:, None])
        if self.heat and cells:
            self.heat.add_tile(part, cells)
        found = part.to_picture(found)
        return found[sides(found.boxes).min(axis=1) > 0]


def _suit_a_coarse_pass(boxes: Array, min_length: float) -> Array:
    return np.any(np.sort(sides(boxes)) >= (COARSE_FAULT_WIDTH_PX, min_length), axis=1)
