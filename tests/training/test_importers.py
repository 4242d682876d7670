"""YOLO, Pascal VOC, COCO and LabelMe sets, and what their health shows."""

import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from app.errors import ConfigError
from app.training.dataset import load_dataset
from app.training.health import ClassCount, Spread, examine
from tests.training.sets import (
    CLASSES,
    coco_document,
    faults_in,
    labelme_document,
    parts_of,
    photo,
    usual_faults,
    voc_text,
    write,
    write_set,
)

LABEL_FILES = {
    "YOLO": "labels/布 0.txt",
    "Pascal VOC": "Annotations/布 0.xml",
    "COCO": "annotations/instances.json",
    "LabelMe": "布 0.json",
}
each_format = pytest.mark.parametrize("form", LABEL_FILES)


def files_in(root):
    return {path: path.stat().st_mtime_ns for path in root.rglob("*")}


@each_format
def test_each_format_gives_the_same_set_from_its_folder_or_a_file_and_is_left_untouched(tmp_path, form):
    written, before = write_set(tmp_path, form), files_in(tmp_path)
    for location in (tmp_path, tmp_path / LABEL_FILES[form]):
        data = load_dataset(location)
        assert (data.classes, faults_in(data)) == (CLASSES, written)
    assert examine(tmp_path).format == form
    assert files_in(tmp_path) == before


@each_format
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_saved_by_notepad(tmp_path, form, encoding):
    written = write_set(tmp_path, form, range(6))
    for file in tmp_path.rglob("*.*"):
        if file.suffix != ".jpg":
            file.write_bytes((file.read_text(encoding="utf-8") + "\n").replace("\n", "\r\n").encode(encoding))
    assert faults_in(load_dataset(tmp_path)) == written


@each_format
def test_parts_in_folders_are_kept(tmp_path, form):
    for part, numbers in (("train", range(3)), ("valid", range(3, 5)), ("test", [6])):
        write_set(tmp_path / part, form, numbers)
    assert list(parts_of(load_dataset(tmp_path)).values()) == ["train"] * 3 + ["val"] * 2 + ["test"]


def test_cocos_own_layout_with_namesakes_in_both_parts(tmp_path):
    for part, number in (("train", 0), ("val", 1)):
        write(tmp_path / f"{part}2017/1.jpg", photo(part))
        write(tmp_path / f"annotations/instances_{part}2017.json", coco_document({"1.jpg": usual_faults(number)}))
    data = load_dataset(tmp_path / "annotations/instances_train2017.json")
    assert [(s.path.parent.name, *s.labels.classes) for s in data.train + data.val] == [
        ("train2017", 0),
        ("val2017", 1),
    ]


def test_vocs_lists_give_the_parts(tmp_path):
    write_set(tmp_path, "Pascal VOC", range(5))
    for name, numbers in {"train": "01", "val": "3", "trainval": "013", "test": "4", "hole_val": "0"}.items():
        write(tmp_path / f"ImageSets/Main/{name}.txt", "".join(f"布 {number}\n" for number in numbers))
    parts = parts_of(load_dataset(tmp_path))
    assert [parts[f"布 {number}.jpg"] for number in range(5)] == ["train", "train", "train", "val", "test"]


@pytest.mark.parametrize(
    "text",
    [
        voc_text("布 0.jpg", [("hole", ("40.0", "60,0", " 80 ", "1.2e2"))]),
        voc_text("布 0.jpg", [(" Hole\n", (80, 120, 40, 60))] * 2),
        voc_text("布 0.jpg", usual_faults(0), size=(0, 0)),
        voc_text("布 0.jpg", usual_faults(0), size=(240, 320)),
        voc_text("布 0.jpg", [("hole", (80, 120, 160, 240))], size=(640, 480)),
        "\n" + voc_text("布 1.jpg", usual_faults(0)),
    ],
    ids=["numbers", "capitals, corners, repeats", "no size", "size swapped", "shrunk since", "renamed since"],
)
def test_voc_files_as_they_really_are(tmp_path, text):
    written = write_set(tmp_path, "Pascal VOC", range(6))
    write(tmp_path / "Annotations/布 0.xml", text)
    assert faults_in(load_dataset(tmp_path)) == written


@pytest.mark.parametrize("form", ["Pascal VOC", "COCO", "LabelMe"])
@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_stored_size_of_a_rotated_photo_is_ambiguous_and_its_upright_size_is_not(tmp_path, form, orientation):
    written = write_set(tmp_path, form, range(6))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    path = next(tmp_path.rglob("布 0.jpg"))
    photo("phone").save(path, exif=exif)
    with pytest.raises(ConfigError, match=r"320 × 240, disagrees with the upright image 布 0\.jpg"):
        load_dataset(tmp_path)
    photo("phone", size=(240, 320)).save(path, exif=exif)
    assert faults_in(load_dataset(tmp_path)) == written


@pytest.mark.parametrize(
    ("kind", "points", "box"),
    [
        ("polygon", [[40, 90], [60, 60], [80, 120]], (40, 60, 80, 120)),
        ("circle", [[100, 100], [130, 140]], (50, 50, 150, 150)),
        ("line", [[100, 0], [100, 240]], (96, 0, 104, 240)),
        ("rectangle", [[-5, 200], [50, 250]], (0, 200, 50, 240)),
    ],
)
def test_labelmes_shapes_become_boxes_within_the_picture(tmp_path, kind, points, box):
    write_set(tmp_path, "LabelMe", range(6))
    write(tmp_path / "布 0.json", {"shapes": [{"label": "hole", "points": points, "shape_type": kind}]})
    assert faults_in(load_dataset(tmp_path))["布 0.jpg"] == [("hole", box)]


