"""The close-ups of a run's defects, on their way to its folder. They wait in memory while it takes none."""

import uuid
from typing import Any

import sqlalchemy as sa

from app.events import Evidence
from app.records import schema
from app.records.run_folder import RunFolder, as_jpeg

MOST_WAITING_BYTES = 64_000_000  # about a thousand; beyond that the oldest go


class CloseUps:
    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self._fresh: dict[uuid.UUID, tuple[str, Evidence]] = {}  # by defect; a better one may come before it is saved
        self._waiting: dict[uuid.UUID, tuple[str, bytes, tuple[float, ...]]] = {}
        self._saved: dict[uuid.UUID, dict[str, Any]] = {}  # and not yet on record

    def add(self, defect_id: uuid.UUID, name: str, evidence: Evidence) -> None:
        if self._folder.saving != "none":
            self._fresh[defect_id] = name, Evidence(evidence.picture.copy(), evidence.corner)

    def save(self) -> None:
        while self._fresh:
            defect_id, (name, evidence) = self._fresh.popitem()
            self._waiting[defect_id] = name, as_jpeg(evidence.picture), evidence.corner
        room = MOST_WAITING_BYTES
        for defect_id, (name, encoded, (x, y)) in reversed([*self._waiting.items()]):
            if place := self._folder.save_jpeg(name, encoded):
                self._saved[defect_id] = {"defect": defect_id, "evidence": place, "evidence_x": x, "evidence_y": y}
            if place or (room := room - len(encoded)) < 0:
                del self._waiting[defect_id]

    def store(self, connection: sa.Connection) -> None:
        if self._saved:
            statement = schema.defects.update().where(schema.defects.c.id == sa.bindparam("defect"))
            connection.execute(statement, list(self._saved.values()))

    def stored(self) -> None:
        self._saved.clear()
