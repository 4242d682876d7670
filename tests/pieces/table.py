"""An inspection table: views with one black fault or none, and a model that finds exactly those."""

import io
from functools import cache

import numpy as np
from PIL import Image

from tests.inputs.onnx_files import SIDE, black_finder
from tests.inputs.stills import cloth, detect
from tests.reports.mill import Report
from tests.support import loomsight


def view(faulty):
    picture = np.array(cloth(size=(SIDE, SIDE)))
    picture[100:160, 120:200] *= not faulty
    return picture


@cache
def _file(mark):
    if mark == "?":
        return _file(".")[:900]
    picture = np.zeros((SIDE, SIDE, 3), np.uint8) if mark == "#" else view(mark == "x")
    Image.fromarray(picture).save(file := io.BytesIO(), "JPEG", quality=90)
    return file.getvalue()


class Table:
    """Views are written as marks: `.` is sound, `x` has a defect, `?` is a damaged file and `#` a covered lens."""

    def __init__(self, root):
        self.root, self._folders = root, 0
        black_finder(root)

    def recipe(self, pieces):
        (path := self.root / "shirt.yaml").write_text(f"weights: own.onnx\npieces: {pieces}\n", encoding="utf-8")
        return path

    def folder(self, marks):
        """Marks in their order, or a mark for each file name."""
        self._folders += 1
        folder = self.root / f"views {self._folders}"
        named = marks if isinstance(marks, dict) else dict(enumerate(marks.replace(" ", ""), 1))
        for name, mark in named.items():
            (path := folder / f"{name}.jpg").parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_file(mark))
        return folder

    def detect(self, marks, *options, pieces="1"):
        return detect(self.folder(marks), "--cfg", self.recipe(pieces), *options)


def listed(results, *keys):
    return [tuple(piece[key] for key in keys) if keys else piece["verdict"] for piece in results["pieces"]]


def reported(*arguments):
    ran = loomsight("report", *arguments)
    assert ran.status == 0, ran.err
    return Report(ran.out.splitlines())
