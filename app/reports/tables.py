"""The figures of a report as plain rows, for CSV and XLSX. What is not known is None, never a guess."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple

from app.records import schema
from app.records.exports import rounded
from app.reports.facts import Facts
from app.reports.statements import local_time
from app.roll.assessment import Placed

type Cell = str | float | None
type Table = Iterator[Sequence[Cell]]  # its first row names the columns


def roll_table(rolls: Iterable[Facts]) -> Table:
    yield (
        *("roll", *schema.DETAILS[1:], "inspected", "verdict", "provisional", "simulated", "defects", "unreviewed"),
        *("rejected", "length_m", "width_mm", "least_width_mm", "points", "per_100_m2", "per_100_yd2", "limit"),
        *("uninspected_spans", "reasons", "record"),
    )
    for facts in rolls:
        roll, assessment, grade = facts.roll, facts.assessment, facts.assessment.grade
        sizes: Sequence[Cell] = (None,) * 6
        if grade and assessment.calibrated:
            sizes = (
                *(rounded(assessment.width_mm, 1), rounded(assessment.least_width_mm, 1), grade.points),
                *(rounded(grade.per_100_m2, 2), rounded(grade.per_100_yd2, 2), str(roll.rules.limit)),
            )
        yield (
            *(facts.name, *astuple(roll.details)[1:], local_time(roll.started), grade.verdict if grade else None),
            *(
                yes_or_no(assessment.unreviewed > 0),
                yes_or_no(roll.demo),
                len(assessment.counted),
                assessment.unreviewed,
            ),
            sum(entry.state == "rejected" for entry in roll.entries),
            round(assessment.length_m, 3) if facts.measured else None,
            *sizes,
            *((len(assessment.uninspected), "; ".join(grade.reasons)) if grade else (None, None)),
            str(roll.id),
        )


def defect_table(rolls: Iterable[Facts], label_of: Callable[[Facts, str], str] | None = None) -> Table:
    """The rejected too: `counted` tells them apart. Without `label_of`, labels are as on record."""
    yield (
        *("roll", "number", "class", "label", "at_m", "across_mm", "length_mm", "width_mm", "points", "counted"),
        *("review", "reviewer", "reviewed", "found_as", "found_by", "score", "source", "page", *schema.CORNERS),
    )
    for facts in rolls:
        for placed in facts.assessment.placed:
            entry = placed.entry
            label = label_of(facts, entry.class_name) if label_of else facts.roll.label_of(entry.class_name)
            yield (
                *(facts.name, entry.number, entry.class_name, label),
                *_measures(facts, placed),
                *(yes_or_no(placed.counted), "repeat" if placed.repeat and entry.state == "new" else entry.state),
                *(entry.reviewer, local_time(entry.reviewed) if entry.reviewed else None, entry.found_as),
                *(("person", None) if entry.by_operator else ("model", round(entry.score, 4))),
                *(facts.sources[entry.item_id].name, entry.page, *(round(edge, 1) for edge in entry.box)),
            )


def _measures(facts: Facts, placed: Placed) -> Sequence[Cell]:
    if not (placed.flaw and facts.assessment.calibrated):
        return (None,) * 5
    sizes = (round(mm, 1) for mm in (placed.across_mm, placed.flaw.along_mm, placed.flaw.across_mm))
    return round(placed.flaw.at_m, 3) if facts.measured else None, *sizes, placed.points


def yes_or_no(true: bool) -> str:
    return "yes" if true else "no"
