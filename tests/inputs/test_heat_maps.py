"""`detect --heat-maps`, on pictures of any size and with users' ONNX files."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from app.engine.detector import Detector
from app.engine.heat import COLD
from app.engine.onnx_backend import OnnxBackend
from app.simulator.faults import Fault
from tests.inputs.onnx_files import NAMES, SIDE, onnx_file, padded
from tests.inputs.stills import HOLE, MODEL, SIZE, STAIN, cloth, detect, saved
from tests.support import hot_share, peaks_on


def heat_in(ran, place):
    with Image.open(Path(ran.json["run_dir"], place)) as picture:
        return np.asarray(picture)


def test_each_class_that_is_found_has_a_map_that_is_hot_on_its_fault_alone(photo):
    ran = detect(photo, "--heat-maps")
    (item,) = ran.json["items"]
    assert item["defects"] == detect(photo).json["items"][0]["defects"]
    assert item["heat_map"] == "heat/photo.jpg"
    assert set(item["class_heat_maps"]) == {"hole", "stain"}
    of_all = heat_in(ran, item["heat_map"])
    assert of_all.shape[:2] == SIZE[::-1]
    for fault, other in ((HOLE, STAIN), (STAIN, HOLE)):
        own = heat_in(ran, item["class_heat_maps"][fault.kind])
        assert hot_share(of_all, fault.box) > 0.5
        assert hot_share(own, fault.box) > 0.5
        assert hot_share(own, other.box) == 0


def test_good_cloth_is_cold(tmp_path):
    ran = detect(saved(cloth(), tmp_path / "good.png"), "--heat-maps")
    (item,) = ran.json["items"]
    assert "class_heat_maps" not in item
    assert hot_share(heat_in(ran, item["heat_map"])) == 0


def test_a_tiled_picture_is_hot_on_its_fault(tmp_path):
    hole = Fault("hole", (1800, 300, 1880, 380), seed=1)
    ran = detect(saved(cloth(hole, size=(2200, 500)), tmp_path / "wide.bmp"), "--heat-maps")
    heat = heat_in(ran, ran.json["items"][0]["heat_map"])
    assert hot_share(heat, hole.box) > 0.1
    assert hot_share(heat[:, :1600]) == 0


def test_nothing_is_saved_unless_it_is_asked_for(photo):
    ran = detect(photo)
    assert "heat_map" not in ran.json["items"][0]
    assert not Path(ran.json["run_dir"], "heat").exists()


def test_it_follows_what_save_chooses(photo):
    saved(cloth(), photo.with_name("good.png"))
    ran = detect(photo.parent, "--heat-maps", "--save", "defects")
    assert [file.name for file in Path(ran.json["run_dir"]).glob("heat/*.*")] == ["photo.jpg"]
    refused = detect(photo, "--heat-maps", "--save", "none")
    assert refused.status == 2
    assert "--save none" in refused.err


def test_a_label_cannot_lead_out_of_the_heat_folder(photo, tmp_path):
    config = tmp_path / "odd.yaml"
    config.write_text(f"weights: {MODEL}\nclasses: ['../a', '..\\a', '../b', 油/污, con, '..']", encoding="utf-8")
    ran = detect(photo, "--cfg", config, "--heat-maps")
    places = ran.json["items"][0]["class_heat_maps"].values()
    assert {Path(ran.json["run_dir"], place).resolve().parts[-3] for place in places} == {"heat"}
    assert len(places) == 2


def one_hot_cell(strides, anchors, before, after=(0, 0.9)):
    """Rows in which only the last anchor of the cell at (200, 104) answers, at stride 16."""
    levels = [np.zeros((anchors, SIDE // stride, SIDE // stride, 4 + len(before) + len(after))) for stride in strides]
    levels[strides.index(16)][-1, 6, 12] = 200, 104, 30, 30, *before, *after
    return np.concatenate([level.reshape(-1, level.shape[-1]) for level in levels])[None]


GRIDS = {
    "Ultralytics": one_hot_cell((8, 16, 32), 1, ()).transpose(0, 2, 1),
    "Ultralytics with P2": one_hot_cell((4, 8, 16, 32), 1, ()).transpose(0, 2, 1),
    "YOLOv7": one_hot_cell((8, 16, 32), 3, (1,)),
    "YOLOv7-tiny with two levels": one_hot_cell((16, 32), 3, (1,)),
}


@pytest.mark.parametrize("layout", GRIDS)
def test_an_onnx_file_is_hot_at_the_cell_that_answers(tmp_path, layout):
    backend = OnnxBackend(onnx_file(tmp_path, {"output0": GRIDS[layout]}, NAMES))
    heat = Detector(backend, "own", backend.names).look_with_heat(np.asarray(cloth()), 0.5)[1]
    # 48 rows of padding lie above the photo.
    assert peaks_on(heat.shades((0, 0, *SIZE), SIZE, 1), (198, 54, 202, 58))
    assert heat.shades((0, 0, *SIZE), SIZE, 0).max() == COLD


@pytest.mark.parametrize(
    "output",
    [padded([[40, 90, 80, 110, 0.9, 0]], 300), padded([[60, 100, 40, 20, 0.9, 0]], 2000).transpose(0, 2, 1)],
    ids=["finished boxes", "an unknown grid"],
)
def test_an_onnx_file_without_cells_is_refused_by_name(photo, tmp_path, output):
    (config := tmp_path / "own.yaml").write_text(f"weights: {onnx_file(tmp_path, {'output0': output}, NAMES).name}")
    ran = detect(photo, "--cfg", config, "--heat-maps")
    assert (ran.status, ran.out) == (2, "")
    assert "no heat map" in ran.err
