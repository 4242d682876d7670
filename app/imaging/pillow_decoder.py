"""Pillow: still and animated images, as upright uint8 RGB with square pixels.

`ffmpeg_decoder` is imported where it is used, since ordinary photos do not need it and it costs 60 ms and 14 MB.
"""

import io
import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError
from PIL.ImageFile import ImageFile, _Tile
from PIL.TiffImagePlugin import TiffImageFile

from app.detections import Array, Picture
from app.errors import SourceError
from app.imaging.bit_depth import convert_to_uint8
from app.imaging.orientation import TRANSPOSING_ORIENTATIONS, apply_orientation, resample_to_square_pixels
from app.imaging.tiff_pages import check_readable_by_ffmpeg, iter_tiff_pages

DAMAGED = "the file ends early or is damaged"
MAX_PIXELS = 500_000_000
# Pillow's other plugins start Ghostscript, or have no signature and would claim video streams.
FORMATS = ("JPEG", "PNG", "BMP", "GIF", "PPM", "TIFF", "WEBP", "AVIF", "JPEG2000")
JPEG_FORMATS = ("JPEG", "MPO")
_JPEG_FILL_LEVEL = 128  # what libjpeg outputs for blocks that have no data
_MIN_IS_WHITE = 0
_MIN_STREAM_FRAMES = 3  # a phone may append one more full-size JPEG to a photo
_MAX_CAMERA_BITS = 14
_MAX_BUFFERED_BYTES = 1 << 18  # for a file this small, parsing the header again costs a tenth of decoding it
_STRIP_BYTES = 1 << 17
_Tag = ExifTags.Base

Image.MAX_IMAGE_PIXELS = None  # replaced by MAX_PIXELS


@contextmanager
def translate_errors() -> Iterator[None]:
    """Raise SourceError for each exception that Pillow's plugins raise for a bad file."""
    try:
        yield
    except (OSError, EOFError, SyntaxError, TypeError, ValueError, LookupError, RuntimeError, struct.error) as error:
        cause = getattr(error, "strerror", None)
        raise SourceError(f"it cannot be read: {cause}" if cause else DAMAGED) from error


@contextmanager
def open_image(path: Path) -> Iterator[ImageFile | None]:
    """Yield the image at `path` undecoded, or None if it is none of Pillow's formats or pixel layouts."""
    with translate_errors(), path.open("rb") as file:
        is_small = os.fstat(file.fileno()).st_size <= _MAX_BUFFERED_BYTES
        yield _identify(io.BytesIO(file.read()) if is_small else file)


def is_buffered(image: ImageFile) -> bool:
    """Return whether `image` can still be decoded after `open_image` has closed its file."""
    return isinstance(image.fp, io.BytesIO)


def _identify(file: IO[bytes]) -> ImageFile | None:
    with suppress(UnidentifiedImageError):
        return Image.open(file, formats=FORMATS)
    _register_heif()
    with suppress(UnidentifiedImageError):
        return Image.open(file, formats=["HEIF"])
    return None


@cache
def _register_heif() -> None:
    import pillow_heif  # 100 ms

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def iter_frames(image: ImageFile) -> Iterator[ImageFile]:
    """Yield each frame undecoded, without previews, depth maps and pyramid levels. Decode it before the next."""
    if isinstance(image, TiffImageFile):
        yield from (page for page in iter_tiff_pages(image) if not page.tag_v2.get(_Tag.NewSubfileType, 0) & 1)
        return
    first_layout = image.size, image.mode
    for index in range(getattr(image, "n_frames", 1)):
        image.seek(index)
        if image.format != "MPO" or (image.size, image.mode) == first_layout:
            yield image


def list_pixel_counts(image: ImageFile) -> list[int]:
    """Return the pixel count of each frame that `iter_frames` yields."""
    if image.format not in ("TIFF", "MPO", "HEIF"):  # an animation has one canvas, and seeking would decode it
        return [image.width * image.height] * getattr(image, "n_frames", 1)
    pixel_counts = [frame.width * frame.height for frame in iter_frames(image)]
    if not pixel_counts:
        raise SourceError("only its preview can be decoded. Save it as JPEG, PNG or TIFF")
    image.seek(0)
    return pixel_counts


def get_orientation(image: ImageFile) -> int:
    """Return the EXIF orientation that is still to be applied. Pillow applies a TIFF's itself."""
    if image.format == "TIFF" or not image.info.keys() & {"exif", "xmp"}:
        return 1
    # PNG's override would decode the whole image in search of a late tag.
    orientation = Image.Image.getexif(image).get(_Tag.Orientation, 1)
    return int(orientation) if orientation in range(1, 9) else 1


