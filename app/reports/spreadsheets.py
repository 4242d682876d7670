"""CSV and XLSX, in which users' text stays text."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from app.language import retold, tr
from app.paths import replacing
from app.records.text_files import csv_file
from app.reports.statements import SIMULATED, Outcome, Section
from app.reports.tables import Cell, Table

# What a table's columns are called in a translated workbook.
COLUMNS = {key: key for key in ("name", "article", "lot", "loom", "shift", "operator", "style", "line", "provisional")}
COLUMNS |= {key: key for key in ("defects", "points", "pieces", "rework", "incomplete", "rejected")}
COLUMNS |= {key: key.capitalize() for key in ("roll", "inspected", "verdict", "limit", "record", "class", "review")}
COLUMNS |= {key: key.capitalize() for key in ("reviewer", "score", "source", "started", "views", "piece")}
COLUMNS |= {
    "passed": "pass",
    "simulated": "Simulated",
    "unreviewed": "To review",
    "length_m": "Length (m)",
    "width_mm": "Width (mm)",
    "least_width_mm": "Least width (mm)",
    "per_100_m2": "Points per 100 m²",
    "per_100_yd2": "Points per 100 yd²",
    "uninspected_spans": "Gaps",
    "reasons": "Reason",
    "number": "No.",
    "label": "Class name",
    "at_m": "At m",
    "across_mm": "From the edge (mm)",
    "length_mm": "Length (mm)",
    "counted": "Counted",
    "reviewed": "Reviewed at",
    "found_as": "Found as",
    "found_by": "Found by",
    "page": "Page",
    "by": "Grouped by",
    "id": "Piece id",
    "recheck": "Re-check",
    "rechecks": "Re-checks",
    "views_missed": "Views missed",
    "defective_percent": "Defective (%)",
}
# The columns that hold no text of a user's.
OUR_WORDS = "verdict", "provisional", "simulated", "limit", "reasons", "counted", "review", "found_by", "by", "recheck"


def write_csv(path: Path, table: Table) -> None:
    with csv_file(path) as write_row:
        for row in table:
            write_row(row)


@contextmanager
def workbook(path: Path) -> Iterator[Any]:
    with replacing(path) as unfinished:
        try:
            with xlsxwriter.Workbook(unfinished, {"constant_memory": True}) as book:
                yield book
        except FileCreateError as error:
            raise error.args[0] from error  # the OSError that it wraps


def opening(title: str, outcome: Outcome) -> Section:
    head = [(tr(SIMULATED),)] * outcome.simulated + [(tr("Verdict") if outcome.verdict else tr("Found"), outcome.words)]
    return Section(title, [*head, *(("", remark) for remark in outcome.remarks)])


def add_table(book: Any, name: str, table: Table) -> None:
    sheet, headings, last = book.add_worksheet(name), next(table), 0
    for column, heading in enumerate(headings):
        wide = heading in ("roll", "started", "inspected", "reviewed", "limit", "reasons", "source")
        sheet.set_column(column, column, 24 if wide else max(11, len(str(heading)) + 4))
    names = COLUMNS | ({"rejected": "reject"} if "dhu" in headings else {})  # pieces, where else it counts defects
    shown = [_heading(str(key), names.get(str(key), "")) for key in headings]
    _write_row(sheet, 0, shown, book.add_format({"bold": True, "bg_color": "#E8ECF1"}))
    for last, row in enumerate(table, 1):
        _write_row(sheet, last, [_worded(heading, cell) for heading, cell in zip(headings, row, strict=True)])
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, last, len(headings) - 1)


def _heading(key: str, words: str) -> str:
    """In English it is the CSV's."""
    return key if tr(words) == words else tr(words)


def _worded(heading: Cell, cell: Cell) -> Cell:
    return retold(cell) if heading in OUR_WORDS and isinstance(cell, str) else cell


def add_sections(book: Any, name: str, sections: Iterable[Section]) -> None:
    sheet, line = book.add_worksheet(name), 0
    styles = {"bold": True, "font_size": 13}, {"bold": True}, {"text_wrap": True, "valign": "top"}
    title, bold, wrapped = map(book.add_format, styles)
    for column, characters in enumerate((44, 70, 24, 24)):
        sheet.set_column(column, column, characters)
    for section in sections:
        lines: list[tuple[Sequence[Cell], Any]] = [((section.title,), title)]
        lines += [(section.headings, bold)] if section.headings and section.rows else []
        lines += [(row, wrapped) for row in section.rows or [(tr(section.if_empty),)]]
        for offset, (row, style) in enumerate(lines):
            _write_row(sheet, line + offset, row, style)
        line += len(lines) + 1


def _write_row(sheet: Any, line: int, row: Sequence[Cell], style: Any = None) -> None:
    for column, cell in enumerate(row):
        if not isinstance(cell, str):
            sheet.write(line, column, cell, style)
        elif cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would take it for its own XML
            sheet.write_rich_string(line, column, cell[0], cell[1], cell[2:])
        elif cell:
            sheet.write_string(line, column, cell, style)
