"""FFmpeg: video frames, and the still images that Pillow cannot decode at full depth."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from app.detections import Array, Picture
from app.errors import SourceError
from app.imaging.bit_depth import convert_to_uint8, infer_bit_depth, reduce_bit_depth
from app.imaging.orientation import apply_orientation, resample_to_square_pixels

# These demuxers render any text file as a video of a terminal.
_TEXT_DEMUXERS = frozenset({"tty", "bin", "xbin", "adf", "idf"})
_RGB_16_BIT = re.compile(r"(rgb|bgr)a?(48|64)|gbra?p16|bayer_[a-z]+16")
_RGB_FLOAT = re.compile(r"(rgba?|gbra?p)f32")
_STRICT_DECODING = {"err_detect": "explode"}
# EXIF orientation by the signs of the display matrix's entries a, b, c and d.
_ORIENTATIONS = {
    (-1, 0, 0, 1): 2,
    (-1, 0, 0, -1): 3,
    (1, 0, 0, -1): 4,
    (0, 1, 1, 0): 5,
    (0, 1, -1, 0): 6,
    (0, -1, -1, 0): 7,
    (0, -1, 1, 0): 8,
}

# Only the image demuxer has this option.
warnings.filterwarnings("ignore", ".*pattern_type", av.error.UnusedOptionWarning)


class UnknownFormatError(SourceError):
    """FFmpeg finds no decodable image or video in a file."""


def open_container(path: Path) -> InputContainer:
    """Open the file at `path`, which then has at least one stream in `get_video_streams`."""
    try:
        # A playlist must not reach the network, and `%d` in a name is no pattern.
        options = {"protocol_whitelist": "file"} | ({"pattern_type": "none"} if "%" in str(path) else {})
        container = av.open(f"file:{path}", container_options=options)
    except (PermissionError, FileNotFoundError) as error:
        raise SourceError(f"it cannot be read: {error.strerror}") from error
    except av.FFmpegError as error:
        raise UnknownFormatError("it is not a video, or is cut off") from error
    streams = get_video_streams(container)
    if container.format.name in _TEXT_DEMUXERS or not streams or streams[0].codec_context is None:
        container.close()
        raise UnknownFormatError("it holds no video that can be decoded")
    return container


def get_video_streams(container: InputContainer) -> list[VideoStream]:
    """Return the video streams, without cover art and thumbnails."""
    return [stream for stream in container.streams.video if not stream.disposition & Disposition.attached_pic]


def has_several_frames(container: InputContainer) -> bool:
    """Return whether the first video stream of `container` has more than one packet. It consumes them."""
    packets = (packet for packet in container.demux(get_video_streams(container)[0]) if packet.size)
    try:
        return len(list(islice(packets, 2))) == 2
    except av.FFmpegError:
        return True  # the video reader reports where it is damaged


def is_still(container: InputContainer) -> bool:
    """Return whether `container` is an image file of one frame. It consumes its packets."""
    name = container.format.name
    return (name == "image2" or name.endswith("_pipe")) and not has_several_frames(container)


def decode_still(container: InputContainer) -> av.VideoFrame:
    """Return the first frame. Any decoding error raises SourceError, where a player would conceal it."""
    stream = get_video_streams(container)[0]
    if stream.cctx.name != "tiff":  # whose strict mode rejects every tag that it does not know
        stream.cctx.options = dict(_STRICT_DECODING)
    with suppress(av.FFmpegError):
        frame = next(container.decode(stream), None)
        if frame and not frame.is_corrupt:
            return frame
    raise SourceError("it is not a picture, is damaged, or has a pixel format that cannot be read")


def is_complete_jpeg(content: bytes) -> bool:
    """Return whether the entropy-coded data of the JPEG in `content` covers the whole image."""
    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.options = dict(_STRICT_DECODING)
    try:
        decoder.decode(av.Packet(content))
    except av.InvalidDataError:
        return False
    except av.FFmpegError:  # a coding that FFmpeg lacks, such as arithmetic coding, is no evidence of damage
        pass
    return True


def split_jpeg_stream(path: Path) -> Iterator[bytes]:
    """Yield each JPEG of the concatenation in the file at `path`."""
    with suppress(av.FFmpegError), av.open(f"file:{path}", format="mjpeg") as container:
        yield from map(bytes, container.demux())


def get_samples(frame: av.VideoFrame) -> Array:
    """Return the samples of `frame` as stored, [H, W] or RGB [H, W, 3].

    They are uint16 where the format is 16-bit gray or RGB, whose upper bits may be unused, and uint8 otherwise.
    """
    if frame.format.name.startswith(("gray16", "ya16")):
        return frame.to_ndarray(format="gray16le")
    if _RGB_16_BIT.match(frame.format.name):
        return frame.to_ndarray(format="rgb48le")
    return frame.to_ndarray(format="rgb24")


def convert_still(frame: av.VideoFrame, stream: VideoStream) -> Picture:
    """Return the still image in `frame` as upright uint8 RGB with square pixels."""
    # Converting floating-point samples would clip them to the range from 0 to 1.
    samples = frame.to_ndarray()[..., :3] if _RGB_FLOAT.match(frame.format.name) else get_samples(frame)
    return _apply_display_geometry(convert_to_uint8(samples), frame, stream)


class FrameConverter:
    """Converts the frames of `stream` to upright uint8 RGB with square pixels."""

    def __init__(self, stream: VideoStream) -> None:
        self._stream = stream
        self._peak = 0  # of all 16-bit frames so far, so that a darker frame is not amplified

    def convert(self, frame: av.VideoFrame) -> Picture:
        samples = get_samples(frame)
        if samples.dtype != np.uint8:
            self._peak = max(self._peak, int(samples.max()))
            samples = reduce_bit_depth(samples, infer_bit_depth(self._peak) if self._peak >= 256 else 16)
        return _apply_display_geometry(samples, frame, self._stream)


def _apply_display_geometry(pixels: Array, frame: av.VideoFrame, stream: VideoStream) -> Picture:
    pixels = resample_to_square_pixels(pixels, float(stream.sample_aspect_ratio or 1))
    pixels = apply_orientation(pixels, _get_orientation(frame))
    return cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB) if pixels.ndim == 2 else np.ascontiguousarray(pixels)


def _get_orientation(frame: av.VideoFrame) -> int:
    """Return the EXIF orientation nearest to the frame's display matrix."""
    side_data = frame.side_data.get("DISPLAYMATRIX")
    if side_data is None:
        return 1
    entries = np.frombuffer(side_data, np.int32)[[0, 1, 3, 4]]
    is_transposed = abs(entries[1]) > abs(entries[0])
    signs = np.sign(entries) * ((0, 1, 1, 0) if is_transposed else (1, 0, 0, 1))
    return _ORIENTATIONS.get(tuple(signs.tolist()), 1)
