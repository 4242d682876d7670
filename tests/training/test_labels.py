"""Label files as people save them."""

import numpy as np
import pytest

from app.detections import Detections
from app.errors import ConfigError
from app.training.labels import format_labels, read_labels

PLAIN = "0 0.5 0.5 0.2 0.4\n2 0.25 0.75 0.1 0.1\n"
BOXES = [[0.4, 0.3, 0.6, 0.7], [0.2, 0.7, 0.3, 0.8]]
SPELLINGS = {
    "plain": PLAIN,
    "commas": PLAIN.replace(" ", ","),
    "commas and spaces": PLAIN.replace(" ", ", "),
    "decimal commas": PLAIN.replace(".", ","),
    "semicolons and decimal commas": PLAIN.replace(".", ",").replace(" ", ";"),
    "tabs": PLAIN.replace(" ", "\t"),
    "padding": "  " + PLAIN.replace(" ", "   ").replace("\n", " \n"),
    "blank lines": "\n" + PLAIN.replace("\n", "\n \n"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "no last line break": PLAIN.strip(),
    "comments": "# roll 7\n" + PLAIN.replace("\n", " # checked\n"),
    "repeated lines": PLAIN * 2,
    "numpy's savetxt": "0.0e+00 5e-01 5e-01 2e-01 4e-01\n2.0e+00 2.5e-01 7.5e-01 1e-01 1e-01\n",
    "a polygon among boxes": "0 0.4 0.5 0.5 0.3 0.6 0.7\n2 0.25 0.75 0.1 0.1\n",
}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "a.txt").write_bytes(text.encode(encoding))
        return read_labels(tmp_path / "a.txt", classes=3)

    return read


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_labels(read, spelling):
    labels = read(SPELLINGS[spelling])
    np.testing.assert_allclose(labels.boxes, BOXES)
    assert labels.classes.tolist() == [0, 2]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notepads_encodings(read, encoding):
    np.testing.assert_allclose(read(PLAIN, encoding).boxes, BOXES)


@pytest.mark.parametrize("text", ["", "\r\n", "\ufeff"])
def test_an_empty_file_is_good_cloth(read, text):
    assert len(read(text)) == 0


def test_a_box_slightly_outside_is_clipped(read):
    np.testing.assert_allclose(read("1 0.95 0.5 0.2 1.02").boxes, [[0.85, 0, 1, 1]])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("3 0.5 0.5 0.1 0.1", "from 0 to 2"),
        ("-1 0.5 0.5 0.1 0.1", "from 0 to 2"),
        ("0.5 0.5 0.1 0.1 1", "whole number"),
        ("0 320 240 50 40", "pixels"),
        ("hole 0.5 0.5 0.1 0.1", "numbers only"),
        ("0 nan 0.5 0.1 0.1", "numbers only"),
        ("0 0.5 0.5 0.1", "x y width height"),
        ("0 0.5 0.5 0.1 0.1 0.9", "x y width height"),
        ("0 0.5 0.5 0 0.1", "above 0"),
    ],
)
def test_a_bad_line_is_refused_with_file_line_and_reason(read, line, reason):
    with pytest.raises(ConfigError, match=rf"a\.txt, line 4 .*{reason}"):
        read(f"{PLAIN}\n{line}\n")


def test_written_labels_are_read_back(read):
    text = format_labels(Detections.of(BOXES, [0, 2]).mapped(gain=(640, 200)), 640, 200)
    np.testing.assert_allclose(read(text).boxes, BOXES)
