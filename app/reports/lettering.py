"""Text for a PDF: each letter in an embedded font that has it. Nothing here reads markup."""

import importlib.util
import re
import struct
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from app.language import tr
from app.records.fonts import font_files

INK, FAINT = HexColor("#141A22"), HexColor("#5A6472")
MISSING_NOTE = "This PC has no font for some letters. They stand as Unicode numbers, such as [U+0995]."
UNJOINED_NOTE = "Some names are printed letter by letter from the left, without the joining that their script needs."
AS_TYPED_NOTE = "The CSV and XLSX files have them as typed."
_WORD = re.compile(r"[（“]*(?:[一-鿿]|[^\s一-鿿，。：；、）”]+)[，。：；、）”]*|\s+|.")  # no line begins with a stop


@dataclass(frozen=True)
class Style:
    size: float = 8.5
    bold: bool = False
    colour: Color = field(default=INK, hash=False)

    @property
    def leading(self) -> float:
        return 1.35 * self.size


class Lettering:
    """Draws on one canvas, and remembers what it could not draw truly."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._missing = self._unjoined = False

    @property
    def caveat(self) -> str:
        notes = [MISSING_NOTE] * self._missing + [UNJOINED_NOTE] * self._unjoined
        return " ".join(map(tr, [*notes, AS_TYPED_NOTE])) if notes else ""

    def draw(self, x: float, y: float, text: str, style: Style, align: float = 0) -> None:
        """One line. `align` is the share of its width that lies left of `x`."""
        text = self._printable(text)
        line = self._canvas.beginText(x - align * width_of(text, style) if align else x, y)
        line.setFillColor(style.colour)
        for font, letters in groupby(text, lambda letter: _font_of(letter, style.bold) or plain_font()):
            line.setFont(font.fontName, style.size)
            line.textOut("".join(letters))
        self._canvas.drawText(line)

    def wrap(self, text: str, style: Style, room: float) -> list[str]:
        """Broken at spaces, between Chinese letters, and within a word that is longer than a line."""
        lines = []
        for paragraph in text.splitlines() or [""]:
            line, used = "", 0.0
            for word in _WORD.findall(self._printable(paragraph)):
                for piece in [word] if width_of(word, style) <= room else word:
                    if line and used + width_of(piece, style) > room:
                        lines.append(line.rstrip())
                        line, used, piece = "", 0.0, piece.lstrip()
                    line, used = line + piece, used + width_of(piece, style)
            lines.append(line)
        return lines

    def shortened(self, text: str, style: Style, room: float) -> str:
        """To one line. The middle goes, since names that are alike differ at their ends."""
        shown = text = self._printable(text)
        keep = min(len(text) // 2, int(room / style.size * 2))
        while keep >= 0 and width_of(shown, style) > room:
            shown, keep = f"{text[:keep]}…{text[len(text) - keep :]}", keep - 1
        return shown

    def _printable(self, text: str) -> str:
        if text.isascii() and text.isprintable():
            return text
        return "".join(map(self._shown, unicodedata.normalize("NFC", text)))

    def _shown(self, letter: str) -> str:
        if letter.isspace():
            return " "
        if _font_of(letter, False) is None:
            self._missing = True
            return f"[U+{ord(letter):04X}]"
        self._unjoined |= unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter) == "Mc"
        return letter


def width_of(printable: str, style: Style) -> float:
    return style.size * sum(_advance(letter, style.bold) for letter in printable)


@cache
def plain_font(bold: bool = False) -> TTFont:
    """DejaVu Sans comes with matplotlib, which is too slow to import for it."""
    package = importlib.util.find_spec("matplotlib")
    assert package and package.origin
    font = _loaded(Path(package.origin).parent / "mpl-data/fonts/ttf" / f"DejaVuSans{'-Bold' * bold}.ttf")
    assert font
    return font


@cache
def _font_of(letter: str, bold: bool) -> TTFont | None:
    def has_it(font: TTFont | None) -> bool:
        return bool(font and font.face.charToGlyph.get(ord(letter)))

    if unicodedata.category(letter) == "Cc":
        return None
    own = next(filter(has_it, (plain_font(bold), plain_font())), None)
    return own or next(filter(has_it, map(_loaded, font_files())), None)


@cache
def _advance(letter: str, bold: bool) -> float:
    return (_font_of(letter, bold) or plain_font()).stringWidth(letter, 1)


@cache
def _loaded(file: Path) -> TTFont | None:
    """None for a font that cannot be embedded."""
    try:
        font = TTFont(str(file), str(file))
    except TTFError, OSError, struct.error, KeyError, ValueError:
        return None
    pdfmetrics.registerFont(font)
    return font