def check_pixel_count(pixel_count: int) -> None:
    if pixel_count > MAX_PIXELS:
        raise SourceError(f"it has {pixel_count / 1e6:,.0f} megapixels, and the limit is {MAX_PIXELS // 10**6}")


def decode_frame(image: ImageFile, path: Path) -> Picture:
    """Decode the current frame of `image`, which was opened from `path`."""
    check_pixel_count(image.width * image.height)
    is_transposed_by_pillow = _get_tiff_tag(image, _Tag.Orientation, 1) in TRANSPOSING_ORIENTATIONS
    if image.format in JPEG_FORMATS:
        samples = _decode_jpeg(image, path)
    elif _has_narrowed_samples(image):
        samples = _decode_deep_color(image, path)
    elif image.format == "PPM" and image.tile[0].codec_name == "ppm":  # Pillow's decoder for it is pure Python
        samples = _decode_with_ffmpeg(path)
    else:
        samples = _decode_samples(image)
    pixels = convert_to_uint8(samples)
    if samples.itemsize > 1 and _get_tiff_tag(image, _Tag.PhotometricInterpretation, 1) == _MIN_IS_WHITE:
        pixels = cv2.bitwise_not(pixels)  # Pillow inverts only up to 8 bits
    del samples
    pixels = resample_to_square_pixels(pixels, _get_pixel_aspect_ratio(image), is_transposed_by_pillow)
    pixels = apply_orientation(pixels, get_orientation(image))
    return cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB) if pixels.ndim == 2 else pixels


def _get_tiff_tag[T](image: ImageFile, tag: int, default: T) -> T:
    return getattr(image, "tag_v2", {}).get(tag, default)


def _is_planar(image: ImageFile) -> bool:
    return _get_tiff_tag(image, _Tag.PlanarConfiguration, 1) == 2


def _get_pixel_aspect_ratio(image: ImageFile) -> float:
    """Return a stored pixel's width over its height."""
    keys = [key for key in ("jfif_density", "dpi", "resolution", "aspect") if key in image.info]
    x_density, y_density = map(float, image.info[keys[0]]) if keys else (1, 1)
    return y_density / x_density if x_density > 0 and y_density > 0 else 1.0


def _decode_samples(image: ImageFile) -> Array:
    """Return gray samples [H, W] in the file's dtype, or uint8 RGB [H, W, 3]. Alpha is dropped."""
    if _can_decode_into_array(image):
        return _decode_into_array(image)
    if image.mode == "I" and image.format == "TIFF":  # Pillow widens these to int32
        kind = "i" if _get_tiff_tag(image, _Tag.SampleFormat, (1,))[0] == 2 else "u"
        byte_count = _get_tiff_tag(image, _Tag.BitsPerSample, (32,))[0] // 8
        return np.asarray(image).astype(f"{kind}{byte_count}")
    if image.mode == "I":
        return np.asarray(image).astype(np.uint16)
    if _get_tiff_tag(image, _Tag.BitsPerSample, ()) == (12,):
        return np.asarray(image) << 4
    if image.mode in ("L", "F", "RGB") or image.mode.startswith("I;16"):
        return np.array(image)
    if image.mode == "La":
        return np.array(image.getchannel(0))
    if image.has_transparency_data:
        return cv2.cvtColor(np.asarray(image.convert("RGBA")), cv2.COLOR_RGBA2RGB)
    return np.array(image.convert("RGB"))


def _can_decode_into_array(image: ImageFile) -> bool:
    is_single_frame = not getattr(image, "is_animated", False)
    is_upright = _get_tiff_tag(image, _Tag.Orientation, 1) == 1
    is_tiled_by_pillow = image.format in ("JPEG", "PNG", "TIFF", "BMP")
    return (
        image.mode in ("L", "RGB") and is_tiled_by_pillow and is_single_frame and is_upright and not _is_planar(image)
    )


