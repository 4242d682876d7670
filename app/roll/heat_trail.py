"""The heat map of moving cloth. Only new bands are inspected, so each band's heat travels on with its cloth."""

from collections.abc import Sequence

from app.detections import hull
from app.engine.detector import classes_after_turn
from app.engine.heat import HeatMap
from app.roll.regions import Sight


class HeatTrail:
    def __init__(self, classes: Sequence[str]) -> None:
        self._turned, self._sideways = classes_after_turn(classes), False
        self._heat: HeatMap | None = None  # in cloth coordinates
        self._chain: object = None

    def follow(self, sight: Sight, of_band: HeatMap | None) -> HeatMap | None:
        """In the frame's pixels. It ends where the cloth has not been inspected yet."""
        if sight.place is None:
            return None
        self._sideways = self._sideways if sight.place.axis is None else sight.place.axis == 0
        if sight.place.chain != self._chain or sight.band == sight.region or (sight.band and not of_band):
            self._heat, self._chain = None, sight.place.chain
        if sight.band and of_band:
            self._join(of_band.moved(sight.origin + sight.band[:2]), sight)
        if self._heat is None:
            return None
        return self._heat.cut(sight.view).moved(-sight.origin).renamed(self._turned if self._sideways else None)

    def _join(self, band: HeatMap, sight: Sight) -> None:
        earlier = self._heat.cut(sight.view) if self._heat else band
        earlier = earlier if earlier.planes.size else band
        self._heat = HeatMap.over(hull(earlier.window, band.window), earlier.cell, len(band.planes))
        for part in {earlier, band}:
            self._heat.add(part.planes, part.window)
