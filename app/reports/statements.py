"""What a report states in words. The PDF and the workbook print the same sections."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import PureWindowsPath

from app.language import counted, retold, sentence, tr
from app.records.database import now
from app.records.failures import REST_OF_RUN
from app.reports.facts import Facts
from app.roll.assessment import Span, grade_lot, lot_limit, verdict_in_words
from app.roll.grading import Grade
from app.roll.rules import METRES_IN, Limit
from app.sources.frames import Failure

type Row = tuple[str, ...]

SIMULATED = "SIMULATED: demonstration cloth, not a real roll"
NOT_CHECKED = "Shade, bow and skew were not checked. Only the side that faced the camera was inspected."
METHOD = (
    "Points follow the four-point system as mills' and buyers' manuals describe it. "
    "No certified conformance to ASTM D5430 is claimed."
)


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Row]
    headings: Row = ()  # without them, each row is a name and its value
    if_empty: str = "None."


@dataclass(frozen=True)
class Outcome:
    """The verdict as it heads a report."""

    verdict: str | None  # None for still pictures
    words: str
    remarks: list[str]
    simulated: bool


def local_time(utc: datetime) -> str:
    return f"{utc.replace(tzinfo=UTC).astimezone():%Y-%m-%d %H:%M %:z}"


def place(facts: Facts, at_m: float) -> str:
    if not facts.assessment.travelled:
        return tr("unknown")
    return f"{at_m:,.2f} m" if facts.measured else f"{1000 * at_m:,.0f} px"


def rate(grade: Grade, limit: Limit) -> str:
    """In the limit's unit."""
    per_100 = grade.per_100(limit.unit)
    return tr("unknown") if per_100 is None else retold(f"{per_100:,.2f} {limit.area}")


def roll_outcome(facts: Facts) -> Outcome:
    assessment, grade = facts.assessment, facts.assessment.grade
    found = len(assessment.counted)
    if grade:
        remarks = _remarks(grade, facts.roll.rules.limit, assessment.unreviewed, found)
        return Outcome(grade.verdict, retold(assessment.verdict), remarks, facts.roll.demo)
    failures = sum(len(run.failures) for run in facts.runs)
    remarks = [tr("Still pictures have no length, so there is no map and no grade.")]
    remarks += [tr(t"Not inspected: {counted(failures, 'input')}, named below.")] if failures else []
    words = tr(t"{counted(found, 'defect')} in {counted(len(facts.sources), 'picture')}")
    return Outcome(None, words, remarks + _provisional(assessment.unreviewed, found), facts.roll.demo)


def lot_outcome(rolls: Sequence[Facts]) -> Outcome:
    assessments = [facts.assessment for facts in rolls]
    grade, unreviewed = grade_lot(assessments), sum(each.unreviewed for each in assessments)
    remarks = _remarks(grade, lot_limit(assessments), unreviewed, sum(len(each.counted) for each in assessments))
    if failed := sum(bool(each.grade and each.grade.verdict == "fail") for each in assessments):
        remarks.insert(
            1, tr(t"Rolls that fail on their own: {failed} of {len(rolls)}. The lot is judged by its average.")
        )
    if len({each.roll.rules for each in assessments}) > 1:
        remarks.append(tr("Its rolls were graded by different rules. The lot's limit is that of its last roll."))
    words = retold(verdict_in_words(grade.verdict, unreviewed))
    return Outcome(grade.verdict, words, remarks, any(facts.roll.demo for facts in rolls))


def details(facts: Facts) -> Section:
    typed = asdict(facts.roll.details)
    rows: list[Row] = [
        (tr("Roll") if key == "name" else tr(key).capitalize(), text) for key, text in typed.items() if text
    ]
    rows += [(tr("Inspected"), local_time(facts.roll.started))]
    if not facts.stills:
        sources = ", ".join(dict.fromkeys(file_name(each.source) for each in facts.roll.passes))
        rows += [(tr("Source"), tr(sources) if facts.roll.demo else sources)]
    return Section(tr("Details"), rows)


def lot_details(lot: str, rolls: Sequence[Facts]) -> Section:
    articles = ", ".join(dict.fromkeys(filter(None, (facts.roll.details.article for facts in rolls))))
    times = sorted(facts.roll.started for facts in rolls)
    rows = (
        (tr("Lot"), lot),
        (tr("Article"), articles),
        (tr("First roll"), local_time(times[0])),
        (tr("Last roll"), local_time(times[-1])),
        (tr("As of"), local_time(now())),
    )
    return Section(tr("Details"), [row for row in rows if row[1]])


