"""Data sets as people lay them out."""

import numpy as np
import pytest
from PIL import ExifTags, Image

from app.errors import ConfigError
from app.paths import cache_folder
from app.training.dataset import load_dataset
from tests.training.sets import photo

LABEL = "1 0.25 0.5 0.5 0.25\n"
SPLITS = "train: images/train\nval: images/val\n"
NAMES = "names: [hole, 污渍]\n"


def add(root, picture, label_file=None, label=LABEL, **saving):
    (root / picture).parent.mkdir(parents=True, exist_ok=True)
    photo(picture, size=(40, 16)).save(root / picture, **saving)
    if label_file:
        (root / label_file).parent.mkdir(parents=True, exist_ok=True)
        (root / label_file).write_text(label)


def load(root, text=SPLITS + NAMES, encoding="utf-8"):
    (root / "data.yaml").write_bytes(text.encode(encoding))
    return load_dataset(root)


def summary(data):
    return data.classes, *([(s.path.stem, s.labels.classes.tolist()) for s in part] for part in (data.train, data.val))


@pytest.fixture
def root(tmp_path):
    for split in ("train", "val"):
        add(tmp_path, f"images/{split}/{split}.png", f"labels/{split}/{split}.txt")
    return tmp_path


EXPECTED = ("hole", "污渍"), [("train", [1])], [("val", [1])]


@pytest.mark.parametrize(
    "text",
    [
        SPLITS + NAMES,
        SPLITS + "nc: 2\nnames:\n- hole\n- 污渍\n",
        SPLITS + "names:\n  1: 污渍\n  0: hole\n",
        SPLITS.replace("val:", "valid:") + NAMES,
        SPLITS.replace("/", "\\") + NAMES,
        "path: images\ntrain: [train]\nval: val\ntest:\n" + NAMES,
        "path: ../datasets/on-another-pc\n" + SPLITS + NAMES,
    ],
)
def test_spellings_of_data_yaml(root, text):
    assert summary(load(root, text)) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_saved_by_notepad(root, encoding):
    assert summary(load(root, (SPLITS + NAMES).replace("\n", "\r\n"), encoding)) == EXPECTED


@pytest.mark.parametrize(
    ("pictures", "labels", "named"),
    [
        ("{}/images", "{}/labels", "../{}/images"),
        ("{}/images", "{}/labels", "{}"),
        ("{}", "{}", "{}"),
        ("images/{}/roll 1", "labels/{}/roll 1", "images/{}"),
        ("Images/{}", "Labels/{}", "Images/{}"),
    ],
    ids=["Roboflow", "the folder above", "side by side", "subfolders", "capitals"],
)
def test_layouts(tmp_path, pictures, labels, named):
    for folder, stem in (("train", "train"), ("valid", "val")):
        add(tmp_path, f"{pictures.format(folder)}/{stem}.JPG", f"{labels.format(folder)}/{stem}.txt")
    text = f"train: {named.format('train')}\nval: {named.format('valid')}\n{NAMES}"
    assert summary(load(tmp_path, text)) == EXPECTED


def test_pictures_without_labels_are_good_cloth_and_litter_is_ignored(root):
    add(root, "images/train/a.png", "labels/train/a.txt", label="")
    add(root, "images/train/b.png")
    for litter in ("Thumbs.db", "._a.png", ".DS_Store"):
        (root / "images/train" / litter).write_bytes(b"\0")
    assert summary(load(root))[1] == [("a", []), ("b", []), ("train", [1])]


def test_labels_apply_to_the_upright_picture(root):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    add(root, "images/train/a.jpg", "labels/train/a.txt", exif=exif)
    picture, labels = load(root).train[0].load()
    assert picture.shape == (40, 16, 3)
    np.testing.assert_allclose(labels.boxes, [[0, 15, 8, 25]])


def test_a_set_without_label_files_is_refused(root):
    (root / "labels/train/train.txt").unlink()
    with pytest.raises(ConfigError, match="`train`: no picture has a label"):
        load(root)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SPLITS, "lacks `names`"),
        ("val: images/val\n" + NAMES, "lacks `train`"),
        ("train: images/train\n" + NAMES, "too few faults"),
        (SPLITS.replace("/val", "/test") + NAMES, "no folder `images/test`"),
        (SPLITS.replace("images/val", "labels/val") + NAMES, "holds no pictures"),
        (SPLITS + "names: [hole]\n", r"train\.txt, line 1"),
        (SPLITS + "names: [hole, hole]\n", "`hole` stands twice"),
        (SPLITS + NAMES + "nc: 3\n", "`nc` is 3, but `names` has 2"),
    ],
)
def test_a_bad_data_yaml_is_refused_with_the_cause(root, text, message):
    with pytest.raises(ConfigError, match=message):
        load(root, text)


def test_a_damaged_picture_is_named(root):
    (root / "images/val/val.png").write_bytes(b"cut off")
    with pytest.raises(ConfigError, match=r"val\.png"):
        load(root)


def test_a_picture_that_is_damaged_after_loading_is_named(root):
    sample = load(root).val[0]
    sample.path.write_bytes(b"cut off")
    with pytest.raises(ConfigError, match=r"val\.png"):
        sample.load()


def test_a_second_loading_sees_a_replaced_picture_and_outlasts_a_damaged_cache(root):
    for part in ("train", "val"):
        photo(part).save(root / f"images/{part}/a.png")
    assert len(load(root).val) == 2
    photo("train").save(root / "images/val/a.png")
    assert len(load(root).val) == 1
    max(cache_folder().glob("glimpses*/*"), key=lambda file: file.stat().st_mtime_ns).write_bytes(b"PK\3\4 cut off")
    assert len(load(root).val) == 1


def test_parts_may_be_lists_of_pictures(root):
    (root / "train.txt").write_text("./images/train/train.png\r\n\r\n")
    assert summary(load(root, "train: train.txt\nval: images/val\n" + NAMES)) == EXPECTED


@pytest.mark.parametrize("labelled", [True, False])
def test_a_test_part_counts_only_if_it_has_labels(root, labelled):
    add(root, "images/test/a.png", "labels/test/a.txt" if labelled else None)
    data = load(root, SPLITS + NAMES + "test: images/test\n")
    assert (summary(data), len(data.test)) == (EXPECTED, labelled)


@pytest.mark.parametrize(("line", "reason"), [("2 0.5 0.5 0.1 0.1", "from 0 to 1"), ("0 20 8 10 4", "pixels")])
def test_a_bad_label_is_refused_before_training(root, line, reason):
    add(root, "images/val/a.png", "labels/val/a.txt", f"{LABEL}{line}\n")
    with pytest.raises(ConfigError, match=rf"a\.txt, line 2 .*{reason}"):
        load(root)


@pytest.mark.parametrize(
    ("copy", "size"), [("copy.png", (320, 240)), ("copy.jpg", (320, 240)), ("half.jpg", (160, 120))]
)
def test_the_same_picture_in_train_and_val_is_reported_and_kept_out_of_val(root, copy, size):
    photo("twice").save(root / "images/train/twice.png")
    photo("twice").resize(size).save(root / "images/val" / copy)
    data = load(root)
    assert [len(data.train), *(sample.path.name for sample in data.val)] == [2, "val.png"]
    assert f"1 picture kept out of val, being in train too: {copy}." in data.notes
