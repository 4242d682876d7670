"""Every image format and pixel layout decodes to the same pixels, or fails by name."""

import io
import threading
from itertools import product

import av
import cv2
import numpy as np
import pillow_heif
import pytest
import tifffile
from PIL import ExifTags, Image, ImageCms, TiffImagePlugin

from app.errors import SourceError
from app.sources.catalogue import all_arrivals, find_sources
from app.sources.frames import Failure
from app.sources.pictures import pages_of, read_picture
from app.training.picture_file import read_header

RGB = cv2.resize(np.random.default_rng(0).integers(70, 256, (5, 7, 3), np.uint8), (112, 80))
GRAY = RGB[..., 1].copy()
TIFF_LAYOUTS = [
    {"compression": compression, "tile": tile, "byteorder": byte_order, "bigtiff": is_big, "rowsperstrip": 7}
    for compression, tile, (byte_order, is_big) in product(
        (None, "zlib"), (None, (32, 48)), (("<", False), (">", False), ("<", True))
    )
]


def assert_close(actual, expected, tolerance=1.0):
    expected = np.dstack([expected] * 3) if expected.ndim == 2 else expected
    assert (actual.shape, actual.dtype) == (expected.shape, np.uint8)
    assert np.abs(actual.astype(int) - expected).mean() <= tolerance


def read_arrivals(path):
    return list(all_arrivals(find_sources([str(path)]), threading.Event()))


def encode_jpeg(pixels, **options):
    buffer = io.BytesIO()
    Image.fromarray(pixels).convert(options.pop("mode", None)).save(buffer, "JPEG", **options)
    return buffer.getvalue()


@pytest.mark.parametrize("bit_depth", [8, 12, 16])
@pytest.mark.parametrize("planar_configuration", ["contig", "separate"])
def test_color_tiff_layouts(tmp_path, bit_depth, planar_configuration):
    samples = RGB if bit_depth == 8 else RGB.astype(np.uint16) << (bit_depth - 8)
    samples = np.moveaxis(samples, 2, 0) if planar_configuration == "separate" else samples
    for layout in TIFF_LAYOUTS:
        path = tmp_path / "a.tif"
        tifffile.imwrite(path, samples, photometric="rgb", planarconfig=planar_configuration, **layout)
        # Neither decoder returns the lower bytes of these.
        is_unsupported = bit_depth == 12 and planar_configuration == "separate" and layout["compression"]
        if is_unsupported and (layout["tile"] or layout["bigtiff"]):
            with pytest.raises(SourceError):
                read_picture(path)
        else:
            assert_close(read_picture(path), RGB, 0)


@pytest.mark.parametrize("photometric", ["minisblack", "miniswhite"])
@pytest.mark.parametrize(("dtype", "peak"), [("u1", 255), ("u2", 4095), ("u2", 65535), ("f4", 1), ("f4", 255)])
def test_gray_tiff_layouts(tmp_path, photometric, dtype, peak):
    levels = 255 - GRAY if photometric == "miniswhite" else GRAY
    for layout in TIFF_LAYOUTS:
        tifffile.imwrite(tmp_path / "a.tif", (levels / 255 * peak).astype(dtype), photometric=photometric, **layout)
        assert_close(read_picture(tmp_path / "a.tif"), GRAY)


@pytest.mark.parametrize(
    ("dtype", "black", "white"),
    [
        ("f8", 0, 1),
        ("f4", 0, 4095),
        ("f4", 0, 65535),
        ("i4", 0, 255),
        ("i4", 0, 65535),
        ("u4", 0, 2**32 - 1),
        ("i2", 0, 4095),
        ("i2", 0, 2**15 - 1),
        ("i4", 0, 2**31 - 1),
        ("i2", -(2**15), 2**15 - 1),
    ],
)
def test_tiff_sample_ranges(tmp_path, dtype, black, white):
    for layout in TIFF_LAYOUTS:
        tifffile.imwrite(tmp_path / "a.tif", (black + GRAY / 255 * (white - black)).astype(dtype), **layout)
        assert_close(read_picture(tmp_path / "a.tif"), GRAY)


@pytest.mark.parametrize("peak", [1, 255, 4095])
@pytest.mark.parametrize("planar_configuration", ["contig", "separate"])
def test_floating_point_color_tiff_is_read_or_refused(tmp_path, peak, planar_configuration):
    samples = np.moveaxis(RGB, 2, 0) if planar_configuration == "separate" else RGB
    path = tmp_path / "a.tif"
    for layout in TIFF_LAYOUTS:
        options = {"photometric": "rgb", "planarconfig": planar_configuration}
        tifffile.imwrite(path, samples.astype("f4") / 255 * peak, **options, **layout)
        if layout["tile"] or layout["bigtiff"]:
            with pytest.raises(SourceError):
                read_picture(path)
        else:
            assert_close(read_picture(path), RGB)