def figures(facts: Facts) -> Section:
    assessment, grade = facts.assessment, facts.assessment.grade
    rows: list[Row] = [(tr("Defects"), f"{len(assessment.counted):,}")]
    if not grade:
        return Section(tr("Result"), [*rows, (tr("Pictures"), f"{len(facts.sources):,}")])
    rows += [(tr("Length"), length(assessment.length_m) if facts.measured else tr("unknown"))]
    if assessment.calibrated:
        given = tr(" by the rules") * (assessment.least_width_mm is None and assessment.width_mm is not None)
        rows += [
            (tr("Width"), width(assessment.width_mm) + given),
            (tr("Least width"), width(assessment.least_width_mm)),
        ]
        rows += _points(grade, facts.roll.rules.limit)
    return Section(tr("Result"), rows)


def lot_figures(rolls: Sequence[Facts]) -> Section:
    assessments = [facts.assessment for facts in rolls]
    graded = [each for each in assessments if each.area_m2]
    rows: list[Row] = [
        (tr("Rolls"), f"{len(rolls)}"),
        (tr("Defects"), f"{sum(len(each.counted) for each in assessments):,}"),
    ]
    if len(graded) < len(rolls):
        rows += [(tr("Averaged"), tr(t"{len(graded)} of {len(rolls)}: the area of the others is unknown"))]
    if graded:
        least = min((each.least_width_mm for each in graded if each.least_width_mm), default=None)
        rows += [(tr("Length"), length(sum(each.length_m for each in graded))), (tr("Least width"), width(least))]
        rows += _points(grade_lot(assessments), lot_limit(assessments))
    return Section(tr("Result"), rows)


def length(metres: float) -> str:
    return f"{metres:,.2f} m ({metres / METRES_IN['yard']:,.2f} yd)"


def file_name(source: str) -> str:
    """A buyer has no use for the mill's folders."""
    return source if "://" in source else PureWindowsPath(source).name or source


def not_inspected(facts: Facts) -> Section:
    if facts.stills:
        rows: list[Row] = [failure_row(failure) for run in facts.runs for failure in run.failures]
        return Section(tr("Not inspected"), rows, (tr("Input"), tr("Reason")), tr("Every picture was inspected."))
    rows = [(_stretch(facts, span), retold(span.reason)) for span in facts.assessment.uninspected]
    return Section(tr("Not inspected"), rows, (tr("Where"), tr("Reason")), tr("No gap was recorded along the roll."))


def scope(graded: bool) -> Section:
    return Section(
        tr("Scope"), [(tr("Not checked"), tr(NOT_CHECKED)), *([(tr("Grading"), tr(METHOD))] if graded else [])]
    )


def failure_row(failure: Failure) -> Row:
    return tr(REST_OF_RUN) if failure.source == REST_OF_RUN else file_name(failure.source), retold(failure.reason)


def _remarks(grade: Grade, limit: Limit, unreviewed: int, found: int) -> list[str]:
    measured = tr(t"{counted(grade.points, 'point')}: {rate(grade, limit)}, against a limit of {retold(limit)}.")
    reasons = map(sentence, grade.reasons)
    return [*([] if grade.per_100_m2 is None else [measured]), *reasons, *_provisional(unreviewed, found)]


def _provisional(unreviewed: int, found: int) -> list[str]:
    return [tr(t"Provisional: {unreviewed:,} of {counted(found, 'defect')} not yet reviewed.")] if unreviewed else []


def _points(grade: Grade, limit: Limit) -> list[Row]:
    rates = (rate(grade, Limit(0, unit)) for unit in sorted(METRES_IN, key=lambda unit: unit != limit.unit))
    return [
        (tr("Points"), f"{grade.points:,}"),
        (tr("Rate"), "\n".join(dict.fromkeys(rates))),
        (tr("Limit"), retold(limit)),
    ]


def width(mm: float | None) -> str:
    return tr(t"{mm:.0f} mm ({mm / 25.4:.1f} in)") if mm else tr("not measured")


def _stretch(facts: Facts, span: Span) -> str:
    start, end = place(facts, span.from_m), place(facts, span.to_m)
    if not facts.assessment.travelled:
        return start
    is_measured = span.is_length_known and span.to_m > span.from_m
    return tr(t"{start} to {end}") if is_measured else tr(t"at {start}, length unknown")
