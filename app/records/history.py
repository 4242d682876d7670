"""What History asks of the record. It reads the rolls' summaries only, so the number of defects costs nothing.

The same queries serve the plant's PostgreSQL database, whose rolls also name their station.
Demo runs and piece work are left out. A roll that was inspected again counts once, by its latest inspection.
"""

import itertools
import json
import re
import uuid
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from app.records.rolls import details_of
from app.records.schema import DETAILS, batches, rolls, tallies
from app.roll.record import RollDetails

type Grouping = Literal["loom", "lot", "shift"]
type Period = Literal["day", "week", "month"]

PAGE_ROWS, RECENT_ROLLS = 200, 1000
MOST_DAYS, MOST_WEEKS = 45, 60  # in one chart
PROVISIONAL = "provisional"

_later = rolls.alias("later")
_SUPERSEDED = sa.and_(
    ~rolls.c.stills,
    rolls.c.name != "",
    sa.exists().where(
        _later.c.name == rolls.c.name,
        _later.c.lot == rolls.c.lot,
        _later.c.id > rolls.c.id,
        ~_later.c.demo,
        ~_later.c.stills,
    ),
)


@dataclass(frozen=True)
class Search:
    text: str = ""  # each word must occur in one of the roll's details
    first_day: date | None = None  # local days, both included
    last_day: date | None = None
    verdict: str = ""  # or `PROVISIONAL`
    class_name: str = ""
    station: str | None = None  # None for a station's own record; in the plant's, a name, or empty for all


@dataclass(frozen=True)
class Listed:
    id: uuid.UUID
    started: datetime  # UTC
    details: RollDetails
    stills: bool
    superseded: bool
    verdict: str | None
    unreviewed: int
    length_m: float | None
    figures: Figures
    station: str | None = None  # in the plant's record


@dataclass(frozen=True, slots=True)
class Figures:
    defects: int = 0
    points: int = 0  # of the rolls whose area is known
    area_m2: float = 0.0

    @property
    def per_100_m2(self) -> float | None:
        return 100 * self.points / self.area_m2 if self.area_m2 else None

    def __add__(self, other: Figures) -> Figures:
        return Figures(self.defects + other.defects, self.points + other.points, self.area_m2 + other.area_m2)


@dataclass(frozen=True)
class Totals:
    rolls: int
    picture_runs: int
    passed: int
    failed: int
    incomplete: int
    length_m: float
    figures: Figures


@dataclass(frozen=True)
class Trend:
    overall: Figures
    over_time: dict[date, Figures]  # by the first day of each period


@dataclass(frozen=True)
class Findings:
    """All that the page shows."""

    listed: list[Listed]
    matches: int  # on all pages, the superseded too
    totals: Totals
    pareto: dict[str, int]  # defects by class, the commonest first
    period: Period
    trends: dict[str, Trend]  # by loom, lot or shift
    labels: dict[str, str]


def find(connection: sa.Connection, search: Search, by: Grouping = "loom", page: int = 0) -> Findings:
    return Findings(
        page_of(connection, search, page),
        connection.scalar(sa.select(sa.func.count()).where(*_matching(search))) or 0,
        totals_of(connection, search),
        pareto_of(connection, search),
        *trends_of(connection, search, by),
        labels=class_labels(connection),
    )


def rolls_of_lot(connection: sa.Connection, lot: str) -> list[uuid.UUID]:
    """Those that count, oldest first. Still pictures are no roll."""
    query = sa.select(rolls.c.id).where(rolls.c.lot == lot, ~rolls.c.stills, *_counting(Search()))
    return list(connection.scalars(query.order_by(rolls.c.id)))


