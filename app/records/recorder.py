"""Puts a run on record as it happens."""

import logging
import threading
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from types import TracebackType
from typing import Any, Self

import sqlalchemy as sa

from app import __version__
from app.engine.candidates import Thresholds
from app.errors import RecordError
from app.events import Event, Graded, Inspected, Notice
from app.records import schema
from app.records.close_ups import CloseUps
from app.records.database import connect, now, signature, spare_room, using_database
from app.records.exports import write_exports
from app.records.failures import REST_OF_RUN, broke_off
from app.records.film import Film
from app.records.ids import generate_id
from app.records.reel import Reel
from app.records.rolls import last_number, reassess
from app.records.run_folder import RunFolder
from app.roll.course import Log
from app.roll.record import Continuation, Pass, RollDetails
from app.roll.regions import Sight
from app.setup import Setup
from app.sources.frames import Failure, Item

STORE_EVERY_SECONDS = 0.4
OVERDUE_SECONDS = 0.1
MOST_GRADING_SHARE = 0.03  # of the time: grading reads every defect of the roll
MOST_RETRYING_SHARE = 0.1  # each try writes all that waits

logger = logging.getLogger(__name__)


class Recorder:
    """Rows are stored twice a second; leaving the `with` block stores the rest and writes the exports.

    While the disk refuses them, rows wait in memory, and each try stores all of them or none.
    """

    def __init__(
        self, folder: RunFolder, setup: Setup, details: RollDetails, continuation: Continuation | None, demo: bool
    ) -> None:
        self.items = self.failures = 0
        self.counts = Counter[str]()
        self.film: Film | None = None
        self.details = details  # of the roll that begins next
        self._folder, self._setup, self._continuation, self._demo = folder, setup, continuation, demo
        self._pending: defaultdict[sa.Table, list[dict[str, Any]]] = defaultdict(list)
        self._ended_films: list[Film] = []  # whose end is not stored yet
        self._close_ups = CloseUps(folder)
        self._storing, self._over = threading.RLock(), threading.Event()
        self._guard = threading.Thread(target=self._store_when_overdue, name="recorder")
        self._refusal: RecordError | None = None
        self._told: dict[str, str | None] = {}  # notices, by topic
        self._thresholds: Thresholds | None = None
        self._stills_id: uuid.UUID | None = None
        self._still_defects, self._grade_at, self._check_at = 0, 0.0, time.monotonic() + STORE_EVERY_SECONDS
        self._labels = dict(zip(setup.detector.classes, setup.labels, strict=True))
        described: dict[str, Any] = {
            "version": __version__,
            "config": str(setup.recipe.path),
            "model": setup.detector.name,
            "weights": str(setup.recipe.weights),
            "device": setup.detector.backend.device,
            "labels": self._labels,
            "config_thresholds": self._described(setup.recipe_thresholds),
            "smallest_defect_mm": setup.recipe.smallest_defect_mm,
        }
        if setup.recipe.pieces:
            described["piece_rules"] = setup.recipe.pieces.as_keys()
        self._described_run = described
        self._row(schema.runs, id=folder.run_id, started=now(), folder=str(folder.path), setup=described)
        with ExitStack() as undoing:
            undoing.callback(folder.discard)
            self._connection = undoing.enter_context(connect())
            self._store()
            if self._refusal:
                raise self._refusal
            undoing.pop_all()
        self._spare_room = spare_room()
        logger.info("A run began in %s, with %s on %s.", folder.path, described["config"], described["device"])

    def __enter__(self) -> Self:
        self._guard.start()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        folder = self._folder
        self._over.set()
        self._guard.join()
        with self._connection as connection, using_database():
            self._spare_room.close()
            if error is not None:
                source = self.film.item.source if self.film else REST_OF_RUN
                self.fail(Failure(source, broke_off(error)))
            folder.watch.check()
            try:
                list(self.end_film())
            finally:
                self._store_and(self._end_run)
            if self._refusal:
                raise RecordError(f"The last results of this run are lost. {self._refusal}")
            logger.info("The run ended: %d inspected, %d not.", self.items, self.failures)
            folder.watch.last_check()
            try:
                write_exports(connection, folder.run_id, folder.path)
            except RecordError as cause:
                raise RecordError(f"The run is on record, but its result files are missing. {cause}") from cause

    def add_picture(self, result: Inspected, mm_per_pixel: float | None) -> None:
        self._stills_id = self._stills_id or self._new_roll(stills=True)
        height, width = result.picture.shape[:2]
        annotated = result.annotated and result.annotated.relative_to(self._folder.path).as_posix()
        scale = self._setup.detector.scale_for(width, height)
        item_id = self._new_item(
            result.item, self._stills_id, (height, width), scale, mm_per_pixel, annotated=annotated
        )
        self.note_thresholds(result.thresholds, 0)
        for box, score, index in result.found:
            self._still_defects += 1
            self.counts[name := self._setup.detector.classes[index]] += 1
            facts = {"class_name": name, "score": score, "by_operator": False, "withdrawn": False}
            self._row(schema.defects, item_id=item_id, number=self._still_defects, **facts, **schema.corners_of(box))

    def begin_film(self, first: Sight, log: Log) -> int:
        """Returns the highest number that a defect of its roll has so far."""
        continuation, self._continuation = self._continuation, None
        roll_id = continuation.roll_id if continuation else self._new_roll(stills=False)
        self.details = replace(self.details, name="")  # a second video is another roll
        start_m = continuation.start_m if continuation else 0.0
        item_id = self._new_item(
            *(first.item, roll_id, first.read().shape[:2], first.scale, first.mm_per_pixel),
            start_m=start_m,
            course=asdict(log.course()),
        )
        roll_pass = Pass(
            item_id, self._folder.run_id, first.item.source, log.course(), first.mm_per_pixel, start_m, False
        )
        self.film = Film(first.item, roll_pass, roll_id, log, Reel(self._folder), self._close_ups, self._storing)
        logger.info("A roll began, from %s.", first.item.source)
        return self._store_and(lambda: last_number(self._connection, roll_id))

    def end_film(self) -> Iterator[Failure | Graded]:
        """Closes the video or live item in hand. Yields what was not inspected of it, and its roll's grade."""
        if film := self.film:
            missed = [self._failed(failure) for failure in film.missed()]
            with self._storing:
                film.close()
                self.film = None
                self._ended_films.append(film)
            graded = self._store_and(lambda: reassess(self._connection, film.roll_id))
            logger.info("The roll %s ended: %s.", graded.roll.details.name or film.roll_id, graded.verdict)
            self.counts.update(p.entry.class_name for p in graded.counted if p.entry.item_id == film.item_id)
            yield from missed
            yield Graded(graded, ended=True)

    def note_thresholds(self, thresholds: Thresholds, frame: int) -> None:
        if thresholds != self._thresholds:
            self._thresholds = thresholds
            when = {"at": now(), "who": signature(self.details.operator), "from_item": self.items - 1}
            self._row(
                schema.thresholds, run_id=self._folder.run_id, from_frame=frame, **when, **self._described(thresholds)
            )

    def fail(self, failure: Failure) -> Failure:
        """Within a video or live item, it also means that the roll may go on unseen."""
        if self.film:
            self.film.log.break_off(failure.reason)
        return self._failed(failure)

    def store_if_due(self) -> Iterator[Event]:
        if self._is_due():
            self._check_at = time.monotonic() + STORE_EVERY_SECONDS
            self._folder.watch.check()
            if time.monotonic() >= self._store_at - OVERDUE_SECONDS:
                self._store()
            yield from self._notices()
            yield from self._graded_if_due()
        yield from self._notices()

    def _store_when_overdue(self) -> None:
        """A roll's loop can stall for a second, as on a busy PC."""
        while not self._over.wait(OVERDUE_SECONDS):
            with self._storing:
                if self.film and time.monotonic() > self._store_at + OVERDUE_SECONDS:
                    self._store()

    def _is_due(self) -> bool:
        return time.monotonic() >= min(self._store_at, self._check_at)

    def _notices(self) -> Iterator[Notice]:
        refusal = f"{self._refusal} Inspection goes on, and its results wait in memory." if self._refusal else None
        for topic, text in (("record", refusal), ("media", self._folder.watch.trouble)):
            if text != self._told.get(topic):
                self._told[topic] = text
                yield Notice(topic, text)

    def _graded_if_due(self) -> Iterator[Graded]:
        if (film := self.film) and (began := time.monotonic()) >= self._grade_at:
            spent = time.thread_time()
            try:
                graded = self._store_and(lambda: reassess(self._connection, film.roll_id, film.item_id))
            except RecordError:  # a notice tells of it
                return
            self._grade_at = began + (time.thread_time() - spent) / MOST_GRADING_SHARE
            yield Graded(graded)

    def _end_run(self) -> None:
        if self._stills_id:
            reassess(self._connection, self._stills_id)
        ending: dict[str, Any] = {"ended": now()}
        if cause := self._folder.watch.first_cause:
            ending["setup"] = self._described_run | {"unsaved_media": cause}
        self._connection.execute(schema.runs.update().where(schema.runs.c.id == self._folder.run_id), ending)

    def _failed(self, failure: Failure) -> Failure:
        self.failures += 1
        logger.warning("Not inspected: %s: %s", failure.source, failure.reason)
        self._row(schema.failures, run_id=self._folder.run_id, source=failure.source, reason=failure.reason)
        return failure

    def _described(self, thresholds: Thresholds) -> dict[str, Any]:
        return {"confidence": dict(zip(self._labels, thresholds.confidence, strict=True)), "iou": thresholds.iou}

    def _new_roll(self, stills: bool) -> uuid.UUID:
        facts = {"rules": self._setup.recipe.grading.as_keys(), "labels": self._labels, **asdict(self.details)}
        verdict = None if stills else "incomplete"
        return self._row(schema.rolls, started=now(), demo=self._demo, stills=stills, verdict=verdict, **facts)

    def _new_item(
        self, item: Item, roll_id: uuid.UUID, shape: tuple[int, ...], scale: float, mm: float | None, **facts: Any
    ) -> uuid.UUID:
        self.items += 1
        facts = {"annotated": None, "start_m": None, "course": None} | facts
        facts |= {"source": item.source, "kind": item.kind, "page": item.page, "height": shape[0], "width": shape[1]}
        return self._row(
            schema.items, run_id=self._folder.run_id, roll_id=roll_id, scale=scale, mm_per_pixel=mm, **facts
        )

    def _row(self, table: sa.Table, /, **values: Any) -> uuid.UUID:
        row = {"id": generate_id()} | values
        with self._storing:
            self._pending[table].append(row)
        return row["id"]

    def _store(self) -> None:
        with suppress(RecordError):  # `_refusal` holds it
            self._store_and(lambda: None)

    def _store_and[T](self, read: Callable[[], T]) -> T:
        """`read` sees the rows that wait, even on a full disk: SQLite keeps them in memory, and only the commit fails.

        Raises RecordError if it does not get that far.
        """
        answers, spent = [], time.thread_time()
        with self._storing:
            self._close_ups.save()
            try:
                with using_database(), self._connection.begin():
                    self._write_waiting()
                    answers.append(read())
            except RecordError as error:
                self._refusal = self._refusal or error
                self._connection.connection.rollback()  # SQLAlchemy leaves that out after a commit that failed
                rest = max(STORE_EVERY_SECONDS, (time.thread_time() - spent) / MOST_RETRYING_SHARE)
                self._store_at = time.monotonic() + rest
                if not answers:
                    raise
            else:
                self._refusal, self._store_at = None, time.monotonic() + STORE_EVERY_SECONDS
                self._forget_waiting()
        return answers[0]

    def _write_waiting(self) -> None:
        """It changes nothing but the record, so that it can be tried again."""
        connection = self._connection
        for table in schema.metadata.sorted_tables:
            if rows := self._pending.get(table):
                connection.execute(table.insert(), rows)
        for film in filter(None, (*self._ended_films, self.film)):
            film.store(connection)
        for film in self._ended_films if self._refusal else ():  # its grade was lost with the commit
            reassess(connection, film.roll_id)
        self._close_ups.store(connection)

    def _forget_waiting(self) -> None:
        self._pending.clear()
        self._ended_films.clear()
        self._close_ups.stored()
        if self.film:
            self.film.stored()