def _decode_into_array(image: ImageFile) -> Array:
    """Decode into an array's own memory, at 4 bytes a pixel for RGB. `np.asarray(image)` peaks at 10."""
    width, height = image.size
    mode = "L" if image.mode == "L" else "RGBX"
    allocate = np.empty if image.format == "JPEG" else np.zeros  # libjpeg writes every row, or fails
    buffer = allocate(height * width * len(mode), np.uint8)
    image.im = Image.frombuffer(mode, image.size, buffer, "raw", mode, 0, 1).im
    image.load()
    image.im = Image.new(mode, (0, 0)).im  # releases `buffer`
    if mode == "L":
        return buffer.reshape(height, width)
    padded = buffer.reshape(height, width, 4)
    packed = buffer[: height * width * 3].reshape(height, width, 3)
    row_count = max(1, _STRIP_BYTES // (4 * width))
    for top in range(0, height, row_count):
        rows = slice(top, top + row_count)
        if 3 * (top + row_count) <= 4 * top:  # the source and the target do not overlap
            cv2.cvtColor(padded[rows], cv2.COLOR_RGBA2RGB, packed[rows])
        else:
            packed[rows] = cv2.cvtColor(padded[rows], cv2.COLOR_RGBA2RGB)
    del padded, packed
    buffer.resize((height, width, 3), refcheck=False)  # no view is left
    return buffer


def _decode_jpeg(image: ImageFile, path: Path) -> Array:
    """libjpeg fills in missing data and ignores further frames, both without an error. FFmpeg checks for them."""
    file = image.fp
    assert file is not None
    offset = image.tile[0].offset
    samples = _decode_samples(image)
    row_ends = samples[::-8, -8:].tobytes()  # of each row of blocks
    is_filled = bytes([_JPEG_FILL_LEVEL]) * samples[0, -8:].size in row_ends
    fill_is_invisible = image.info.get("progressive") or image.mode == "CMYK"
    if is_filled or fill_is_invisible:
        from app.imaging.ffmpeg_decoder import is_complete_jpeg

        if not is_complete_jpeg(path.read_bytes()[offset:]):
            raise SourceError(DAMAGED)
    if image.format == "JPEG" and file.read(1) and _is_jpeg_stream(path, image.size):
        raise SourceError("it is a stream of JPEG frames. Give it the suffix .mjpeg to inspect it as a video")
    return samples


def _is_jpeg_stream(path: Path, size: tuple[int, int]) -> bool:
    from app.imaging.ffmpeg_decoder import split_jpeg_stream

    frames = [_identify(io.BytesIO(content)) for content in islice(split_jpeg_stream(path), _MIN_STREAM_FRAMES)]
    return [frame and frame.size for frame in frames] == [size] * _MIN_STREAM_FRAMES


def _has_narrowed_samples(image: ImageFile) -> bool:
    """Return whether Pillow keeps only the upper byte of the samples, as it does for all 16-bit color."""
    if image.mode not in ("RGB", "RGBA"):
        return False
    if image.format == "JPEG2000":  # its depth is not reported
        return True
    return image.format in ("PNG", "TIFF") and any(";16" in str(tile.args) for tile in image.tile)


def _decode_deep_color(image: ImageFile, path: Path) -> Array:
    """The upper bytes suffice, unless they show that a camera's 10 to 14 bits are stored in the lower ones."""
    file = image.fp
    assert file is not None
    tiles = list(image.tile)
    tiff_orientation = _get_tiff_tag(image, _Tag.Orientation, 1)
    upper_bytes = _decode_samples(image)
    if upper_bytes.max() >= 2 ** (_MAX_CAMERA_BITS - 8):
        return upper_bytes
    if image.format != "TIFF":
        return _decode_with_ffmpeg(path)
    if _is_planar(image) and tiles[0].codec_name == "libtiff":  # which then ignores the raw mode
        check_readable_by_ffmpeg(path)
        return apply_orientation(_decode_with_ffmpeg(path), tiff_orientation)
    file.seek(0)
    copy = TiffImageFile(file)
    copy.tile = [_swap_byte_order(tile) for tile in tiles]
    return upper_bytes.astype(np.uint16) << 8 | _decode_samples(copy)


def _swap_byte_order(tile: _Tile) -> _Tile:
    """Return a TIFF's `tile` with the raw mode that unpacks the other byte of each sample."""
    assert isinstance(tile.args, tuple)
    raw_mode, *other_args = tile.args
    is_little_endian = raw_mode.endswith("L") or (raw_mode.endswith("N") and sys.byteorder == "little")
    return tile._replace(args=(raw_mode[:-1] + ("B" if is_little_endian else "L"), *other_args))


def _decode_with_ffmpeg(path: Path) -> Array:
    from app.imaging.ffmpeg_decoder import decode_still, get_samples, open_container

    with open_container(path) as container:
        return get_samples(decode_still(container))
