"""The folder of one run, and the annotated media in it."""

import itertools
import json
import re
import uuid
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any, Literal, Self

import cv2

from app.detections import Picture
from app.errors import writing_to
from app.events import Inspected
from app.paths import replacing
from app.records.drawing import draw_boxes
from app.records.heat_pictures import heat_picture, heat_place
from app.records.ids import generate_id, read_latest_id
from app.records.media_watch import MediaWatch
from app.sources.files import RUN_MARKER
from app.sources.frames import Item

if TYPE_CHECKING:
    import sqlalchemy as sa  # the window imports this file before it shows

type Saving = Literal["all", "defects", "none"]

MEDIA_FOLDER, EVIDENCE_FOLDER = "annotated", "defects"
LONGEST_JPEG_SIDE = 65_500
LONGEST_STEM_BYTES = 120


def run_id_of(folder: Path) -> uuid.UUID | None:
    """None if it is not a run's folder."""
    try:
        return uuid.UUID(json.loads((folder / RUN_MARKER).read_bytes())["run_id"])
    except OSError, ValueError, KeyError, TypeError, AttributeError:
        return None


def own_folder(run: sa.Row[Any]) -> Path | None:
    """None if it has been moved or deleted, or is another run's by now."""
    return Path(run.folder) if run_id_of(Path(run.folder)) == run.id else None


def find_run_folder(run_id: uuid.UUID, stored: str, beside: Path | None) -> Path:
    """Where a run's folder is now: `beside` itself or its neighbour after a copy, and else where it was made."""
    copies = (beside, beside.parent / PureWindowsPath(stored).name) if beside else ()
    return next((folder for folder in copies if run_id_of(folder) == run_id), Path(stored))


@dataclass(frozen=True)
class RunFolder:
    path: Path
    run_id: uuid.UUID
    labels: tuple[str, ...]
    saving: Saving | None  # None: all of a file, and the defects of a live source
    watch: MediaWatch

    @classmethod
    def create(cls, parent: Path, labels: tuple[str, ...], saving: Saving | None) -> Self:
        """Always a new folder, however many runs start in the same second."""
        read_latest_id()
        run_id, stamp = generate_id(), f"{datetime.now().astimezone():%Y-%m-%d_%H-%M-%S}"
        with writing_to(parent):
            parent.mkdir(parents=True, exist_ok=True)
            for number in itertools.count(1):
                path = parent.absolute() / (stamp if number == 1 else f"{stamp}_{number}")
                try:
                    path.mkdir()
                    break
                except FileExistsError:
                    continue
            try:
                _mark(path, run_id)
            except OSError:  # or each try on a full disk would leave a folder
                path.rmdir()
                raise
            return cls(path, run_id, labels, saving, MediaWatch(path, partial(_mark, path, run_id)))

    def discard(self) -> None:
        """Of a run that could not begin. A station that keeps trying would leave thousands."""
        with suppress(OSError):
            (self.path / RUN_MARKER).unlink()
            self.path.rmdir()

    def wants(self, result: Inspected) -> bool:
        live = result.item.paced and result.item.kind != "video"  # a camera's view of a piece too
        saving = self.saving or ("defects" if live else "all")
        return saving == "all" or (saving == "defects" and len(result.found) > 0)

    def annotated(self, result: Inspected) -> Picture:
        canvas = result.picture.copy()
        draw_boxes(canvas, result.found, self.labels)
        return canvas

    def save_picture(self, result: Inspected) -> Path | None:
        """None if it is not wanted, or cannot be saved. Safe to call from several threads at once."""
        if self.watch.trouble or not self.wants(result):
            return None
        canvas, saved = self.annotated(result), None
        suffix = ".jpg" if max(canvas.shape) <= LONGEST_JPEG_SIDE else ".png"
        with self.watch.attempt():
            saved = _write(canvas, self.claim_name(result.item, suffix))
            del canvas
            for index in (None, *set(result.found.classes.tolist())) if result.heat else ():
                _write(heat_picture(result, self.labels, index), self.heat_file(saved, index))
        return saved

    def heat_file(self, annotated: str | Path, class_index: int | None = None) -> Path:
        place = Path(heat_place(annotated, self.labels, class_index))
        for folder in place.parents[-2::-1]:  # never the run's folder itself, which may be on a share that has gone
            (self.path / folder).mkdir(exist_ok=True)
        return self.path / place

    def save_evidence(self, name: str, picture: Picture, within: str = EVIDENCE_FOLDER) -> str | None:
        """Returns its place in the folder, or None if it is not wanted or cannot be saved."""
        return None if self.saving == "none" else self.save_jpeg(name, as_jpeg(picture), within)

    def save_jpeg(self, name: str, encoded: bytes, within: str = EVIDENCE_FOLDER) -> str | None:
        if not self.watch.trouble:
            with self.watch.attempt():
                (self.path / within).mkdir(exist_ok=True)
                with replacing(self.path / within / f"{name}.jpg") as unfinished:
                    unfinished.write_bytes(encoded)
                return f"{within}/{name}.jpg"
        return None

    def claim_name(self, item: Item, suffix: str) -> Path:
        """A new, empty file that is named after the source."""
        plain = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", Path(item.source).stem)
        stem = plain.encode()[:LONGEST_STEM_BYTES].decode(errors="ignore") + (f"_page{item.page}" if item.page else "")
        (folder := self.path / MEDIA_FOLDER).mkdir(exist_ok=True)
        try:
            (path := folder / f"{stem}{suffix}").touch(exist_ok=False)
        except FileExistsError:  # a namesake from another folder or of another format, or a camera's next roll
            (path := folder / f"{stem}_{uuid.uuid4().hex[:10]}{suffix}").touch(exist_ok=False)
        return path


def as_jpeg(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()


def _mark(folder: Path, run_id: uuid.UUID) -> None:
    with replacing(folder / RUN_MARKER) as unfinished:
        unfinished.write_text(json.dumps({"run_id": str(run_id)}), encoding="utf-8")


def _write(canvas: Picture, path: Path) -> Path:
    """This spoils the canvas, to spare a copy."""
    try:
        path.write_bytes(cv2.imencode(path.suffix, cv2.cvtColor(canvas, cv2.COLOR_RGB2BGR, canvas))[1].data)
    except OSError:
        with suppress(OSError):  # half a picture is no use
            path.unlink()
        raise
    return path