@pytest.mark.parametrize("samples", [np.full((8, 8), np.nan, "f4"), GRAY.astype("f4") - 200])
def test_samples_that_are_no_brightness_are_refused(tmp_path, samples):
    tifffile.imwrite(tmp_path / "a.tif", samples)
    with pytest.raises(SourceError, match="not brightnesses"):
        read_picture(tmp_path / "a.tif")


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
@pytest.mark.parametrize("mode", ["YCbCr", "LAB", "CMYK"])
def test_tiff_color_spaces(tmp_path, mode, compression):
    image = Image.fromarray(RGB)
    if mode == "LAB":
        profiles = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
        image = ImageCms.profileToProfile(image, *profiles, outputMode="LAB")
    image.convert(mode).save(tmp_path / "a.tif", compression=compression)
    assert_close(read_picture(tmp_path / "a.tif"), RGB, 2)


def test_camera_bits_on_every_page_of_a_color_tiff(tmp_path):
    pages = np.stack([RGB, RGB[::-1]])
    tifffile.imwrite(tmp_path / "a.tif", pages.astype(np.uint16) << 4, photometric="rgb", compression="zlib")
    for frame, expected in zip(read_arrivals(tmp_path / "a.tif"), pages, strict=True):
        assert_close(frame.read(), expected, 0)


def test_layout_that_only_ffmpeg_reads_is_never_cut_to_its_first_page(tmp_path):
    samples = np.dstack([GRAY, np.full_like(GRAY, 255)]).astype(np.uint16) * 257
    options = {"photometric": "minisblack", "extrasamples": ["unassalpha"]}
    tifffile.imwrite(tmp_path / "one.tif", samples, **options)
    tifffile.imwrite(tmp_path / "two.tif", np.stack([samples, samples]), **options)
    assert_close(read_picture(tmp_path / "one.tif"), GRAY)
    with pytest.raises(SourceError, match="one page"):
        pages_of(tmp_path / "two.tif")


def test_tiff_preview_is_no_page_and_never_stands_for_the_image(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", RGB[::4, ::4], subfiletype=1)
    with pytest.raises(SourceError, match="preview"):
        read_picture(tmp_path / "a.tif")
    tifffile.imwrite(tmp_path / "a.tif", RGB, append="force")
    assert_close(read_picture(tmp_path / "a.tif"), RGB, 0)


@pytest.mark.parametrize("suffix", ["png", "ppm", "pam", "jp2"])
@pytest.mark.parametrize("pixels", [RGB, GRAY], ids=["rgb", "gray"])
def test_camera_bits_in_other_formats(tmp_path, suffix, pixels):
    path = tmp_path / f"a.{'pgm' if suffix == 'ppm' and pixels.ndim == 2 else suffix}"
    stored = pixels[..., ::-1] if pixels.ndim == 3 else pixels
    options = [cv2.IMWRITE_PAM_TUPLETYPE, 4 if pixels.ndim == 3 else 2] if suffix == "pam" else []
    cv2.imwrite(path, (pixels if suffix == "pam" else stored).astype(np.uint16) << 4, options)
    assert_close(read_picture(path), pixels)


@pytest.mark.parametrize("image_format", ["HEIF", "AVIF", "TGA", "PCX", "QOI", "SGI"])
@pytest.mark.parametrize("is_named_jpg", [False, True])
def test_content_selects_the_decoder(tmp_path, image_format, is_named_jpg):
    pillow_heif.register_heif_opener()
    has_signature = image_format != "TGA"
    path = tmp_path / f"a.{'jpg' if is_named_jpg and has_signature else image_format}"
    Image.fromarray(RGB).save(path, image_format, quality=95)
    (frame,) = read_arrivals(tmp_path)
    assert frame.item.kind == "picture"
    assert_close(frame.read(), RGB, 3)
    assert read_header(path).size == (112, 80)


@pytest.mark.parametrize("image_format", ["HEIF", "AVIF"])
def test_rotated_phone_photo_is_upright(tmp_path, image_format):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.rot90(RGB)).save(tmp_path / "a.jpg", image_format, quality=95, exif=exif.tobytes())
    assert_close(read_picture(tmp_path / "a.jpg"), RGB, 3)
    assert read_header(tmp_path / "a.jpg").size == (112, 80)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp"])
