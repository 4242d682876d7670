"""Archives, moved sets, and the conventions of CVAT, roLabelImg and pose tools."""

import math
import shutil
from pathlib import Path

import pillow_heif
import pytest

from app.errors import ConfigError
from app.training.dataset import load_dataset
from app.training.health import examine
from tests.training.sets import CLASSES, coco_document, faults_in, parts_of, photo, write, write_set, yolo_lines

NAMES = f"names: [{', '.join(CLASSES)}]\n"
DEFECTS = [("hole", (40, 60, 80, 120))]
SPLITS = {"a.jpg": "train", "b.jpg": "val"}


def write_yolo_images(root, train="images/train", val="images/val"):
    for directory, name in ((train, "a.jpg"), (val, "b.jpg")):
        write(root / directory / name, photo(f"{root.name}{name}"))
        write((root / directory.replace("images", "labels") / name).with_suffix(".txt"), yolo_lines(DEFECTS))


def assert_loads(location):
    dataset = load_dataset(location)
    assert (parts_of(dataset), faults_in(dataset)) == (SPLITS, dict.fromkeys(SPLITS, DEFECTS))
    return dataset


@pytest.mark.parametrize("archive_format", ["zip", "gztar"])
@pytest.mark.parametrize("has_top_directory", [False, True])
def test_archive_gives_its_own_images(tmp_path, archive_format, has_top_directory):
    neighbor = tmp_path / "sets" / "old"
    description = f"path: {neighbor}\ntrain: images/train\nval: images/val\n{NAMES}"
    for root in (neighbor, tmp_path / "new"):
        write_yolo_images(root)
        write(root / "data.yaml", description)
    content = (tmp_path, "new") if has_top_directory else (tmp_path / "new", ".")
    archive = Path(shutil.make_archive(tmp_path / "sets" / "new", archive_format, *content))
    assert assert_loads(archive).val[0].path.read_bytes() == (tmp_path / "new/images/val/b.jpg").read_bytes()

    write(tmp_path / "new/images/val/c.jpg", photo("added"))
    shutil.make_archive(tmp_path / "sets" / "new", archive_format, *content)
    assert len(load_dataset(archive).val) == 2


@pytest.mark.parametrize("name", ["new.zip", "new.tar.gz", "new.rar", "new.7z"])
def test_unreadable_archive_never_stands_for_the_set_beside_it(tmp_path, name):
    write_set(tmp_path, "YOLO")
    write(tmp_path / name, "not an archive")
    with pytest.raises(ConfigError, match="Extract it"):
        load_dataset(tmp_path / name)


@pytest.mark.parametrize(
    "paths",
    [
        "train: D:\\cloth\\images\\train\nval: D:\\cloth\\images\\val\n",
        "train: /absent/cloth/images/train/\nval: /absent/cloth/images/val/\n",
        "path: /absent/cloth\ntrain: images/train\nval: images/val\n",
    ],
)
def test_absolute_paths_of_another_machine_are_replaced_with_a_note(tmp_path, paths):
    write_yolo_images(tmp_path)
    write(tmp_path / "data.yaml", paths + NAMES)
    (note,) = assert_loads(tmp_path).notes
    assert "beside data.yaml" in note


@pytest.mark.parametrize(("train", "val"), [("train", "val"), ("Train", "Validation"), ("default", "valid")])
def test_cvat_ultralytics_export(tmp_path, train, val):
    write_yolo_images(tmp_path, f"images/{train}", f"images/{val}")
    write(tmp_path / f"{train}.txt", f"data/images/{train}/a.jpg\n")
    write(tmp_path / f"{val}.txt", f"data/images/{val}/b.jpg\n")
    write(tmp_path / "data.yaml", f"path: .\n{train}: {train}.txt\n{val}: {val}.txt\n{NAMES}")
    write(tmp_path / f"labels/{val}/b.txt", yolo_lines(DEFECTS).strip() + " 17\n")  # a track id
    assert assert_loads(tmp_path).notes == ()


def test_cvat_darknet_export(tmp_path):
    write_yolo_images(tmp_path, "obj_train_data", "obj_Validation_data")
    write(tmp_path / "obj.names", "\n".join(CLASSES))
    write(tmp_path / "obj.data", "classes = 2\nnames = data/obj.names\n")
    assert_loads(tmp_path / "obj.data")