def page_of(connection: sa.Connection, search: Search, page: int = 0) -> list[Listed]:
    """Newest first."""
    shown = (column for column in rolls.c if column.name not in ("rules", "labels"))
    query = sa.select(*shown, _SUPERSEDED.label("superseded"), station_of(search)).where(*_matching(search))
    query = query.order_by(rolls.c.started.desc()).limit(PAGE_ROWS).offset(page * PAGE_ROWS)
    return [
        Listed(
            *(row.id, row.started, details_of(row), row.stills, row.superseded, row.verdict, row.unreviewed or 0),
            length_m=row.length_m,
            figures=Figures(row.defects or 0, row.points or 0, row.area_m2 or 0.0),
            station=row.station,
        )
        for row in connection.execute(query)
    ]


def totals_of(connection: sa.Connection, search: Search) -> Totals:
    kinds = ~rolls.c.stills, rolls.c.stills, *(rolls.c.verdict == word for word in ("pass", "fail", "incomplete"))
    counts = (sa.func.count().filter(kind) for kind in kinds)
    roll_counts: list[int] = list(connection.execute(sa.select(*counts).where(*_counting(search))).one())
    filmed, stills, passed, failed, incomplete = roll_counts
    sums_query = sa.select(_total(rolls.c.length_m), *_sums(rolls)).where(*_get_summed_terms(search))
    length_m, *sums = connection.execute(sums_query).one()
    return Totals(filmed, stills, passed, failed, incomplete, length_m, Figures(*sums))


def pareto_of(connection: sa.Connection, search: Search) -> dict[str, int]:
    return defects_by_class(connection, sa.select(rolls.c.id).where(*_get_summed_terms(search)))


def defects_by_class(connection: sa.Connection, roll_ids: sa.Select[Any]) -> dict[str, int]:
    """The commonest first."""
    defects = sa.func.sum(tallies.c.defects).label("defects")
    query = sa.select(tallies.c.class_name, defects).where(tallies.c.roll_id.in_(roll_ids))
    query = query.group_by(tallies.c.class_name).order_by(defects.desc(), tallies.c.class_name)
    return {row.class_name: row.defects for row in connection.execute(query)}


def trends_of(connection: sa.Connection, search: Search, by: Grouping) -> tuple[Period, dict[str, Trend]]:
    """With a class: of that class alone, over all the cloth. Leaving out the rolls free of it would raise its rate."""
    counting, started = _get_summed_terms(replace(search, class_name="")), rolls.c.started
    one = sa.select(started).where(*counting).limit(1)
    if (first := connection.scalar(one.order_by(started))) is None:
        return "day", {}
    last = connection.scalar(one.order_by(started.desc())) or first
    period, starts = _periods(*(end.replace(tzinfo=UTC).astimezone().date() for end in (first, last)))
    query = sa.select(rolls.c[by], *_sums(tallies if search.class_name else rolls)).select_from(rolls)
    if search.class_name:
        query = query.outerjoin(tallies, _tally_of(search.class_name))
    query = query.where(started >= sa.bindparam("since"), started < sa.bindparam("until"), *counting).group_by(by)
    groups = defaultdict[str, dict[date, Figures]](dict)
    for start, end in itertools.pairwise(starts):  # twice as quick as SQLite's `localtime` for every roll
        for name, *sums in connection.execute(query, {"since": _midnight(start), "until": _midnight(end)}).all():
            groups[name][start] = Figures(*sums)
    return period, {name: Trend(sum(days.values(), Figures()), days) for name, days in groups.items()}


def class_labels(connection: sa.Connection) -> dict[str, str]:
    """What the operator read last for each class. One that no recent roll knows goes by the model's name for it."""
    recent = sa.select(sa.cast(rolls.c.labels, sa.Text), rolls.c.started).where(~rolls.c.demo)
    each = recent.order_by(rolls.c.started.desc()).limit(RECENT_ROLLS).subquery().c
    query = sa.select(each.labels).group_by(each.labels).order_by(sa.func.max(each.started))
    return {name: label for labels in connection.scalars(query) for name, label in json.loads(labels).items()}