@pytest.mark.parametrize("is_rotated", [False, True])
def test_non_square_pixels_are_resampled(tmp_path, suffix, is_rotated):
    is_rotated &= suffix != "bmp"
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6 if is_rotated else 1
    stored = np.rot90(RGB) if is_rotated else RGB
    squeezed = cv2.resize(stored, None, fx=0.5, fy=1, interpolation=cv2.INTER_AREA)
    options = {"quality": 95} if suffix == "jpg" else {}
    Image.fromarray(squeezed).save(tmp_path / f"a.{suffix}", dpi=(150, 300), exif=exif, **options)
    assert_close(read_picture(tmp_path / f"a.{suffix}"), RGB, 4)


@pytest.mark.parametrize(
    "options", [{}, {"mode": "L"}, {"mode": "CMYK"}, {"progressive": True}, {"restart_marker_rows": 1}], ids=str
)
def test_jpeg_whose_data_ends_before_its_end_marker_is_refused(tmp_path, options):
    noise = np.random.default_rng(1).integers(0, 256, (100, 150, 3), np.uint8)
    content = encode_jpeg(noise, **options)
    path = tmp_path / "a.jpg"
    path.write_bytes(content)
    assert read_picture(path).shape == noise.shape
    for percent in (25, 50, 90):
        path.write_bytes(content[: len(content) * percent // 100] + b"\xff\xd9")
        with pytest.raises(SourceError, match="ends early"):
            read_picture(path)


def test_jpeg_with_a_gray_border_and_a_trailer_is_read(tmp_path):
    pixels = RGB.copy()
    pixels[48:] = 128
    (tmp_path / "a.jpg").write_bytes(encode_jpeg(pixels, quality=95) + np.random.default_rng(0).bytes(200_000))
    assert_close(read_picture(tmp_path / "a.jpg"), pixels, 3)


def test_jpeg_stream_under_an_image_suffix_is_not_cut_to_its_first_frame(tmp_path):
    (tmp_path / "a.jpg").write_bytes(encode_jpeg(RGB) * 100)
    with pytest.raises(SourceError, match="mjpeg"):
        read_picture(tmp_path / "a.jpg")


@pytest.mark.parametrize("suffix", ["gif", "png", "apng", "webp", "avif", "heic", "mpo", "tif"])
def test_every_frame_is_a_whole_page(tmp_path, suffix):
    pillow_heif.register_heif_opener()
    expected = [GRAY.copy() for _ in range(4)]
    for index, pixels in enumerate(expected):  # an encoder stores only the changed rectangle
        pixels[20:50, 25 * index : 25 * index + 20] = 0
    first, *others = (Image.fromarray(pixels).convert("RGB") for pixels in expected)
    path = tmp_path / f"a.{suffix}"
    first.save(path, save_all=True, append_images=others, **({} if suffix == "tif" else {"quality": 95}))
    frames = read_arrivals(path)
    assert [(frame.item.kind, frame.item.page) for frame in frames] == [("picture", page) for page in (1, 2, 3, 4)]
    for frame, page, pixels in zip(frames, pages_of(path), expected, strict=True):
        assert_close(frame.read(), pixels, 2)
        assert_close(page.read(), pixels, 2)


@pytest.mark.parametrize("suffix", ["gif", "png", "webp", "avif", "heic"])
def test_truncated_animation_fails(tmp_path, suffix):
    pillow_heif.register_heif_opener()
    first, *others = (Image.fromarray(np.roll(RGB, 9 * index, 1)) for index in range(4))
    path = tmp_path / f"a.{suffix}"
    first.save(path, save_all=True, append_images=others)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 7 // 10])
    with pytest.raises(SourceError):
        for arrival in read_arrivals(path):
            if isinstance(arrival, Failure):
                raise SourceError(arrival.reason)
            arrival.read()


@pytest.mark.parametrize("layout", TIFF_LAYOUTS[::2], ids=str)
def test_long_tiff_is_read_without_seeking(tmp_path, monkeypatch, layout):
    """Each `seek` revisits all earlier directories, which makes reading the file quadratic."""
    pages = np.random.default_rng(0).integers(0, 256, (40, 80, 112), np.uint8)
    tifffile.imwrite(tmp_path / "a.tif", pages, photometric="minisblack", **layout)
    seek_targets = set()
    monkeypatch.setattr(TiffImagePlugin.TiffImageFile, "seek", lambda _, index: seek_targets.add(index))
    assert np.array_equal([frame.read()[..., 0] for frame in read_arrivals(tmp_path / "a.tif")], pages)
    assert seek_targets <= {0}


def test_floating_point_image_that_only_ffmpeg_reads(tmp_path):
    with av.open(str(tmp_path / "a.pfm"), "w", options={"update": "1"}) as container:
        stream = container.add_stream("pfm")
        stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = 112, 80, "gbrpf32le"
        container.mux(stream.encode(av.VideoFrame.from_ndarray(RGB, "rgb24")))
    assert_close(read_picture(tmp_path / "a.pfm"), RGB)
