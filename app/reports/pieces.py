"""The report on pieces: DHU and defective rate by style, line and shift, as PDF and as tables."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app import language
from app.language import capitalised, counted, retold, tr
from app.pieces.record import PieceFigures, piece_details
from app.pieces.rules import PieceRules
from app.records.failures import failures_of
from app.records.history import class_labels
from app.records.piece_history import FILED, GROUPINGS, ListedBatch, PieceSummary, Terms, batches_of, summary_of
from app.records.pieces import piece_rows, rules_from
from app.records.schema import batches, items, pieces, rolls, runs
from app.reports.charts import draw_pareto
from app.reports.documents import draw_outcome, footer
from app.reports.facts import Tally, gather
from app.reports.paper import a4_file
from app.reports.spreadsheets import add_sections, add_table, opening, workbook
from app.reports.statements import Outcome, Row, Section, failure_row, file_name, local_time
from app.reports.tables import Cell, Table, yes_or_no
from app.reports.trail import trail

TITLE = "Piece inspection report"
MOST_LISTED = 200
MOST_SHEET_PIECES = 100_000
METHOD = [
    ("DHU", "100 × defects / pieces inspected."),
    ("Defective", "The share of the pieces inspected that have any defect."),
    ("Left out of both", "Re-checks after repair; incomplete pieces, which miss a view and show no defect."),
    ("Not checked", "Measurements, shade, and whatever the views do not show."),
]


@dataclass(frozen=True)
class PieceFacts:
    terms: Terms
    chosen: list[Row]  # what the report covers, in words
    summary: PieceSummary
    batches: list[ListedBatch]  # oldest first
    classes: list[Tally]
    simulated: bool
    record: list[Section]  # how the result came about


def gather_pieces(connection: sa.Connection, terms: Terms, chosen: list[Row], one_run: bool) -> PieceFacts | None:
    """None without a piece. Only a run's report lists every change to thresholds and defects."""
    if not (listed := batches_of(connection, terms)[::-1]):
        return None
    summary, its_runs = summary_of(connection, terms), sa.select(batches.c.run_id).select_from(FILED).where(*terms)
    run_rows = connection.execute(runs.select().where(runs.c.id.in_(its_runs)).order_by(runs.c.id)).all()
    setups = [run.setup for run in run_rows]
    labels = language.class_labels(class_labels(connection) | setups[-1]["labels"])
    ways = (
        (file_name(each["config"]), each["model"], *_in_words(rules_from(each["piece_rules"]), labels))
        for each in setups
    )
    record = [
        Section(tr("Rules"), list(dict.fromkeys(ways)), (tr("Config"), tr("Model"), tr("Views"), tr("Rejected for")))
    ]
    if one_run:
        record = [_not_passed(connection, terms), _not_inspected(connection, run_rows[0]), *record]
        record += _trails(connection, listed)
    demo = connection.scalar(sa.select(sa.func.count().filter(rolls.c.demo) > 0).select_from(FILED).where(*terms))
    classes = [Tally(name, labels.get(name, name), count, 0) for name, count in summary.pareto.items()]
    return PieceFacts(terms, chosen, summary, listed, classes, bool(demo), record)


def write_piece_pdf(path: Path, facts: PieceFacts) -> None:
    outcome = _outcome(facts)
    with a4_file(path, tr(TITLE), footer(tr("Pieces"), outcome)) as paper:
        draw_outcome(paper, outcome, size=18)
        paper.pairs(_details(facts).rows, _result(facts.summary.figures).rows)
        for by, groups in facts.summary.groups.items():
            paper.heading(tr(t"By {tr(by)}"))
            words = by, "pieces", "pass", "rework", "reject", "incomplete", "defects", "DHU", "defective"
            headings = tuple(capitalised(tr(word)) for word in words)
            rows = [(name or tr(t"no {tr(by)}"), *_worded(figures)) for name, figures in groups.items()]
            paper.table(headings, rows, numbers=range(1, len(headings)))
        if facts.classes:
            draw_pareto(paper, facts.classes, scored=False)
        for section in (_method(), *facts.record):
            paper.section(section)


def write_piece_workbook(path: Path, connection: sa.Connection, facts: PieceFacts) -> None:
    figures = facts.summary.figures
    fits = figures.pieces + figures.incomplete + figures.rechecks <= MOST_SHEET_PIECES
    method = _method(*[(tr("Each piece"), tr("Too many for a sheet: see the CSV."))] * (not fits))
    with workbook(path) as book:
        add_sections(
            book, tr("Summary"), [opening(tr(TITLE), _outcome(facts)), _details(facts), _result(figures), method]
        )
        add_table(book, tr("Figures"), figure_table(facts))
        add_table(book, tr("Batches"), _table(map(_batch_keys, facts.batches)))
        classes = ((each.class_name, each.label, each.defects) for each in facts.classes)
        add_table(book, tr("Classes"), iter([("class", "label", "defects"), *classes]))
        if fits:
            add_table(book, tr("Pieces"), piece_table(connection, facts))
        add_sections(book, tr("Record"), facts.record)


def figure_table(facts: PieceFacts) -> Table:
    groups = {"all": {"": facts.summary.figures}} | facts.summary.groups
    return _table(
        {"by": by, "name": name, **figures.as_keys(), "simulated": facts.simulated}
        for by in ("all", *GROUPINGS)
        for name, figures in groups[by].items()
    )