def _periods(first: date, last: date) -> tuple[Period, list[date]]:
    """The period that suits this span, and the days on which each begins, up to one beyond `last`."""
    days = (last - first).days
    if days <= MOST_DAYS:
        return "day", [first + timedelta(day) for day in range(days + 2)]
    if days <= 7 * MOST_WEEKS:
        return "week", [first + timedelta(day) for day in range(-first.weekday(), days + 8, 7)]
    months = range(12 * first.year + first.month - 1, 12 * last.year + last.month + 1)
    return "month", [date(month // 12, month % 12 + 1, 1) for month in months]


def _sums(table: sa.Table) -> list[sa.ColumnElement[Any]]:
    summed = sa.func.sum(table.c.defects), sa.func.sum(table.c.points).filter(rolls.c.area_m2 > 0)
    return [*(sa.func.coalesce(each, 0) for each in summed), _total(rolls.c.area_m2)]


def _total(column: sa.ColumnElement[float]) -> sa.ColumnElement[float]:
    return sa.func.coalesce(sa.func.sum(column), 0.0)


def _get_summed_terms(search: Search) -> list[sa.ColumnElement[bool]]:
    """A lot that has rolls is summed over them alone, as in its report, and not over its picture runs."""
    filmed = rolls.alias("filmed")
    lots_with_rolls = sa.select(filmed.c.lot).where(filmed.c.lot != "", ~filmed.c.stills, ~filmed.c.demo)
    return [*_counting(search), ~rolls.c.stills | rolls.c.lot.not_in(lots_with_rolls)]


def _counting(search: Search) -> list[sa.ColumnElement[bool]]:
    return [*_matching(search), ~_SUPERSEDED]


def _matching(search: Search) -> list[sa.ColumnElement[bool]]:
    return [*terms_of(search), ~rolls.c.stills | ~sa.exists().where(batches.c.roll_id == rolls.c.id)]


def terms_of(search: Search) -> list[sa.ColumnElement[bool]]:
    terms: list[sa.ColumnElement[bool]] = [~rolls.c.demo]
    if search.first_day:
        terms.append(rolls.c.started >= _midnight(search.first_day))
    if search.last_day:
        terms.append(rolls.c.started < _midnight(search.last_day + timedelta(days=1)))
    if search.verdict == PROVISIONAL:
        terms += [rolls.c.unreviewed > 0, ~rolls.c.stills]
    elif search.verdict:
        terms.append(rolls.c.verdict == search.verdict)
    if search.station:
        terms.append(station_of(search) == search.station)
    for word in search.text.split():
        operator, pattern = ("GLOB", _glob(word)) if search.station is None else ("~", _expression(word))
        terms.append(sa.or_(*(rolls.c[name].bool_op(operator)(pattern) for name in DETAILS)))
    if search.class_name:
        terms.append(sa.exists().where(_tally_of(search.class_name)).correlate(rolls))
    return terms


def station_of(search: Search) -> sa.Label[Any]:
    return sa.literal_column("NULL" if search.station is None else "rolls.station", sa.Text).label("station")


def _tally_of(class_name: str) -> sa.ColumnElement[bool]:
    return (tallies.c.roll_id == rolls.c.id) & (tallies.c.class_name == class_name)


def _glob(word: str) -> str:
    """In either case. LIKE knows the cases of ASCII letters only."""
    return f"*{''.join(f'[{cases}]' if len(cases) > 1 or cases in '*?[' else cases for cases in map(_cases, word))}*"


def _expression(word: str) -> str:
    """The same for PostgreSQL, whose own idea of case depends on the database's locale."""
    return "".join(f"[{cases}]" if len(cases) > 1 else re.escape(cases) for cases in map(_cases, word))


def _cases(letter: str) -> str:
    return "".join(sorted(each for each in {letter, letter.lower(), letter.upper()} if len(each) == 1))


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time.min).astimezone(UTC).replace(tzinfo=None)
