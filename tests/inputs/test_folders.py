"""Folders as mills keep them: odd names, litter, and files that show no cloth."""

import os
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from tests.inputs.stills import annotated, by_name, cloth, detect, difference, faulty, finds_both, reasons, saved


def test_names_in_any_script_are_read_and_saved(tmp_path):
    names = ["布料 一号.png", "Çözgü İpliği ı.JPG", "কাপড়ের ছিদ্র.Tiff", "roll [1].jpeg", "50% #2.v1.bmp"]
    folder = tmp_path / "车间 [1] ş"
    for name in names:
        saved(faulty(), folder / name)
    ran = detect(folder, "--out", tmp_path / "结果 ফল")
    items = by_name(ran.json["items"])
    assert set(items) == set(names)
    for name, item in items.items():
        assert finds_both(item)
        assert Path(item["annotated"]).stem == Path(name).stem
        assert annotated(ran, item).size == faulty().size


def test_broken_files_are_named_and_the_others_inspected(photo):
    folder = photo.parent
    expected = {"empty.jpg": "empty", "text.png": "not a picture", "phone.heic": "damaged", "camera.dng": "JPEG"}
    (folder / "empty.jpg").touch()
    saved(faulty(), folder / "camera.dng", format="TIFF")
    (folder / "text.png").write_text("<html>Not found</html>")
    (folder / "phone.heic").write_bytes(b"\0\0\0\x18ftypheic")
    for suffix in ("jpg", "png", "bmp", "tif", "webp", "gif"):
        for percent in (1, 60, 97):
            whole = (file := saved(faulty(), folder / f"{percent}.{suffix}")).read_bytes()
            file.write_bytes(whole[: len(whole) * percent // 100])
            expected[file.name] = "damaged"
    ran = detect(folder)
    assert ran.status == 1
    assert set(reasons(ran)) == set(expected)
    for name, word in expected.items():
        assert word in reasons(ran)[name], name
        assert name in ran.err
    (item,) = ran.json["items"]
    assert finds_both(item)


def test_a_jpeg_with_a_stretch_lost_is_not_passed_as_good(tmp_path):
    """A copy that broke off can leave the file at full length, with zeros for what never came."""
    whole = saved(faulty(), tmp_path / "zeros.jpg").read_bytes()
    half = len(whole) // 2
    (tmp_path / "zeros.jpg").write_bytes(whole[:half].ljust(len(whole), b"\0"))
    assert set(reasons(detect(tmp_path))) == {"zeros.jpg"}


def test_a_picture_with_another_formats_suffix_is_read_by_its_content(tmp_path):
    (item,) = detect(saved(faulty(), tmp_path / "a.jpg", format="PNG")).json["items"]
    assert finds_both(item)


@pytest.mark.parametrize("wildcard", [False, True])
def test_litter_is_ignored(photo, wildcard):
    for name in ("Thumbs.db", ".DS_Store", "._photo.jpg", "photo.txt", "photo.xml", "labels.json", "desktop.ini"):
        photo.with_name(name).write_bytes(b"\0\5\x16\7")
    ran = detect(*photo.parent.iterdir()) if wildcard else detect(photo.parent)
    assert (ran.status, list(by_name(ran.json["items"])), ran.json["failed"]) == (0, ["photo.png"], [])


def test_namesakes_each_keep_their_own_saved_copy(tmp_path):
    colours = {"a.jpg": (0, 1, 2), "a.png": (2, 1, 0), "x/a.png": (1, 2, 0), "y/a.png": (0, 2, 1)}
    pictures = {tmp_path / name: np.asarray(cloth())[..., order] for name, order in colours.items()}
    for path, picture in pictures.items():
        saved(Image.fromarray(picture), path, quality=95)
    ran = detect(tmp_path)
    assert len(ran.json["items"]) == 4
    for item in ran.json["items"]:
        assert difference(annotated(ran, item), pictures[Path(item["source"])]) < 5


@pytest.mark.parametrize("out", [".", "results"])
def test_output_inside_the_source_folder_is_not_read_back(photo, out):
    before = photo.read_bytes()
    for _ in range(2):
        ran = detect(photo.parent, "--out", photo.parent / out)
        assert [item["source"] for item in ran.json["items"]] == [str(photo)]
    assert photo.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="links need special rights on Windows")
def test_a_link_back_up_is_not_followed_and_a_dead_one_is_named(photo):
    photo.with_name("up").symlink_to(photo.parent)
    photo.with_name("gone.jpg").symlink_to("nowhere.jpg")
    ran = detect(photo.parent)
    assert (len(ran.json["items"]), list(reasons(ran))) == (1, ["gone.jpg"])


def test_a_picture_that_shows_no_cloth_is_not_inspected(tmp_path):
    noise = np.random.default_rng(0).normal(0, 1, (224, 320, 3))
    unusable = {
        "black.png": (np.zeros(noise.shape, np.uint8), "black"),
        "lens cap.jpg": ((8 + 3 * noise).clip(0).astype(np.uint8), "black"),
        "lens cap 12 bits.png": ((64 + 8 * noise).astype(np.uint16), "black"),
        "blown.jpg": ((256 + 2 * noise).clip(0, 255).astype(np.uint8), "blown out"),
        "blown 12 bits.png": (np.full(noise.shape, 4095, np.uint16), "blown out"),
        "finger.png": ((np.linspace(60, 110, 320)[:, None] + 0 * noise).astype(np.uint8), "covered"),
    }
    for name, (picture, _) in unusable.items():
        cv2.imwrite(tmp_path / name, picture)
    ran = detect(tmp_path)
    assert (ran.status, ran.json["items"]) == (1, [])
    for name, (_, word) in unusable.items():
        assert word in reasons(ran)[name], name


def test_navy_and_white_cloth_are_still_inspected(tmp_path):
    saved(cloth().point(lambda level: level // 5), tmp_path / "navy.png")
    saved(cloth().point(lambda level: 205 + level // 5), tmp_path / "white.png")
    ran = detect(tmp_path)
    assert (ran.status, len(ran.json["items"])) == (0, 2)
