"""A font that has a label's letters. OpenCV's own has Latin, Cyrillic and Arabic, but no Chinese or Bengali."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import cv2
import numpy as np

BUILT_IN = "sans"
FONT_FOLDERS = (
    Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
    *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts")),
    Path(os.path.expanduser("~/.local/share/fonts")),  # noqa: PTH111 - does not raise where there is no home
)
# Plain faces that come with Windows, Linux and macOS, best first.
_FONT_FILES = (
    *("segoeui", "msyh", "simsun", "nirmala", "malgun", "leelawui"),
    *("dejavusans", "wqy-*", "lohit-*", "notosans*-regular", "freesans", "freeserif"),
    *("hiragino sans gb", "kohinoor*", "arial unicode"),
)
_IN_NO_FONT = "\u0378"


@cache
def font_for(text: str) -> cv2.FontFace | None:
    """None where this PC has no such font. Like all of OpenCV's text, for one thread at a time."""
    # Alone, a mark or a joiner is not drawn as it is in a word.
    letters = {letter for letter in text if not letter.isascii() and unicodedata.category(letter)[0] in "LNPS"}
    for font in _fonts():
        missing = _drawn(_IN_NO_FONT, font)
        if all(_drawn(letter, font) != missing for letter in letters):
            return font
    return None


def font_files() -> Iterator[Path]:
    """This PC's plain faces, best first."""
    files = sorted(file for folder in FONT_FOLDERS for file in folder.rglob("*.[tT][tT][fFcC]"))
    for pattern in _FONT_FILES:
        yield from (file for file in files if file.match(f"{pattern}.*", case_sensitive=False))


def _fonts() -> Iterator[cv2.FontFace]:
    yield cv2.FontFace(BUILT_IN)
    yield from (cv2.FontFace(str(file)) for file in font_files())


def _drawn(letter: str, font: cv2.FontFace) -> bytes:
    canvas = np.zeros((48, 48), np.uint8)
    cv2.putText(canvas, letter, (8, 32), (255,), font, 24)
    return canvas.tobytes()
