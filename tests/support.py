"""Shared by the tests: where things lie, simulated cloth, and the commands as a user runs them."""

import contextlib
import io
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from app.cli.main import run
from app.simulator.cloth import Cloth
from app.simulator.scenes import Scene

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
BLUE_TWILL = Cloth("twill", (132, 152, 186), pitch=5.0, relief=0.3, seed=1)

needs_shared = pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="the reference photos are not at ../shared")


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def loomsight(*arguments):
    """Runs a command in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = run(list(map(str, arguments)))
        except SystemExit as exit:
            status = exit.code
    return Ran(status, out.getvalue(), err.getvalue())


def scene_with(*kinds, width=640, length=448, seed=3):
    """Blue twill with one plain fault of each kind."""
    return Scene(BLUE_TWILL, Scene.random(width, length, kinds, np.random.default_rng(seed)).faults, width, length)


def peaks_on(plane, box):
    """Whether the middle of a plane's greatest values lies in the box."""
    y, x = np.argwhere(plane == plane.max()).mean(axis=0)
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


def hot_share(picture, box=None):
    """Of the middle of a box, clear of its line and its caption: how much a heat map has turned yellow or red."""
    if box is not None:
        x1, y1, x2, y2 = np.round(np.add(box, np.subtract(np.roll(box, 2), box) / 4)).astype(int)
        picture = np.asarray(picture)[y1:y2, x1:x2]
    red, _, blue = np.asarray(picture, int).transpose(2, 0, 1)
    return np.mean(red > blue + 60)