@pytest.mark.parametrize("keypoints", ["", " 0.1 0.1 0.9 0.9", " 0.1 0.1 2 0 0 0", " 0.1 0.1 1"])
def test_keypoints_are_no_polygon(tmp_path, keypoints):
    write_yolo_images(tmp_path)
    write(tmp_path / "labels/val/b.txt", yolo_lines(DEFECTS).strip() + keypoints)
    write(tmp_path / "data.yaml", f"train: images/train\nval: images/val\nkpt_shape: [2, 3]\n{NAMES}")
    assert_loads(tmp_path)


def write_rotated_box(root, tool, degrees):
    """Write a box of 100 × 20 pixels about (160, 120), rotated by `degrees`, for both images."""
    images = ""
    for name, split in SPLITS.items():
        write(root / split / name, photo(name))
        shapes = {
            "roLabelImg": "<robndbox><cx>160</cx><cy>120</cy><w>100</w><h>20</h>"
            f"<angle>{math.radians(degrees)}</angle></robndbox>",
            "CVAT VOC": "<bndbox><xmin>110</xmin><ymin>110</ymin><xmax>210</xmax><ymax>130</ymax></bndbox>"
            f"<attributes><attribute><name>rotation</name><value>{degrees}</value></attribute></attributes>",
        }
        if tool in shapes:
            text = f"<annotation><object><name>hole</name>{shapes[tool]}</object></annotation>"
            write((root / split / name).with_suffix(".xml"), text)
        elif tool == "CVAT COCO":
            document = coco_document({name: [("hole", (110, 110, 210, 130))]})
            document["annotations"][0]["attributes"] = {"rotation": degrees}
            write(root / f"annotations/instances_{split}.json", document)
        box = f'<box label="hole" xtl="110" ytl="110" xbr="210" ybr="130" rotation="{degrees}"/>'
        images += f'<image id="0" name="{name}" subset="{split}" width="320" height="240">{box}</image>'
    if tool == "CVAT":
        write(root / "annotations.xml", f"<annotations><version>1.1</version>{images}</annotations>")


@pytest.mark.parametrize("tool", ["roLabelImg", "CVAT VOC", "CVAT COCO", "CVAT"])
@pytest.mark.parametrize(
    ("degrees", "box"), [(0, (110, 110, 210, 130)), (90, (150, 70, 170, 170)), (330, (112, 86, 208, 154))]
)
def test_rotated_box_gives_its_enclosing_box(tmp_path, tool, degrees, box):
    write_rotated_box(tmp_path, tool, degrees)
    dataset = load_dataset(tmp_path)
    assert (parts_of(dataset), faults_in(dataset)) == (SPLITS, {name: [("hole", box)] for name in SPLITS})


@pytest.mark.parametrize(
    "shape",
    [
        '<polygon label="hole" points="40,90;60,60;80,120"/>',
        '<polyline label="hole" points="44,64;76,116"/>',
        '<ellipse label="hole" cx="60" cy="90" rx="30" ry="20" rotation="90"/>',
        '<mask label="hole" rle="0, 2400" left="40" top="60" width="40" height="60"/>',
    ],
)
def test_cvat_shapes(tmp_path, shape):
    images = ""
    for name, subset in (("a.jpg", "Train"), ("b.jpg", "Validation")):
        write(tmp_path / "images" / name, photo(name))
        images += f'<image id="0" name="{name}" subset="{subset}"><tag label="checked"/>{shape}</image>'
    write(tmp_path / "annotations.xml", f"<annotations>{images}</annotations>")
    assert_loads(tmp_path)


def test_heic_photos_are_part_of_a_set(tmp_path):
    pillow_heif.register_heif_opener()
    written = write_set(tmp_path, "YOLO", range(6))
    for number, suffix in enumerate(("HEIC", "jpg")):
        (tmp_path / f"images/布 {number}.jpg").unlink()
        photo(number).save(tmp_path / f"images/布 {number}.{suffix}", "HEIF")
    written["布 0.HEIC"] = written.pop("布 0.jpg")
    assert faults_in(load_dataset(tmp_path)) == written


@pytest.mark.parametrize("split", ["train", "val", "test"])
def test_images_without_a_label_file_are_counted(tmp_path, split):
    write_yolo_images(tmp_path)
    write(tmp_path / "data.yaml", f"train: images/train\nval: images/val\ntest: images/test\n{NAMES}")
    for number in range(2):
        write(tmp_path / f"images/{split}/bare{number}.jpg", photo(number))
    for notes in (load_dataset(tmp_path).notes, examine(tmp_path).notes):
        assert notes[0].startswith("2 pictures without a label file")
