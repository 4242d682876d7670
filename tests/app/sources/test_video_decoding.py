"""Every container, raw stream and pixel format gives all of its frames, or a failure."""

import shutil
import threading
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from app.sources.catalogue import File, all_arrivals, find_sources
from app.sources.frames import Failure, Frame

FRAME_COUNT = 30
TEXTURE = cv2.resize(np.random.default_rng(0).integers(40, 256, (20, 12), np.uint8), (96, 160))
FRAMES = [np.dstack([TEXTURE[2 * index : 2 * index + 64]] * 3) for index in range(FRAME_COUNT)]


def write_video(path, frames=FRAMES, codec="libx264", muxer=None, pixel_format="yuv420p", **settings):
    """`settings`: `audio_seconds`, `sample_aspect_ratio`, `display` (degrees and a mirror), `track_count`."""
    with av.open(str(path), "w", format=muxer) as container:
        streams = [container.add_stream(codec, 25) for _ in range(settings.get("track_count", 1))]
        for stream in streams:
            stream.cctx.height, stream.cctx.width = frames[0].shape[:2]
            stream.cctx.pix_fmt = pixel_format
            stream.cctx.sample_aspect_ratio = settings.get("sample_aspect_ratio", Fraction(1))
            if "display" in settings:
                stream.set_display_rotation(*settings["display"])
        if audio_seconds := settings.get("audio_seconds"):
            audio_stream = container.add_stream("aac", 8000, layout="mono")
            audio = av.AudioFrame.from_ndarray(np.zeros((1, round(8000 * audio_seconds)), "f4"), "fltp", "mono")
            audio.sample_rate, audio.pts = 8000, 0
            container.mux(audio_stream.encode(audio) + audio_stream.encode())
        for stream in streams:
            for index, pixels in enumerate(frames):
                source_format = "rgb24" if pixels.dtype == np.uint8 else "rgb48le" if pixels.ndim == 3 else "gray16le"
                frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), source_format)
                frame.pts = index
                container.mux(stream.encode(frame))
            container.mux(stream.encode())
    return path


def read_arrivals(path):
    """Return the frames and the failures."""
    arrivals = list(all_arrivals(find_sources([str(path)]), threading.Event()))
    return [[arrival for arrival in arrivals if isinstance(arrival, kind)] for kind in (Frame, Failure)]


def assert_same_frames(frames, expected, tolerance=6):
    assert {frame.item.kind for frame in frames} == {"video"}
    actual = np.array([frame.read() for frame in frames], int)
    assert actual.shape == np.shape(expected)
    assert np.abs(actual - expected).mean() < tolerance


@pytest.mark.parametrize(
    ("muxer", "codec", "pixel_format"),
    [
        *((muxer, "libx264", "yuv420p") for muxer in ("3gp", "mpegts", "h264", "nut", "flv", "asf", "matroska")),
        ("vob", "mpeg2video", "yuv420p"),
        ("mpeg2video", "mpeg2video", "yuv420p"),
        ("mpeg1video", "mpeg1video", "yuv420p"),
        ("m4v", "mpeg4", "yuv420p"),
        ("ivf", "libvpx", "yuv420p"),
        ("yuv4mpegpipe", "rawvideo", "yuv420p"),
        ("mjpeg", "mjpeg", "yuvj420p"),
        ("image2pipe", "png", "rgb24"),
    ],
)
def test_video_is_found_under_any_suffix(tmp_path, muxer, codec, pixel_format):
    path = write_video(tmp_path / "roll %d.dat", FRAMES, codec, muxer, pixel_format)
    frames, failures = read_arrivals(tmp_path)
    assert failures == []
    assert_same_frames(frames, FRAMES)
    assert File(path).is_video()


def test_video_under_an_image_suffix_is_a_video(tmp_path):
    path = shutil.move(write_video(tmp_path / "roll.mp4"), tmp_path / "roll.jpg")
    assert_same_frames(read_arrivals(path)[0], FRAMES)
    assert File(path).is_video()


