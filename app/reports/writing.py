"""Which files a report consists of, what they are called, and where they go."""

import hashlib
import re
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.errors import ConfigError, RecordError, writing_to
from app.records.database import now
from app.records.history import Search, rolls_of_lot
from app.records.locked_files import defer_locked_files
from app.records.piece_history import piece_terms
from app.records.pieces import is_piece_work
from app.records.rolls import runs_of_roll
from app.records.run_folder import own_folder
from app.records.schema import batches
from app.reports import statements
from app.reports.documents import lot_title, roll_title, write_lot_pdf, write_roll_pdf
from app.reports.facts import Facts, gather, short_id
from app.reports.outdating import Coverage, mark_outdated, note_report, outdated_name
from app.reports.pieces import (
    PieceFacts,
    figure_table,
    gather_pieces,
    piece_table,
    write_piece_pdf,
    write_piece_workbook,
)
from app.reports.roll_workbook import write_workbook
from app.reports.spreadsheets import write_csv
from app.reports.tables import defect_table, roll_table
from app.reports.ticket import write_ticket
from app.text import for_file_name

type Writers = dict[str, Callable[[Path], None]]  # by the end of the file's name


def write_roll_reports(
    connection: sa.Connection, roll_id: uuid.UUID, folder: Path | None = None, beside: Path | None = None
) -> list[Path]:
    """The PDF comes first. By default they go to the roll's latest run folder; `beside` is a copy of one."""
    read_at, runs = now(), runs_of_roll(connection, roll_id)
    if not (folder := folder or own_folder(runs[-1])):
        raise RecordError(
            f"The roll's folder {runs[-1].folder} has been moved or deleted. Choose another for its report."
        )
    facts = gather(connection, roll_id, beside)
    coverage = None if _is_own(folder, runs) else Coverage(read_at, [roll_id])
    return _write(folder, _roll_stem(facts), _roll_writers(facts), coverage)


def write_lot_reports(connection: sa.Connection, lot: str, folder: Path) -> list[Path]:
    coverage = Coverage(now(), rolls_of_lot(connection, lot), lot)
    rolls = [gather(connection, roll_id) for roll_id in coverage.roll_ids]
    if not rolls:
        raise ConfigError(f"No roll of the lot `{lot}` is on record. History shows the lots as they were typed.")
    outcome, summary = (
        statements.lot_outcome(rolls),
        [statements.lot_details(lot, rolls), statements.lot_figures(rolls)],
    )
    writers: Writers = {
        ".pdf": lambda path: write_lot_pdf(path, lot, rolls),
        ".xlsx": lambda path: write_workbook(path, lot_title(lot), outcome, summary, rolls),
    }
    return _write(folder, _stem("lot", lot, _key_of(lot)), writers | _csv(rolls), coverage)


def write_piece_reports(connection: sa.Connection, search: Search, folder: Path) -> list[Path]:
    """Of the pieces that History finds."""
    read_at, days = now(), {"From": search.first_day, "To": search.last_day}
    chosen = [(name, str(value)) for name, value in (days | {"Search": search.text.strip()}).items() if value]
    if not (facts := gather_pieces(connection, piece_terms(search), [*chosen], one_run=False)):
        raise ConfigError("No such piece is on record. History shows the pieces under Pieces.")
    stem = _stem("pieces", "_".join(value for _, value in chosen), _key_of(repr(chosen)))
    return _write(folder, stem, _piece_writers(connection, facts), Coverage(read_at, _batch_ids(facts)))


def write_run_piece_reports(connection: sa.Connection, run_id: uuid.UUID, folder: Path) -> list[Path]:
    """None if the run has no pieces."""
    read_at = now()
    if not (facts := _pieces_of_run(connection, run_id)):
        return []
    own = _is_own(folder, runs_of_roll(connection, facts.batches[0].id))
    coverage = None if own else Coverage(read_at, _batch_ids(facts))
    return _write(folder, _stem("pieces", "", short_id(run_id)), _piece_writers(connection, facts), coverage)


def refresh_reports(connection: sa.Connection, roll_id: uuid.UUID) -> None:
    """After a review or a correction: rewrites those in the roll's run folders, and marks the others out of date."""
    with defer_locked_files() as locked_files:
        try:
            for run in runs_of_roll(connection, roll_id):
                with locked_files.collect():
                    if (folder := own_folder(run)) and is_piece_work(run):
                        _refresh_pieces(connection, run.id, folder)
                    elif folder:
                        _refresh_roll(connection, roll_id, folder)
        finally:
            with locked_files.collect():
                mark_outdated(connection, roll_id)