def test_names_spelt_by_a_mac_match(tmp_path):
    spellings = "de\u0301chirure 1", "d\u00e9chirure\u00a01"
    for number, (on_disk, in_file) in enumerate((spellings, spellings[::-1])):
        write(tmp_path / f"{on_disk}{number}.jpg", photo(number))
        write(tmp_path / f"{in_file}{number}.json", labelme_document("", [(in_file, (4, 6, 80, 90))]))
    assert load_dataset(tmp_path).classes == ("déchirure 1",)


def test_a_coco_polygon_stands_in_for_a_missing_box(tmp_path):
    written = write_set(tmp_path, "COCO", range(6))
    document = coco_document(written)
    document["annotations"][0] |= {"bbox": [], "segmentation": [[40, 90, 60, 60, 80, 120]], "image_id": "0"}
    write(tmp_path / LABEL_FILES["COCO"], document)
    assert faults_in(load_dataset(tmp_path)) == written


@pytest.mark.parametrize("form", ["Pascal VOC", "COCO", "LabelMe"])
def test_a_picture_that_nobody_labelled_is_not_good_cloth(tmp_path, form):
    written = write_set(tmp_path, form, range(6))
    write(tmp_path / "not yet.jpg", photo("not yet"))
    data = load_dataset(tmp_path)
    assert faults_in(data) == written
    assert "not yet.jpg" in data.notes[0]


def test_pictures_without_any_label_file_are_refused(tmp_path):
    write(tmp_path / "a.jpg", photo("a"))
    with pytest.raises(ConfigError, match="no label files"):
        load_dataset(tmp_path)
    assert not examine(tmp_path).trainable


def bad_coco():
    document = coco_document({f"布 {number}.jpg": usual_faults(number) for number in (0, 1, 3, 99)})
    document["annotations"][0]["category_id"] = 5
    document["annotations"][1]["bbox"] = [0.1, 0.1, 0.2, 0.2]
    return document


BAD = {
    "YOLO": ("7 0.5 0.5 0.1 0.1\n\n0 40 60 80 120", ["0.txt, line 1", "0.txt, line 3"]),
    "Pascal VOC": (
        voc_text("", [("hole", (40, 60, 900, 120)), ("", (1, 2, 3, 4)), ("hole", ("x", 2, 3, 4))]),
        ["0.xml, line 4: the box lies outside", "line 6: the fault has no class", "line 8: expected the corners"],
    ),
    "COCO": (bad_coco(), ["annotation 1: `category_id` 5", "`布 99.jpg` is not in", "annotation 2: these look like"]),
    "LabelMe": (labelme_document("", [("hole", (4, 6, 8, 9)), ("hole", (4, 6, 4, 9))]), ["0.json, shape 2: the box"]),
}


@each_format
def test_health_lists_every_bad_label_and_training_is_refused(tmp_path, form):
    write_set(tmp_path, form, range(6))
    write(tmp_path / LABEL_FILES[form], BAD[form][0])
    problems = examine(tmp_path).problems
    assert all(wanted in problem for wanted, problem in zip(BAD[form][1], problems, strict=True))
    with pytest.raises(ConfigError) as refusal:
        load_dataset(tmp_path)
    assert str(refusal.value).startswith(problems[0])


@pytest.mark.parametrize("form", ["Pascal VOC", "COCO", "LabelMe"])
def test_a_file_that_ends_early_is_named_with_its_line(tmp_path, form):
    write_set(tmp_path, form, range(6))
    file = tmp_path / LABEL_FILES[form]
    write(file, file.read_text(encoding="utf-8")[:-30])
    with pytest.raises(ConfigError, match=rf"{file.name}, line \d+"):
        load_dataset(tmp_path)


def test_health_counts_classes_sizes_and_duplicates(tmp_path):
    write_set(tmp_path, "YOLO")
    (tmp_path / "images/copy.jpg").write_bytes((tmp_path / "images/布 2.jpg").read_bytes())
    health = examine(tmp_path)
    assert (health.trainable, health.pictures, health.good) == (True, 10, 4)
    assert health.classes == tuple(ClassCount(name, 1, 1, 1) for name in CLASSES)
    assert health.picture_sizes == Spread(*[(320, 240)] * 3)
    assert health.box_sizes == Spread((40, 60), (100, 60), (100, 60))
    assert [[path.name for path in group] for group in health.duplicates] == [["copy.jpg", "布 2.jpg"]]


def places_in(document, path=()):
    yield path
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            yield from places_in(document[key], (*path, key))


ODD = st.sampled_from([None, "", "x", -1, 1e308, float("nan"), [], {}, [[1], 2], [1, 2, 3], {"counts": "a"}, True])


@pytest.mark.parametrize("form", ["COCO", "LabelMe"])
def test_any_value_anywhere_gives_sound_labels_or_a_message(tmp_path, form):
    write_set(tmp_path, form, (0, 3))
    text = (file := tmp_path / LABEL_FILES[form]).read_text(encoding="utf-8")

    @settings(derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=[*HealthCheck])
    @given(st.sampled_from(list(places_in(json.loads(text)))[1:]), ODD)
    def check(place, value):
        within = document = json.loads(text)
        for key in place[:-1]:
            within = within[key]
        within[place[-1]] = value
        write(file, document)
        try:
            data = load_dataset(tmp_path)
        except ConfigError as error:
            assert str(tmp_path) in str(error)
        else:
            boxes = np.vstack([sample.labels.boxes for sample in data.train + data.val])
            assert ((boxes[:, :2] >= 0) & (boxes[:, :2] < boxes[:, 2:]) & (boxes[:, 2:] <= 1)).all()

    check()
