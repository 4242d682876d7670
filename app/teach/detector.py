"""A trained network and a taught cloth, as one detector."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from app.detections import Array, Detections, Picture, area, shared_area
from app.engine.candidates import Candidates, Thresholds
from app.engine.detector import Detector
from app.engine.heat import HeatMap
from app.engine.unknown import one_oddity
from app.events import Notice
from app.teach.cloth import Oddities, TaughtCloth
from app.teach.sensitivity import USUAL, threshold_at

BACKING_SCORE = 0.4  # of an oddity that bears out the network
LOOKS_TO_JUDGE = 5
OTHER_CLOTH = "This does not look like the cloth that was taught. Load its config, or teach it."
OTHER_CLOTH_EARLIER = "An earlier picture of this run did not look like the cloth that was taught."


@dataclass(frozen=True, kw_only=True)
class TaughtDetector(Detector):
    cloth: TaughtCloth
    taught_class: int
    own_unknown: float | None = None  # the confidence of a network that has itself learnt `unknown` from reviews

    @classmethod
    def of(cls, network: Detector, cloth: TaughtCloth, own_unknown: float | None = None) -> Self:
        network = network.add_unknown_class()
        own = {field.name: getattr(network, field.name) for field in fields(Detector)}
        own |= {"name": f"{network.name}, taught", "taught_class": network.unknown_class}
        return cls(**own, cloth=cloth, own_unknown=own_unknown)

    def look(
        self, picture: Picture, floor: float, scale: float | None = None, heat: HeatMap | None = None
    ) -> Candidates:
        least = min(floor, float(np.interp(floor, *self._unknown_scores[::-1]))) if self.own_unknown else floor
        seen, odd = super().look(picture, least, scale, heat), self.cloth.examine(picture)
        if heat and odd.window:
            heat.add_scores(odd.scores[None], odd.window, self.taught_class)
        seen = seen.where(lambda found: ~self._usual(found, odd))
        oddities = replace(odd.found, classes=np.full(len(odd.found), self.taught_class))
        unknown = _surer_of(oddities, seen.unknown[~self._usual(seen.unknown, odd)])
        if self.own_unknown:
            unknown = _surer_of(unknown, self._networks_unknown(seen, least))
            seen = seen.where(lambda found: (found.classes != self.taught_class) & (found.scores >= floor))
        return replace(seen, unknown=unknown[unknown.scores >= floor], other_cloth=odd.other_cloth)

    def _usual(self, found: Detections, odd: Oddities) -> Array:
        """What the network also saw in the good samples. On another cloth, nothing is known to be usual."""
        if odd.other_cloth or odd.window is None:
            return np.zeros(len(found), bool)
        # In a margin no oddity can bear a find out, so there only the classes that the samples raised are dropped.
        examined = 2 * shared_area(found.boxes, np.array([odd.window]))[:, 0] > area(found.boxes)
        raised = np.isin(np.array(self.classes)[found.classes], self.cloth.alarmed_classes)
        return (found.scores < self.cloth.network_alarm) & (examined | raised) & ~borne_out(found, odd.found)

    @property
    def _unknown_scores(self) -> tuple[list[float], list[float]]:
        """The network's scores for `unknown`, and what they count as. One class has one threshold."""
        return [0, self.own_unknown or 1, 1], [0, threshold_at(USUAL), 1]

    def _networks_unknown(self, seen: Candidates, least: float) -> Detections:
        network_only = Candidates(seen.windows, seen.found, seen.scale)
        unnamed = network_only.where(lambda found: found.classes == self.taught_class)
        found = unnamed.resolve(Thresholds((least,) * len(self.classes)))
        return replace(found, scores=np.interp(found.scores, *self._unknown_scores))


def borne_out(found: Detections, oddities: Detections) -> Array:
    return shared_area(found.boxes, oddities.boxes[oddities.scores >= BACKING_SCORE]).any(axis=1)


def _surer_of(a: Detections, b: Detections) -> Detections:
    """A fault that both have found is one."""
    same, a_is_surer = one_oddity(a.boxes, b.boxes), a.scores[:, None] >= b.scores
    return Detections.join([a[~(same & ~a_is_surer).any(axis=1)], b[~(same & a_is_surer).any(axis=0)]])


class ClothWatch:
    """Warns while the cloth is not the taught one. A large fault that passes the camera is not another cloth."""

    def __init__(self) -> None:
        self._verdicts, self._warned = deque[bool](maxlen=LOOKS_TO_JUDGE), False

    def follow(self, seen: Candidates | None, moving: bool) -> Iterator[Notice]:
        """Of still pictures a word stays, or one odd picture in a folder would flash by."""
        if seen is None or seen.other_cloth is None:
            return
        self._verdicts.append(seen.other_cloth)
        other = 2 * sum(self._verdicts) > LOOKS_TO_JUDGE if moving else seen.other_cloth
        if other != self._warned:
            self._warned = other
            yield Notice("cloth", OTHER_CLOTH if other else None if moving else OTHER_CLOTH_EARLIER)
