"""Simulated cloth, filmed along any path."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

import av
import cv2
import numpy as np

from app.config import load_recipe
from app.inspection import Job, inspect
from app.setup import set_up
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.sources.frames import Frame, Item, ItemEnded
from tests.support import BLUE_TWILL, loomsight

WIDTH = VIEW = 320
HOLE = Fault("hole", (130, 560, 180, 610), seed=4)
STAIN = Fault("stain", (90, 1000, 180, 1080), seed=2)


@cache
def cloth(*faults, length=1500):
    return Scene(BLUE_TWILL, faults, WIDTH + 16, length).picture()


def views(picture, tops, drift=0):
    """A view at each top, which may be a fraction. With `drift`, the cloth also swings sideways."""
    centres = [((WIDTH - 1) / 2 + drift * (1 - np.cos(top / 200)), top + (VIEW - 1) / 2) for top in tops]
    return [cv2.getRectSubPix(picture, (WIDTH, VIEW), centre) for centre in centres]


def on_bed(frames, bed=40):
    scene = Scene(BLUE_TWILL, (), WIDTH, VIEW, bed)
    return [scene.on_bed(frame) for frame in frames]


def steady(length=1500, step=20):
    return range(0, length - VIEW + 1, step)


def write_video(path, frames, times=None, rotation=0, **options):
    with av.open(str(path), "w") as video:
        stream = video.add_stream(
            "libx264", 30, {"crf": "17", "preset": "ultrafast"} | options, time_base=Fraction(1, 3000)
        )
        stream.cctx.height, stream.cctx.width = frames[0].shape[:2]
        if rotation:
            stream.set_display_rotation(rotation)
        for index, picture in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24")
            frame.pts, frame.time_base = round(3000 * (times[index] if times else index / 30)), Fraction(1, 3000)
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
    return path


def detect(path, *options):
    """The one item of the video, and how the command ended."""
    ran = loomsight("detect", path, "--json", "--mm-per-pixel", 2, *options)
    (item,) = ran.json["items"]
    return item, ran


def boxed(item, fault, slack=25):
    return [d for d in item["defects"] if np.abs(np.subtract(d["box"], fault.box)).max() < slack]


@dataclass(frozen=True, eq=False)
class Decoded:
    """A source of frames in memory. None stands for a frame that a camera dropped."""

    frames: list
    kind: str = "video"
    name: str = "frames"

    def arrivals(self, stopped):
        item = Item(self.name, self.kind, paced=self.kind == "live")
        yield from (Frame.decoded(item, f, i, i / 30) for i, f in enumerate(self.frames) if f is not None)
        yield ItemEnded(item)


@cache
def shipped():
    return set_up(load_recipe())


def events_of(source, out, controls=None, recipe=None, **job):
    setup = replace(shipped(), recipe=replace(shipped().recipe, **recipe or {}))
    return inspect(Job([source], setup, out, "none", **job), controls)
