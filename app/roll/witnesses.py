"""Recent frames, in which a find is looked for again. A fault moves with the cloth; dust on the lens does not."""

from collections import deque
from dataclasses import replace

import numpy as np

from app.detections import Array, Detections, area, iou, shared_area, sides
from app.engine.detector import Detector
from app.engine.tiling import tile_lengths
from app.roll.regions import Sight

KEPT_FRAMES = 5
LEAST_SHIFT_PX = 24
LARGEST_DOUBTED_SHARE = 0.3  # of the view's length: a longer find cannot move clear of its own place
SMALL_FIND_PX = 64  # in the network's pixels; only its finest pass sees these
LEAST_SHARED = 0.3  # on the cloth, of the smaller box: another view may cut it off. On the lens, of both


class Witnesses:
    def __init__(self, detector: Detector) -> None:
        self._detector = replace(detector, sieve=False)  # a find is already out of the ordinary
        self._lengths = tile_lengths(detector.backend.side, detector.backend.step)
        self._frames = deque[Sight](maxlen=KEPT_FRAMES)

    def add(self, sight: Sight) -> None:
        """Keeps frames that lie well apart, so that a stop does not push them all out."""
        assert sight.place
        if self._frames and (last := self._frames[-1].place) and last.chain != sight.place.chain:
            self._frames.clear()
        spacing = np.maximum(LEAST_SHIFT_PX, sides(sight.view) / 10)
        if not self._frames or (np.abs(sight.origin - self._frames[-1].origin) >= spacing).any():
            self._frames.append(sight)

    def apart_from(self, sight: Sight) -> Sight | None:
        """The nearest frame from which the cloth has clearly moved."""
        moved = (
            frame for frame in reversed(self._frames) if np.abs(frame.origin - sight.origin).max() >= LEAST_SHIFT_PX
        )
        return next(moved, None)

    def on_cloth(self, box: Array, found_at: Array, now: Sight, floor: float) -> bool | None:
        """Whether the same cloth shows a find in another frame than the one at `found_at`. None if none shows it."""
        if now.place and now.place.axis is not None and sides(box)[now.place.axis] * now.scale > self._lengths[-1]:
            return True  # several tiles have seen it, and a look at its middle says nothing of the rest
        showing = [
            frame
            for frame in self._moved_clear(box, found_at, now)
            if shared_area(box[None], frame.view[None])[0, 0] >= 0.8 * sides(box).prod()
        ]
        if not showing:
            return None
        best = min(showing, key=lambda frame: np.abs(frame.view[:2] + frame.view[2:] - box[:2] - box[2:]).sum())
        seen = self._seen_around(place := box - np.tile(best.origin, 2), best, floor).boxes
        return bool((shared_area(seen, place[None])[:, 0] > LEAST_SHARED * np.minimum(area(seen), area(box))).any())

    def on_lens(self, box: Array, found_at: Array, now: Sight, floor: float) -> bool:
        """Whether the same place in the picture showed a like find when other cloth lay there."""
        if not (others := self._moved_clear(box, found_at, now)):
            return False
        seen = self._seen_around(place := box - np.tile(found_at, 2), others[-1], floor).boxes
        return bool((iou(seen, place[None]) > LEAST_SHARED).any())

    def _moved_clear(self, box: Array, origin: Array, now: Sight) -> list[Sight]:
        least = np.maximum(sides(box), LEAST_SHIFT_PX)
        return [frame for frame in (*self._frames, now) if (np.abs(frame.origin - origin) >= least).any()]

    def _seen_around(self, box: Array, frame: Sight, floor: float) -> Detections:
        lengths, region = self._lengths, np.array(frame.region)
        large = sides(box) * frame.scale >= SMALL_FIND_PX
        # Each new shape costs time, so there are few. Only a broad find needs the coarse pass of a large one.
        # It is larger than a proposed window, which would only repeat the first look's mistakes.
        length = np.where(large, lengths[-1 if large.all() else len(lengths) // 2 - 1], lengths[0])
        size = np.minimum((length / frame.scale).round(), sides(region)).astype(int)
        if (is_longer := sides(box) > size).any():  # a faint line shows only over its whole length
            size = np.where(is_longer, sides(region), np.minimum(round(lengths[-1] / frame.scale), sides(region)))
        corner = np.clip((box[:2] + box[2:] - size) / 2, region[:2], region[2:] - size).astype(int)
        (x1, y1), (x2, y2) = corner.tolist(), (corner + size).tolist()
        return self._detector.look(frame.cut((x1, y1, x2, y2)), floor, frame.scale).all().mapped(shift=(x1, y1))


def may_be_dust(box: Array, sight: Sight) -> bool:
    """Or a shadow, or a trick of the light: anything short enough to be seen again at another place in the view."""
    axis = sight.place.axis if sight.place else None
    short = sides(box) <= LARGEST_DOUBTED_SHARE * sides(sight.view).max()
    return bool(short.all() or (axis is not None and short[axis]))
