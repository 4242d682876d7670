"""The XLSX of a roll, and of a lot."""

from collections.abc import Sequence
from pathlib import Path

from app.language import tr
from app.reports.facts import Facts, tallies
from app.reports.spreadsheets import add_sections, add_table, opening, workbook
from app.reports.statements import Outcome, Section, not_inspected, scope
from app.reports.tables import Table, defect_table, roll_table
from app.reports.trail import trail


def write_workbook(path: Path, title: str, outcome: Outcome, summary: list[Section], rolls: Sequence[Facts]) -> None:
    with workbook(path) as book:
        add_sections(book, tr("Summary"), [opening(title, outcome), *summary, scope(outcome.verdict is not None)])
        add_table(book, tr("Rolls"), roll_table(rolls))
        add_table(book, tr("Defects"), defect_table(rolls, Facts.label_of))
        add_table(book, tr("Classes"), _class_table(rolls))
        add_sections(book, tr("Record"), (section for facts in rolls for section in _record(facts)))


def _record(facts: Facts) -> list[Section]:
    return [
        Section(tr(t"Roll {facts.shown_name}"), [(tr("Record"), str(facts.roll.id))]),
        not_inspected(facts),
        *trail(facts),
    ]


def _class_table(rolls: Sequence[Facts]) -> Table:
    scored = any(facts.assessment.calibrated for facts in rolls)
    yield "class", "label", "defects", "points"
    yield from ((each.class_name, each.label, each.defects, each.points if scored else None) for each in tallies(rolls))