def _refresh_pieces(connection: sa.Connection, run_id: uuid.UUID, folder: Path) -> None:
    stem = _stem("pieces", "", short_id(run_id))
    if any(folder.glob(f"{stem}*")) and (facts := _pieces_of_run(connection, run_id)):
        writers = _piece_writers(connection, facts).items()
        _write(folder, stem, {end: write for end, write in writers if (folder / f"{stem}{end}").exists()})


def _refresh_roll(connection: sa.Connection, roll_id: uuid.UUID, folder: Path) -> None:
    """A corrected roll id renames the files."""
    key = f"-{short_id(roll_id)}"
    if not (found := list(folder.glob(f"*{key}*"))):
        return
    writers = _roll_writers(facts := gather(connection, roll_id))
    ours = re.compile(rf"(?:roll|pictures)(?:-[^. ]*)?{key}({'|'.join(map(re.escape, writers))})")
    endings = {path: match[1] for path in found if (match := ours.fullmatch(path.name))}
    written = _write(folder, _roll_stem(facts), {end: writers[end] for end in writers if end in endings.values()})
    with writing_to(folder), defer_locked_files() as locked_files:
        for path in endings:
            if not any(map(path.samefile, written)):  # names that differ in case may be one file
                try:
                    path.unlink()
                except PermissionError:
                    locked_files.paths.append(path)


def _is_own(folder: Path, runs: Sequence[sa.Row[Any]]) -> bool:
    """Whether `refresh_reports` would find a report there."""
    return folder.resolve() in (own.resolve() for own in map(own_folder, runs) if own)


def _pieces_of_run(connection: sa.Connection, run_id: uuid.UUID) -> PieceFacts | None:
    return gather_pieces(connection, [batches.c.run_id == run_id], [("Run", short_id(run_id))], one_run=True)


def _batch_ids(facts: PieceFacts) -> list[uuid.UUID]:
    return [batch.id for batch in facts.batches]


def _roll_writers(facts: Facts) -> Writers:
    outcome, summary = statements.roll_outcome(facts), [statements.details(facts), statements.figures(facts)]
    writers: Writers = {".pdf": lambda path: write_roll_pdf(path, facts)}
    if not facts.stills:
        writers["-ticket.pdf"] = lambda path: write_ticket(path, facts)
    writers[".xlsx"] = lambda path: write_workbook(path, roll_title(facts), outcome, summary, [facts])
    return writers | _csv([facts])


def _piece_writers(connection: sa.Connection, facts: PieceFacts) -> Writers:
    return {
        ".pdf": lambda path: write_piece_pdf(path, facts),
        ".xlsx": lambda path: write_piece_workbook(path, connection, facts),
        "-summary.csv": lambda path: write_csv(path, figure_table(facts)),
        "-pieces.csv": lambda path: write_csv(path, piece_table(connection, facts)),
    }


def _csv(rolls: Sequence[Facts]) -> Writers:
    return {
        "-summary.csv": lambda path: write_csv(path, roll_table(rolls)),
        "-defects.csv": lambda path: write_csv(path, defect_table(rolls)),
    }


def _roll_stem(facts: Facts) -> str:
    return _stem("pictures" if facts.stills else "roll", facts.roll.details.name, short_id(facts.roll.id))


def _stem(kind: str, typed: str, key: str) -> str:
    """`kind` keeps it from being a device's name, such as CON, and `key` from being another roll's."""
    return "-".join(filter(None, (kind, for_file_name(typed), key)))


def _key_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _write(folder: Path, stem: str, writers: Writers, coverage: Coverage | None = None) -> list[Path]:
    """One file that is held open does not keep the others out of date."""
    paths = [folder / f"{stem}{ending}" for ending in writers]
    with writing_to(folder), defer_locked_files() as locked_files:
        folder.mkdir(parents=True, exist_ok=True)
        if coverage:
            note_report(paths, coverage)
        for path, write in zip(paths, writers.values(), strict=True):
            with locked_files.collect():
                write(path)
                with suppress(OSError):  # if it stays, its name is still true
                    outdated_name(path).unlink()
    return paths
