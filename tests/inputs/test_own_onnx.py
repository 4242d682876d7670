"""A user's own ONNX file, named in a config."""

import numpy as np
import onnx
import pytest
from onnx import helper

from tests.inputs.onnx_files import NAMES, SIDE, onnx_file, padded, ultralytics, ultralytics_output, write_graph
from tests.inputs.stills import cloth, detect, finds, reasons, saved
from tests.support import SHARED, needs_shared

PEER = SHARED / "peer" / "yolov8n-fabric.onnx"
CLASSES = "classes: [tear, 油污]"
# The photo is 320×224, so 48 rows of padding lie above it.
TEAR, OIL = ("tear", 0.9, [40, 42, 80, 62]), ("油污", 0.6, [170, 112, 230, 192])
FINISHED = padded([[40, 90, 80, 110, 0.9, 0], [170, 160, 230, 240, 0.6, 1], [5, 60, 15, 70, 0.1, 0]], 300)
GRID = padded([[60, 100, 40, 20, 1, 0.9, 0], [200, 200, 60, 80, 0.8, 0, 0.75], [20, 200, 9, 9, 0.4, 0.4, 0]], 6300)
ONE_CLASS_GRID = padded([[60, 100, 40, 20, 0.9, 1]], 6300)
V7_FINISHED = [[0, 40, 90, 80, 110, 0, 0.9], [0, 170, 160, 230, 240, 1, 0.6]]
RT_DETR = padded([[60, 100, 40, 20, 0.9, 0], [200, 200, 60, 80, 0.6, 1]], 300) / [*[SIDE] * 4, 1, 1]
RT_DETR_BY_CLASS = padded([[60, 100, 40, 20, 0.9, 0.01], [200, 200, 60, 80, 0.01, 0.6]], 300) / [*[SIDE] * 4, 1, 1]
V7_RAW = {f"level{stride}": np.zeros((1, 3, SIDE // stride, SIDE // stride, 7)) for stride in (8, 16, 32)}


def detect_with(file, source, lines="", *options):
    config = file.with_name("own.yaml")
    config.write_text(f"weights: {file.name}\n{lines}", encoding="utf-8")
    return detect(source, "--cfg", config, *options)


def defects(ran):
    assert ran.status == 0, ran.err
    (item,) = ran.json["items"]
    return [(defect["class"], round(defect["score"], 2), defect["box"]) for defect in item["defects"]]


def refusal(ran):
    assert (ran.status, ran.out) == (2, "")
    assert "own." in ran.err
    return ran.err


LAYOUTS = {
    "Ultralytics": ({"output0": ultralytics_output()}, NAMES, ""),
    "Ultralytics without metadata": ({"output0": ultralytics_output()}, {}, CLASSES),
    "Ultralytics with NMS": ({"output0": FINISHED}, NAMES | {"args": "{'batch': 1, 'nms': True}"}, ""),
    "Ultralytics end to end": ({"boxes": FINISHED}, NAMES | {"end2end": "True"}, ""),
    "finished boxes without metadata": ({"output0": FINISHED}, {}, CLASSES),
    "names out of order": ({"output0": FINISHED}, {"names": "{1: '油污', 0: 'tear'}"}, ""),
    "RT-DETR": ({"output0": RT_DETR}, NAMES | {"head": "RTDETRDecoder"}, ""),
    "RT-DETR by class": ({"output0": RT_DETR_BY_CLASS}, NAMES | {"description": "Ultralytics rtdetr-l model"}, ""),
    "v7 grid": ({"output": GRID}, {}, CLASSES),
    "v7 grid beside its raw levels": ({"output": GRID} | V7_RAW, {}, CLASSES),
    "v7 end to end": ({"output": V7_FINISHED}, {}, CLASSES),
    "v5 grid": ({"output0": GRID}, {"names": NAMES["names"], "stride": "32"}, ""),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_defects(photo, tmp_path, layout):
    outputs, metadata, lines = LAYOUTS[layout]
    assert defects(detect_with(onnx_file(tmp_path, outputs, metadata), photo, lines)) == [TEAR, OIL]


@pytest.mark.parametrize("name", ["output", "output0"])
def test_a_one_class_grid_is_not_taken_for_finished_boxes(photo, tmp_path, name):
    assert defects(detect_with(onnx_file(tmp_path, {name: ONE_CLASS_GRID}), photo, "classes: [tear]")) == [TEAR]


@pytest.mark.parametrize(
    "options", [{"dtype": np.float16}, {"shape": ("batch", 3, "height", "width")}, {"shape": (4, 3, SIDE, SIDE)}]
)
def test_half_floats_free_axes_and_fixed_batches(photo, tmp_path, options):
    assert defects(detect_with(ultralytics(tmp_path, **options), photo)) == [TEAR, OIL]


def test_boxes_for_the_rest_of_a_fixed_batch_are_dropped(photo, tmp_path):
    rows = [V7_FINISHED[0], [1, *V7_FINISHED[1][1:]]]
    file = onnx_file(tmp_path, {"output": rows}, shape=(2, 3, SIDE, SIDE))
    assert defects(detect_with(file, photo, CLASSES)) == [TEAR]


def test_a_list_of_boxes_may_be_empty_or_grow_with_the_picture(photo, tmp_path):
    """Real end-to-end files give as many rows as they find, and none for the blank picture that tries them."""
    nodes = [
        helper.make_node("ReduceMin", ["images"], ["darkest"], keepdims=0),
        helper.make_node("Less", ["darkest", "limits"], ["seen"]),
        helper.make_node("Compress", ["rows", "seen"], ["output"], axis=0),
    ]
    file = write_graph(tmp_path, nodes, {"rows": np.float32(V7_FINISHED), "limits": np.float32([0.2, 0.2])}, ["output"])
    assert defects(detect_with(file, photo, CLASSES)) == [TEAR, OIL]
    assert defects(detect_with(file, saved(cloth(), tmp_path / "good.png"), CLASSES)) == []


def test_the_network_is_fed_rgb_over_255_centred_on_grey(photo, tmp_path):
    """The scores of four boxes are the picture's first pixel in each channel, and the padding above it."""
    rows = padded([[50 * place, 100, 50 * place + 20, 120, 0, 0] for place in range(4)], 300)
    places = np.zeros((1, 300, 6), np.int64)
    places[0, :4, 4] = [*((channel * SIDE + 48) * SIDE for channel in range(3)), 47 * SIDE]
    nodes = [
        helper.make_node("Reshape", ["images", "flat"], ["values"]),
        helper.make_node("Gather", ["values", "places"], ["picked"]),
        helper.make_node("Mul", ["picked", "used"], ["scores"]),
        helper.make_node("Add", ["rows", "scores"], ["output0"]),
    ]
    constants = {"flat": np.int64([-1]), "places": places, "used": np.float32(places > 0), "rows": rows}
    found = defects(detect_with(write_graph(tmp_path, nodes, constants, ["output0"], NAMES), photo))
    scores = [score for _, score, _ in sorted(found, key=lambda defect: defect[2])]
    assert scores == pytest.approx(np.divide([*cloth().getpixel((0, 0)), 114], 255), abs=0.01)


def test_boxes_return_to_the_pixels_of_a_larger_picture(tmp_path):
    large = saved(cloth(size=(640, 448)), tmp_path / "large.bmp")
    assert defects(detect_with(ultralytics(tmp_path), large))[0] == ("tear", 0.9, [80, 84, 160, 124])


@pytest.mark.parametrize(
    ("lines", "options", "count"),
    [
        ("confidence: 70%", (), 1),
        ("confidence: {油污: 0.7}", (), 1),
        ("classes: [rip, oil]\nconfidence: {oil: 0.7}", (), 1),
        ("confidence: 0.7", ("--conf", "0,05"), 3),
        ("iou: 0.99", (), 4),
        ("iou: 0.99", ("--iou", "45"), 2),
    ],
)
def test_thresholds_come_from_the_config_and_options_overrule_it(photo, tmp_path, lines, options, count):
    found = defects(detect_with(ultralytics(tmp_path), photo, lines, *options))
    assert (found[0], len(found)) == (TEAR, count)


REFUSALS = {
    "v7 raw": (V7_RAW, {}, CLASSES, "--grid"),
    "segmenter": ({"output0": ultralytics_output()}, NAMES | {"task": "segment"}, "", "`segment`"),
    "classifier": ({"logits": np.zeros((1, 1000))}, {}, CLASSES, "[1, 1000]"),
    "normalized boxes": ({"output0": RT_DETR}, NAMES, "", "is not that of"),
    "normalized grid": ({"output0": ultralytics_output() / SIDE}, NAMES, "", "is not that of"),
    "centers for corners": ({"output0": RT_DETR * [*[SIDE] * 4, 1, 1]}, NAMES, "", "is not that of"),
    "logits": ({"output": GRID - 4}, {}, CLASSES, "is not that of"),
    "scores apart from boxes": ({"scores": GRID, "boxes": GRID[..., :4]}, {}, CLASSES, "is not that of"),
    "unknown head": ({"output0": FINISHED}, NAMES | {"head": "DFINETransformer"}, "", "is not that of"),
    "no names": ({"output": GRID}, {}, "", "Add `classes"),
    "too many names": ({"output": GRID}, {}, "classes: [a, b, c]", "has 3 names, but the model has 2"),
    "too few names": ({"output0": FINISHED}, NAMES, "classes: [a]", "has 1 names, but the model has 2"),
    "names of another model": ({"output0": ultralytics_output()}, {"names": "{0: 'a'}"}, "", "output has 2"),
    "code for names": ({"output0": FINISHED}, {"names": "dict(enumerate('ab'))"}, "", "class names"),
    "diverged": ({"output0": ultralytics_output() * np.nan}, NAMES, "", "damaged"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_what_cannot_be_used_is_refused_with_the_cause(photo, tmp_path, case):
    outputs, metadata, lines, cause = REFUSALS[case]
    assert cause in refusal(detect_with(onnx_file(tmp_path, outputs, metadata), photo, lines))


@pytest.mark.parametrize(("shape", "cause"), [((1, 1, SIDE, SIDE), "channels"), ((1, 100), "pictures")])
def test_a_network_that_takes_no_colour_pictures_is_refused(photo, tmp_path, shape, cause):
    assert cause in refusal(detect_with(ultralytics(tmp_path, shape=shape), photo))


@pytest.mark.parametrize("domain", ["", "TRT"])
def test_a_tensorrt_export_is_refused(photo, tmp_path, domain):
    outputs = ["num_dets", "det_boxes", "det_scores", "det_classes"]
    node = helper.make_node("EfficientNMS_TRT", ["images", "images"], outputs, domain=domain)
    assert "TensorRT" in refusal(detect_with(write_graph(tmp_path, [node], {}, outputs), photo, CLASSES))


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_file_cut_short_is_refused(photo, tmp_path, kept):
    whole = (file := ultralytics(tmp_path)).read_bytes()
    file.write_bytes(whole[: int(len(whole) * kept)])
    assert "damaged" in refusal(detect_with(file, photo))


def test_weights_in_a_second_file_load_and_are_missed_by_name(photo, tmp_path):
    file = ultralytics(tmp_path)
    onnx.save(onnx.load(file), file, save_as_external_data=True, location="own.onnx.data")
    assert defects(detect_with(file, photo)) == [TEAR, OIL]
    (tmp_path / "own.onnx.data").unlink()
    assert ".data" in refusal(detect_with(file, photo))


def test_a_class_beyond_the_list_fails_the_picture(photo, tmp_path):
    ran = detect_with(onnx_file(tmp_path, {"output": V7_FINISHED}), photo, "classes: [tear]")
    assert (ran.status, ran.json["items"]) == (1, [])
    assert "`classes`" in reasons(ran)["photo.png"]


@needs_shared
@pytest.mark.skipif(not PEER.exists(), reason="the peer's export is not at ../shared")
def test_a_real_ultralytics_export_finds_labelled_faults(tmp_path):
    data = SHARED / "data" / "fabric"
    labelled = [file for file in sorted(data.glob("labels/val/*.txt")) if file.read_text().strip()]
    chosen = labelled[:: len(labelled) // 12]
    (tmp_path / "peer.yaml").write_text(f"weights: {PEER}")
    photos = [next(data.glob(f"images/val/{file.stem}.*")) for file in chosen]
    ran = detect(*photos, "--cfg", tmp_path / "peer.yaml", "--save", "none")
    assert list(ran.json["labels"]) == ["hole", "stain", "warp", "weft", "foreign", "abrasion", "unknown"]
    caught = 0
    for file, item in zip(chosen, ran.json["items"], strict=True):
        rows = np.loadtxt(file, ndmin=2)[:, 1:] * np.tile([item["width"], item["height"]], 2)
        caught += any(finds(item, (x - w / 2, y - h / 2, x + w / 2, y + h / 2)) for x, y, w, h in rows)
    assert caught >= len(chosen) / 3
