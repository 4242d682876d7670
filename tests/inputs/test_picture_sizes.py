"""Pictures from one pixel to too many."""

import struct
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from app.config import load_recipe
from app.engine.tiling import cut_tiles
from app.setup import set_up
from app.simulator.faults import Fault
from tests.inputs.onnx_files import black_finder
from tests.inputs.stills import HOLE, MODEL, annotated, cloth, detect, difference, finds, overlap, reasons, saved

WIDE = 1600, 320


def with_fault(size, fault, left, top):
    """Repeats one stretch of cloth, since weaving it all would take long. Returns the fault's box too."""
    width, height = size
    stretch = np.asarray(cloth(size=(640, min(height, 640))))
    picture = np.pad(stretch, ((0, height - len(stretch)), (0, width - 640), (0, 0)), "wrap")
    place = picture[top : top + fault.box[3], left : left + fault.box[2]]
    painted = place.astype(np.float32)
    fault.paint(painted)
    place[:] = painted.clip(0, 255)
    return picture, np.add(fault.box, (left, top, left, top))


def bitmap(picture, folder):
    cv2.imwrite(folder / "large.bmp", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))
    return folder / "large.bmp"


@pytest.mark.parametrize("size", [(1, 1), (1, 200), (317, 223), (318, 3)])
def test_an_odd_size_is_saved_unskewed(tmp_path, size):
    picture = cloth().crop((0, 0, *size))
    ran = detect(saved(picture, tmp_path / "odd.bmp"))
    (item,) = ran.json["items"]
    copy = annotated(ran, item)
    assert (item["width"], item["height"]) == copy.size == size
    assert difference(copy, picture) < 5


def test_a_line_scan_strip_is_tiled(tmp_path):
    picture, box = with_fault((4096, 256), HOLE, 3500, 60)
    ran = detect(bitmap(picture, tmp_path))
    (item,) = ran.json["items"]
    assert finds(item, box)
    assert difference(annotated(ran, item), picture) < 5


def test_a_strip_too_long_for_jpeg_is_inspected_to_its_end_and_saved(tmp_path):
    picture, box = with_fault((80_000, 256), HOLE, 79_800, 60)
    (tmp_path / "half.yaml").write_text(f"weights: {MODEL}\nscale: 0.5")  # a quarter of the work
    ran = detect(bitmap(picture, tmp_path), "--cfg", tmp_path / "half.yaml")
    (item,) = ran.json["items"]
    assert finds(item, box)
    assert annotated(ran, item).size == (80_000, 256)


def test_44_megapixels_are_not_shrunk_until_a_thin_fault_vanishes(tmp_path):
    """With a tiny network that sees only black: a line one pixel wide is grey once it is shrunk."""
    picture = np.tile(np.asarray(cloth(size=(512, 360))), (15, 16, 1))
    picture[5000:5100, 7001] = 0
    (tmp_path / "a.yaml").write_text(f"weights: {black_finder(tmp_path)}")
    ran = detect(bitmap(picture, tmp_path), "--cfg", tmp_path / "a.yaml")
    (item,) = ran.json["items"]
    assert [defect["box"] for defect in item["defects"]] == [[7001, 5000, 7002, 5100]]
    with Image.open(Path(ran.json["run_dir"], item["annotated"])) as copy:
        assert copy.size == (8192, 5400)


def first_tile_width(size):
    detector = set_up(load_recipe(), "cpu").detector
    tiles = cut_tiles(
        np.asarray(cloth(size=size)), detector.scale_for(*size), detector.backend.side, detector.backend.step
    )
    return round(next(tiles).window[2])


@pytest.mark.parametrize("inside", [30, 60, 90])
def test_a_fault_across_a_tile_border_is_one_whole_defect(tmp_path, inside):
    left = first_tile_width(WIDE) - inside
    stain = Fault("stain", (left, 90, left + 120, 210), seed=2)
    (item,) = detect(saved(cloth(stain, size=WIDE), tmp_path / "wide.bmp")).json["items"]
    (defect,) = (defect for defect in item["defects"] if defect["class"] == "stain")
    assert overlap(defect, stain.box) > 0.5


def test_a_fault_longer_than_a_tile_is_one_whole_defect(tmp_path):
    """With a perfect network, so that only cutting and joining are on trial."""
    picture, box = cloth(size=WIDE), (150, 140, 1400, 170)
    picture.paste("black", box)
    (tmp_path / "a.yaml").write_text(f"weights: {black_finder(tmp_path)}")
    (item,) = detect(saved(picture, tmp_path / "wide.bmp"), "--cfg", tmp_path / "a.yaml").json["items"]
    (defect,) = item["defects"]
    assert defect["box"] == pytest.approx(box, abs=6)


def test_over_500_megapixels_are_refused_from_the_header(photo):
    """The file holds one pixel, so a decoder would have called it damaged instead."""
    file = saved(Image.new("RGB", (1, 1)), photo.with_name("huge.png"))
    data = bytearray(file.read_bytes())
    data[16:24] = struct.pack(">II", 30_000, 20_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    file.write_bytes(data)
    ran = detect(photo.parent)
    assert "600 megapixels" in reasons(ran)["huge.png"]
    assert (ran.status, len(ran.json["items"])) == (1, 1)
