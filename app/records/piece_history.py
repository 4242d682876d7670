"""What History and reports ask about pieces. It reads the batches' sums only, so pieces and defects cost nothing."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from app.pieces.record import COUNTS, PIECE_DETAILS, PieceFigures
from app.records.history import PAGE_ROWS, Search, class_labels, defects_by_class, station_of, terms_of
from app.records.rolls import details_of
from app.records.schema import DETAILS, batches, rolls
from app.roll.record import RollDetails

type Terms = Sequence[sa.ColumnElement[bool]]  # choose among `rolls` and `batches`

GROUPINGS = "style", "line", "shift"
FILED = batches.join(rolls)


@dataclass(frozen=True, slots=True)
class ListedBatch:
    id: uuid.UUID
    started: datetime  # UTC
    details: RollDetails
    figures: PieceFigures
    station: str | None = None  # in the plant's record


@dataclass(frozen=True)
class PieceSummary:
    batches: int
    figures: PieceFigures
    groups: dict[str, dict[str, PieceFigures]]  # by style, by line and by shift; the highest DHU first
    pareto: dict[str, int]


@dataclass(frozen=True)
class PieceFindings:
    """All that the page shows."""

    listed: list[ListedBatch]
    summary: PieceSummary
    labels: dict[str, str]


def find_pieces(connection: sa.Connection, search: Search, page: int = 0) -> PieceFindings:
    terms = piece_terms(search)
    listed = batches_of(connection, terms, slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS), search)
    return PieceFindings(listed, summary_of(connection, terms), class_labels(connection))


def piece_terms(search: Search) -> Terms:
    """By its words and its period. A roll's verdict or class says nothing of a batch."""
    return terms_of(Search(search.text, search.first_day, search.last_day, station=search.station))


def batches_of(
    connection: sa.Connection, terms: Terms, part: slice | None = None, search: Search | None = None
) -> list[ListedBatch]:
    """Newest first."""
    query = sa.select(*rolls.c[("id", "started", *DETAILS)], station_of(search or Search()), *batches.c[COUNTS])
    query = query.select_from(FILED).where(*terms).order_by(rolls.c.started.desc())
    return [
        ListedBatch(row.id, row.started, details_of(row), PieceFigures(*row[-len(COUNTS) :]), row.station)
        for row in connection.execute(query.slice(part.start, part.stop) if part else query)
    ]


def summary_of(connection: sa.Connection, terms: Terms) -> PieceSummary:
    """The batches are read once, for all three groupings."""
    keys = [rolls.c[PIECE_DETAILS[by]].label(by) for by in GROUPINGS]
    chosen = sa.select(*keys, *batches.c[COUNTS]).select_from(FILED).where(*terms).cte().prefix_with("MATERIALIZED")
    sums = [sa.func.sum(chosen.c[name]) for name in COUNTS]
    parts = (sa.select(sa.literal(by), chosen.c[by], sa.func.count(), *sums).group_by(chosen.c[by]) for by in GROUPINGS)
    rows = [(by, name, n, PieceFigures(*counts)) for by, name, n, *counts in connection.execute(sa.union_all(*parts))]
    rows.sort(key=lambda row: (-(row[3].dhu or 0), row[1]))
    groups = {wanted: {name: figures for by, name, _, figures in rows if by == wanted} for wanted in GROUPINGS}
    return PieceSummary(
        sum(count for by, _, count, _ in rows if by == GROUPINGS[0]),
        sum(groups[GROUPINGS[0]].values(), PieceFigures()),
        groups,
        defects_by_class(connection, sa.select(rolls.c.id).select_from(FILED).where(*terms)),
    )
