"""The PDF of a roll, and of a lot."""

from collections.abc import Sequence
from pathlib import Path

from reportlab.lib.colors import HexColor, white

from app.language import counted, retold, tr
from app.reports import statements
from app.reports.charts import AXIS_HEIGHT, STRIP_HEIGHT, draw_map, draw_pareto
from app.reports.facts import Facts, short_id, tallies
from app.reports.gallery import COLUMNS, ROW_HEIGHT, draw_gallery
from app.reports.lettering import INK, Style
from app.reports.paper import BODY, LEFT, NAME, SHADE, TOP, WIDTH, Paper, a4_file
from app.reports.statements import SIMULATED, Outcome, Row
from app.reports.trail import trail
from app.roll.assessment import lot_limit
from app.roll.rules import Limit

VERDICT_COLOURS = {"pass": HexColor("#17703A"), "fail": HexColor("#B3261E"), "incomplete": HexColor("#9A5B00")}
WORST_SHOWN = 2 * COLUMNS  # of each roll in a lot's report
_MAP_HEIGHT = STRIP_HEIGHT + AXIS_HEIGHT + 20


def roll_title(facts: Facts) -> str:
    if facts.stills:
        name = facts.roll.details.name
        return tr(t"Picture inspection report: {name}") if name else tr("Picture inspection report")
    return tr(t"Roll inspection report: {facts.shown_name}")


def lot_title(lot: str) -> str:
    return tr(t"Lot inspection report: {lot}")


def write_roll_pdf(path: Path, facts: Facts) -> None:
    outcome, defects = statements.roll_outcome(facts), facts.assessment.counted
    foot = footer(f"{facts.roll.details.name} ({short_id(facts.roll.id)})".strip(), outcome)
    with a4_file(path, roll_title(facts), foot) as paper:
        draw_outcome(paper, outcome)
        paper.pairs(statements.details(facts).rows, statements.figures(facts).rows)
        _draw_map(paper, facts)
        _draw_classes(paper, [facts])
        for section in (statements.not_inspected(facts), statements.scope(not facts.stills), *trail(facts)):
            paper.section(section)
        if defects:
            paper.heading(tr(t"Defects ({len(defects):,})"), ROW_HEIGHT + 2 * BODY.leading)
            if not facts.stills:
                paper.text(_gallery_note(facts), NAME)
            draw_gallery(paper, facts, defects)


def write_lot_pdf(path: Path, lot: str, rolls: Sequence[Facts]) -> None:
    outcome = statements.lot_outcome(rolls)
    with a4_file(path, lot_title(lot), footer(tr(t"Lot {lot}"), outcome)) as paper:
        draw_outcome(paper, outcome)
        paper.pairs(statements.lot_details(lot, rolls).rows, statements.lot_figures(rolls).rows)
        paper.heading(tr("Rolls"))
        limit = lot_limit([facts.assessment for facts in rolls])
        headings = tr("Roll"), tr("Length"), tr("Least width"), tr("Defects"), tr("Points"), tr("Rate"), tr("Verdict")
        paper.table(headings, [_roll_row(facts, limit) for facts in rolls], numbers=range(1, 6))
        _draw_classes(paper, rolls)
        paper.section(statements.scope(graded=True))
        for facts in rolls:
            _draw_roll_of_lot(paper, facts)


def _draw_roll_of_lot(paper: Paper, facts: Facts) -> None:
    paper.need(TOP / 2)
    paper.heading(tr(t"Roll {facts.shown_name}"))
    draw_outcome(paper, statements.roll_outcome(facts), size=13)
    paper.pairs(statements.details(facts).rows, statements.figures(facts).rows)
    _draw_map(paper, facts)
    defects = facts.assessment.counted
    by_gravity = sorted(defects, key=lambda each: (-each.points, -(each.flaw.size_mm if each.flaw else 0)))
    if worst := by_gravity[:WORST_SHOWN]:
        some = tr(t"The worst {len(worst)} of {counted(len(defects), 'defect')}")
        paper.heading(some if len(worst) < len(defects) else tr("Defects, the worst first"), ROW_HEIGHT)
        draw_gallery(paper, facts, worst)
    for section in (statements.not_inspected(facts), *trail(facts)):
        paper.section(section)


def _roll_row(facts: Facts, limit: Limit) -> Row:
    assessment, grade = facts.assessment, facts.assessment.grade
    assert grade
    return (
        facts.shown_name,
        statements.place(facts, assessment.length_m) if facts.measured else tr("unknown"),
        f"{assessment.least_width_mm:.0f} mm" if assessment.calibrated and assessment.least_width_mm else tr("unknown"),
        f"{len(assessment.counted):,}",
        f"{grade.points:,}" if assessment.calibrated else tr("unknown"),
        statements.rate(grade, limit),
        retold(assessment.verdict).capitalize(),
    )


def footer(subject: str, outcome: Outcome) -> str:
    """A page that has come loose still says what it is."""
    return " · ".join([tr("SIMULATED")] * outcome.simulated + [subject, outcome.words])


def _gallery_note(facts: Facts) -> str:
    note = tr("In order along the roll; numbers may skip. Sizes: along × across.")
    if facts.assessment.calibrated:
        note += tr(t" Points (pt): before the cap on a {tr(facts.roll.rules.unit)}.")
    if repeats := sum(placed.repeat for placed in facts.assessment.placed):
        note += tr(t" Seen again in a later pass, and counted once: {repeats}.")
    return note


def draw_outcome(paper: Paper, outcome: Outcome, size: float = 24) -> None:
    paper.take(6)
    if outcome.simulated:
        paper.fill(LEFT, y := paper.take(22), WIDTH, 19, INK)
        paper.letters.draw(LEFT + 10, y + 6, tr(SIMULATED), Style(10, True, white))
    paper.fill(LEFT, y := paper.take(1.8 * size), WIDTH, 1.8 * size, VERDICT_COLOURS.get(outcome.verdict or "", INK))
    words = outcome.words.upper() if outcome.verdict else outcome.words
    paper.letters.draw(LEFT + 10, y + 0.54 * size, words, Style(size, True, white))
    style = Style(9.5)
    lines = [line for remark in outcome.remarks for line in paper.letters.wrap(remark, style, WIDTH - 20)]
    paper.fill(LEFT, paper.take(5), WIDTH, 5, SHADE)
    for line in lines:
        y = paper.take(style.leading)
        paper.fill(LEFT, y - 5, WIDTH, style.leading + 5.5, SHADE)
        paper.letters.draw(LEFT + 10, y + 3, line, style)
    paper.take(12)


def _draw_map(paper: Paper, facts: Facts) -> None:
    if facts.assessment.travelled:
        paper.heading(tr("Defect map") if facts.measured else tr("Defect map, in pixels"), _MAP_HEIGHT)
        draw_map(paper, facts)
    elif not facts.stills:
        paper.section(statements.Section(tr("Defect map"), [], if_empty=tr("None: the cloth was not seen to move.")))


def _draw_classes(paper: Paper, rolls: Sequence[Facts]) -> None:
    if classes := tallies(rolls):
        draw_pareto(paper, classes, scored=any(facts.assessment.calibrated for facts in rolls))
        graded = [facts.assessment.grade.points for facts in rolls if facts.assessment.grade]
        if (capped := sum(each.points for each in classes) - sum(graded)) > 0:
            paper.text(tr(t"The cap of 4 points in one stretch takes {counted(capped, 'point')} off these."), NAME)
