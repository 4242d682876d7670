"""What other thresholds would find in the picture on the screen."""

import math
from collections.abc import Callable

from app.detections import Detections
from app.engine.candidates import Thresholds
from ui.background import Background
from ui.tally import View

MOST_PIXELS_AT_ONCE = 4_000_000  # stitching the tiles of a larger picture would stall the window

type Retry = Callable[[Thresholds], Detections]


class Trial:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._asked: tuple[Retry, Thresholds] | None = None
        self._answer: tuple[Retry, Detections] | None = None

    def found(self, view: View, thresholds: Thresholds) -> Detections | None:
        """A large picture keeps its last boxes until the new ones are ready."""
        if not (retry := view.retry) or thresholds == view.thresholds:
            return view.found
        if math.prod(view.picture.size) <= MOST_PIXELS_AT_ONCE:
            return retry(thresholds)
        if self._asked != (retry, thresholds) and not self._background.working_on(self):
            self._asked = retry, thresholds
            self._background.run(self, lambda: (retry, retry(thresholds)), lambda it: setattr(self, "_answer", it))
        return self._answer[1] if self._answer and self._answer[0] == retry else view.found
