"""The defect map and the Pareto chart. Classes differ in shape as well as colour, for printers without it."""

import math
from collections.abc import Sequence

from reportlab.lib.colors import Color, HexColor

from app.language import tr
from app.records.drawing import class_colour
from app.reports.facts import Facts, Tally, tallies
from app.reports.lettering import FAINT, INK, width_of
from app.reports.paper import BODY, BOLD, LEFT, PADDING, RIGHT, RULE, SHADE, SMALL, WIDTH, Paper
from app.reports.ticks import round_step

STRIP_HEIGHT, AXIS_HEIGHT, MOST_STRIPS = 62.0, 20.0, 4
DEFECTS_IN_A_STRIP, MOST_NUMBERED = 30, 60
LEAST_GAP_WIDTH = 4.0  # a gap of no known length must still be seen
UNINSPECTED, BAR = HexColor("#8A93A0"), HexColor("#3C6CA8")
_SHAPES = (10, 0), (4, 45), (3, 90), (4, 0), (3, 270), (5, 90), (3, 0), (3, 180)  # corners, and the first one's angle


def draw_map(paper: Paper, facts: Facts) -> None:
    """The roll from left to right, folded into strips."""
    defects = len(facts.assessment.counted)
    strips = min(MOST_STRIPS, 1 + defects // DEFECTS_IN_A_STRIP)
    each_m = facts.assessment.length_m / strips
    classes = list(dict.fromkeys([*facts.roll.labels, *(entry.class_name for entry in facts.roll.entries)]))
    for strip in range(strips):
        _draw_strip(paper, facts, classes, strip * each_m, each_m, numbered=defects <= MOST_NUMBERED)
    _draw_legend(paper, facts, classes)


def draw_pareto(paper: Paper, classes: Sequence[Tally], scored: bool) -> None:
    paper.heading(tr("Defects by class"), 15 + 14 * min(len(classes), 8))
    total, so_far = sum(each.defects for each in classes), 0
    bars_x, bars_width = LEFT + 0.22 * WIDTH, 0.32 * WIDTH

    def write(y: float, label: str, *figures: str, bold: bool = False) -> None:
        style = BOLD if bold else BODY
        paper.letters.draw(LEFT + PADDING, y + 4, paper.letters.shortened(label, style, 0.2 * WIDTH), style)
        for share, figure in zip((0.64, 0.74, 0.88, 1)[: 3 + scored], figures, strict=False):
            paper.letters.draw(LEFT + share * WIDTH - PADDING, y + 4, figure, style, 1)

    paper.fill(LEFT, y := paper.take(15), WIDTH, 15, SHADE)
    write(y, tr("Class"), tr("Defects"), tr("Share"), tr("Cumulative"), tr("Points"), bold=True)
    for each in classes:
        y, so_far = paper.take(14), so_far + each.defects
        paper.fill(bars_x, y + 2.5, bars_width * each.defects / classes[0].defects, 9, BAR)
        shares = (f"{count / total:.0%}" for count in (each.defects, so_far))
        write(y, each.label, f"{each.defects:,}", *shares, f"{each.points:,}")


def _draw_strip(paper: Paper, facts: Facts, classes: list[str], from_m: float, span_m: float, numbered: bool) -> None:
    canvas, assessment = paper.canvas, facts.assessment
    left, width = LEFT + 38, WIDTH - 50
    bottom = paper.take(STRIP_HEIGHT + AXIS_HEIGHT + 6) + AXIS_HEIGHT
    top = bottom + STRIP_HEIGHT

    def x_of(at_m: float) -> float:
        return left + width * min(max((at_m - from_m) / span_m, 0), 1)

    def within(start_m: float, end_m: float) -> bool:
        return min(start_m, assessment.length_m) <= from_m + span_m + 1e-9 and end_m >= from_m

    per_m, along, across = (1, "m", "mm") if facts.measured else (1000, "px", "px")
    step = round_step(span_m * per_m / 8)
    for tick in range(math.ceil(from_m * per_m / step), math.floor((from_m + span_m) * per_m / step) + 1):
        paper.fill(x := x_of(tick * step / per_m), bottom - 3, 0.4, STRIP_HEIGHT + 3, RULE)
        paper.letters.draw(x, bottom - 11, f"{tick * step:,.10g} {along}", SMALL, 0.5)
    paper.letters.draw(left - 4, top - 5, "0", SMALL, 1)
    paper.letters.draw(left - 4, bottom, f"{assessment.view_width_mm:.0f} {across}", SMALL, 1)
    for span in assessment.uninspected:
        if within(span.from_m, span.to_m):
            start = min(x_of(span.from_m), left + width - LEAST_GAP_WIDTH)
            paper.fill(start, bottom, max(x_of(span.to_m) - start, LEAST_GAP_WIDTH), STRIP_HEIGHT, UNINSPECTED)
    canvas.setStrokeColor(FAINT)
    canvas.setLineWidth(0.7)
    canvas.rect(left, bottom, width, STRIP_HEIGHT)

    per_mm = STRIP_HEIGHT / assessment.view_width_mm
    for placed in assessment.counted:
        if (flaw := placed.flaw) and within(flaw.at_m, end_m := flaw.at_m + flaw.along_mm / 1000):
            x, y = x_of(flaw.at_m), min(max(top - placed.across_mm * per_mm, bottom), top)
            low, high = max(y - flaw.across_mm * per_mm / 2, bottom), min(y + flaw.across_mm * per_mm / 2, top)
            if x_of(end_m) - x > 4:
                paper.fill(x, y - 0.6, x_of(end_m) - x, 1.2, INK)
            if high - low > 8:
                paper.fill(x - 0.6, low, 1.2, high - low, INK)
            if flaw.at_m >= from_m:
                _draw_mark(paper, x, y, classes.index(flaw.class_name), 3.4 if numbered else 2.3)
                if numbered:
                    paper.letters.draw(x + 4, y + (3 if y < top - 10 else -8), str(placed.entry.number), SMALL)


def _draw_legend(paper: Paper, facts: Facts, classes: list[str]) -> None:
    keys: list[tuple[str, int | None]] = [(each.label, classes.index(each.class_name)) for each in tallies([facts])]
    keys += [(tr("not inspected"), None)] if facts.assessment.uninspected else []
    x, y = RIGHT, 0.0
    for label, index in keys:
        text = paper.letters.shortened(label, SMALL, WIDTH / 4)
        if x + width_of(text, SMALL) + 12 > RIGHT:
            x, y = LEFT + 38, paper.take(11)
        if index is None:
            paper.fill(x, y + 2, 8, 7, UNINSPECTED)
        else:
            _draw_mark(paper, x + 4, y + 5.5, index, 3.4)
        paper.letters.draw(x + 11, y + 3, text, SMALL)
        x += width_of(text, SMALL) + 24


def _draw_mark(paper: Paper, x: float, y: float, class_index: int, radius: float) -> None:
    corners, turn = _SHAPES[class_index % len(_SHAPES)]
    outline = paper.canvas.beginPath()
    for corner in range(corners):
        angle = math.radians(turn + 360 * corner / corners)
        (outline.lineTo if corner else outline.moveTo)(x + radius * math.cos(angle), y + radius * math.sin(angle))
    outline.close()
    red, green, blue = (part / 255 for part in class_colour(class_index))
    paper.canvas.setFillColor(Color(red, green, blue))
    paper.canvas.setStrokeColor(INK)
    paper.canvas.setLineWidth(0.4)
    paper.canvas.drawPath(outline, fill=1)
