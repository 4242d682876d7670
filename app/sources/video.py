"""Video files and network streams, upright and with their true times."""

import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.video.stream import VideoStream

from app.errors import SourceError
from app.imaging.ffmpeg_decoder import FrameConverter, get_video_streams, open_container
from app.sources.feed import GIVE_UP_SECONDS, SILENT, Grab, Grabs, PlayedOutError
from app.sources.frames import Arrival, Failure, Frame, Item, ItemEnded

# Small frames are decoded on one thread and handed over in batches: each change of thread costs time.
BATCHES_AHEAD, BATCH_PIXELS, LONGEST_BATCH = 3, 900_000, 8
DAMAGED = "the video is damaged"
_TS_PACKETS, _TS_MARK = {188: 0, 192: 4}, b"G"  # their bytes, and where in each the mark stands
_SHORTFALL_FRAMES = 2.5  # containers round their length, and some count the last frame's duration


def video_frames(path: Path, name: str) -> Iterator[Arrival]:
    """What can be read of the file, then a failure for what cannot."""
    with open_container(path) as container, ExitStack() as stack:
        stream, *other_streams = get_video_streams(container)
        converter = FrameConverter(stream)
        decoder = _Decoder(container, stream)
        rate, stated_frames = float(stream.average_rate or 25), stream.frames
        length = _get_stated_seconds(container, stream)
        has_own_duration = bool(stream.duration)
        torn = container.format.name == "mpegts" and _ends_within_a_packet(path)
        item = Item(name, "video", expected_frames=stated_frames or round(length * rate) or None)
        index, first, seconds, last_duration, damaged = 0, None, 0.0, 0.0, False
        batch = 1 + min(BATCH_PIXELS // max(stream.cctx.width * stream.cctx.height, 1), LONGEST_BATCH - 1)
        if batch > 1:
            stream.cctx.thread_count = 1
        for frame in stack.enter_context(closing(_ahead(decoder.decode_frames(), batch))):
            # Later frames are drawn over a damaged one, and show its smears until the next key frame.
            damaged = frame is None or frame.is_corrupt or (damaged and not frame.key_frame)
            if frame is None:
                continue
            shown_at = index / rate if frame.time is None else frame.time
            first = shown_at if first is None else first
            seconds, last_duration = shown_at - first, float(frame.duration * (frame.time_base or 0))
            yield Frame.decoded(item, converter.convert(frame), index, seconds, DAMAGED if damaged else None)
            index += 1
    if not index:
        raise SourceError("none of its frames can be decoded")
    # A container's duration is that of its longest stream, which may be the sound.
    read_seconds = seconds + last_duration if has_own_duration else decoder.end_seconds
    if index != stated_frames and length - read_seconds > _SHORTFALL_FRAMES / rate:
        yield Failure(name, f"the video is cut off at {seconds:.1f} s of {length:.1f} s")
    elif torn:
        yield Failure(name, f"the video is cut off at {seconds:.1f} s")
    elif damaged:
        yield Failure(name, f"{DAMAGED} at its end, {seconds:.1f} s")
    yield ItemEnded(item)
    if other_streams:
        yield Failure(name, f"only the first of its {len(other_streams) + 1} video tracks was inspected")


def stream_grabs(url: str, tls_options: dict[str, str] | None = None) -> Grabs:
    heard_at = time.monotonic()
    try:
        options = {"analyzeduration": "500000"} | ({"rtsp_transport": "tcp"} if url.lower().startswith("rtsp") else {})
        with av.open(url, timeout=GIVE_UP_SECONDS, container_options=options | (tls_options or {})) as container:
            damaged = False
            converter = FrameConverter(container.streams.video[0])
            for frame in container.decode(video=0):
                heard_at = time.monotonic()
                if not (damaged := frame.is_corrupt or (damaged and not frame.key_frame)):
                    yield Grab(converter.convert(frame), exposed=frame.key_frame)
            recording = bool(container.duration)
    except av.HTTPUnauthorizedError, av.HTTPForbiddenError:
        raise SourceError("it refuses the user name or the password") from None
    except (av.FFmpegError, IndexError) as error:
        if time.monotonic() - heard_at > 0.9 * GIVE_UP_SECONDS:  # each protocol has its own word for a timeout
            raise SourceError(SILENT) from None
        # The library's own message would repeat the URL, password and all.
        raise SourceError(f"the stream cannot be read: {getattr(error, 'strerror', 'it holds no video')}") from None
    raise (PlayedOutError if recording else SourceError)("the stream ended")


def _ends_within_a_packet(path: Path) -> bool:
    """A transport stream states no length, but it is made of whole packets."""
    with path.open("rb") as file:
        head, size = file.read(3 * min(_TS_PACKETS)), path.stat().st_size
    return any(size % packet for packet, start in _TS_PACKETS.items() if head[start::packet] == 3 * _TS_MARK)


def _get_stated_seconds(container: InputContainer, stream: VideoStream) -> float:
    """Return the duration that the file states for `stream`, else for its longest stream, else 0."""
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base


def _ahead[T](items: Iterator[T], batch: int) -> Generator[T]:
    """Decoding a file costs as much as following its cloth, so the two get a thread each."""
    with ThreadPoolExecutor(1, "decoder") as decoder:
        coming = deque(decoder.submit(list, islice(items, batch)) for _ in range(BATCHES_AHEAD))
        while done := coming.popleft().result():
            coming.append(decoder.submit(list, islice(items, batch)))
            yield from done


class _Decoder:
    def __init__(self, container: InputContainer, stream: VideoStream) -> None:
        self._container = container
        self._stream = stream
        self.end_seconds = 0.0  # of the latest packet so far, in any stream

    def decode_frames(self) -> Iterator[av.VideoFrame | None]:
        """Yield the frames of `stream`, and None for each damaged span. Decoding continues after it."""
        audio_indices = {stream.index for stream in self._container.streams.audio}
        try:
            for packet in self._container.demux():
                if packet.pts is not None and packet.time_base:
                    # A sound track's duration includes its encoder's delay, which is up to two packets.
                    packet_count = 3 if packet.stream_index in audio_indices else 1
                    end_seconds = float((packet.pts + packet_count * (packet.duration or 0)) * packet.time_base)
                    self.end_seconds = max(self.end_seconds, end_seconds)
                if packet.stream_index == self._stream.index:
                    yield from self._decode_packet(packet)
        except av.FFmpegError:
            yield None

    def _decode_packet(self, packet: av.Packet[Any]) -> Iterator[av.VideoFrame | None]:
        try:
            yield from self._stream.decode(packet)
            if packet.is_corrupt:
                yield None
        except av.FFmpegError:
            yield None
