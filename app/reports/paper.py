"""A4 pages, filled from the top down. Each page is finished before the next begins, so long lists cost little."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from app import __version__
from app.language import tr
from app.paths import replacing
from app.records.database import now
from app.reports.lettering import FAINT, Lettering, Style, plain_font, width_of
from app.reports.statements import Row, Section, local_time

LEFT, RIGHT, TOP, BOTTOM = 16 * mm, A4[0] - 16 * mm, A4[1] - 16 * mm, 20 * mm
WIDTH = RIGHT - LEFT
RULE, SHADE = HexColor("#C5CCD6"), HexColor("#EEF1F5")
BODY, BOLD, NAME, SMALL = Style(), Style(bold=True), Style(colour=FAINT), Style(7, colour=FAINT)
HEADING, TITLE = Style(11, bold=True), Style(17, bold=True)
PADDING = 4.0
NAME_WIDTH = 32 * mm
ROWS_KEPT_TOGETHER = 8

rl_config.useA85 = 0  # it makes every picture a quarter larger, and is slow
_one_pdf_at_a_time = threading.Lock()  # reportlab's fonts are shared


@contextmanager
def pdf_file(path: Path, size: tuple[float, float], title: str) -> Iterator[Canvas]:
    with _one_pdf_at_a_time, replacing(path) as unfinished:
        font: Any = plain_font().fontName  # in place of Helvetica, which is never embedded
        canvas = Canvas(str(unfinished), size, initialFontName=font)
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator(f"Loomsight {__version__}")
        yield canvas
        canvas.save()


@contextmanager
def a4_file(path: Path, title: str, footer: str) -> Iterator[Paper]:
    with pdf_file(path, A4, title) as canvas:
        paper = Paper(canvas, footer)
        paper.text(paper.letters.shortened(title, TITLE, 1.4 * WIDTH), TITLE)
        yield paper
        paper.finish()


class Paper:
    def __init__(self, canvas: Canvas, footer: str) -> None:
        self.canvas, self.letters, self.y = canvas, Lettering(canvas), TOP
        self._footer = self.letters.shortened(footer, SMALL, 0.56 * WIDTH)
        self._printed = f"Loomsight, {local_time(now())}"

    def need(self, height: float) -> bool:
        """Turns the page unless that much is left of it, and tells whether it did."""
        if turn := self.y - height < BOTTOM and self.y < TOP:
            self._end_page()
        return turn

    def take(self, height: float) -> float:
        """Returns the lower edge of a new block."""
        self.need(height)
        self.y -= height
        return self.y

    def text(self, text: str, style: Style = BODY) -> None:
        for line in self.letters.wrap(text, style, WIDTH):
            self.letters.draw(LEFT, self.take(style.leading) + 0.3 * style.size, line, style)

    def heading(self, text: str, followed_by: float = 34) -> None:
        self.need(28 + followed_by)
        y = self.take(28 if self.y < TOP else 16)
        self.letters.draw(LEFT, y + 6, self.letters.shortened(text, HEADING, WIDTH), HEADING)
        self.rule(y + 1.5)

    def rule(self, y: float) -> None:
        self.fill(LEFT, y, WIDTH, 0.4, RULE)

    def fill(self, x: float, y: float, width: float, height: float, colour: Color) -> None:
        self.canvas.setFillColor(colour)
        self.canvas.rect(x, y, width, height, stroke=0, fill=1)

    def section(self, section: Section) -> None:
        self.heading(section.title, (min(len(section.rows), ROWS_KEPT_TOGETHER) + 1) * (BODY.leading + PADDING))
        if not section.rows:
            self._row([[tr(section.if_empty)]], [WIDTH], [BODY])
        elif section.headings:
            self.table(section.headings, section.rows)
        else:
            self.pairs(section.rows)

    def pairs(self, rows: Sequence[Row], beside: Sequence[Row] = ()) -> None:
        """Names and their values, in one column or two."""
        half = [0.7 * NAME_WIDTH, WIDTH / 2 - 0.7 * NAME_WIDTH]
        widths = half * 2 if beside else [NAME_WIDTH, WIDTH - NAME_WIDTH]
        for index in range(max(len(rows), len(beside))):
            cells = [cell for part in (rows, beside) if part for cell in (*part, *[("", "")] * (index + 1))[index]]
            self._row(self._wrapped(cells, widths), widths, [NAME, BODY] * 2)

    def table(self, headings: Row, rows: Sequence[Row], numbers: Sequence[int] = ()) -> None:
        """The columns in `numbers` stand to the right."""
        widths = _column_widths(headings, rows)
        for index, row in enumerate(rows):
            cells = self._wrapped(row, widths)
            if self.need((max(map(len, cells)) + 2) * BODY.leading) or not index:
                self.fill(LEFT, self.y - BODY.leading - PADDING, WIDTH, BODY.leading + PADDING, SHADE)
                self._row([[heading] for heading in headings], widths, [BOLD] * len(widths), numbers)
            self._row(cells, widths, [BODY] * len(widths), numbers)
            self.rule(self.y)

    def finish(self) -> None:
        if self.letters.caveat:
            self.take(8)
            self.text(self.letters.caveat, NAME)
        pages = self.canvas.getPageNumber()
        self._end_page()
        self.canvas.beginForm("pages")
        self.letters.draw(RIGHT - 18, BOTTOM - 18, str(pages), SMALL)
        self.canvas.endForm()

    def _wrapped(self, cells: Sequence[str], widths: Sequence[float]) -> list[list[str]]:
        return [self.letters.wrap(cell, BODY, room - 2 * PADDING) for cell, room in zip(cells, widths, strict=True)]

    def _row(
        self, cells: list[list[str]], widths: Sequence[float], styles: Sequence[Style], numbers: Sequence[int] = ()
    ) -> None:
        self.need(BODY.leading + PADDING)
        self.y -= PADDING / 2
        for line in range(max(map(len, cells))):
            x, y = LEFT, self.take(BODY.leading) + 0.3 * BODY.size
            for column, (cell, room, style) in enumerate(zip(cells, widths, styles, strict=False)):
                if line < len(cell) and cell[line]:
                    right = column in numbers
                    self.letters.draw(x + (room - PADDING if right else PADDING), y, cell[line], style, right)
                x += room
        self.y -= PADDING / 2

    def _end_page(self) -> None:
        self.rule(BOTTOM - 8)
        self.letters.draw(LEFT, BOTTOM - 18, self._footer, SMALL)
        page = tr(t"page {self.canvas.getPageNumber()} of")
        self.letters.draw(RIGHT - 20, BOTTOM - 18, f"{self._printed} · {page}", SMALL, 1)
        self.canvas.doForm("pages")
        self.canvas.showPage()
        self.y = TOP


def _column_widths(headings: Row, rows: Sequence[Row]) -> list[float]:
    """Narrow columns get what they need, and the wide ones share the rest."""
    wanted = [
        max(width_of(heading, BOLD), *(width_of(cell[:200], BODY) for cell in set(cells))) + 2 * PADDING + 1
        for heading, *cells in zip(headings, *rows, strict=True)
    ]
    widths, left = wanted.copy(), WIDTH
    for done, column in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[column] = min(wanted[column], left / (len(wanted) - done))
        left -= widths[column]
    return [width + left / len(widths) for width in widths]
