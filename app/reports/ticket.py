"""A label for the roll itself, black on white for a thermal printer."""

from pathlib import Path

import cv2
import numpy as np
from reportlab.lib.colors import black, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from app.language import retold, tr
from app.reports.facts import Facts
from app.reports.lettering import Lettering, Style
from app.reports.paper import pdf_file
from app.reports.statements import details, figures

SIZE, MARGIN, CODE_SIDE = (100 * mm, 75 * mm), 4 * mm, 33 * mm
MOST_CODE_BYTES = 300  # more would be too fine for a 203 dpi printer
SHOWN = "Article", "Lot", "Loom", "Inspected", "Length", "Width", "Least width", "Points", "Rate", "Limit"


def write_ticket(path: Path, facts: Facts) -> None:
    (width, height), name = SIZE, facts.roll.details.name
    with pdf_file(path, SIZE, tr(t"Roll ticket: {facts.shown_name}")) as canvas:
        letters = Lettering(canvas)

        def write(x: float, y: float, text: str, style: Style, right: float = width - MARGIN) -> None:
            letters.draw(x, y, letters.shortened(text, style, right - x), style)

        write(
            MARGIN, height - MARGIN - 14, facts.shown_name, Style(17 if len(facts.shown_name) < 22 else 10, True, black)
        )
        canvas.setFillColor(black)
        canvas.rect(MARGIN, band := height - MARGIN - 46, width - 2 * MARGIN, 24, stroke=0, fill=1)
        write(MARGIN + 6, band + 7, retold(facts.assessment.verdict).upper(), Style(14, True, white))
        code_x, y = width - MARGIN - CODE_SIDE, band - 2
        for key, value in (*details(facts).rows, *figures(facts).rows):
            if key in map(tr, SHOWN):
                y -= 11.5
                write(MARGIN, y, key, Style(7, colour=black))
                write(MARGIN + 47, y, value.splitlines()[0], Style(7.5, colour=black), code_x)
        scannable = 0 < len(name.encode()) <= MOST_CODE_BYTES
        _draw_code(canvas, code_x + 3, band - 8 - CODE_SIDE, name if scannable else str(facts.roll.id))
        if letters.caveat:
            write(MARGIN, MARGIN + 12, tr("Some letters could not be printed as typed."), Style(6.5, colour=black))
        note = (
            tr("SIMULATED: not a real roll")
            if facts.roll.demo
            else tr("Four-point system. Shade, bow and skew not checked.")
        )
        write(MARGIN, MARGIN, note, Style(10, True, black) if facts.roll.demo else Style(6.5, colour=black))


def _draw_code(canvas: Canvas, x: float, y: float, text: str) -> None:
    """A QR code. OpenCV's writes UTF-8, where reportlab's would write Chinese as Shift JIS."""
    modules = cv2.QRCodeEncoder.create().encode(text)
    side, dark = CODE_SIDE / len(modules), canvas.beginPath()
    for row, column in np.argwhere(modules == 0).tolist():
        dark.rect(x + column * side, y + CODE_SIDE - (row + 1) * side, side, side)
    canvas.setFillColor(black)
    canvas.drawPath(dark, stroke=0, fill=1)
