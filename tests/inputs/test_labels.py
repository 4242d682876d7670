"""Class names in the saved picture, in any script."""

import numpy as np
import pytest

from app.detections import Detections
from app.records import fonts
from app.records.drawing import draw_boxes
from tests.inputs.stills import MODEL, annotated, detect

# Two words of equal length look the same when their letters are drawn as question marks.
WORDS = {"Turkish": ("ışğİ", "İğşı"), "Chinese": ("破洞", "污渍"), "Bengali": ("দাগ", "কাট")}


def drawn(label):
    canvas = np.zeros((100, 200, 3), np.uint8)
    draw_boxes(canvas, Detections.of([[20, 50, 80, 90]], [0]), [label])
    return canvas


@pytest.fixture
def no_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", ())
    fonts.font_for.cache_clear()
    yield
    fonts.font_for.cache_clear()


@pytest.mark.parametrize(("script", "font_file"), [("Turkish", ""), ("Chinese", "wqy-*"), ("Bengali", "*Bengali*")])
def test_labels_are_drawn_in_their_own_letters(photo, tmp_path, script, font_file):
    if font_file and not any(any(folder.rglob(f"{font_file}.tt?")) for folder in fonts.FONT_FOLDERS):
        pytest.skip(f"no {script} font is installed")
    copies = []
    for word in WORDS[script]:
        (tmp_path / "a.yaml").write_text(f"weights: {MODEL}\nclasses: [{word}, b, c, d, e, f]", encoding="utf-8")
        ran = detect(photo, "--cfg", tmp_path / "a.yaml")
        copies.append(annotated(ran, ran.json["items"][0]))
    assert not np.array_equal(*copies)


@pytest.mark.usefixtures("no_fonts")
def test_without_a_font_the_class_is_numbered():
    assert np.array_equal(drawn("破洞"), drawn("#1"))
    assert np.array_equal(drawn("ছিদ্র"), drawn("#1"))
    assert not np.array_equal(drawn("Çözgü İpliği"), drawn("#1"))
