"""Piece work's part of the inspection loop. A view is inspected and recorded as any picture is."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from app.events import Event, Inspected, Previewed, Trigger
from app.pieces.views import Shot
from app.records.piece_recorder import PieceRecorder
from app.records.run_folder import RunFolder
from app.sources.frames import Failure, Frame
from app.text import as_unicode

VIEWS_FOLDER = "views"


@dataclass(frozen=True, slots=True)
class _View:
    trigger: Trigger
    filmed: bool
    outcome: object  # Inspected or Failure; None where the trigger skips


class PieceInspector:
    def __init__(
        self,
        examine: Callable[[Frame], object],
        take: Callable[[object], Iterator[Event]],
        folder: RunFolder,
        recorder: PieceRecorder,
        at_once: bool,
    ) -> None:
        """`at_once` judges after every view, where picture files would be judged a few times a second."""
        self._examine, self._take, self._folder, self._recorder = examine, take, folder, recorder
        self._numbers, self._at_once = itertools.count(1), at_once

    def examine(self, frame: Frame) -> _View | Previewed:
        if not isinstance(frame, Shot):
            return Previewed(frame.item, frame.read())
        if frame.trigger.skip:
            return _View(frame.trigger, frame.filmed, None)
        outcome = Failure(frame.item.source, frame.unusable) if frame.unusable else self._examine(frame)
        if frame.filmed and isinstance(outcome, Inspected):
            outcome = self._kept(outcome)
        return _View(frame.trigger, frame.filmed, outcome)

    def take(self, result: object) -> Iterator[Event]:
        match result:
            case Previewed():
                yield result
            case _View(trigger, filmed, outcome):
                if filmed:
                    self._recorder.allow_for_reviews()
                if trigger.skip:
                    yield from self._recorder.end_piece()
                else:
                    for missing in self._recorder.begin_view(trigger):  # of the piece before
                        yield missing
                        yield from [self._recorder.judged()] if self._at_once else ()
                    yield from self._take(outcome)
                if filmed or self._at_once:  # somebody waits for the verdict
                    yield replace(self._recorder.judged(), answers=filmed)
            case _:
                yield from self._take(result)

    def _kept(self, result: Inspected) -> Inspected:
        """A frame becomes a picture file, which Review shows and training learns from."""
        name = f"view-{next(self._numbers):06}"
        if self._folder.wants(result) and (place := self._folder.save_evidence(name, result.picture, VIEWS_FOLDER)):
            return replace(result, item=replace(result.item, source=as_unicode(str(self._folder.path / place))))
        return result
