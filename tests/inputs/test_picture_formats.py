"""However a picture is stored, it shows the same faults."""

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image

from app.sources.pictures import read_picture
from tests.inputs.stills import annotated, by_name, cloth, detect, difference, faulty, finds_both, reasons, saved
from tests.support import SHARED, needs_shared

SAMPLES = SHARED / "data" / "formats"
TURN = Image.Transpose
STORED_AS = {
    2: TURN.FLIP_LEFT_RIGHT,
    3: TURN.ROTATE_180,
    4: TURN.FLIP_TOP_BOTTOM,
    5: TURN.TRANSPOSE,
    6: TURN.ROTATE_90,
    7: TURN.TRANSVERSE,
    8: TURN.ROTATE_270,
}


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
def test_a_turned_photo_is_upright_in_boxes_saved_copy_and_training(tmp_path, suffix):
    for orientation, turn in STORED_AS.items():
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        quality = {} if suffix == "tif" else {"quality": 95}
        saved(faulty().transpose(turn), tmp_path / f"{orientation}.{suffix}", exif=exif, **quality)
    ran = detect(tmp_path)
    assert reasons(ran) == {}
    assert len(ran.json["items"]) == len(STORED_AS)
    for item in ran.json["items"]:
        assert finds_both(item), item
        assert difference(annotated(ran, item), faulty()) < 5
    assert difference(read_picture(tmp_path / f"6.{suffix}"), faulty()) < 5


@pytest.mark.parametrize(
    ("mode", "suffixes"),
    [
        ("RGB", "bmp tif webp ppm"),
        ("RGBA", "png bmp tif webp"),
        ("L", "png bmp tif pgm"),
        ("LA", "png tif"),
        ("P", "png bmp tif gif"),
        ("CMYK", "tif"),
    ],
)
def test_a_lossless_file_has_exactly_the_defects_of_the_plain_picture(tmp_path, mode, suffixes):
    picture = faulty().quantize() if mode == "P" else faulty().convert(mode)
    saved(picture.convert("RGB"), tmp_path / "plain.png")
    for suffix in suffixes.split():
        saved(picture, tmp_path / f"stored.{suffix}", lossless=True)
    ran = detect(tmp_path)
    assert reasons(ran) == {}
    plain, *others = ran.json["items"]
    assert finds_both(plain)
    assert [item["defects"] for item in others] == [plain["defects"]] * len(suffixes.split())


def test_lossy_files_show_the_same_faults_in_the_same_colours(tmp_path):
    modes = {"rgb.jpg": "RGB", "grey.jpg": "L", "cmyk.jpg": "CMYK", "rgb.webp": "RGB", "rgb.avif": "RGB"}
    for name, mode in modes.items():
        saved(faulty().convert(mode), tmp_path / name, quality=92, progressive=mode == "L")
    ran = detect(tmp_path)
    assert reasons(ran) == {}
    for name, mode in modes.items():
        item = by_name(ran.json["items"])[name]
        assert finds_both(item), name
        assert difference(annotated(ran, item), faulty().convert(mode).convert("RGB")) < 5, name


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_camera_bits_in_a_deep_file_have_the_defects_of_eight(tmp_path, mode):
    plain = np.asarray(faulty().convert(mode))
    stored = plain[..., ::-1] if mode == "RGB" else plain
    saved(Image.fromarray(plain), tmp_path / "8.png")
    for bits in (10, 12, 14, 16):
        for suffix in ("png", "tif"):
            cv2.imwrite(tmp_path / f"{bits}.{suffix}", stored.astype(np.uint16) << (bits - 8))
    ran = detect(tmp_path)
    assert reasons(ran) == {}
    eight, *deep = ran.json["items"]
    assert finds_both(eight)
    assert [item["defects"] for item in deep] == [eight["defects"]] * 8


def test_every_page_of_a_tiff_is_inspected_or_named(tmp_path):
    pages = [faulty(), Image.new("RGB", (64, 64)), faulty().convert("L")]
    ran = detect(saved(cloth(), tmp_path / "pages.tif", save_all=True, append_images=pages))
    items = ran.json["items"]
    assert [item["page"] for item in items] == [1, 2, 4]
    assert [finds_both(item) for item in items] == [False, True, True]
    assert len({item["annotated"] for item in items}) == 3
    assert "page 3" in reasons(ran)["pages.tif"]
    assert ran.status == 1


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
def test_a_tiff_that_lost_its_later_pages_does_not_pass_on_the_first(tmp_path, compression):
    file = saved(cloth(), tmp_path / "cut.tif", save_all=True, append_images=[faulty()] * 2, compression=compression)
    whole = file.read_bytes()
    file.unlink()
    for percent in (34, 50, 67, 90):
        (tmp_path / f"{percent}.tif").write_bytes(whole[: len(whole) * percent // 100])
    assert set(reasons(detect(tmp_path))) == {"34.tif", "50.tif", "67.tif", "90.tif"}


def test_the_preview_in_a_phones_jpeg_is_not_a_page(tmp_path):
    file = saved(faulty(), tmp_path / "a.jpg", format="MPO", save_all=True, append_images=[cloth().reduce(4)])
    (item,) = detect(file).json["items"]
    assert finds_both(item)


@needs_shared
def test_real_files_are_read_or_refused_only_for_what_they_show():
    files = [*SAMPLES.glob("png/*.png"), *SAMPLES.glob("tiff/*.tif*")]
    ran = detect(*files, "--save", "none")
    assert {*by_name(ran.json["items"]), *reasons(ran)} == {file.name for file in files}
    assert all("no texture" in reason or "almost black" in reason for reason in reasons(ran).values())


@needs_shared
@pytest.mark.parametrize(
    ("name", "plain"),
    [
        *((f"exif/Portrait_{turn}.jpg", "exif/Portrait_1.jpg") for turn in (3, 6, 8)),
        ("png/basi2c08.png", "png/basn2c08.png"),
        ("tiff/minisblack-1c-16b.tiff", "tiff/minisblack-1c-8b.tiff"),
        *((f"tiff/{kind}.tiff", "tiff/rgb-3c-8b.tiff") for kind in ("rgb-3c-16b", "palette-1c-8b", "cmyk-3c-8b")),
    ],
)
def test_real_files_of_one_scene_look_alike(name, plain):
    assert difference(read_picture(SAMPLES / name), read_picture(SAMPLES / plain)) < 8