def test_every_file_is_inspected_failed_or_a_sidecar(tmp_path):
    Image.fromarray(FRAMES[0]).save(tmp_path / "no suffix", "PNG")
    Image.fromarray(FRAMES[0]).save(tmp_path / "scan.pdf")
    (tmp_path / "unknown.xyz").write_bytes(bytes(range(256)))
    for name in ("notes.nfo", "README", "notes.md", "labels.cache", "photo.xmp"):
        (tmp_path / name).write_text("Roll 7, second shift.\n" * 200)
    frames, failures = read_arrivals(tmp_path)
    assert [(frame.item.source, frame.item.kind) for frame in frames] == [(str(tmp_path / "no suffix"), "picture")]
    expected_names = "notes.nfo", "scan.pdf", "unknown.xyz"
    assert [failure.source for failure in failures] == [str(tmp_path / name) for name in expected_names]


@pytest.mark.parametrize("name", ["roll.mkv", "roll.flv"])
@pytest.mark.parametrize("audio_seconds", [0.3, 1.2, 3])
def test_cut_off_video_with_sound_fails_and_the_complete_one_does_not(tmp_path, name, audio_seconds):
    path = write_video(tmp_path / name, audio_seconds=audio_seconds)
    assert read_arrivals(path)[1] == []
    with av.open(str(path)) as container:
        offsets = [packet.pos for packet in container.demux(video=0)]
    path.write_bytes(path.read_bytes()[: offsets[FRAME_COUNT // 2]])
    (failure,) = read_arrivals(path)[1]
    assert "cut off" in failure.reason


def test_second_video_track_is_reported(tmp_path):
    frames, (failure,) = read_arrivals(write_video(tmp_path / "roll.mkv", track_count=2))
    assert (len(frames), "2 video tracks" in failure.reason) == (FRAME_COUNT, True)


@pytest.mark.parametrize("bit_depth", [10, 12, 16])
@pytest.mark.parametrize("pixel_format", ["gray16le", "gbrp16le"])
def test_camera_bits_in_a_16_bit_video(tmp_path, bit_depth, pixel_format):
    expected = [FRAMES[0], FRAMES[1], FRAMES[2] // 8]  # a darker frame stays darker
    stored = [frame.astype(np.uint16) << (bit_depth - 8) for frame in expected]
    stored = [frame[..., 0] for frame in stored] if pixel_format == "gray16le" else stored
    path = write_video(tmp_path / "roll.mkv", stored, "ffv1", pixel_format=pixel_format)
    assert_same_frames(read_arrivals(path)[0], expected, 0.01)


@pytest.mark.parametrize("name", ["roll.mp4", "roll.mkv", "roll.ts"])
@pytest.mark.parametrize("ratio", [Fraction(4, 3), Fraction(3, 4)])
def test_anamorphic_video_has_square_pixels(tmp_path, name, ratio):
    stored = [cv2.resize(frame, (int(96 / ratio), 64)) for frame in FRAMES]
    assert_same_frames(read_arrivals(write_video(tmp_path / name, stored, sample_aspect_ratio=ratio))[0], FRAMES)


@pytest.mark.parametrize("degrees", [0, 90, 180, -90])
@pytest.mark.parametrize("is_mirrored", [False, True])
def test_display_matrix_is_applied(tmp_path, degrees, is_mirrored):
    stored = [cv2.resize(frame, (48, 64)) for frame in FRAMES[:3]]
    path = write_video(tmp_path / "roll.mp4", stored, sample_aspect_ratio=Fraction(2), display=(degrees, is_mirrored))
    rotated = [np.rot90(frame, degrees // 90) for frame in FRAMES[:3]]
    assert_same_frames(read_arrivals(path)[0], [frame[:, ::-1] if is_mirrored else frame for frame in rotated])
