"""Puts piece work on record as it happens: gathers views into pieces, and pieces into batches."""

import uuid
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from typing import Any

from app.events import Event, Judged, Trigger
from app.pieces.record import PieceFigures
from app.records import schema
from app.records.database import now, using_database
from app.records.pieces import figures_of_run, last_piece, sum_up, was_judged
from app.records.recorder import Recorder
from app.records.rolls import last_number
from app.records.run_folder import RunFolder
from app.roll.record import Continuation, RollDetails
from app.setup import Setup
from app.sources.frames import Failure


@dataclass
class _InHand:
    id: uuid.UUID
    name: str
    views: int
    views_left: int


class PieceRecorder(Recorder):
    def __init__(
        self, folder: RunFolder, setup: Setup, details: RollDetails, continuation: Continuation | None, demo: bool
    ) -> None:
        assert setup.recipe.pieces
        self._rules, self._pieces = setup.recipe.pieces, 0
        self._piece: _InHand | None = None
        self._batch: tuple[RollDetails, date] | None = None
        self._unjudged: dict[uuid.UUID, uuid.UUID] = {}  # of each batch, the first piece that has changed
        self._amended = defaultdict[uuid.UUID, dict[str, object]](dict)  # by piece, and not yet stored
        self._news = False
        self._reused_ids: dict[uuid.UUID, str] = {}  # since the last `Judged`
        super().__init__(folder, setup, details, continuation, demo)

    def begin_view(self, trigger: Trigger) -> Iterator[Failure]:
        """The picture or the failure that comes next is this view."""
        piece = self._piece
        if piece and trigger.joins and not piece.views_left:
            piece.views, piece.views_left = piece.views + 1, 1
            self._amended[piece.id]["views"] = piece.views
        elif piece is None or not piece.views_left or trigger.details.name not in ("", piece.name):
            yield from self.end_piece()
            piece = self._piece = self._new_piece(trigger)
        elif trigger.recheck:
            self._amended[piece.id]["recheck"] = True
        assert self._stills_id
        piece.views_left -= 1
        self._unjudged.setdefault(self._stills_id, piece.id)
        self._news = True

    def allow_for_reviews(self) -> None:
        """Between two views, somebody may have added a defect, which took the next number."""
        if self._stills_id:
            with using_database(), self._connection.begin():
                self._still_defects = max(self._still_defects, last_number(self._connection, self._stills_id))

    def end_piece(self) -> Iterator[Failure]:
        if (piece := self._piece) and (left := piece.views_left):
            piece.views_left, self._news = 0, True
            reason = f"{left} of its {self._rules.views} views {'is' if left == 1 else 'are'} missing"
            yield self._failed(Failure(f"piece {piece.name or f'#{self._pieces}'}", reason))

    def end_pieces(self) -> Iterator[Event]:
        yield from self.end_piece()
        yield self.judged()

    def judged(self) -> Judged:
        self._news, run_id, connection = False, self._folder.run_id, self._connection
        views_left = self._piece.views_left if self._piece else 0
        judged = self._store_and(
            lambda: Judged(last_piece(connection, run_id), views_left, figures_of_run(connection, run_id))
        )
        reused_ids, self._reused_ids = self._reused_ids, {}
        return replace(judged, reused_ids=reused_ids)

    def store_if_due(self) -> Iterator[Event]:
        due = self._is_due()
        yield from super().store_if_due()
        if self._news and (due or not self._unjudged):
            yield self.judged()

    def _new_piece(self, trigger: Trigger) -> _InHand:
        name, details, recheck = trigger.details.name, replace(trigger.details, name=""), trigger.recheck
        if name and not recheck and not trigger.is_new:
            run_id = self._folder.run_id
            recheck = self._store_and(lambda: was_judged(self._connection, name, details.article, run_id, self._demo))
        if (batch := (details, datetime.now().astimezone().date())) != self._batch:
            self._batch, self.details, self._still_defects = batch, details, 0
            self._stills_id = self._new_roll(stills=True)
            keys = {"roll_id": self._stills_id, "run_id": self._folder.run_id, "rules": self._rules.as_keys()}
            self._pending[schema.batches].append(keys | asdict(PieceFigures()))
        self._pieces, views = self._pieces + 1, self._rules.views
        facts = {"number": self._pieces, "started": now(), "name": name, "recheck": recheck, "views": views}
        unjudged = {"verdict": "incomplete", "views_missed": views, "defects": 0, "unreviewed": 0}
        piece_id = self._row(schema.pieces, roll_id=self._stills_id, **facts, **unjudged)
        if recheck and not trigger.recheck:
            self._reused_ids[piece_id] = name
        return _InHand(piece_id, name, views, views)

    def _new_item(self, *where: Any, **facts: Any) -> uuid.UUID:
        assert self._piece
        return super()._new_item(*where, piece_id=self._piece.id, **facts)

    def _write_waiting(self) -> None:
        super()._write_waiting()
        for piece_id, values in self._amended.items():
            self._connection.execute(schema.pieces.update().where(schema.pieces.c.id == piece_id), values)
        for batch_id, since in self._unjudged.items():
            sum_up(self._connection, batch_id, since)

    def _forget_waiting(self) -> None:
        super()._forget_waiting()
        self._amended.clear()
        self._unjudged.clear()