def piece_table(connection: sa.Connection, facts: PieceFacts) -> Table:
    return _table(piece_rows(connection, *facts.terms))


def _method(*more: Row) -> Section:
    return Section(tr("How it is counted"), [*((tr(name), tr(meaning)) for name, meaning in METHOD), *more])


def _table(rows: Iterable[dict[str, Cell | datetime]]) -> Table:
    for index, row in enumerate(rows):
        if not index:
            yield list(row)
        yield [_cell(value) for value in row.values()]


def _cell(value: Cell | datetime) -> Cell:
    if isinstance(value, bool):
        return yes_or_no(value)
    return local_time(value) if isinstance(value, datetime) else value


def _batch_keys(batch: ListedBatch) -> dict[str, Cell | datetime]:
    return {"started": batch.started, **piece_details(batch.details), **batch.figures.as_keys()}


def _not_passed(connection: sa.Connection, terms: Terms) -> Section:
    found = list(itertools.islice(piece_rows(connection, *terms, pieces.c.verdict != "pass"), MOST_LISTED + 1))
    rows: list[Row] = [
        (
            (piece["id"] or f"#{piece['number']}") + tr(" (re-check)") * piece["recheck"],
            *(
                local_time(piece["started"]),
                tr(piece["verdict"]),
                str(piece["defects"]),
                str(piece["views_missed"] or ""),
            ),
        )
        for piece in found[:MOST_LISTED]
    ]
    more = [(tr("The rest are in the CSV"), "", "", "", "")] * (len(found) > MOST_LISTED)
    headings = tr("Piece"), tr("Started"), tr("Verdict"), tr("Defects"), tr("Views missed")
    return Section(tr("Pieces that did not pass"), rows + more, headings, tr("None."))


def _not_inspected(connection: sa.Connection, run: sa.Row[Any]) -> Section:
    rows = list(map(failure_row, failures_of(connection, run)))
    more = [("…", tr(t"{len(rows) - MOST_LISTED:,} more are in results.json"))] * (len(rows) > MOST_LISTED)
    return Section(tr("Not inspected"), rows[:MOST_LISTED] + more, (tr("Input"), tr("Reason")), tr("Nothing."))


def _trails(connection: sa.Connection, listed: list[ListedBatch]) -> list[Section]:
    """Defects are numbered within their batch, so several batches are told apart."""
    viewed = (batch for batch in listed if connection.scalar(_has_views(batch)))
    return [
        replace(section, title=section.title + f" ({_name_of(batch)})" * (len(listed) > 1))
        for batch in viewed
        for section in trail(gather(connection, batch.id))
    ]


def _has_views(batch: ListedBatch) -> sa.Select[bool]:
    return sa.exists().where(items.c.roll_id == batch.id).select()


def _name_of(batch: ListedBatch) -> str:
    return ", ".join(filter(None, (local_time(batch.started), *piece_details(batch.details).values())))


def _in_words(rules: PieceRules, labels: dict[str, str]) -> Row:
    many = [tr(t"{counted(rules.reject_from, 'defect')} or more")] if rules.reject_from else []
    return str(rules.views), "; ".join([*(labels.get(name, name) for name in rules.reject), *many]) or tr("nothing")


def _outcome(facts: PieceFacts) -> Outcome:
    figures = facts.summary.figures
    remarks = {
        tr(t"{_by_verdict(figures)}."): True,
        tr(t"Not fully inspected, and not counted: {counted(figures.incomplete, 'piece')}."): figures.incomplete,
        tr(t"Provisional: {counted(figures.unreviewed, 'defect')} not yet reviewed."): figures.unreviewed,
    }
    return Outcome(None, retold(figures), [remark for remark, holds in remarks.items() if holds], facts.simulated)


def _by_verdict(figures: PieceFigures) -> str:
    counts = (each.split(" ") for each in figures.by_verdict.split(", "))
    return tr(", ").join(tr(t"{count} {tr(word)}") for count, word in counts)


def _details(facts: PieceFacts) -> Section:
    first, last = (local_time(facts.batches[end].started) for end in (0, -1))
    operators = ", ".join(dict.fromkeys(filter(None, (batch.details.operator for batch in facts.batches))))
    rows = [
        *((tr(name), value) for name, value in facts.chosen),
        (tr("First batch"), first),
        (tr("Last batch"), last * (last != first)),
        (tr("Operators"), operators),
    ]
    return Section(tr("Details"), [row for row in rows if row[1]])


def _result(figures: PieceFigures) -> Section:
    pieces, *_, defects, dhu, defective = _worded(figures)
    rows = [(tr("pieces").capitalize(), pieces), (tr("Defects"), defects), ("DHU", dhu), (tr("Defective"), defective)]
    return Section(tr("Result"), [*rows, (tr("Re-checks"), f"{figures.rechecks:,}")])


def _worded(figures: PieceFigures) -> Row:
    counts = figures.pieces, figures.passed, figures.rework, figures.rejected, figures.incomplete, figures.defects
    rates = (f"{figures.dhu:,.1f}", f"{figures.defective_percent:.1f}%") if figures.pieces else (tr("unknown"),) * 2
    return *(f"{count:,}" for count in counts), *rates
